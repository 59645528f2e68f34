import type { Archive, Entry, Progress } from "@cartouche/archive";
import { observeReads } from "@cartouche/build/internal";

/** The same files, reporting how many bytes have been read of them. Closing it leaves the archive open. */
export function metered(archive: Archive, totalBytes: number, onProgress: (progress: Progress) => void): Archive {
  let loadedBytes = 0;
  return observeReads(archive, () => (chunk) => {
    loadedBytes += chunk.length;
    onProgress({ loadedBytes, totalBytes });
  });
}

export function totalSize(entries: Iterable<Entry>): number {
  let bytes = 0;
  for (const { size } of entries) bytes += size;
  return bytes;
}
