import type { Archive } from "../../archive.ts";
import type { ArchiveFormat, OpenOptions } from "../../archive-format.ts";
import { HEAD_BYTES, notThisFormat } from "../../known-formats.ts";
import { MAX_READ_BYTES } from "../../pieces/piecewise-archive.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { bytesSource, peek } from "../../sources/bytes-source.ts";
import { type ArchiveInput, nameOf, openOn } from "../../sources/to-source.ts";
import { startsWith } from "../../unknown-format.ts";
import { openTable } from "../table/open-table.ts";
import { type GunzippedPack, gunzipPack } from "./gunzip-pack.ts";
import { decodeHeader, endsInFirstRecord, findShape, GZIP_MAGIC } from "./layouts.ts";
import { createMd5 } from "./md5.ts";

/** What {@link openCcp} takes. */
export interface OpenCcpOptions extends OpenOptions {
  /** A gzipped pack that unpacks to more is refused with `limit`. In memory: 1 GiB by default, and under 2 GiB. */
  maxUnpackedBytes?: number;
}

/**
 * Opens a CCP pack in any of its three layouts. Of an uncompressed pack this reads only the table. A gzipped one is
 * read whole and kept unpacked in memory; `expandCcp` from `/node` keeps it on disk instead.
 *
 * @example
 * ```ts
 * import { buildCcp, openCcp } from "@cartouche/archive/ccp";
 *
 * const archive = await openCcp(await buildCcp([["ui.plist", "<plist/>"]]));
 * console.log(new TextDecoder().decode(await archive.read("ui.plist")));
 * await archive.close();
 * ```
 */
export function openCcp(input: ArchiveInput, options: OpenCcpOptions = {}): Promise<Archive> {
  return openOn(input, options, (source) => open(source, options));
}

/** The CCP format, for `openArchive`. Gzip of anything else turns out to be `unknown-format`. */
export const ccpFormat: ArchiveFormat = {
  name: "ccp",
  recognizes: (head) => startsWith(head, GZIP_MAGIC) || findShape(head) !== undefined || endsInFirstRecord(head),
  open,
};

/** Opens a pack that is not gzipped, given its first bytes. */
export async function openPlain(source: ByteSource, head: Uint8Array, options: OpenOptions): Promise<Archive> {
  const shape = decodeHeader(head, nameOf(source));
  if (!shape) throw notThisFormat(head, nameOf(source), "a CCP pack");
  return openTable(source, head, shape, options, createMd5);
}

async function open(source: ByteSource, options: OpenCcpOptions = {}): Promise<Archive> {
  const head = await peek(source, 0, HEAD_BYTES, options);
  if (!startsWith(head, GZIP_MAGIC)) return openPlain(source, head, options);

  const maxBytes = Math.min(options.maxUnpackedBytes ?? 2 ** 30, MAX_READ_BYTES);
  const plain = await gunzipPack(source, head, maxBytes, options, intoMemory);
  // Nothing more is needed of it, and a host that ignores Range has left a whole copy there.
  await source.close();
  return openPlain(Object.assign(bytesSource(plain), { name: source.name }), plain.subarray(0, HEAD_BYTES), options);
}

async function intoMemory({ size, chunks }: GunzippedPack): Promise<Uint8Array> {
  const plain = new Uint8Array(size);
  let length = 0;
  for await (const chunk of chunks) {
    plain.set(chunk, length);
    length += chunk.length;
  }
  return plain;
}
