import type { Bytes } from "../../archive.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import { DIRECTORY_RECORD, END_RECORD, LOCAL_HEADER, ZIP64_END_RECORD, ZIP64_LOCATOR } from "./records.ts";

// Section numbers are those of PKWARE's APPNOTE.TXT.

/** In a field of four bytes, this says that the figure is in a zip64 record. */
const MAX_32 = 0xffff_ffff;
const MAX_16 = 0xffff;
const VERSION_DEFLATE = 20;
const VERSION_ZIP64 = 45;
const MADE_ON_UNIX = 3 << 8;
const UTF8_FLAG = 1 << 11;
/** Noon on 1 January 1980: the time, then the date. */
const TIMESTAMP = 0x0021_6000;
/** A regular file with the mode 644, in the upper half. */
const ATTRIBUTES = 0x81a4_0000;

/** What the headers say of an entry. */
export interface EntryFacts {
  /** In UTF-8. */
  readonly name: Uint8Array;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly storedSize: number;
  /** Of its local header. */
  readonly offset: number;
}

/** 4.3.7. It states the CRC and the sizes, so there is no data descriptor. */
export function encodeLocalHeader(entry: EntryFacts): Bytes {
  const extra = zip64Field(wideSizes(entry));
  const writer = new ByteWriter().uint(4, LOCAL_HEADER);
  return writeSharedFields(writer, entry, extra).bytes(entry.name).bytes(extra).finish();
}

/** 4.3.12. */
export function encodeDirectoryRecord(entry: EntryFacts): Bytes {
  const extra = zip64Field([...wideSizes(entry), ...(entry.offset >= MAX_32 ? [entry.offset] : [])]);
  const writer = new ByteWriter().uint(4, DIRECTORY_RECORD).uint(2, MADE_ON_UNIX | versionNeeded(entry));
  // No comment, the first disk, and no internal attributes.
  writeSharedFields(writer, entry, extra).uint(6, 0).uint(4, ATTRIBUTES).uint(4, Math.min(entry.offset, MAX_32));
  return writer.bytes(entry.name).bytes(extra).finish();
}

/** 4.3.14 to 4.3.16, for a directory of `count` records and `length` bytes that starts at `offset`. */
export function encodeEnd(count: number, length: number, offset: number): Bytes {
  const writer = new ByteWriter();
  if (count >= MAX_16 || Math.max(length, offset) >= MAX_32) {
    writer
      .uint(4, ZIP64_END_RECORD)
      .uint(8, 44)
      .uint(2, MADE_ON_UNIX | VERSION_ZIP64)
      .uint(2, VERSION_ZIP64);
    writer.uint(8, 0).uint(8, count).uint(8, count).uint(8, length).uint(8, offset);
    writer
      .uint(4, ZIP64_LOCATOR)
      .uint(4, 0)
      .uint(8, offset + length)
      .uint(4, 1);
  }
  writer.uint(4, END_RECORD).uint(4, 0).uint(2, Math.min(count, MAX_16)).uint(2, Math.min(count, MAX_16));
  return writer.uint(4, Math.min(length, MAX_32)).uint(4, Math.min(offset, MAX_32)).uint(2, 0).finish();
}

function writeSharedFields(writer: ByteWriter, entry: EntryFacts, extra: Uint8Array): ByteWriter {
  const { name, method, crc, size, storedSize } = entry;
  const isWide = wideSizes(entry).length > 0;
  writer.uint(2, versionNeeded(entry)).uint(2, name.some((byte) => byte > 127) ? UTF8_FLAG : 0);
  writer.uint(2, method).uint(4, TIMESTAMP).uint(4, crc);
  writer.uint(4, isWide ? MAX_32 : storedSize).uint(4, isWide ? MAX_32 : size);
  return writer.uint(2, name.length).uint(2, extra.length);
}

/** 4.5.3: a local header's zip64 field has both sizes or neither. */
function wideSizes({ size, storedSize }: EntryFacts): number[] {
  return Math.max(size, storedSize) >= MAX_32 ? [size, storedSize] : [];
}

/** 4.4.3.2. */
function versionNeeded({ size, storedSize, offset }: EntryFacts): number {
  return Math.max(size, storedSize, offset) >= MAX_32 ? VERSION_ZIP64 : VERSION_DEFLATE;
}

function zip64Field(figures: readonly number[]): Uint8Array {
  if (figures.length === 0) return new Uint8Array();
  const writer = new ByteWriter().uint(2, 1).uint(2, 8 * figures.length);
  for (const figure of figures) writer.uint(8, figure);
  return writer.finish();
}
