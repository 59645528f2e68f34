import type { Archive, Bytes, Entry, Progress, ReadOptions } from "@cartouche/archive";
import { clampRange, comparePaths, listBelow, streamFrom } from "@cartouche/archive/internal";
import { chunksOf } from "@cartouche/archive/kit";

/** Closing an archive that is made here leaves the one behind it open. */
const UNCLOSED = { async close() {}, async [Symbol.asyncDispose]() {} };

/**
 * The same files, with their bytes shown to an observer as they are read.
 * @param observe Called at each read. What it returns gets the chunks, and may throw to fail the read.
 */
export function observeReads(archive: Archive, observe: (path: string) => (chunk: Bytes) => void): Archive {
  async function* chunks(path: string, options: ReadOptions): AsyncGenerator<Bytes, void> {
    const onChunk = observe(path);
    for await (const chunk of chunksOf(archive.stream(path, options)) as AsyncIterable<Bytes>) {
      onChunk(chunk);
      yield chunk;
    }
  }

  return {
    ...UNCLOSED,
    stat: (path) => archive.stat(path),
    list: (folder) => archive.list(folder),
    stream: (path, options) => streamFrom((signal) => chunks(path, { ...options, signal }), options?.signal),
    async read(path, options) {
      const bytes = await archive.read(path, options);
      observe(path)(bytes);
      return bytes;
    },
  };
}

/** The same files, reporting how many bytes have been read of them. */
export function metered(archive: Archive, totalBytes: number, onProgress: (progress: Progress) => void): Archive {
  let loadedBytes = 0;
  return observeReads(archive, () => (chunk) => {
    loadedBytes += chunk.length;
    onProgress({ loadedBytes, totalBytes });
  });
}

/** The same files and one more, which takes the place of any at its path. */
export function withFile(archive: Archive, path: string, bytes: Uint8Array): Archive {
  const entry: Entry = { path, size: bytes.length };
  const entries = [...archive.list()].filter((other) => other.path !== path).concat(entry);
  entries.sort((a, b) => comparePaths(a.path, b.path));
  const slice = (options: ReadOptions = {}) => new Uint8Array(bytes.subarray(...clampRange(bytes.length, options)));
  return {
    ...UNCLOSED,
    stat: (wanted) => (wanted === path ? entry : archive.stat(wanted)),
    list: (folder) => listBelow(entries, folder),
    read: async (wanted, options) => (wanted === path ? slice(options) : archive.read(wanted, options)),
    stream: (wanted, options) =>
      wanted === path ? new Blob([slice(options)]).stream() : archive.stream(wanted, options),
  };
}
