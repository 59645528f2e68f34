import type { AbortOptions } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import { concat } from "../../codec/concat.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { peek } from "../../sources/bytes-source.ts";
import { estimateSize, findEnd } from "../../sources/measure.ts";
import { nameOf } from "../../sources/to-source.ts";
import {
  DIRECTORY_RECORD,
  END_RECORD,
  endOfLocalHeader,
  LOCAL_HEADER,
  ZIP64_END_RECORD,
  ZIP64_LOCATOR,
} from "./records.ts";

/** The end records and the longest comment, with a little to spare. */
const TAIL_BYTES = 66_000;
const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const ZIP64_END_BYTES = 56;
/** Room for two million files with names of 80 bytes. */
const MAX_DIRECTORY_BYTES = 2 ** 28;
/** Bounds the requests for a file that ends with many things that look like an end record. */
const MAX_CANDIDATES = 8;
/** How far before an archive to look for the header of an entry that holds it. */
const LOOK_BACK_BYTES = 4096;

/** A ZIP's central directory. */
export interface Directory {
  readonly bytes: Uint8Array;
  /** Where it starts in the source. */
  readonly offset: number;
  /** What to add to the offsets in it, when bytes were put before the archive and it was not told. */
  readonly shift: number;
  /** How many records the end record counts. */
  readonly count: number;
}

/** What an end record says, and where the directory before it ends. */
interface End {
  readonly count: number;
  readonly length: number;
  readonly statedOffset: number;
  readonly position: number;
  readonly isSplit: boolean;
}

/** Searches backwards from the end of the source. Undefined if no directory there is this file's own. */
export async function findDirectory(
  source: ByteSource,
  head: Uint8Array,
  options: AbortOptions,
): Promise<Directory | undefined> {
  // The estimate is nearly always the length, and making sure of it would cost a request.
  const estimate = await estimateSize(source, options);
  const directory = estimate > 0 ? await searchBefore(estimate, source, head, options) : undefined;
  if (directory) return directory;
  const size = (await source.size(options)) ?? (await findEnd(source, estimate, options));
  return size > estimate ? searchBefore(size, source, head, options) : undefined;
}

async function searchBefore(
  size: number,
  source: ByteSource,
  head: Uint8Array,
  options: AbortOptions,
): Promise<Directory | undefined> {
  const name = nameOf(source);
  const tailStart = Math.max(size - TAIL_BYTES, 0);
  const unread = Math.max(tailStart, head.length);
  const tail = concat([head.subarray(tailStart), await peek(source, unread, Math.max(size - unread, 0), options)]);
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    if (start >= tailStart) return tail.subarray(start - tailStart, end - tailStart);
    const before = await peek(source, start, Math.min(end, tailStart) - start, options);
    return end > tailStart ? concat([before, tail.subarray(0, end - tailStart)]) : before;
  };

  /** A ZIP that was cut short may end with a ZIP that it had stored, whose offsets then all seem shifted. */
  const isInner = async (shift: number): Promise<boolean> => {
    if (uintAt(head, 0, 4) === LOCAL_HEADER) return true;
    const before =
      shift <= head.length ? head.subarray(0, shift) : await read(Math.max(shift - LOOK_BACK_BYTES, 0), shift);
    return before.some((_, at) => endOfLocalHeader(before, at) === before.length);
  };

  let candidates = 0;
  for (let at = tail.length - END_BYTES; at >= 0 && candidates < MAX_CANDIDATES; at--) {
    if (tail[at] !== 0x50 || uintAt(tail, at, 4) !== END_RECORD) continue;
    const { count, length, statedOffset, position, isSplit } = decodeEnd(tail, at, tailStart);
    const endsTheFile = at + END_BYTES + uintAt(tail, at + 20, 2) === tail.length;
    if (isSplit && endsTheFile && length > 0) {
      throw new ArchiveError("unsupported", `${name} is one part of a split ZIP: join the parts first`);
    }
    if (position === 0 && count === 0) return { bytes: new Uint8Array(), offset: 0, shift: 0, count };
    if (isSplit || length === 0) continue;

    // Bytes put before the archive make the stated offset wrong; some writers get the length wrong instead.
    for (const offset of new Set([position - length, statedOffset])) {
      const shift = offset - statedOffset;
      if (offset < 0 || offset >= position) continue;
      const isPastLimit = position - offset > MAX_DIRECTORY_BYTES;
      const isTrusted = shift === 0 && position - offset === length && !isPastLimit;
      if (!isTrusted && uintAt(await read(offset, offset + 4), 0, 4) !== DIRECTORY_RECORD) continue;
      if (shift > 0 && (await isInner(shift))) continue;
      if (isPastLimit) {
        const fault = `a directory of ${position - offset} bytes, and the limit is ${MAX_DIRECTORY_BYTES}`;
        throw new ArchiveError("limit", `${name} has ${fault}`);
      }
      return { bytes: await read(offset, position), offset, shift, count };
    }
    if (statedOffset < position || length < position) candidates++;
  }
  return undefined;
}

function decodeEnd(tail: Uint8Array, at: number, tailStart: number): End {
  const locator = at - LOCATOR_BYTES;
  // The locator's offset is wrong after a shift, but the record nearly always lies just before it.
  const zip64 =
    uintAt(tail, locator, 4) === ZIP64_LOCATOR
      ? [locator - ZIP64_END_BYTES, uintAt(tail, locator + 8, 8) - tailStart].find(
          (start) => start + ZIP64_END_BYTES <= locator && uintAt(tail, start, 4) === ZIP64_END_RECORD,
        )
      : undefined;
  const field = (offset: number, width: number, zip64Offset: number, zip64Width = 8): number =>
    zip64 === undefined ? uintAt(tail, at + offset, width) : uintAt(tail, zip64 + zip64Offset, zip64Width);
  return {
    count: field(10, 2, 32),
    length: field(12, 4, 40),
    statedOffset: field(16, 4, 48),
    position: tailStart + (zip64 ?? at),
    isSplit: field(4, 2, 16, 4) > 0,
  };
}
