import type { Entry } from "@cartouche/archive";
import { comparePaths, normalizePath } from "@cartouche/archive/internal";
import { Allocator } from "./allocator.ts";
import type { Patch } from "./journal.ts";
import { BLOCK_BYTES, BLOCK_COUNT_OFFSET, HEADER_BYTES, type Layout, NAME_BYTES } from "./layout.ts";
import { NameTable } from "./name-table.ts";
import { type Block, encodeBlock, encodeInts, encodeName, FREE, viewOf } from "./records.ts";

const MAX_GAP_BYTES = 4096;

/** A stack of mounts asks each file system for the same path in turn, and normalising costs more than the look-up. */
const lastMiss: { path: string; otherSpelling?: string } = { path: "" };

/** A file in a GFF file system. */
export interface GffEntry extends Entry {
  /** Where its bytes start in the store; 0 for an empty file. */
  readonly offset: number;
}

/** Consecutive slots of a table. */
type Run = [first: number, end: number];

/** The parts of the two tables that a commit writes. */
export interface Region {
  readonly blocks: readonly Run[];
  readonly names: readonly Run[];
}

/** The tables in memory. A commit works on `allocator` and `nameTable`; readers see only what it has published. */
export class Tables {
  readonly layout: Layout;
  readonly allocator: Allocator;
  readonly nameTable: NameTable;
  readonly files = new Map<string, GffEntry>();
  freeBytes = 0;
  blockCount = 0;

  readonly #key: Uint8Array;
  readonly #blockSlots = new Map<string, number>();
  #storedRowCount = 0;
  #sorted: GffEntry[] | undefined;

  constructor(layout: Layout, key: Uint8Array, blocks: readonly Block[], names: (string | undefined)[]) {
    this.layout = layout;
    this.#key = key;
    this.allocator = new Allocator(layout, blocks);
    this.nameTable = new NameTable(names);
    this.publish(
      blocks.flatMap(({ nameSlot }, slot) => (nameSlot === FREE ? [] : [[names[nameSlot]!, slot] as const])),
    );
  }

  get sorted(): readonly GffEntry[] {
    this.#sorted ??= [...this.files.values()].sort((a, b) => comparePaths(a.path, b.path));
    return this.#sorted;
  }

  find(path: string): GffEntry | undefined {
    const exact = this.files.get(path);
    if (exact) return exact;
    if (path !== lastMiss.path) {
      const normal = normalizePath(path);
      lastMiss.path = path;
      lastMiss.otherSpelling = normal === path ? undefined : normal;
    }
    return lastMiss.otherSpelling === undefined ? undefined : this.files.get(lastMiss.otherSpelling);
  }

  blockSlotOf(name: string): number | undefined {
    return this.#blockSlots.get(name);
  }

  /**
   * A name that is no longer in use may stay in the store.
   * @param maxGapBytes How much that has not changed may be rewritten, to join two runs of slots.
   */
  changedRegion(maxGapBytes: number = MAX_GAP_BYTES): Region {
    const { names, changedSlots } = this.nameTable;
    return {
      blocks: runs([...this.allocator.changedSlots], maxGapBytes / BLOCK_BYTES),
      names: runs(
        [...changedSlots].filter((slot) => names[slot] !== undefined),
        maxGapBytes / NAME_BYTES,
      ),
    };
  }

  /** What a region holds now. After `rollBack`, that is what undoes a commit's patches. */
  encode(region: Region): Patch[] {
    const { blocks } = this.allocator;
    const { names } = this.nameTable;
    const patches: Patch[] = [];
    if (region.blocks.some(([, end]) => end > this.#storedRowCount)) {
      patches.push({ offset: BLOCK_COUNT_OFFSET, bytes: encodeInts(blocks.length) });
    }
    for (const [first, end] of region.blocks) {
      const rows = blocks.slice(first, end);
      const bytes = new Uint8Array(rows.length * BLOCK_BYTES);
      const view = viewOf(bytes);
      for (const [i, row] of rows.entries()) encodeBlock(row, view, i * BLOCK_BYTES);
      patches.push({ offset: HEADER_BYTES + first * BLOCK_BYTES, bytes });
    }
    for (const [first, end] of region.names) {
      const slots = names.slice(first, end);
      const bytes = new Uint8Array(slots.length * NAME_BYTES);
      for (const [i, name = ""] of slots.entries()) encodeName(name, this.#key, bytes.subarray(i * NAME_BYTES));
      patches.push({ offset: this.layout.namesOffset + first * NAME_BYTES, bytes });
    }
    return patches.filter(({ bytes }) => bytes.length > 0);
  }

  /** Keeps a commit's changes and shows them to readers: each name with its block's slot, or with none if it is gone. */
  publish(changes: Iterable<readonly [string, number | undefined]>): void {
    for (const [path, slot] of changes) {
      if (slot === undefined) {
        this.files.delete(path);
        this.#blockSlots.delete(path);
      } else {
        const { offset, length } = this.allocator.blocks[slot]!;
        this.files.set(path, Object.freeze({ path, size: length, offset }));
        this.#blockSlots.set(path, slot);
      }
    }
    this.allocator.keep();
    this.nameTable.keep();
    this.freeBytes = this.allocator.freeBytes;
    this.blockCount = this.allocator.usedCount;
    this.#storedRowCount = this.allocator.blocks.length;
    this.#sorted = undefined;
  }

  rollBack(): void {
    this.allocator.rollBack();
    this.nameTable.rollBack();
  }
}

/** Groups slots that lie close, with those between them: rewriting a few records costs less than another call. */
function runs(slots: number[], maxGapSlots: number): Run[] {
  const found: Run[] = [];
  for (const slot of slots.sort((a, b) => a - b)) {
    const last = found.at(-1);
    if (last && slot - last[1] <= maxGapSlots) last[1] = slot + 1;
    else found.push([slot, slot + 1]);
  }
  return found;
}
