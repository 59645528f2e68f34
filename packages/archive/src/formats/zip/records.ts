import { uintAt } from "../../codec/byte-reader.ts";

// Each kind of record starts with "PK" and two bytes of its own, read here as one little-endian number.
export const LOCAL_HEADER = 0x04034b50;
export const DIRECTORY_RECORD = 0x02014b50;
export const END_RECORD = 0x06054b50;
export const ZIP64_END_RECORD = 0x06064b50;
export const ZIP64_LOCATOR = 0x07064b50;

/** Before the name and the extra field. */
export const LOCAL_HEADER_BYTES = 30;
export const MAX_LOCAL_HEADER_BYTES = 131_100;

/** Where the data starts that follows the local header at `at`, or NaN if there is none. */
export function endOfLocalHeader(bytes: Uint8Array, at = 0): number {
  if (uintAt(bytes, at, 4) !== LOCAL_HEADER) return Number.NaN;
  return at + LOCAL_HEADER_BYTES + uintAt(bytes, at + 26, 2) + uintAt(bytes, at + 28, 2);
}
