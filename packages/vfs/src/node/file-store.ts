import { type FileHandle, mkdir, open, realpath, stat, unlink } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { ArchiveErrorCode, Bytes } from "@cartouche/archive";
import { readAt } from "@cartouche/archive/node/internal";
import type { ByteStore, StoreOptions } from "../stores/byte-store.ts";
import { guardedStore } from "../stores/guarded-store.ts";
import { lockFile } from "./lock-file.ts";

const CODES: Record<string, ArchiveErrorCode> = { ENOENT: "not-found", ENOSPC: "full", EDQUOT: "full", EFBIG: "full" };

/** Runtimes refuse to move 2 GiB in one call. */
const MAX_CALL_BYTES = 2 ** 30;

/**
 * Opens a file as a store. A writer holds a lock, the folder `<path>.lock`, until it closes or dies;
 * meanwhile another writer gets `locked`.
 *
 * @example
 * ```ts
 * import { openGff } from "@cartouche/vfs";
 * import { fileStore } from "@cartouche/vfs/node";
 *
 * const saves = await openGff(await fileStore("saves.gff"), { create: {} });
 * await saves.close();
 * ```
 */
export async function fileStore(path: string | URL, options: StoreOptions = {}): Promise<ByteStore> {
  const name = typeof path === "string" ? path : fileURLToPath(path);
  const { readOnly = false, create = !readOnly } = options;
  return guardedStore(
    { name, readOnly, codeOf: (error) => CODES[(error as NodeJS.ErrnoException).code ?? ""] },
    async () => {
      if (create) await makeFile(resolve(name));
      const realPath = await realpath(name);
      if (!(await stat(realPath)).isFile()) throw new Error("it is not a file");
      // Lock first: the last writer may replace or delete the file, and writes to the old one would be lost.
      const unlock = readOnly ? undefined : await lockFile(realPath);
      try {
        // Flushing a file does not keep its name, which is new after creating it or renaming a compacted copy.
        if (!readOnly) await flushFolder(dirname(realPath));
        const file = await open(realPath, readOnly ? "r" : "r+");
        return {
          size: async () => (await file.stat()).size,
          read: (offset, length) => readClamped(file, offset, length),
          write: (offset, bytes) => writeAt(file, offset, bytes),
          truncate: (size) => file.truncate(size),
          flush: () => file.datasync(),
          version: readOnly ? () => file.stat().then(({ mtimeMs, size }) => `${mtimeMs} ${size}`) : undefined,
          close: () => file.close().finally(unlock),
          delete: () => deleteFile(realPath),
        };
      } catch (error) {
        await unlock?.();
        throw error;
      }
    },
  );
}

async function readClamped(file: FileHandle, offset: number, length: number): Promise<Bytes> {
  // Asking the size costs a call, which only a long read is worth.
  return readAt(file, offset, length > 2 ** 22 ? Math.min(length, (await file.stat()).size - offset) : length);
}

async function writeAt(file: FileHandle, offset: number, bytes: Uint8Array): Promise<void> {
  for (let at = 0; at < bytes.length; ) {
    at += (await file.write(bytes, at, Math.min(bytes.length - at, MAX_CALL_BYTES), offset + at)).bytesWritten;
  }
}

async function deleteFile(path: string): Promise<void> {
  const unlock = await lockFile(path);
  await unlink(path).finally(unlock);
}

async function makeFile(path: string): Promise<void> {
  const folder = dirname(path);
  const first = await mkdir(folder, { recursive: true });
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) await flushFolder(dirname(made));
  await (await open(path, "a+")).close();
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}
