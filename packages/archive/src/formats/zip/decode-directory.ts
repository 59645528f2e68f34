import { ArchiveError } from "../../archive-error.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import { crc32 } from "../../codec/crc32.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { nameOf } from "../../sources/to-source.ts";
import type { FlatFile } from "../flat/flat-file.ts";
import { nameDecoder, undecodableName } from "../flat/name-encoding.ts";
import type { Directory } from "./find-directory.ts";
import { DIRECTORY_RECORD, LOCAL_HEADER_BYTES, MAX_LOCAL_HEADER_BYTES } from "./records.ts";

const RECORD_BYTES = 46;
const ENCRYPTED_FLAG = 1;
const UTF8_FLAG = 0x800;
const UNIX = 3;
const MACOS = 19;
const DOS_FOLDER_ATTRIBUTE = 0x10;
const UNIX_FOLDER_TYPE = 4;
const ZIP64_FIELD = 1;
const UNICODE_PATH_FIELD = 0x7075;
/** In place of a number that the zip64 field holds. */
const IN_ZIP64 = 0xffffffff;

/** An entry. Its stretch starts with its local header, whose length is not known until that is read. */
export interface ZipFile extends FlatFile {
  storedSize: number;
  /** Of the data alone. */
  readonly compressedSize: number;
  readonly method: number;
  readonly crc: number;
  readonly isEncrypted: boolean;
}

/** The files in the directory's order, without folders and without what macOS adds. */
export function decodeDirectory(source: ByteSource, directory: Directory, encoding = "cp437"): ZipFile[] {
  const { bytes, shift, count } = directory;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [decodeUtf8, decodeLegacy] = [nameDecoder("utf-8"), nameDecoder(encoding)];
  const damaged = (fault: string): ArchiveError =>
    new ArchiveError("damaged", `${nameOf(source)} is damaged: ${fault}`);

  const entries: ZipFile[] = [];
  const files: ZipFile[] = [];
  for (let at = 0; at + RECORD_BYTES <= bytes.length && view.getUint32(at, true) === DIRECTORY_RECORD; ) {
    const extraStart = at + RECORD_BYTES + view.getUint16(at + 28, true);
    const extraEnd = extraStart + view.getUint16(at + 30, true);
    const next = extraEnd + view.getUint16(at + 32, true);
    if (next > bytes.length) throw damaged(`record ${entries.length + 1} runs past the end of its directory`);

    const flags = view.getUint16(at + 8, true);
    const storedName = bytes.subarray(at + RECORD_BYTES, extraStart);
    const isUtf8 = flags & UTF8_FLAG || bytes[at + 5] === UNIX || bytes[at + 5] === MACOS;
    const unicode = flags & UTF8_FLAG ? undefined : findField(bytes, extraStart, extraEnd, UNICODE_PATH_FIELD);
    // The field keeps a CRC of the name that it stands for, in case a program renamed the file without knowing of it.
    const isCurrent = unicode && unicode.length > 5 && uintAt(unicode, 1, 4) === crc32(storedName);
    const name =
      (isCurrent ? decodeUtf8(unicode.subarray(5)) : undefined) ??
      (isUtf8 ? decodeUtf8(storedName) : undefined) ??
      decodeLegacy(storedName);
    if (name === undefined) throw undecodableName(storedName, encoding, nameOf(source));

    let zip64At = -8;
    const wide = (offset: number): number => {
      const value = view.getUint32(at + offset, true);
      const field = value === IN_ZIP64 && findField(bytes, extraStart, extraEnd, ZIP64_FIELD);
      if (!field || zip64At + 16 > field.length) return value;
      zip64At += 8;
      return uintAt(field, zip64At, 8);
    };
    const [size, compressedSize, offset] = [wide(24), wide(20), wide(42) + shift];
    const method = view.getUint16(at + 10, true);
    const entry: ZipFile = {
      source,
      name,
      offset,
      storedSize: 0,
      size,
      compressedSize,
      method,
      crc: view.getUint32(at + 16, true),
      isCompressed: method !== 0,
      isEncrypted: (flags & ENCRYPTED_FLAG) !== 0,
    };
    entries.push(entry);
    // Some writers give a folder the size that it has on the disk, and others leave out its slash.
    const isMarked = bytes[at + 38]! & DOS_FOLDER_ATTRIBUTE || bytes[at + 41]! >> 4 === UNIX_FOLDER_TYPE;
    const isFolder = /[/\\]$/.test(name) || (size === 0 && (isMarked || !name));
    if (!isFolder && !/^(\.[/\\])?__MACOSX[/\\]/.test(name)) files.push(entry);
    at = next;
  }
  // Without zip64, some writers let the count wrap around, and others leave it at its highest.
  if (entries.length % 65_536 !== count % 65_536 && !(count === 65_535 && entries.length > count)) {
    throw damaged(`its directory should have ${count} records, but has ${entries.length}`);
  }

  // An entry reaches to the next, which takes in its header and its descriptor, and lets neighbours share a request.
  let end = directory.offset;
  for (const entry of entries.sort((a, b) => b.offset - a.offset)) {
    const { name, offset, compressedSize } = entry;
    if (offset < 0 || offset + LOCAL_HEADER_BYTES + compressedSize > end) {
      const place = `with ${compressedSize} bytes at byte ${offset}`;
      throw damaged(`${JSON.stringify(name)}, ${place}, overlaps another entry or lies outside the archive`);
    }
    entry.storedSize = Math.min(end - offset, MAX_LOCAL_HEADER_BYTES + compressedSize);
    end = offset;
  }
  return files;
}

function findField(bytes: Uint8Array, start: number, end: number, id: number): Uint8Array | undefined {
  for (let at = start + 4; at <= end; at += 4 + uintAt(bytes, at - 2, 2)) {
    if (uintAt(bytes, at - 4, 2) === id) return bytes.subarray(at, Math.min(at + uintAt(bytes, at - 2, 2), end));
  }
  return undefined;
}
