import { ArchiveError, type ArchiveErrorCode, type Bytes } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import type { ByteStore, StoreOptions } from "../stores/byte-store.ts";
import { guardedStore, type RawFile } from "../stores/guarded-store.ts";
import { type Reply, type Request, workerMain } from "./worker-main.ts";

const CODES: Record<string, ArchiveErrorCode> = {
  NoModificationAllowedError: "locked",
  NotFoundError: "not-found",
  NotSupportedError: "unsupported",
  QuotaExceededError: "full",
  SecurityError: "unsupported",
};

/** After a reload, the last page's worker may hold the file a moment longer. */
const LOCK_WAIT_MS = 2500;
const LOCK_RETRY_MS = 50;
/** What a held lock is called by the standard, and by Safari. */
const LOCK_ERRORS = ["NoModificationAllowedError", "InvalidStateError"];

/**
 * Opens a file of the origin-private file system as a store, from the main thread or a worker. A writer holds the file
 * until it closes or its page goes; meanwhile another gets `locked`. Rejects with `unsupported` where a page has no
 * such file system, as on plain `http:` or in a private window.
 *
 * @example
 * ```ts
 * import { openGff } from "@cartouche/vfs";
 * import { opfsStore } from "@cartouche/vfs/opfs";
 *
 * const saves = await openGff(await opfsStore("my-game/saves.gff"), { create: {} });
 * ```
 */
export async function opfsStore(path: string, options: StoreOptions = {}): Promise<ByteStore> {
  const { readOnly = false, create = !readOnly } = options;
  const name = normalizePath(path);
  const folders = name.split("/");
  if (folders.some((part) => /^\.{0,2}$/.test(part))) {
    throw new ArchiveError("invalid-path", `${JSON.stringify(path)} has a part that is empty, "." or ".."`);
  }
  if (!globalThis.navigator?.storage?.getDirectory) {
    throw new ArchiveError("unsupported", "There is no origin-private file system here. It needs https or localhost");
  }
  const root = await navigator.storage.getDirectory().catch((cause) => {
    // Each browser has its own name for this: Safari's is UnknownError, and Firefox's SecurityError.
    const message = "The browser withholds the origin-private file system, as it does in a private window";
    throw new ArchiveError("unsupported", message, { cause });
  });
  const fileName = folders.pop()!;

  async function openFolder(create: boolean): Promise<FileSystemDirectoryHandle> {
    let folder = root;
    for (const part of folders) folder = await folder.getDirectoryHandle(part, { create });
    return folder;
  }

  return guardedStore({ name, readOnly, codeOf: (error) => CODES[error.name] }, async () => ({
    ...(readOnly
      ? await openForReading(await (await openFolder(create)).getFileHandle(fileName, { create }))
      : await openInWorker({ call: "open", folders, fileName, create })),
    delete: async () => (await openFolder(false)).removeEntry(fileName),
  }));
}

/** A reader needs neither a worker nor the lock. */
async function openForReading(handle: FileSystemFileHandle): Promise<Omit<RawFile, "delete">> {
  const nothing = async (): Promise<void> => {};
  return {
    size: async () => (await handle.getFile()).size,
    read: async (offset, length) =>
      new Uint8Array(await (await handle.getFile()).slice(offset, offset + length).arrayBuffer()),
    version: () => handle.getFile().then(({ lastModified, size }) => `${lastModified} ${size}`),
    write: nothing,
    truncate: nothing,
    flush: nothing,
    close: nothing,
  };
}

/** Opens a file in a worker of its own: only a worker can write in place, and only while it holds the file's lock. */
async function openInWorker(open: Request & { call: "open" }): Promise<Omit<RawFile, "delete">> {
  const url = URL.createObjectURL(new Blob([`(${workerMain})()`], { type: "text/javascript" }));
  const worker = new Worker(url);
  const waiting: ((reply: Reply) => void)[] = [];
  let broken: Reply | undefined;

  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = ({ message = "a Content-Security-Policy must allow worker-src blob:" }) => {
    broken = { error: { name: "NotSupportedError", message: `the worker failed: ${message}` } };
    for (const answer of waiting.splice(0)) answer(broken);
  };

  async function call<T = void>(request: Request, transfer: Transferable[] = []): Promise<T> {
    const { value, error } =
      broken ??
      (await new Promise<Reply>((resolve) => {
        worker.postMessage(request, transfer);
        waiting.push(resolve);
      }));
    if (error) throw new DOMException(error.message, error.name);
    return value as T;
  }

  async function takeLock(deadlineMs: number): Promise<void> {
    try {
      await call(open);
    } catch (cause) {
      if (!LOCK_ERRORS.includes((cause as Error).name)) throw cause;
      if (performance.now() > deadlineMs) {
        const path = JSON.stringify([...open.folders, open.fileName].join("/"));
        throw new ArchiveError("locked", `${path} is open for writing in this tab or another`, { cause });
      }
      await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
      await takeLock(deadlineMs);
    }
  }

  try {
    await takeLock(performance.now() + LOCK_WAIT_MS);
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
  return {
    size: () => call<number>({ call: "size" }),
    read: (offset, length) => call<Bytes>({ call: "read", offset, length }),
    write(offset, view) {
      // Posting a view would copy its whole buffer.
      const bytes = new Uint8Array(view);
      return call({ call: "write", offset, bytes }, [bytes.buffer]);
    },
    truncate: (size) => call({ call: "truncate", size }),
    flush: () => call({ call: "flush" }),
    close: () => call({ call: "close" }).finally(() => worker.terminate()),
  };
}
