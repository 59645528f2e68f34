import type { Location } from "../pieces/piecewise-archive.ts";
import { type Block, BlockTable } from "./block-table.ts";
import { EntryTable, type Slot } from "./entry-table.ts";
import type { Front } from "./front.ts";
import { SceneTable } from "./scene-table.ts";

/** All that a pack's front says of its files, blocks and scenes. It does no I/O, and decodes only what it is asked. */
export class CartIndex {
  /** As stored. */
  readonly front: Front;
  readonly entries: EntryTable;
  readonly blocks: BlockTable;
  readonly scenes: SceneTable;

  /**
   * @param name The pack's, for messages.
   * @param decrypted What the tables are read from, if the pack is encrypted.
   */
  constructor(front: Front, name: string, decrypted: Front = front) {
    const { bytes, root } = decrypted;
    this.front = front;
    this.entries = new EntryTable(bytes, root, name);
    this.blocks = new BlockTable(bytes, root, name);
    this.scenes = new SceneTable(bytes, root, this.entries, name);
  }

  /** The blocks that hold a file, or a part of it. */
  locate({ position, entry }: Slot, start = 0, end: number = entry.size): Location<Block> {
    return start < end ? this.blocks.locate(position + start, position + end) : { pieces: [], skip: 0 };
  }
}
