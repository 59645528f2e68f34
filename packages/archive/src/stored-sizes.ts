import type { Archive, Entry } from "./archive.ts";
import type { CartIndex } from "./cart/cart-index.ts";
import { isCart, partsOf } from "./cart/describe-cart.ts";
import type { Slot } from "./cart/entry-table.ts";
import type { FlatArchive } from "./formats/flat/flat-archive.ts";
import type { FlatFile } from "./formats/flat/flat-file.ts";

/**
 * An archive's files, each with its part of the archive as its `size`, so that the parts can be added up. Equal files
 * that a pack stores once split those bytes. It does no I/O.
 * @param archiveBytes The archive's own size. If the files come to more, as when it is gzipped as a whole, each gets
 * its part of this in proportion.
 */
export function storedSizes(archive: Archive, archiveBytes = Infinity): Entry[] {
  // By its method and not by its class, which would bring the other formats into a bundle.
  const flat = archive as Partial<FlatArchive<FlatFile>>;
  const files = isCart(archive)
    ? sharesOfBlocks(partsOf(archive).index)
    : Array.from(archive.list(), ({ path, size }) => ({ path, size: flat.storedSize?.(path) ?? size }));
  const scale = Math.min(1, archiveBytes / files.reduce((sum, { size }) => sum + size, 0)) || 0;
  // Rounding the running total keeps the sum.
  let total = 0;
  return files.map(({ path, size }) => {
    const before = Math.round(total);
    total += size * scale;
    return { path, size: Math.round(total) - before };
  });
}

function sharesOfBlocks(index: CartIndex): Entry[] {
  const slots = Array.from({ length: index.front.root.fileCount }, (_, number) => index.entries.at(number));
  const stretchOf = ({ position, entry }: Slot): string => `${position}+${entry.size}`;
  const copies = new Map<string, number>();
  for (const stretch of slots.map(stretchOf)) copies.set(stretch, (copies.get(stretch) ?? 0) + 1);
  return slots.map((slot) => ({
    path: slot.entry.path,
    size: storedSizeOf(index, slot) / copies.get(stretchOf(slot))!,
  }));
}

/** A file's share of the bytes that its blocks take in the pack, as if it had no equal. */
export function storedSizeOf(index: CartIndex, slot: Slot): number {
  const [start, end] = [slot.position, slot.position + slot.entry.size];
  let bytes = 0;
  for (const { position, size, storedSize } of index.locate(slot).pieces) {
    bytes += (storedSize * (Math.min(end, position + size) - Math.max(start, position))) / size;
  }
  return Math.round(bytes);
}
