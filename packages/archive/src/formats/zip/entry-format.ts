import { ArchiveError } from "../../archive-error.ts";
import { crc32 } from "../../codec/crc32.ts";
import { inflate } from "../../codec/inflate.ts";
import { inflateChunks, MAX_DEFLATE_RATIO } from "../../codec/pipe-through.ts";
import { nameOf } from "../../sources/to-source.ts";
import type { FlatFormat, ReadStored } from "../flat/flat-file.ts";
import type { ZipFile } from "./decode-directory.ts";
import { endOfLocalHeader, LOCAL_HEADER_BYTES } from "./records.ts";

export const STORED = 0;
export const DEFLATED = 8;
const METHOD_NAMES: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "zstd",
  95: "xz",
  98: "PPMd",
};

/** Gets the content out of a ZIP's entries. */
export const entryFormat: Omit<FlatFormat<ZipFile>, "explain"> = { refuse, decode, stream };

function refuse(file: ZipFile): ArchiveError | undefined {
  const { method, size, compressedSize } = file;
  if (file.isEncrypted) return new ArchiveError("unsupported", "It is encrypted: make the ZIP without a password");
  if (method !== STORED && method !== DEFLATED) {
    const used = `method ${method} (${METHOD_NAMES[method] ?? "unknown"})`;
    return new ArchiveError("unsupported", `It is compressed with ${used}: make the ZIP with deflate`);
  }
  if (
    method === STORED
      ? size !== compressedSize
      : size > compressedSize * MAX_DEFLATE_RATIO || (size === 0 && file.crc !== 0)
  ) {
    return damaged(file, `its ${compressedSize} bytes of data do not match its stated size of ${size}`);
  }
  return undefined;
}

async function decode(file: ZipFile, stored: Uint8Array): Promise<Uint8Array> {
  const start = dataStart(file, stored);
  const data = stored.subarray(start, start + file.compressedSize);
  const plain = file.isCompressed ? await inflate(data, file.size) : data;
  if (!plain) throw badDeflate(file);
  checkCrc(file, crc32(plain));
  return plain;
}

async function* stream(
  file: ZipFile,
  start: number,
  end: number,
  stored: ReadStored,
): AsyncGenerator<Uint8Array, void> {
  const { size, isCompressed } = file;
  let offset = 0;
  for await (const header of stored(0, LOCAL_HEADER_BYTES)) offset = dataStart(file, header);
  // Stored data can be entered anywhere, at the price of its check.
  if (!isCompressed && end - start < size) return yield* stored(offset + start, offset + end);

  const data = stored(offset, offset + file.compressedSize);
  let [position, crc] = [0, 0];
  for await (const chunk of isCompressed ? inflateChunks(data, "deflate-raw", () => badDeflate(file)) : data) {
    const from = position;
    position += chunk.length;
    if (position > size) break;
    crc = crc32(chunk, crc);
    if (position > start) yield chunk.subarray(Math.max(start - from, 0), end - from);
    if (position >= end && end < size) return;
  }
  if (position !== size) throw badDeflate(file);
  checkCrc(file, crc);
}

function dataStart(file: ZipFile, header: Uint8Array): number {
  const start = endOfLocalHeader(header);
  if (start + file.compressedSize <= file.storedSize) return start;
  throw damaged(file, `there is no valid local header at byte ${file.offset}`);
}

function checkCrc(file: ZipFile, crc: number): void {
  if (crc !== file.crc) throw damaged(file, "the CRC-32 is wrong");
}

function badDeflate(file: ZipFile): ArchiveError {
  return damaged(file, `the deflate stream is invalid, or does not inflate to its stated size of ${file.size} bytes`);
}

function damaged({ source }: ZipFile, fault: string): ArchiveError {
  return new ArchiveError("damaged", `${nameOf(source)} is damaged: ${fault}`);
}
