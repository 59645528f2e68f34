import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { BlockCache, type CacheOptions } from "../cache/block-cache.ts";
import type { CacheStorage } from "../cache/cache-storage.ts";
import type { CartCache } from "../cart/cart-cache.ts";
import { withFolderLock } from "./folder-lock.ts";
import { temporaryPath } from "./temporary-files.ts";

const LAYOUT_FOLDER = "cartouche-cache-1";
/** For each call, of which a cache makes several at once. */
const OPEN_FILES = 8;

/** A cache in a folder, for Deno, Bun, Node and desktop shells. Give each pack its own. Other files in it are safe. */
export function directoryCache(folder: string, options: CacheOptions = {}): CartCache {
  return new BlockCache(directoryStorage(folder), options);
}

export function directoryStorage(folder: string): CacheStorage {
  const root = resolve(folder, LAYOUT_FOLDER);
  const storage: CacheStorage = {
    async keys(table) {
      const names = (await readdir(join(root, table)).catch(unlessMissing)) ?? [];
      return names.filter((name) => /^[\da-f]{32}-\d+$/.test(name));
    },
    get: (table, keys) => inTurns(keys, (key) => readFile(join(root, table, key)).then(plainView, unlessMissing)),
    async put(table, records) {
      await mkdir(join(root, table), { recursive: true });
      // No fsync: a record that a power cut spoils fails its check, and is fetched again.
      await inTurns([...records], async ([key, record]) => {
        const temporary = temporaryPath(join(root, table, key));
        try {
          await writeFile(temporary, record);
          await rename(temporary, join(root, table, key));
        } catch (error) {
          await rm(temporary, { force: true });
          throw error;
        }
      });
    },
    async delete(table, keys) {
      await inTurns(keys, (key) => rm(join(root, table, key), { force: true }));
    },
    exclusively: (work) => withFolderLock(join(root, "lock"), () => work(storage)),
  };
  return storage;
}

async function inTurns<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let i = 0; i < items.length; i += OPEN_FILES) {
    results.push(...(await Promise.all(items.slice(i, i + OPEN_FILES).map(work))));
  }
  return results;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** `slice` on a Buffer would not copy. */
function plainView(buffer: Buffer): Uint8Array {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
}
