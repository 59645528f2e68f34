import type { AbortOptions, Archive, Bytes, Entry } from "../../archive.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import { deflateChunks } from "../../codec/pipe-through.ts";
import type { Files } from "../../content/content.ts";
import { comparePaths, normalizePath } from "../../paths/paths.ts";
import { findUnfit, type NameRules, refuseOutsideFolder, requireFit, type UnfitPath } from "../../paths/unfit-paths.ts";
import { buildWith, type Encoder, type InputFiles, writeWith } from "../flat/input-files.ts";
import { encodeTable } from "../table/table.ts";
import type { TableLayout } from "../table/table-layout.ts";
import { LAYOUTS, VERSION } from "./layouts.ts";
import { createMd5 } from "./md5.ts";

const RULES: NameRules = { format: "CCP", maxBytes: 127, nameOf: normalizePath, refuse: refuseOutsideFolder };

/** How a CCP pack is written. */
export interface WriteCcpOptions extends AbortOptions {
  /** `"doc"` by default. `"key"` adds 32 zero bytes to the header, and `"final"` has no MD5s. */
  layout?: "doc" | "key" | "final";
  /** True by default. Only a pack without gzip can be read by ranges. */
  gzip?: boolean;
}

/**
 * Builds a CCP pack in memory, with real MD5s. As in the original, files are sorted by path and `.DS_Store` is left out.
 * It rejects with `invalid-path` or `exists` for what {@link checkCcpPaths} lists.
 */
export async function buildCcp(files: Files, options: WriteCcpOptions = {}): Promise<Bytes> {
  return buildWith(encoder(options), files, options);
}

/**
 * Gives an archive's files as a CCP pack, reading them as the stream is consumed: twice where the layout has MD5s, since
 * those come before the data. Paths that do not fit fail the stream before its first byte. The archive stays open.
 */
export function streamCcp(archive: Archive, options: WriteCcpOptions = {}): ReadableStream<Bytes> {
  return writeWith(encoder(options), archive, options);
}

/** Every path that a CCP pack cannot hold, with the reason. A name has room for 127 bytes of UTF-8. */
export function checkCcpPaths(paths: Iterable<string>): UnfitPath[] {
  return findUnfit(paths, RULES).filter(isKept);
}

function isKept({ path }: Pick<Entry, "path">): boolean {
  return !/(^|[/\\])\.DS_Store$/.test(path);
}

function encoder({ layout = "doc", gzip = true }: WriteCcpOptions): Encoder {
  if (!Object.hasOwn(LAYOUTS, layout)) {
    throw new RangeError(`layout must be "doc", "key" or "final", but is ${JSON.stringify(layout)}`);
  }
  return (input) => {
    const plain = encodePlain(input, LAYOUTS[layout]);
    return gzip ? deflateChunks(plain, "gzip") : plain;
  };
}

async function* encodePlain({ entries, open }: InputFiles, layout: TableLayout): AsyncGenerator<Uint8Array, void> {
  const files = entries
    .filter(isKept)
    .map(({ path, size }) => ({ path, size, name: normalizePath(path), md5: "" }))
    .sort((a, b) => comparePaths(a.name, b.name));
  requireFit(files, RULES);
  for await (const [file, chunks] of open(layout.md5At ? files : [])) {
    const hasher = createMd5();
    for await (const chunk of chunks) hasher.update(chunk);
    file.md5 = hasher.hex();
  }

  const header = new ByteWriter().uint(4, VERSION).uint(4, files.length).finish();
  const records = files.map(({ name, size, md5 }) => ({ name: new TextEncoder().encode(name), size, md5 }));
  yield encodeTable(header, records, layout);
  for await (const [, chunks] of open(files)) yield* chunks;
}
