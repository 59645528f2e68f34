import { uintAt } from "../../codec/byte-reader.ts";

/** Where the fields lie in a header and a table of fixed-size records, each of which starts with its name. */
export interface TableLayout {
  readonly headerBytes: number;
  readonly recordBytes: number;
  /** With the NUL that ends the name. */
  readonly nameBytes: number;
  /** The width of the size and of the offset. */
  readonly numberBytes: 4 | 8;
  readonly sizeAt: number;
  readonly offsetAt: number;
  /** 32 hex digits, where the layout has them. */
  readonly md5At?: number;
}

export const MD5_DIGITS = 32;

export function tableBytes({ headerBytes, recordBytes }: TableLayout, count: number): number {
  return headerBytes + count * recordBytes;
}

/** No file says which layout it has, but only in the right one does the first file start where the table ends. */
export function findLayout(head: Uint8Array, count: number, layouts: readonly TableLayout[]): TableLayout | undefined {
  return layouts.find(
    (layout) => uintAt(head, layout.headerBytes + layout.offsetAt, layout.numberBytes) === tableBytes(layout, count),
  );
}
