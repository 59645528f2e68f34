import { bisect } from "../bisect.ts";
import type { ByteReader } from "../codec/byte-reader.ts";
import type { Piece } from "../pieces/piece.ts";
import type { Location } from "../pieces/piecewise-archive.ts";
import { checkLimit, MAX_BLOCK_BYTES } from "./limits.ts";
import { openPage, type Root, volumeOffset, volumeSize } from "./root.ts";

export const STORED = 0;
export const DEFLATED = 1;

/** The unit of compression, checking and caching. */
export interface Block extends Piece {
  readonly number: number;
  readonly volume: number;
  /** Where its stored bytes start in that volume's file. */
  readonly offset: number;
  /** Where its plain bytes start in the content. */
  readonly position: number;
  readonly codec: number;
  /** Of the plain bytes. */
  readonly crc: number;
}

/** A pack's blocks. A page is decoded when it is first needed. */
export class BlockTable {
  readonly #front: Uint8Array;
  readonly #root: Root;
  readonly #name: string;
  readonly #pages: Block[][] = [];

  constructor(front: Uint8Array, root: Root, name: string) {
    this.#front = front;
    this.#root = root;
    this.#name = name;
  }

  *[Symbol.iterator](): Generator<Block, void> {
    for (const number of this.#root.blockPages.keys()) yield* this.#page(number);
  }

  /** The blocks that hold a stretch of the content. */
  locate(start: number, end: number): Location<Block> {
    const pages = this.#root.blockPages;
    const pieces: Block[] = [];
    let number = bisect(pages.length, (i) => pages[i]!.contentEnd <= start);
    for (; number < pages.length && pages[number]!.contentStart < end; number++) {
      const blocks = this.#page(number);
      let i = bisect(blocks.length, (i) => blocks[i]!.position + blocks[i]!.size <= start);
      while (i < blocks.length && blocks[i]!.position < end) pieces.push(blocks[i++]!);
    }
    return { pieces, skip: start - pieces[0]!.position };
  }

  #page(number: number): Block[] {
    this.#pages[number] ??= this.#decode(number);
    return this.#pages[number];
  }

  #decode(number: number): Block[] {
    const page = this.#root.blockPages[number]!;
    const [root, name] = [this.#root, this.#name];
    const { tagBytes = 0 } = root;
    const reader: ByteReader = openPage(this.#front, page, name);
    const codecs = reader.varints(page.count);
    const storedSizes = reader.varints(page.count);
    const gains = reader.varints(page.count);
    let { dataStart, contentStart: position } = page;
    const blocks = codecs.map((codec, i): Block => {
      const storedSize = storedSizes[i]!;
      const size = storedSize - tagBytes + gains[i]!;
      checkLimit(name, "bytes in a block", size, MAX_BLOCK_BYTES);
      const volume = bisect(root.volumeStarts.length, (i) => root.volumeStarts[i]! <= dataStart) - 1;
      const offset = volumeOffset(root, volume, dataStart);
      const isInside = storedSize > tagBytes && offset + storedSize <= volumeSize(root, volume);
      reader.check(isInside, "a block is empty, or lies outside its volume");
      const block = {
        number: page.firstBlock + i,
        offset,
        volume,
        storedSize,
        size,
        position,
        codec,
        crc: reader.uint(4),
      };
      dataStart += storedSize;
      position += size;
      return block;
    });
    reader.check(dataStart === page.dataEnd && position === page.contentEnd, "its blocks do not add up");
    return blocks;
  }
}
