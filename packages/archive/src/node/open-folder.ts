import { fstatSync, type Stats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Archive, type Bytes, clampRange, type Entry, type ReadOptions } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { streamFrom } from "../content/stream-from.ts";
import { notFound } from "../paths/not-found.ts";
import { comparePaths, listBelow, normalizePath } from "../paths/paths.ts";
import { checkReadable } from "../pieces/piecewise-archive.ts";
import { fileError } from "./file-error.ts";
import { readAt } from "./file-source.ts";
import { type FolderOptions, type FoundFile, walkFolder } from "./walk-folder.ts";

/** Reads take turns in this many lanes, so thousands at once do not use up the process's file handles. */
const LANES = 16;
const CHUNK_BYTES = 262_144;

/**
 * Opens a folder as an archive, without clutter such as `.DS_Store`. Symbolic links are followed. The list of files
 * is made once, now; a read gives a file as it is at that time, and is `changed` if the file is written to meanwhile.
 */
export async function openFolder(path: string | URL, options: FolderOptions = {}): Promise<Archive> {
  return new FolderArchive(await walkFolder(resolve(typeof path === "string" ? path : fileURLToPath(path)), options));
}

class FolderArchive implements Archive {
  readonly #files = new Map<string, { entry: Entry; absolutePath: string }>();
  readonly #sorted: Entry[];
  readonly #lanes: Promise<unknown>[] = [];
  #turn = 0;
  #closed = false;

  constructor(found: readonly FoundFile[]) {
    for (const { path, size, absolutePath } of found) {
      const other = this.#files.get(path)?.absolutePath;
      if (other)
        throw new ArchiveError("exists", `${other} and ${absolutePath} both have the path "${path}": rename one`);
      this.#files.set(path, { entry: { path, size }, absolutePath });
    }
    this.#sorted = Array.from(this.#files.values(), ({ entry }) => entry).sort((a, b) => comparePaths(a.path, b.path));
  }

  stat(path: string): Entry | undefined {
    return (this.#files.get(path) ?? this.#files.get(normalizePath(path)))?.entry;
  }

  list(folder?: string): Iterable<Entry> {
    return listBelow(this.#sorted, folder);
  }

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    const lane = this.#turn++ % LANES;
    const read = Promise.resolve(this.#lanes[lane]).then(async () => {
      for await (const bytes of this.#chunks(path, options, Infinity)) return bytes;
      return new Uint8Array();
    });
    this.#lanes[lane] = read.then(ignore, ignore);
    const bytes = await read;
    options.signal?.throwIfAborted();
    return bytes;
  }

  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    return streamFrom((signal) => this.#chunks(path, { ...options, signal }, CHUNK_BYTES), options.signal);
  }

  async close(): Promise<void> {
    this.#closed = true;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async *#chunks(path: string, options: ReadOptions, chunkBytes: number): AsyncGenerator<Bytes, void> {
    this.#checkWanted(options);
    const entry = this.stat(path);
    if (!entry) throw notFound(path, this);
    const { absolutePath } = this.#files.get(entry.path)!;
    let file: FileHandle | undefined;
    try {
      file = await open(absolutePath);
      // For an open file, a trip to a thread costs more than the call.
      const opened = fstatSync(file.fd);
      const [start, end] = clampRange(opened.size, options);
      checkReadable(path, Math.min(chunkBytes, end - start));
      if (start === end) options.onProgress?.({ loadedBytes: 0, totalBytes: 0 });
      for (let offset = start; offset < end; offset += chunkBytes) {
        const length = Math.min(chunkBytes, end - offset);
        const bytes = await readAt(file, offset, length);
        this.#checkWanted(options);
        if (bytes.length < length || wasWritten(opened, fstatSync(file.fd))) {
          throw new ArchiveError("changed", `${absolutePath} changed while it was read: try again`);
        }
        options.onProgress?.({ loadedBytes: offset + length - start, totalBytes: end - start });
        yield bytes;
      }
    } catch (error) {
      throw fileError(error, `read ${absolutePath}`);
    } finally {
      await file?.close();
    }
  }

  #checkWanted({ signal }: ReadOptions): void {
    signal?.throwIfAborted();
    if (this.#closed) throw new ArchiveError("closed", "The archive is closed");
  }
}

/**
 * A copy may restore the time of modification, but not that of the last change. That one also moves when the file loses
 * its name to a new one, which leaves the open file whole.
 */
function wasWritten(before: Stats, after: Stats): boolean {
  const isTouched = after.ctimeMs !== before.ctimeMs && after.nlink === before.nlink;
  return isTouched || after.mtimeMs !== before.mtimeMs || after.size !== before.size;
}

function ignore(): void {}
