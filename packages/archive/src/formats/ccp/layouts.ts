import { ArchiveError } from "../../archive-error.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import type { TableShape } from "../table/table.ts";
import { findLayout, type TableLayout, tableBytes } from "../table/table-layout.ts";

export const VERSION = 1;
export const GZIP_MAGIC: readonly number[] = [0x1f, 0x8b, 0x08];

export const LAYOUTS: Readonly<Record<"doc" | "key" | "final", TableLayout>> = {
  doc: { headerBytes: 8, recordBytes: 176, nameBytes: 128, numberBytes: 8, offsetAt: 128, sizeAt: 136, md5At: 144 },
  key: { headerBytes: 40, recordBytes: 176, nameBytes: 128, numberBytes: 8, offsetAt: 128, sizeAt: 136, md5At: 144 },
  final: { headerBytes: 8, recordBytes: 144, nameBytes: 128, numberBytes: 8, offsetAt: 128, sizeAt: 136 },
};

/** The shape of the uncompressed pack that starts with these bytes, if it is one. There is no magic to go by. */
export function findShape(head: Uint8Array): TableShape | undefined {
  const count = uintAt(head, 4, 4);
  const layouts = Object.values(LAYOUTS);
  const isBareHeader = ({ headerBytes }: TableLayout): boolean =>
    head.length === headerBytes && head.every((byte, i) => byte === (i === 0 ? VERSION : 0));
  const layout = count === 0 ? layouts.find(isBareHeader) : findLayout(head, count, layouts);
  return layout && { layout, count };
}

/** Whether the file starts as an uncompressed pack does, but is too short to show its layout. */
export function endsInFirstRecord(head: Uint8Array): boolean {
  return uintAt(head, 0, 4) === VERSION && uintAt(head, 4, 4) > 0 && head.length < tableBytes(LAYOUTS.key, 1);
}

/** The shape of an uncompressed pack, or undefined if these are not the first bytes of one. */
export function decodeHeader(head: Uint8Array, name: string): TableShape | undefined {
  const shape = findShape(head);
  const version = uintAt(head, 0, 4);
  if (shape && version !== VERSION) {
    throw new ArchiveError("unsupported", `${name} is CCP version ${version}, not ${VERSION}`);
  }
  if (!shape && endsInFirstRecord(head)) {
    throw new ArchiveError("truncated", `${name} is cut short: it ends at byte ${head.length}, within its table`);
  }
  return shape;
}
