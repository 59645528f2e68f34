import { readdir, rm, stat, utimes } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Archive } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { concat } from "../codec/concat.ts";
import { digest } from "../codec/digest.ts";
import { gunzipPack } from "../formats/ccp/gunzip-pack.ts";
import { GZIP_MAGIC } from "../formats/ccp/layouts.ts";
import { type OpenCcpOptions, openCcp, openPlain } from "../formats/ccp/open-ccp.ts";
import { HEAD_BYTES } from "../known-formats.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { measure } from "../sources/measure.ts";
import { nameOf, openOn } from "../sources/to-source.ts";
import { startsWith } from "../unknown-format.ts";
import { fileError } from "./file-error.ts";
import { fileSource } from "./file-source.ts";
import { replaceFile } from "./replace-file.ts";
import { removeAbandoned } from "./temporary-files.ts";

/** A finished copy is given this date. Whatever writes to it afterwards, or cuts it short, changes that. */
const SEAL = new Date(Date.UTC(2000, 0, 2));

/**
 * Unpacks a gzipped CCP pack into one file in a folder, and opens that. Later calls reuse the copy, unless the pack has
 * changed or the copy is not whole. Copies of the pack's earlier versions are removed, and other files are left alone.
 * Several processes may call it at once. A pack that is not gzipped is opened where it is.
 *
 * @param pack A path, or a source such as `urlSource(url)`.
 * @param options `maxUnpackedBytes` is 16 GiB by default.
 */
export function expandCcp(pack: string | ByteSource, folder: string, options: OpenCcpOptions = {}): Promise<Archive> {
  return openOn(typeof pack === "string" ? fileSource(resolve(pack)) : pack, options, async (source) => {
    const head = await source.read(0, HEAD_BYTES, options);
    if (!startsWith(head, GZIP_MAGIC)) return openPlain(source, head, options);

    const prefix = `ccp-${(await digest(new TextEncoder().encode(nameOf(source)))).slice(0, 12)}-`;
    const copyName = `${prefix}${await fingerprint(source, head, options)}.bin`;
    const copy = join(folder, copyName);
    let archive = await openSealed(copy, source, options);
    if (!archive) {
      await expand(source, head, copy, options);
      archive = await openCopy(copy, source, options);
    }
    await Promise.all([source.close(), removeStale(folder, prefix, copyName)]);
    return archive;
  });
}

/** Gzip ends with the CRC-32 and the length of all that it holds, so the two ends tell one version from another. */
async function fingerprint(source: ByteSource, head: Uint8Array, options: OpenCcpOptions): Promise<string> {
  const size = await measure(source, options);
  const tail = await source.read(Math.max(size - HEAD_BYTES, 0), HEAD_BYTES, options);
  return digest(concat([head, tail, new TextEncoder().encode(`${size}`)]));
}

/** Messages name the pack, since the copy's name means nothing to whoever reads them. */
function openCopy(copy: string, pack: ByteSource, options: OpenCcpOptions): Promise<Archive> {
  return openCcp(Object.assign(fileSource(copy), { name: `${nameOf(pack)} (unpacked)` }), options);
}

async function openSealed(copy: string, pack: ByteSource, options: OpenCcpOptions): Promise<Archive | undefined> {
  if (!(await isSealed(copy))) return undefined;
  return openCopy(copy, pack, options).catch((error) => {
    if (error instanceof ArchiveError) return undefined;
    throw error;
  });
}

async function isSealed(copy: string): Promise<boolean> {
  return (await stat(copy).catch(() => undefined))?.mtimeMs === SEAL.getTime();
}

async function expand(source: ByteSource, head: Uint8Array, copy: string, options: OpenCcpOptions): Promise<void> {
  try {
    const maxBytes = options.maxUnpackedBytes ?? 2 ** 34;
    await gunzipPack(source, head, maxBytes, options, ({ chunks }) => replaceFile(copy, chunks, options));
    await utimes(copy, SEAL, SEAL);
  } catch (error) {
    const failure = fileError(error, `write ${copy}`);
    // Windows does not let a file be replaced while the process that finished first has it open.
    if (!(failure instanceof ArchiveError && failure.code === "io" && (await isSealed(copy)))) throw failure;
  }
}

/** What cannot be removed now, perhaps because it is open, is tried again at the next start. */
async function removeStale(folder: string, prefix: string, copyName: string): Promise<void> {
  removeAbandoned(folder);
  const names = await readdir(folder).catch(() => []);
  const stale = names.filter((name) => name.startsWith(prefix) && name !== copyName);
  await Promise.allSettled(stale.map((name) => rm(join(folder, name))));
}
