import { stat } from "node:fs/promises";
import { type Archive, checkCartPaths, type Entry, type UnfitPath } from "@cartouche/archive";
import { checkCcpPaths, streamCcp, type WriteCcpOptions } from "@cartouche/archive/ccp";
import { checkJgdatPaths, streamJgdat } from "@cartouche/archive/jgdat";
import { chunksOf, filesOf } from "@cartouche/archive/kit";
import { replaceFile, type WriteCartOptions, writeCart } from "@cartouche/archive/node";
import { checkZipPaths, streamZip } from "@cartouche/archive/zip";
import { checkGffFiles } from "@cartouche/vfs";
import { writeGff } from "./write-gff.ts";

/** Each format takes those that are its own. */
export interface WriterOptions extends WriteCartOptions {
  readonly layout: string | undefined;
  readonly gzip: boolean;
  readonly nameEncoding: string | undefined;
  readonly maxFileCount: number | undefined;
  /** That of the GFF store which is being converted. */
  readonly oldMaxFileCount?: number;
}

/** A format that `pack` and `convert` can write. */
export interface Writer {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The default first. */
  readonly layouts?: readonly string[];
  /** How many times it reads each file, if not once. */
  passes?(options: WriterOptions): number;
  /** The paths that it drops by design. */
  readonly leavesOut?: RegExp;
  /** Every file that the format cannot hold. */
  check(entries: readonly Entry[], options: WriterOptions): UnfitPath[];
  /** Replaces what is at the path only once all is written. Gives the files that it made. */
  write(path: string, archive: Archive, options: WriterOptions): Promise<Entry[]>;
}

export const WRITERS: readonly Writer[] = [
  {
    name: "cart",
    extensions: [".cart"],
    check: (entries) => checkCartPaths(pathsOf(entries)),
    write: (path, archive, options) => writeCart(path, filesOf(archive, options), options),
  },
  {
    name: "ccp",
    // The original's name for a pack is data.bin.zip, though it is no ZIP. So this comes before ZIP.
    extensions: [".ccp", ".bin.zip"],
    layouts: ["doc", "key", "final"],
    passes: ({ layout }) => (layout === "final" ? 1 : 2),
    leavesOut: /(^|[/\\])\.DS_Store$/,
    check: (entries) => checkCcpPaths(pathsOf(entries)),
    write: (path, archive, { layout, gzip, signal }) =>
      save(path, streamCcp(archive, { layout: layout as WriteCcpOptions["layout"], gzip, signal })),
  },
  {
    name: "zip",
    extensions: [".zip"],
    check: (entries) => checkZipPaths(pathsOf(entries)),
    write: (path, archive, { signal }) => save(path, streamZip(archive, { signal })),
  },
  {
    name: "jgdat",
    extensions: [".dat", ".jgdat"],
    layouts: ["308", "320"],
    check: (entries, { nameEncoding }) => checkJgdatPaths(pathsOf(entries), { nameEncoding }),
    write: (path, archive, { layout, nameEncoding, signal }) =>
      save(path, streamJgdat(archive, { layout: layout === "320" ? 320 : 308, nameEncoding, signal })),
  },
  {
    name: "gff",
    extensions: [".gff"],
    check: checkGffFiles,
    write: (path, archive, options) => writeGff(path, archive, options).then(() => entryOf(path)),
  },
];

function pathsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ path }) => path);
}

async function save(path: string, stream: ReadableStream<Uint8Array>): Promise<Entry[]> {
  await replaceFile(path, chunksOf(stream));
  return entryOf(path);
}

async function entryOf(path: string): Promise<Entry[]> {
  return [{ path, size: (await stat(path)).size }];
}
