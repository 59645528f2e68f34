import type { Archive } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import type { OpenOptions } from "../../archive-format.ts";
import { concat } from "../../codec/concat.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { peek } from "../../sources/bytes-source.ts";
import { measure } from "../../sources/measure.ts";
import { nameOf } from "../../sources/to-source.ts";
import { changeCheck } from "../flat/change-check.ts";
import { FlatArchive } from "../flat/flat-archive.ts";
import type { FlatFile, FlatFormat } from "../flat/flat-file.ts";
import {
  checkedTableBytes,
  checkRecordsFit,
  decodeTable,
  endOfData,
  type TableRecord,
  type TableShape,
} from "./table.ts";

/** Where a host hides the length, a table's word is taken up to here: a short reply shows the truth soon enough. */
const UNMEASURED_BYTES = 2 ** 31;

type TableFile = TableRecord & FlatFile;

/** A digest in the making. */
export interface Hasher {
  update(bytes: Uint8Array): void;
  hex(): string;
}

/**
 * Opens a file that is a header, a table of names and ranges, and the data back to back. It reads only the table.
 * @param head The first bytes, which have been read to find the shape.
 * @param createMd5 Passed in, so that a format without digests does not carry the code.
 */
export async function openTable(
  source: ByteSource,
  head: Uint8Array,
  shape: TableShape,
  options: OpenOptions,
  createMd5?: () => Hasher,
): Promise<Archive> {
  const name = nameOf(source);
  let size = await source.size(options);
  const length = checkedTableBytes(shape, name, size);
  const rest = length > head.length ? [await peek(source, head.length, length - head.length, options)] : [];
  const table = concat([head, ...rest]).subarray(0, length);
  const records = decodeTable(table, shape, name, options.nameEncoding);
  if (endOfData(records, shape) > UNMEASURED_BYTES) size ??= await measure(source, options);
  checkRecordsFit(records, name, size ?? Infinity);

  const checkMd5 = ({ md5 }: TableFile, hasher: Hasher | undefined): void => {
    if (hasher && hasher.hex() !== md5) throw new ArchiveError("damaged", `${name} is damaged: the MD5 is wrong`);
  };
  const format: FlatFormat<TableFile> = {
    async decode(file, stored) {
      const hasher = file.md5 ? createMd5?.() : undefined;
      hasher?.update(stored);
      checkMd5(file, hasher);
      return stored;
    },
    async *stream(file, start, end, stored) {
      const hasher = file.md5 && end - start === file.size ? createMd5?.() : undefined;
      for await (const chunk of stored(start, end)) {
        hasher?.update(chunk);
        yield chunk;
      }
      checkMd5(file, hasher);
    },
    explain: changeCheck(source, 0, table),
  };
  const files = records.map(({ name, offset, size, md5 }) => ({ name, offset, size, md5, source, storedSize: size }));
  return new FlatArchive(source, files, format, options);
}
