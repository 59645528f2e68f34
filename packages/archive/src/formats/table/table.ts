import { ArchiveError } from "../../archive-error.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import { nameDecoder, undecodableName } from "../flat/name-encoding.ts";
import { MD5_DIGITS, type TableLayout, tableBytes } from "./table-layout.ts";

/** Room for 871,000 files in a JGDAT, and for 1.5 million in a CCP. */
const MAX_TABLE_BYTES = 2 ** 28;

/** What a header tells about the table behind it. */
export interface TableShape {
  readonly layout: TableLayout;
  readonly count: number;
}

/** A file, as the table has it. */
export interface TableRecord {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
  /** In lower case, if the field holds a digest. */
  readonly md5: string | undefined;
}

/** A file whose name is known to fit. */
interface NewRecord {
  readonly name: Uint8Array;
  readonly size: number;
  readonly md5?: string;
}

/** The length of the header and the table, once that is known to be worth reading. */
export function checkedTableBytes({ layout, count }: TableShape, archiveName: string, size = Infinity): number {
  const bytes = tableBytes(layout, count);
  if (bytes > size) {
    const fault = `its table of ${count} files ends at byte ${bytes}, but it has only ${size}`;
    throw new ArchiveError("truncated", `${archiveName} is cut short: ${fault}`);
  }
  if (bytes > MAX_TABLE_BYTES) {
    throw new ArchiveError(
      "limit",
      `${archiveName} has a table of ${bytes} bytes, and the limit is ${MAX_TABLE_BYTES}`,
    );
  }
  return bytes;
}

/** @param bytes From the start of the file. */
export function decodeTable(
  bytes: Uint8Array,
  shape: TableShape,
  archiveName: string,
  encoding = "utf-8",
): TableRecord[] {
  const { headerBytes, recordBytes, nameBytes, numberBytes, sizeAt, offsetAt, md5At } = shape.layout;
  const decodeName = nameDecoder(encoding);
  const text = new TextDecoder();
  const damaged = (fault: string): ArchiveError => new ArchiveError("damaged", `${archiveName} is damaged: ${fault}`);

  const records: TableRecord[] = [];
  const dataStart = checkedTableBytes(shape, archiveName, bytes.length);
  for (let at = headerBytes; records.length < shape.count; at += recordBytes) {
    const field = bytes.subarray(at, at + nameBytes);
    const length = field.indexOf(0);
    if (length <= 0) {
      const start = JSON.stringify(text.decode(field.subarray(0, 40)));
      const fault = length === 0 ? " is empty" : `, which starts with ${start}, has no NUL in its ${nameBytes} bytes`;
      throw damaged(`the name of file ${records.length + 1}${fault}`);
    }
    const name = decodeName(field.subarray(0, length));
    if (name === undefined) throw undecodableName(field.subarray(0, length), encoding, archiveName);

    const size = uintAt(bytes, at + sizeAt, numberBytes);
    // Nothing is read for an empty file, so its offset may be anything.
    const offset = size === 0 ? dataStart : uintAt(bytes, at + offsetAt, numberBytes);
    const md5 = md5At ? text.decode(bytes.subarray(at + md5At, at + md5At + MD5_DIGITS)) : "";
    records.push({ name, offset, size, md5: /^[\da-f]{32}$/i.test(md5) ? md5.toLowerCase() : undefined });
  }
  const fault = findGapOrOverlap(records, dataStart);
  if (fault) throw damaged(fault);
  return records;
}

/** With no checksum over the table, this is what shows a wrong size or offset. Order and sharing hide neither. */
function findGapOrOverlap(records: readonly TableRecord[], dataStart: number): string | undefined {
  let previous: TableRecord | undefined;
  for (const record of records.filter(({ size }) => size > 0).sort((a, b) => a.offset - b.offset)) {
    const { name, offset, size } = record;
    const end = previous ? previous.offset + previous.size : dataStart;
    const isShared = offset === previous?.offset && size === previous.size;
    if (offset !== end && !isShared) {
      const before = previous ? `${JSON.stringify(previous.name)} before it` : "the table";
      return `${JSON.stringify(name)} starts at byte ${offset}, but ${before} ends at ${end}`;
    }
    previous = record;
  }
  return undefined;
}

/** Where the last file ends. */
export function endOfData(records: readonly TableRecord[], { layout }: TableShape): number {
  return records.reduce((end, { offset, size }) => Math.max(end, offset + size), layout.headerBytes);
}

export function checkRecordsFit(records: readonly TableRecord[], archiveName: string, size: number): void {
  const cut = records.find((record) => record.offset + record.size > size);
  if (!cut) return;
  const fault = `${JSON.stringify(cut.name)} ends at byte ${cut.offset + cut.size}, but it has only ${size}`;
  throw new ArchiveError("truncated", `${archiveName} is cut short: ${fault}`);
}

/** The header and the table, with zeros wherever there is no field. The data is to follow in the same order. */
export function encodeTable(header: Uint8Array, records: readonly NewRecord[], layout: TableLayout): Uint8Array {
  let offset = tableBytes(layout, records.length);
  if (offset > MAX_TABLE_BYTES) {
    const fault = `would have ${offset} bytes, and the limit is ${MAX_TABLE_BYTES}`;
    throw new ArchiveError("limit", `A table of ${records.length} files ${fault}`);
  }
  const table = new Uint8Array(offset);
  const number = (value: number): Uint8Array => new ByteWriter().uint(layout.numberBytes, value).finish();
  table.set(header);
  for (const [index, { name, size, md5 }] of records.entries()) {
    const at = tableBytes(layout, index);
    table.set(name, at);
    table.set(number(size), at + layout.sizeAt);
    table.set(number(offset), at + layout.offsetAt);
    if (layout.md5At) table.set(new TextEncoder().encode(md5), at + layout.md5At);
    offset += size;
  }
  return table;
}
