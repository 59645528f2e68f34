import type { AbortOptions, Archive, Bytes } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import type { Files } from "../../content/content.ts";
import { encodeName, findUnfit, type NameRules, requireFit, type UnfitPath } from "../../paths/unfit-paths.ts";
import { buildWith, type Encoder, writeWith } from "../flat/input-files.ts";
import { nameEncoder } from "../flat/name-encoding.ts";
import { encodeTable } from "../table/table.ts";
import { tableBytes } from "../table/table-layout.ts";
import { JGDAT_MAGIC, structLayout, VERSION } from "./layouts.ts";

const NAME_BYTES = 300;
/** The original's `long` is signed. */
const MAX_32_BIT_BYTES = 2 ** 31 - 1;

/** How a JGDAT file is written. */
export interface WriteJgdatOptions extends AbortOptions {
  /**
   * The bytes in a record: 308 (the default) as on Windows and 32-bit systems, or 320 as on 64-bit Linux and macOS.
   * A C program reads only the layout that it was compiled for.
   */
  layout?: 308 | 320;
  /** The encoding of names: a `TextDecoder` label, or `"cp437"`. UTF-8 by default. */
  nameEncoding?: string;
}

/**
 * Builds a JGDAT file in memory, byte for byte as the original program would: files and names stay as they are given.
 * It rejects with `invalid-path` or `exists` for what {@link checkJgdatPaths} lists.
 */
export async function buildJgdat(files: Files, options: WriteJgdatOptions = {}): Promise<Bytes> {
  return buildWith(encoder(options), files, options);
}

/**
 * Gives an archive's files as a JGDAT file, reading them as the stream is consumed. Paths that do not fit fail the
 * stream before its first byte. The archive stays open.
 */
export function streamJgdat(archive: Archive, options: WriteJgdatOptions = {}): ReadableStream<Bytes> {
  return writeWith(encoder(options), archive, options);
}

/** Every path that a JGDAT file cannot hold, with the reason. A name has room for 299 bytes. */
export function checkJgdatPaths(paths: Iterable<string>, options: WriteJgdatOptions = {}): UnfitPath[] {
  return findUnfit(paths, nameRules(options));
}

function nameRules({ nameEncoding = "utf-8" }: WriteJgdatOptions): NameRules {
  // The original finds a file by comparing bytes, so a backslash has to stay one.
  return { format: "JGDAT", maxBytes: NAME_BYTES - 1, nameOf: (path) => path, encode: nameEncoder(nameEncoding) };
}

function encoder(options: WriteJgdatOptions): Encoder {
  const { layout: recordBytes = 308 } = options;
  if (recordBytes !== 308 && recordBytes !== 320) {
    throw new RangeError(`layout must be 308 or 320, but is ${JSON.stringify(recordBytes)}`);
  }
  const layout = structLayout(NAME_BYTES, recordBytes === 308 ? 4 : 8);
  const rules = nameRules(options);

  return async function* ({ entries, open }) {
    requireFit(entries, rules);
    const bytes = entries.reduce((sum, { size }) => sum + size, tableBytes(layout, entries.length));
    if (recordBytes === 308 && bytes > MAX_32_BIT_BYTES) {
      const limit = `layout 308 holds ${MAX_32_BIT_BYTES}: use layout 320`;
      throw new ArchiveError("limit", `The JGDAT file would have ${bytes} bytes, and ${limit}`);
    }
    const header = new ByteWriter().bytes(new TextEncoder().encode(JGDAT_MAGIC + VERSION)).uint(4, entries.length);
    const records = entries.map(({ path, size }) => ({ name: encodeName(path, rules)!, size }));
    yield encodeTable(header.finish(), records, layout);
    for await (const [, chunks] of open(entries)) yield* chunks;
  };
}
