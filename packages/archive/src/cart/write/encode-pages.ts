import type { Bytes } from "../../archive.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import { deflate } from "../../codec/inflate.ts";
import type { Slot } from "../entry-table.ts";
import { checkLimit, MAX_ALL_PATHS_BYTES, MAX_PAGE_BYTES } from "../limits.ts";
import { type NewBlock, storedBytesOf } from "./block-maker.ts";
import type { NewPage } from "./seal.ts";

const PAGE_COUNT = 512;

interface NewEntryPage extends NewPage {
  readonly firstPath: Uint8Array;
  readonly pathBytes: number;
}

interface NewBlockPage extends NewPage {
  readonly dataBytes: number;
  readonly contentBytes: number;
}

export async function encodeEntryPages(slots: readonly Slot[]): Promise<NewEntryPage[]> {
  const encoder = new TextEncoder();
  const pages: NewEntryPage[] = [];
  // A UTF-16 unit is at most 3 bytes, so half of a page's room is left for the numbers.
  for (const items of paginate(slots, ({ entry }) => 3 * entry.path.length, MAX_PAGE_BYTES / 2)) {
    const paths = items.map(({ entry }) => encoder.encode(entry.path));
    const page = await deflatePage(encodeEntryPage(items, paths), items.length);
    pages.push({ ...page, firstPath: paths[0]!, pathBytes: sum(paths, ({ length }) => length) });
  }
  const allPathBytes = sum(pages, ({ pathBytes }) => pathBytes);
  checkLimit("The pack", "bytes of paths", allPathBytes, MAX_ALL_PATHS_BYTES);
  return pages;
}

/** @param tagBytes How much of each stored block is a tag. */
export async function encodeBlockPages(blocks: readonly NewBlock[], tagBytes: number): Promise<NewBlockPage[]> {
  const pages: NewBlockPage[] = [];
  for (const items of paginate(blocks, () => 0, 0)) {
    const page = await deflatePage(encodeBlockPage(items, tagBytes), items.length);
    pages.push({ ...page, dataBytes: storedBytesOf(items), contentBytes: sum(items, ({ size }) => size) });
  }
  return pages;
}

async function deflatePage(plain: Bytes, count: number): Promise<NewPage> {
  return { stored: await deflate(plain), size: plain.length, count };
}

function encodeEntryPage(slots: readonly Slot[], paths: readonly Uint8Array[]): Bytes {
  const sharedLengths = paths.map((path, i) => path.findIndex((byte, at) => byte !== paths[i - 1]?.[at]));
  const writer = new ByteWriter();
  for (const shared of sharedLengths) writer.varint(shared);
  for (const [i, path] of paths.entries()) writer.varint(path.length - sharedLengths[i]!);
  for (const [i, path] of paths.entries()) writer.bytes(path.subarray(sharedLengths[i]));
  for (const { entry } of slots) writer.varint(entry.size);
  let end = 0;
  for (const { entry, position } of slots) {
    // An empty file may be anywhere, and where the last one ended is the cheapest to say.
    const step = entry.size > 0 ? position - end : 0;
    writer.step(step);
    end += step + entry.size;
  }
  return writer.finish();
}

function encodeBlockPage(blocks: readonly NewBlock[], tagBytes: number): Bytes {
  const writer = new ByteWriter();
  for (const { codec } of blocks) writer.varint(codec);
  for (const { storedSize } of blocks) writer.varint(storedSize);
  for (const { size, storedSize } of blocks) writer.varint(size - (storedSize - tagBytes));
  for (const { crc } of blocks) writer.uint(4, crc);
  return writer.finish();
}

function paginate<T>(items: readonly T[], weigh: (item: T) => number, maxWeight: number): T[][] {
  const pages: T[][] = [];
  let weight = 0;
  for (const item of items) {
    weight += weigh(item);
    if ((pages.at(-1)?.length ?? PAGE_COUNT) === PAGE_COUNT || weight > maxWeight) {
      pages.push([]);
      weight = weigh(item);
    }
    pages.at(-1)!.push(item);
  }
  return pages;
}

const sum = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((total, item) => total + figure(item), 0);
