import type { Entry } from "@cartouche/archive";

export { metered } from "@cartouche/build/internal";

export function totalSize(entries: Iterable<Entry>): number {
  let bytes = 0;
  for (const { size } of entries) bytes += size;
  return bytes;
}
