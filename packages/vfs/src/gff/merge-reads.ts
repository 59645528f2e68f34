import type { ByteSource, Bytes } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";

/** Fetching a gap this small is quicker than another request. */
const MAX_GAP_BYTES = 32 * 1024;
const MAX_REQUEST_BYTES = 4 * 1024 * 1024;

interface Wanted {
  readonly start: number;
  readonly end: number;
  readonly signal: AbortSignal | undefined;
  resolve(bytes: Promise<Bytes>): void;
}

/** Wraps a slow source, so that reads made at the same moment share requests. */
export function mergeReads(source: ByteSource): ByteSource {
  const waiting: Wanted[] = [];

  function send(): void {
    const groups: { start: number; end: number; reads: Wanted[] }[] = [];
    for (const read of waiting.splice(0).sort((a, b) => a.start - b.start)) {
      const last = groups.at(-1);
      if (last && read.start - last.end <= MAX_GAP_BYTES && read.end - last.start <= MAX_REQUEST_BYTES) {
        last.end = Math.max(last.end, read.end);
        last.reads.push(read);
      } else groups.push({ start: read.start, end: read.end, reads: [read] });
    }
    for (const { start, end, reads } of groups) {
      // One caller's abort must not end a request that others share.
      const isShared = reads.length > 1;
      const reply = (async () =>
        source.read(start, end - start, { signal: isShared ? undefined : reads[0]!.signal }))();
      for (const read of reads) {
        read.resolve(isShared ? reply.then((bytes) => bytes.slice(read.start - start, read.end - start)) : reply);
      }
    }
  }

  return {
    name: source.name,
    size: (options) => source.size(options),
    read(start, length, { signal } = {}) {
      if (waiting.length === 0) queueMicrotask(send);
      return unlessAborted(
        new Promise<Bytes>((resolve) => waiting.push({ start, end: start + length, signal, resolve })),
        signal,
      );
    },
    close: () => source.close(),
  };
}
