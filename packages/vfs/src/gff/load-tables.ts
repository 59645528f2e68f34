import { type AbortOptions, ArchiveError, type ByteSource, type Bytes } from "@cartouche/archive";
import { measure } from "@cartouche/archive/internal";
import { findInnerJournal, innerSearchBytes } from "./inner-journal.ts";
import { type Journal, overlay, readJournal } from "./journal.ts";
import {
  BLOCK_BYTES,
  BLOCK_COUNT_OFFSET,
  FIRST_READ_BYTES,
  HEADER_BYTES,
  type Layout,
  layoutFor,
  NAME_BYTES,
  padded,
} from "./layout.ts";
import { type Block, decodeBlock, decodeName, FREE, hasMagic, viewOf } from "./records.ts";
import { Tables } from "./tables.ts";

type Damaged = (reason: string) => ArchiveError;

/** Reads and checks the tables as they stand once any journal is applied. It writes nothing. */
export async function loadTables(
  source: ByteSource,
  { signal }: AbortOptions,
): Promise<{ tables: Tables; journal: Journal | undefined; size: number }> {
  const label = source.name === undefined ? "The store" : JSON.stringify(source.name);
  const damaged: Damaged = (reason) => new ArchiveError("damaged", `${label} is a damaged GFF file: ${reason}`);
  let head = await source.read(0, FIRST_READ_BYTES, { signal });
  // Both the journal and a cut are known only by where the file ends, which a host may hide.
  const size = head.length < FIRST_READ_BYTES ? head.length : await measure(source, { signal });

  async function readStored(offset: number, length: number): Promise<Bytes> {
    if (offset + length <= head.length) return head.slice(offset, offset + length);
    const bytes = await source.read(offset, length, { signal });
    if (bytes.length < length) throw damaged(`it is cut off before byte ${offset + length}`);
    return bytes;
  }
  const appended = await readJournal(readStored, size);
  const limit = appended?.offset ?? size;
  const header = overlay(await readStored(0, Math.min(size, HEADER_BYTES)), 0, appended?.patches ?? []);
  const { layout, key } = decodeHeader(header, label, damaged);
  if (layout.dataOffset > limit)
    throw damaged(`it is cut off at byte ${limit}; its tables end at ${layout.dataOffset}`);

  if (head.length < innerSearchBytes(layout)) head = await readStored(0, innerSearchBytes(layout));
  const journal = appended ?? findInnerJournal(head, layout);
  const patches = journal?.patches ?? [];
  const stray = patches.find(({ offset, bytes }) => offset + bytes.length > layout.dataOffset);
  if (stray) throw damaged(`its journal has a patch for byte ${stray.offset}, outside the tables`);
  const read = async (offset: number, length: number): Promise<Bytes> =>
    overlay(await readStored(offset, length), offset, patches);

  const blockCount = viewOf(await read(BLOCK_COUNT_OFFSET, 4)).getInt32(0, true);
  if (blockCount < 0 || blockCount > layout.maxBlockCount) {
    throw damaged(`its header counts ${blockCount} blocks in a table of ${layout.maxBlockCount}`);
  }
  const rows = viewOf(await read(HEADER_BYTES, blockCount * BLOCK_BYTES));
  const blocks = Array.from({ length: blockCount }, (_, slot) => decodeBlock(rows, slot * BLOCK_BYTES));
  checkBlocks(blocks, layout, limit, damaged);

  const nameCount = blocks.reduce((count, { nameSlot }) => Math.max(count, nameSlot + 1), 0);
  const slots = nameCount > 0 ? await read(layout.namesOffset, nameCount * NAME_BYTES) : new Uint8Array();
  return { tables: new Tables(layout, key, blocks, decodeNames(slots, key, blocks, damaged)), journal, size };
}

function decodeHeader(header: Bytes, label: string, damaged: Damaged): { layout: Layout; key: Bytes } {
  const isCutInMagic = header.length > 0 && "GFF".startsWith(String.fromCharCode(...header));
  if (!hasMagic(header) && !isCutInMagic) {
    const found = header.length === 0 ? "it is empty" : 'it does not start with "GFF"';
    throw new ArchiveError("unknown-format", `${label} is not a GFF file: ${found}`);
  }
  if (header.length < HEADER_BYTES) throw damaged(`it is cut off at byte ${header.length}, inside the header`);
  if (header[3] !== 0) throw new ArchiveError("unsupported", `${label} has GFF version ${header[3]}; only 0 is known`);
  const [maxFileCount, maxBlockCount] = [8, 12].map((at) => viewOf(header).getInt32(at, true));
  try {
    return { layout: layoutFor({ maxFileCount, maxBlockCount }), key: header.slice(4, 8) };
  } catch (error) {
    throw damaged((error as RangeError).message);
  }
}

function checkBlocks(blocks: readonly Block[], layout: Layout, limit: number, damaged: Damaged): void {
  for (const [slot, { nameSlot, offset, length }] of blocks.entries()) {
    if (nameSlot < FREE || nameSlot >= layout.maxFileCount) {
      throw damaged(`block ${slot} has name slot ${nameSlot}, but there are ${layout.maxFileCount}`);
    }
    if (offset < 0 || length < 0) throw damaged(`block ${slot} has offset ${offset} and length ${length}`);
  }
  let end = layout.dataOffset;
  let previous = "the tables";
  const inOrder = [...blocks.entries()]
    .filter(([, { length }]) => length > 0)
    .sort(([, a], [, b]) => a.offset - b.offset);
  for (const [slot, { offset, length }] of inOrder) {
    if (offset < end) throw damaged(`block ${slot} overlaps ${previous} at byte ${offset}`);
    [end, previous] = [offset + padded(length), `block ${slot}`];
  }
  if (end > limit) throw damaged(`it is cut off at byte ${limit}; ${previous} ends at ${end}`);
}

function decodeNames(slots: Bytes, key: Bytes, blocks: readonly Block[], damaged: Damaged): (string | undefined)[] {
  const names = new Array<string | undefined>(slots.length / NAME_BYTES).fill(undefined);
  const seen = new Set<string>();
  for (const [slot, { nameSlot }] of blocks.entries()) {
    if (nameSlot === FREE) continue;
    const name = decodeName(slots.subarray(nameSlot * NAME_BYTES), key);
    if (name === undefined) throw damaged(`block ${slot} has name slot ${nameSlot}, which is empty or not UTF-8`);
    if (seen.has(name)) throw damaged(`block ${slot} repeats the name ${JSON.stringify(name)}`);
    seen.add(name);
    names[nameSlot] = name;
  }
  return names;
}
