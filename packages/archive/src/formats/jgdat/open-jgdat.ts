import type { Archive } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import type { ArchiveFormat, OpenOptions } from "../../archive-format.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import { HEAD_BYTES, notThisFormat } from "../../known-formats.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { peek } from "../../sources/bytes-source.ts";
import { type ArchiveInput, nameOf, openOn } from "../../sources/to-source.ts";
import { startsWith } from "../../unknown-format.ts";
import { openTable } from "../table/open-table.ts";
import type { TableShape } from "../table/table.ts";
import { findLayout, type TableLayout, tableBytes } from "../table/table-layout.ts";
import { EXEGD_MAGIC, HEADER_BYTES, JGDAT_MAGIC, structLayout, VERSION } from "./layouts.ts";

/**
 * Opens a JGDAT resource file in any of its layouts, GDevelop's included. This reads only its table.
 * Names are taken as UTF-8 unless `nameEncoding` says otherwise. The format has no checksums.
 *
 * @example
 * ```ts
 * import { buildJgdat, openJgdat } from "@cartouche/archive/jgdat";
 *
 * const archive = await openJgdat(await buildJgdat([["test.xml", "<level/>"]]));
 * console.log(new TextDecoder().decode(await archive.read("test.xml")));
 * await archive.close();
 * ```
 */
export function openJgdat(input: ArchiveInput, options: OpenOptions = {}): Promise<Archive> {
  return openOn(input, options, (source) => open(source, options));
}

/** The JGDAT format, for `openArchive`. */
export const jgdatFormat: ArchiveFormat = { name: "jgdat", recognizes, open };

function recognizes(head: Uint8Array): boolean {
  return startsWith(head, JGDAT_MAGIC) || startsWith(head, EXEGD_MAGIC);
}

async function open(source: ByteSource, options: OpenOptions = {}): Promise<Archive> {
  const head = await peek(source, 0, HEAD_BYTES, options);
  if (!recognizes(head)) throw notThisFormat(head, nameOf(source), "a JGDAT file");
  const size = (await source.size(options)) ?? head.length;
  return openTable(source, head, findShape(head, size, nameOf(source)), options);
}

function findShape(head: Uint8Array, size: number, name: string): TableShape {
  const truncated = (part: string): ArchiveError =>
    new ArchiveError("truncated", `${name} is cut short: it ends at byte ${head.length}, within its ${part}`);
  if (head.length < HEADER_BYTES) throw truncated("header");
  const version = String.fromCharCode(...head.subarray(5, 8));
  if (version !== VERSION) {
    throw new ArchiveError("unsupported", `${name} is JGDAT version ${JSON.stringify(version)}, not ${VERSION}`);
  }

  const count = uintAt(head, 8, 4);
  const nameLengths = startsWith(head, EXEGD_MAGIC) ? [1024] : [300, 255];
  const layouts = nameLengths.flatMap((nameBytes) => [structLayout(nameBytes, 4), structLayout(nameBytes, 8)]);
  const layout = count === 0 && head.length === HEADER_BYTES ? layouts[0] : chooseLayout(head, size, count, layouts);
  if (layout) return { layout, count };
  if (count === 0) throw new ArchiveError("damaged", `${name} is damaged: it counts no files, but goes on`);
  if (layouts.some((each) => head.length < tableBytes(each, 1))) throw truncated("table");
  const fault = `in no known layout does the first file start where a table of ${count} files ends`;
  throw new ArchiveError("damaged", `${name} is damaged: ${fault}`);
}

/**
 * A wrong layout can find the right first offset by chance: where 308 has the offset, 320 has the size.
 * Then the end of the first file decides, which is where the second starts, or the archive ends.
 */
function chooseLayout(head: Uint8Array, size: number, count: number, layouts: TableLayout[]): TableLayout | undefined {
  const candidates = layouts.filter((layout) => findLayout(head, count, [layout]));
  const isConfirmed = (layout: TableLayout): boolean => {
    const field = (index: number, at: number): number =>
      uintAt(head, tableBytes(layout, index) + at, layout.numberBytes);
    return field(0, layout.offsetAt) + field(0, layout.sizeAt) === (count > 1 ? field(1, layout.offsetAt) : size);
  };
  return candidates.find(isConfirmed) ?? candidates[0];
}
