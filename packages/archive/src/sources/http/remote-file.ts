import { unlessAborted } from "../../abort/on-abort.ts";
import type { Bytes } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import type { Meter, Remote } from "../remote.ts";
import { classifyReply, type ReplyFacts } from "./classify-reply.ts";
import { Download, trimDownloads } from "./download.ts";
import { type Host, type Reply, request } from "./host.ts";
import { fetchFailure, RETRY_ONCE, RetryableError } from "./retry.ts";

/** One try at a range. */
export interface Attempt {
  readonly start: number;
  readonly end: number;
  readonly signal: AbortSignal;
  readonly stallTimeoutMs?: number | undefined;
  /** Whether to ask for the whole file instead. */
  readonly isPlain?: boolean;
}

type Chunks = AsyncIterable<Bytes> | [];

/**
 * What a page leaves in `globalThis.cartoucheEarly`: by absolute URL, the reply to a request for a range that starts
 * at byte 0. docs/hosting.md shows the script, and pages that were built long ago depend on this shape.
 */
type EarlyReplies = Record<string, Promise<Response> | null | undefined>;

/** One URL, and what its replies have shown. It makes single attempts, which the caller repeats. */
export class RemoteFile implements Omit<Remote, "at"> {
  readonly traffic: Meter;
  minSize = 0;
  hasAnswered = false;
  /** Undefined until `forget` is first called. */
  servesTwoVersions: boolean | undefined;
  #download: Download | undefined;
  readonly #url: string;
  readonly #host: Host;
  #size: number | undefined;
  #etag: string | undefined;
  /** Where a reply stopped short, without saying whether the file ends there. */
  #shortAt: number | undefined;
  /** A request that may turn out to serve every read, so that the others wait for its headers. */
  #pending: Promise<unknown> | undefined;

  constructor(url: string, host: Host) {
    this.#url = url;
    this.#host = host;
    this.traffic = host.traffic;
  }

  get size(): number | undefined {
    return this.#download?.size ?? this.#size;
  }

  get unaskedBytes(): number {
    return this.#download?.end ?? 0;
  }

  ignoreEtags(): void {
    this.#host.ignoresEtags = true;
  }

  preload(head: Uint8Array, end: number): void {
    if (this.unaskedBytes > head.length) return;
    // One attempt is enough: if it fails, each read goes on to ask for its own range.
    const ask = (signal: AbortSignal) => this.#ask({ start: head.length, end, signal });
    async function* body(signal: AbortSignal): AsyncGenerator<Uint8Array, void> {
      yield head;
      if (end > head.length) yield* (await ask(signal)) ?? [];
    }
    this.#keep(new Download(this.#url, body, Math.max(end, head.length), end));
  }

  trim(maxBytes: number): void {
    this.#host.maxDownloadBytes = maxBytes;
    trimDownloads(this.#host.downloads, maxBytes);
  }

  forget(): void {
    this.#download?.drop();
    this.#download = this.#size = undefined;
    this.servesTwoVersions ??= false;
  }

  /**
   * The start of a range, as far as the download or one request goes. There are no bytes if the attempt has only
   * learnt how to ask, and it is undefined if the range starts past the end of the file.
   */
  async attempt(attempt: Attempt): Promise<Chunks | undefined> {
    const { start, end, signal } = attempt;
    const [host, download] = [this.#host, this.#download];
    if (start >= (this.size ?? Infinity)) return undefined;
    if (download && start < download.end) {
      host.downloads.delete(download);
      host.downloads.add(download);
      return download.slice(start, end, signal);
    }
    if (this.#pending) return unlessAborted(this.#pending, signal).then(() => []);

    const isHttp = this.#url.startsWith("http");
    const early = isHttp && takeEarlyReply(this.#url);
    // Outside HTTP, a 200 with just the range is common, and has no length to give it away.
    const asked = early ? this.#adopt(early, attempt) : this.#ask(attempt, !isHttp && host.mode === "probing" ? 1 : 0);
    if (early || host.mode === "probing" || host.mode === "whole") {
      // Those who wait share its retryable failures, or they would each sit through the same stall in turn.
      this.#pending = asked
        .catch((error) => error instanceof RetryableError && Promise.reject(error))
        .finally(() => {
          this.#pending = undefined;
        });
      this.#pending.catch(() => {});
    }
    return asked;
  }

  /** The page's early reply becomes the download. Whatever is wrong with it, an ordinary request will say better. */
  async #adopt(early: Promise<Response>, { signal, stallTimeoutMs }: Attempt): Promise<[]> {
    try {
      const reply = await request(this.#host, this.#url, () => early, signal, stallTimeoutMs);
      const { kind, length = 0 } = this.#check(reply, 0);
      if (kind === "past-end") reply.cancel();
      else this.#keep(new Download(this.#url, reply.body, kind === "whole" ? Infinity : length, length));
    } catch {}
    return [];
  }

  /** @param probeBytes Asks for so many bytes instead, to learn whether a 200 holds the whole file or just the range. */
  async #ask(attempt: Attempt, probeBytes = 0): Promise<Chunks | undefined> {
    const { start, end, signal, stallTimeoutMs, isPlain } = attempt;
    const [url, host, isProbe] = [this.#url, this.#host, probeBytes > 0];
    // After a short reply, one byte is asked for again, since a 416 often lacks the headers that another origin needs.
    let from: number | undefined = isProbe ? 0 : start - Number(start === this.#shortAt);
    if (isPlain || host.mode === "whole") from = this.#size = undefined;
    // Only this form of Range needs no CORS preflight, and is understood by all.
    const headers: HeadersInit = from === undefined ? {} : { Range: `bytes=${from}-${(probeBytes || end) - 1}` };
    // Without no-store, Chromium's cache lock runs the ranges of one URL one at a time.
    const send = (signal: AbortSignal) => (host.fetch ?? fetch)(url, { headers, cache: "no-store", signal });

    let reply: Reply;
    try {
      reply = await request(host, url, send, signal, stallTimeoutMs);
    } catch (error) {
      // A disk has no statuses: `fetch` throws for a range past the end, and for a missing file.
      const isDisk = url.startsWith("file:") || (host.mode === "slices" && !url.startsWith("http"));
      if (!(isDisk && error instanceof RetryableError && error.cause)) throw error;
      if (from && this.hasAnswered) return undefined;
      throw new ArchiveError("not-found", error.message, { cause: error.cause });
    }

    const facts = this.#check(reply, from);
    if (facts.kind === "range" && !isProbe) return this.#receive(reply, facts, from!, attempt);
    if (facts.kind !== "whole") {
      reply.cancel();
      return facts.kind === "range" ? [] : undefined;
    }
    if (!isProbe && host.mode === "probing" && facts.length === end - from!) {
      // Either the file happens to be as long as the range, or this is the range. Another length tells which.
      reply.cancel();
      return this.#ask(attempt, facts.length === 1 ? 2 : 1);
    }
    const download = new Download(url, reply.body, Infinity, facts.length);
    try {
      if (isProbe) for await (const _ of download.slice(probeBytes, probeBytes + 1, signal));
    } finally {
      if (isProbe && download.size === probeBytes) host.mode = "slices";
      else this.#keep(download);
    }
    return isProbe ? [] : download.slice(start, end, signal);
  }

  /** The bytes from `start` to `end`, of a body that begins at `from`. */
  async *#receive(
    reply: Reply,
    { size, length = 0 }: ReplyFacts,
    from: number,
    { start, end, signal }: Attempt,
  ): AsyncGenerator<Bytes, void> {
    const host = this.#host;
    let position = from;
    this.minSize = Math.max(this.minSize, from + length);
    for await (const chunk of reply.body(signal)) {
      // Where the headers are hidden, a wrong length is the only sign of a compressed range.
      if (position + chunk.length > end && !size) throw this.#garbled();
      host.hasSentMiddle ||= from > 0;
      const part = chunk.subarray(Math.max(start - position, 0), end - position);
      position += chunk.length;
      if (part.length > 0) yield part;
      // Capacitor on Android states the range, and then runs on to the end of the file.
      if (position > end) return;
    }
    const received = position - from;
    if (received === 0) throw fetchFailure(this.#url, "the host sent no bytes");
    if (received !== Number(reply.response.headers.get("Content-Length") ?? received)) throw this.#garbled();
    if (position === end || size) return;
    // A host may send less than it was asked for, but not just one byte, and a disk never does.
    if (received === 1 || host.mode === "slices") this.#size = position;
    else this.#shortAt = position;
  }

  #keep(download: Download): void {
    // Of several replies with the whole file, the first serves all.
    const [kept, other] = this.#download?.end === Infinity ? [this.#download, download] : [download, this.#download];
    other?.drop();
    this.#download = kept;
    this.#host.downloads.add(kept);
    this.trim(this.#host.maxDownloadBytes);
  }

  /** Throws unless the reply holds what was asked for, from the same file as those before it. */
  #check(reply: Reply, start: number | undefined): ReplyFacts {
    const [url, host] = [this.#url, this.#host];
    const { status, headers } = reply.response;
    const facts = classifyReply(status === 200 && host.mode === "slices" ? 206 : status, headers, start);
    const { kind, size = this.#size, etag = this.#etag, retryAfterMs } = facts;
    const isNewEtag = etag !== (this.#etag ?? etag);
    const answer = `Cannot fetch ${url}: the host answered ${status}`;
    // One edge of a host may be behind the others, so a change gets a second look.
    const changed = (how: string): Error =>
      Object.assign(new RetryableError("changed", `${url} was ${how} while it was open`), { weight: RETRY_ONCE });

    let error: Error | undefined;
    if (status === 403) {
      // itch.io and S3 answer so for a missing file. But this one was there, or its link was signed for another.
      const isRefusal = this.hasAnswered || (host.traffic.receivedBytes > 0 && url.includes("?"));
      const message = `${answer}: the file is missing, or its signature is wrong or expired`;
      error = new ArchiveError(isRefusal ? "network" : "not-found", message);
    } else if (kind === "refused") error = new ArchiveError("network", answer);
    else if (kind === "missing") error = this.hasAnswered ? changed("removed") : new ArchiveError("not-found", answer);
    else if (kind === "busy") error = Object.assign(new RetryableError("network", answer), { retryAfterMs });
    else if (kind === "garbled") error = this.#garbled();
    else if (size !== (this.#size ?? size) || (isNewEtag && !host.ignoresEtags)) error = changed("replaced");
    if (error) {
      reply.cancel();
      throw error;
    }
    if (kind !== "whole" && host.mode === "probing") host.mode = "ranges";
    if (isNewEtag && this.servesTwoVersions === false) this.servesTwoVersions = true;
    this.#size = size;
    this.#etag = etag;
    this.hasAnswered = true;
    return facts;
  }

  /** Gives up on ranges, and on what they seemed to show. */
  #garbled(): RetryableError {
    this.#host.mode = "whole";
    this.#size = this.#etag = undefined;
    this.minSize = 0;
    return fetchFailure(this.#url, "the host sent other bytes");
  }
}

/** Takes the page's reply for a URL, if it has asked. The `null` left in its place tells the page that it is too late. */
function takeEarlyReply(url: string): Promise<Response> | null | undefined {
  const replies = (globalThis as { cartoucheEarly?: EarlyReplies }).cartoucheEarly ?? {};
  const reply = replies[url];
  replies[url] = null;
  return reply;
}
