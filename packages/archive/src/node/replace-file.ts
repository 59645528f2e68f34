import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { AbortOptions } from "../archive.ts";
import { concat } from "../codec/concat.ts";
import { fileError } from "./file-error.ts";
import { temporaryPath } from "./temporary-files.ts";

/** Small chunks are gathered up to this size, since each write is a trip to the thread pool. */
const WRITE_BYTES = 1 << 20;

/** The bytes of a file, in order. A chunk is not changed once it has been given. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Writes a file beside its path and renames it at the end, so a failure leaves the old one whole. Folders are made. */
export async function replaceFile(path: string, chunks: Chunks, options: AbortOptions = {}): Promise<void> {
  await replaceFiles([[path, chunks]], options);
}

/** A path with its new content, or with null if it is to be removed. */
export type Replacement = readonly [path: string, chunks: Chunks | null];

/** Writes all of the files first, and then renames or removes them one by one, in the order given. */
export async function replaceFiles(files: readonly Replacement[], options: AbortOptions): Promise<void> {
  const temporaries = files.map(([path]) => temporaryPath(path));
  let current = "";
  try {
    for (const [i, [path, chunks]] of files.entries()) {
      current = path;
      if (chunks) await write(temporaries[i]!, chunks, options);
    }
    options.signal?.throwIfAborted();
    for (const [i, [path, chunks]] of files.entries()) {
      current = path;
      await (chunks ? rename(temporaries[i]!, path) : rm(path, { force: true }));
    }
  } catch (error) {
    await Promise.allSettled(temporaries.map((temporary) => rm(temporary)));
    throw fileError(error, `write ${current}`);
  }
}

async function write(path: string, chunks: Chunks, { signal }: AbortOptions): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, "wx");
  try {
    let gathered: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of chunks) {
      signal?.throwIfAborted();
      gathered.push(chunk);
      bytes += chunk.length;
      if (bytes < WRITE_BYTES) continue;
      await file.writeFile(concat(gathered));
      [gathered, bytes] = [[], 0];
    }
    await file.writeFile(concat(gathered));
    // Otherwise a power cut could leave the new name on an empty file.
    await file.sync();
  } finally {
    await file.close();
  }
}
