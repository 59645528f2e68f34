import { followSignals } from "../../abort/on-abort.ts";
import type { Bytes } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import { concat } from "../../codec/concat.ts";
import { streamFrom } from "../../content/stream-from.ts";
import type { ByteSource } from "../byte-source.ts";
import { type RemoteSource, remote, type TransferOptions } from "../remote.ts";
import type { Host, UrlOptions } from "./host.ts";
import { pause } from "./pause.ts";
import { RemoteFile } from "./remote-file.ts";
import { MAX_FAILURES, RetryableError, retryDelayMs } from "./retry.ts";

/**
 * Reads a URL by ranges, with retries. From a host that ignores Range it downloads the file once, and serves every
 * read from that as it arrives. A relative URL is resolved as `fetch` would.
 */
export function urlSource(url: string | URL, { fetch, stallTimeoutMs }: UrlOptions = {}): ByteSource {
  let href: string;
  try {
    ({ href } = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href));
  } catch {
    throw new TypeError(`"${url}" is not a URL. For a path, use fileSource from /node`);
  }
  const traffic = { requests: 0, receivedBytes: 0 };
  return sourceAt(href, {
    fetch,
    stallTimeoutMs,
    mode: "probing",
    traffic,
    downloads: new Set(),
    maxDownloadBytes: 256 << 20,
  });
}

function sourceAt(url: string, host: Host): RemoteSource {
  const file = new RemoteFile(url, host);
  const closer = new AbortController();

  /** The bytes of a range. After a failure or a short reply, it goes on from the byte that it has reached. */
  async function* transfer(start: number, length: number, options: TransferOptions = {}): AsyncGenerator<Bytes, void> {
    const { retry: { maxFailures = MAX_FAILURES, stallTimeoutMs } = {}, minLength = length } = options;
    const end = Math.min(start + length, Number.MAX_SAFE_INTEGER);
    const [{ signal }, unfollow] = followSignals(options.signal, closer.signal);
    let [position, failures, isPlain] = [start, 0, false];
    try {
      signal.throwIfAborted();
      while (position < Math.min(start + minLength, end)) {
        try {
          const chunks = await file.attempt({ start: position, end, signal, stallTimeoutMs, isPlain });
          if (!chunks) return;
          for await (const chunk of chunks) {
            position += chunk.length;
            [failures, isPlain] = [0, false];
            yield chunk;
            // The rest of a download can be read later at no cost, so there is no reason to wait for it.
            if (position >= start + minLength && position < file.unaskedBytes) return;
          }
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof RetryableError) || failures + error.weight >= maxFailures) throw error;
          await pause(retryDelayMs(failures, error.retryAfterMs), signal);
          failures += error.weight;
          // Where ranges come back compressed, `fetch` throws as if the network were down: so try a plain GET last.
          isPlain = error.cause !== undefined && !host.hasSentMiddle && failures === maxFailures - 1;
        }
      }
    } finally {
      unfollow();
    }
  }

  async function read(offset: number, length: number, options?: TransferOptions): Promise<Bytes> {
    const chunks: Bytes[] = [];
    for await (const chunk of transfer(offset, length, options)) chunks.push(chunk);
    return concat(chunks);
  }

  const at = (otherUrl: string): ByteSource => sourceAt(otherUrl, host);
  return {
    name: url,
    read,
    async size(options) {
      // HEAD would lose the length on a host that compresses.
      if (!file.hasAnswered) await read(0, 1, options);
      return file.size;
    },
    stream: (offset, length, options) =>
      streamFrom((signal) => transfer(offset, length, { ...options, signal }), options?.signal),
    sibling(rename) {
      const other = new URL(url);
      other.pathname = other.pathname.replace(/[^/]*$/, rename);
      return at(other.href);
    },
    async close() {
      closer.abort(new ArchiveError("closed", `${url} is closed`));
      file.forget();
    },
    [remote]: Object.assign(file, { at }),
  };
}
