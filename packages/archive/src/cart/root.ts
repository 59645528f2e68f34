import { ByteReader } from "../codec/byte-reader.ts";
import { crc32 } from "../codec/crc32.ts";
import { inflateNow } from "../codec/inflate.ts";
import { HEADER_BYTES, type Header, VOLUME_HEADER_BYTES } from "./header.ts";
import {
  checkLimit,
  MAX_ALL_PATHS_BYTES,
  MAX_BLOCKS,
  MAX_FILES,
  MAX_INDEX_BYTES,
  MAX_PAGE_BYTES,
  MAX_SCENE_SECTION_BYTES,
  MAX_VOLUMES,
} from "./limits.ts";

export const BLOCK_HASHES_SECTION = 1;
export const SCENES_SECTION = 2;
export const UPDATE_SECTION = 3;
export const CIPHER_SECTION = 4;
export const SIGNATURE_SECTION = 5;

/** What encryption adds to a block. */
export const TAG_BYTES = 16;

/** A checked stretch of the pack. */
export interface Extent {
  readonly offset: number;
  readonly storedSize: number;
  readonly crc: number;
}

export interface Page extends Extent {
  /** Once inflated. */
  readonly size: number;
  /** Of entries, or of blocks. */
  readonly count: number;
}

export interface EntryPage extends Page {
  readonly firstEntry: number;
  readonly pathBytes: number;
  /** Left as UTF-8, since a search looks at only a few. */
  readonly firstPath: Uint8Array;
}

export interface BlockPage extends Page {
  readonly firstBlock: number;
  /** Its blocks' stretch of the data, as stored. */
  readonly dataStart: number;
  readonly dataEnd: number;
  /** Its blocks' stretch of the content: the plain bytes of all blocks, end to end. */
  readonly contentStart: number;
  readonly contentEnd: number;
}

export interface Root {
  readonly entryPages: readonly EntryPage[];
  readonly blockPages: readonly BlockPage[];
  /** By tag. */
  readonly sections: ReadonlyMap<number, Extent>;
  /** Where in the data each volume starts. The first volume is the file that has the header. */
  readonly volumeStarts: readonly number[];
  /** How far opening must read: the header, the index, the cipher section and the scenes. */
  readonly indexEnd: number;
  /** The length of the blocks that all start scenes share, with which the data begins. */
  readonly startBytes: number;
  /** Where in the pack the data starts: the length of header, index and sections. */
  readonly dataOffset: number;
  readonly dataBytes: number;
  readonly contentBytes: number;
  readonly fileCount: number;
  readonly blockCount: number;
  /** How much of each stored block is a tag. Decrypting the index sets it. */
  readonly tagBytes?: number;
}

/** @param front The start of the pack, with all of the root. */
export function decodeRoot(front: Uint8Array, header: Header, name: string): Root {
  const bytes = front.subarray(HEADER_BYTES, HEADER_BYTES + header.rootBytes);
  const reader: ByteReader = new ByteReader(bytes, `The index of ${name}`);
  reader.check(reader.uint(4) === crc32(bytes.subarray(4)), "its CRC-32 is wrong");

  let end = HEADER_BYTES + header.rootBytes;
  let [fileCount, allPathBytes, blockCount, dataBytes, contentBytes] = [0, 0, 0, 0, 0];
  const list = <T>(what: string, decode: () => T): T[] => {
    const length = reader.varint();
    checkLimit(name, what, length, MAX_VOLUMES);
    const items: T[] = [];
    while (items.length < length) items.push(decode());
    return items;
  };
  const extent = (): Extent => {
    const storedSize = reader.varint();
    end += storedSize;
    return { offset: end - storedSize, storedSize, crc: reader.uint(4) };
  };
  const page = (): Page => {
    const { offset, storedSize, crc } = extent();
    const [size, count] = [reader.varint(), reader.varint()];
    checkLimit(name, "bytes in a page of its index", Math.max(size, storedSize), MAX_PAGE_BYTES);
    reader.check(count > 0 && count <= size, "a page's count is impossible");
    return { offset, storedSize, crc, size, count };
  };

  // Spelled out, since a large pack has hundreds of pages and copying their fields would be much of opening it.
  const entryPages = list("pages", (): EntryPage => {
    const { offset, storedSize, crc, size, count } = page();
    const [firstEntry, pathBytes] = [fileCount, reader.varint()];
    fileCount += count;
    allPathBytes += pathBytes;
    return { offset, storedSize, crc, size, count, firstEntry, pathBytes, firstPath: reader.bytes(reader.varint()) };
  });
  const blockPages = list("pages", (): BlockPage => {
    const blocks = { ...page(), firstBlock: blockCount, dataStart: dataBytes, contentStart: contentBytes };
    blockCount += blocks.count;
    dataBytes += reader.varint();
    contentBytes += reader.varint();
    return { ...blocks, dataEnd: dataBytes, contentEnd: contentBytes };
  });
  checkLimit(name, "files", fileCount, MAX_FILES);
  checkLimit(name, "bytes of paths", allPathBytes, MAX_ALL_PATHS_BYTES);
  checkLimit(name, "blocks", blockCount, MAX_BLOCKS);
  const pagesEnd = end;

  const sections = new Map(list("sections", () => [reader.varint(), extent()] as const));
  const volumeStarts = [0, ...list("volumes", () => reader.varint())];
  const startBytes = reader.isAtEnd ? 0 : Math.min(reader.varint(), dataBytes);
  const last = sections.get(SCENES_SECTION) ?? sections.get(CIPHER_SECTION);
  const indexEnd = last ? last.offset + last.storedSize : pagesEnd;
  checkLimit(name, "bytes of index and scenes", indexEnd - HEADER_BYTES, MAX_INDEX_BYTES + MAX_SCENE_SECTION_BYTES);
  const dataOffset = pagesEnd + header.sectionBytes;
  reader.check(
    pagesEnd === HEADER_BYTES + header.indexBytes && end === dataOffset && end + dataBytes === header.packBytes,
    "its parts do not add up to the pack's length",
  );
  reader.check(
    volumeStarts.every((start, i) => start <= (volumeStarts[i + 1] ?? dataBytes)),
    "its volumes are out of order",
  );
  return {
    entryPages,
    blockPages,
    sections,
    volumeStarts,
    indexEnd,
    startBytes,
    dataOffset,
    dataBytes,
    contentBytes,
    fileCount,
    blockCount,
  };
}

export function passesCrc(front: Uint8Array, { offset, storedSize, crc }: Extent): boolean {
  return crc32(front.subarray(offset, offset + storedSize)) === crc;
}

/** Checks and inflates a page. */
export function openPage(front: Uint8Array, page: Page, name: string): ByteReader {
  const stored = front.subarray(page.offset, page.offset + page.storedSize);
  const plain = passesCrc(front, page) ? inflateNow(stored, page.size) : undefined;
  const reader: ByteReader = new ByteReader(plain ?? stored, `The index page at byte ${page.offset} of ${name}`);
  reader.check(plain, "its CRC-32 or its size is wrong");
  return reader;
}

/** Where in a volume's file a position of the data lies. */
export function volumeOffset({ dataOffset, volumeStarts }: Root, volume: number, dataPosition: number): number {
  return (volume === 0 ? dataOffset : VOLUME_HEADER_BYTES) + dataPosition - volumeStarts[volume]!;
}

/** The length that a volume's file should have. */
export function volumeSize(root: Root, volume: number): number {
  return volumeOffset(root, volume, root.volumeStarts[volume + 1] ?? root.dataBytes);
}
