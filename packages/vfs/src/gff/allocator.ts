import { ArchiveError } from "@cartouche/archive";
import { FreeList, type Row } from "./free-list.ts";
import { type Layout, MAX_LENGTH, padded } from "./layout.ts";
import { type Block, FREE, UNUSED } from "./records.ts";

/** The block table, with GameFramework's rules for placing files. Changes can be rolled back until they are kept. */
export class Allocator {
  /** Where the last cluster ends. */
  end: number;

  readonly #maxBlockCount: number;
  readonly #rows: Row[] = [];
  readonly #free = new FreeList();
  readonly #undo: (() => void)[] = [];
  readonly #changed = new Set<number>();
  #keptEnd: number;

  constructor(layout: Layout, blocks: readonly Block[]) {
    this.#maxBlockCount = layout.maxBlockCount;
    this.end = layout.dataOffset;
    for (const [slot, { nameSlot, offset, length }] of blocks.entries()) {
      const row = { nameSlot, offset, length: nameSlot === FREE ? padded(length) : length, slot };
      this.#rows.push(row);
      if (nameSlot === FREE) this.#free.add(row);
      if (length > 0) this.end = Math.max(this.end, offset + padded(length));
    }
    this.#keptEnd = this.end;
  }

  get blocks(): readonly Block[] {
    return this.#rows;
  }

  /** The blocks that are files or holes. */
  get usedCount(): number {
    return this.#rows.length - this.#free.unusedCount;
  }

  get freeBytes(): number {
    return this.#free.holeBytes;
  }

  get changedSlots(): Iterable<number> {
    return this.#changed;
  }

  /** Takes the smallest hole that fits and splits off the rest, or else appends. Gives the block's slot. */
  allocate(length: number, nameSlot: number): number {
    const needed = padded(length);
    const hole = length > 0 ? this.#free.bestFit(needed) : undefined;
    if (!hole) {
      const slot = this.#spareSlot();
      this.#put(slot, { nameSlot, offset: length > 0 ? this.end : 0, length });
      this.end += needed;
      return slot;
    }
    const restSlot = hole.length > needed ? this.#spareSlot() : undefined;
    this.#put(hole.slot, { nameSlot, offset: hole.offset, length });
    if (restSlot !== undefined) {
      this.#put(restSlot, { nameSlot: FREE, offset: hole.offset + needed, length: hole.length - needed });
    }
    return hole.slot;
  }

  /** Makes a block a hole, merged with the holes on both sides as far as a length can count. */
  free(slot: number): void {
    let { offset, length } = this.#rows[slot]!;
    length = padded(length);
    for (const hole of length > 0 ? [this.#free.holeTo.get(offset), this.#free.holeFrom.get(offset + length)] : []) {
      if (!hole || length + hole.length > MAX_LENGTH) continue;
      offset = Math.min(offset, hole.offset);
      length += hole.length;
      this.#put(hole.slot, UNUSED);
    }
    // A file from another writer may end in a cluster that a hole's length cannot count.
    this.#put(slot, length > 0 ? { nameSlot: FREE, offset, length: Math.min(length, MAX_LENGTH) } : UNUSED);
  }

  keep(): void {
    this.#undo.length = 0;
    this.#changed.clear();
    this.#keptEnd = this.end;
  }

  rollBack(): void {
    for (const step of this.#undo.toReversed()) step();
    this.end = this.#keptEnd;
    this.keep();
  }

  #spareSlot(): number {
    const unused = this.#free.first(0);
    if (unused) return unused.slot;
    if (this.#rows.length < this.#maxBlockCount) return this.#rows.length;
    throw new ArchiveError(
      "full",
      `The table has no spare block among its ${this.#maxBlockCount}. ` +
        "Copy the files into a new store with compactGff, which drops the holes and can raise maxBlockCount",
    );
  }

  #put(slot: number, { nameSlot, offset, length }: Block): void {
    const [old, row] = [this.#rows[slot], { nameSlot, offset, length, slot }];
    if (old?.nameSlot === FREE) this.#undo.push(this.#free.remove(old));
    if (nameSlot === FREE) this.#undo.push(this.#free.add(row));
    this.#undo.push(() => (old ? this.#rows.splice(slot, 1, old) : this.#rows.pop()));
    this.#rows[slot] = row;
    this.#changed.add(slot);
  }
}
