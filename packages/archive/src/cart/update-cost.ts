import type { BlockListing } from "./block-listing.ts";
import type { Block } from "./block-table.ts";
import type { CartIndex } from "./cart-index.ts";
import { VOLUME_HEADER_BYTES } from "./header.ts";
import { volumeSize } from "./root.ts";

/** What a host that ignores Range sends for some blocks: the first volume, and every file that one is fetched from. */
export function wholeFileBytes({ index, updateFiles }: BlockListing, missing: ReadonlySet<Block>): number {
  const blocks = [...index.blocks];
  const left = new Set(missing);
  let bytes = 0;
  for (const numbers of updateFiles) {
    const held = numbers.map((number) => blocks[number]!);
    // Those of the first volume have come with it.
    if (held.filter((block) => block.volume > 0 && left.delete(block)).length === 0) continue;
    bytes += held.reduce((sum, { storedSize }) => sum + storedSize, VOLUME_HEADER_BYTES);
  }
  for (const volume of new Set([0, ...Array.from(left, ({ volume }) => volume)])) {
    bytes += volumeSize(index.front.root, volume);
  }
  return bytes;
}

/**
 * Shares out the bytes of the missing blocks, largest share first. A block is charged to the files in it that are new
 * or changed, by their lengths there, or to all of its files if they were only regrouped.
 */
export function costsByFile(
  index: CartIndex,
  missing: ReadonlySet<Block>,
  edited: ReadonlySet<string>,
): { path: string; bytes: number }[] {
  const partsByBlock = new Map(Array.from(missing, (block) => [block, [] as { path: string; length: number }[]]));
  for (const { path, size } of index.entries.list()) {
    const slot = index.entries.find(path)!;
    for (const block of index.locate(slot).pieces) {
      const length =
        Math.min(slot.position + size, block.position + block.size) - Math.max(slot.position, block.position);
      partsByBlock.get(block)?.push({ path, length });
    }
  }

  const costs = new Map<string, number>();
  for (const [{ storedSize }, parts] of partsByBlock) {
    const causes = parts.filter(({ path }) => edited.has(path));
    const charged = causes.length > 0 ? causes : parts;
    let [bytesLeft, lengthLeft] = [storedSize, charged.reduce((sum, { length }) => sum + length, 0)];
    for (const { path, length } of charged) {
      // Of what is left, so that the rounded shares still add up.
      const share = Math.round((bytesLeft * length) / lengthLeft);
      costs.set(path, (costs.get(path) ?? 0) + share);
      [bytesLeft, lengthLeft] = [bytesLeft - share, lengthLeft - length];
    }
  }
  return Array.from(costs, ([path, bytes]) => ({ path, bytes })).sort((a, b) => b.bytes - a.bytes);
}
