import type { Archive, Bytes, Entry, ReadOptions } from "@cartouche/archive";
import { comparePaths, folderPrefix, normalizePath, notFound } from "@cartouche/archive/internal";
import { asyncDispose } from "@cartouche/archive/kit";

type Content = string | Bytes;

/** An archive in memory whose files a test edits, and whose reads it watches and holds back. */
export class EditableArchive implements Archive {
  readonly reads: ({ path: string } & ReadOptions)[] = [];
  readonly listeners = new Set<(affects: (path: string) => boolean) => void>();
  readonly #files = new Map<string, Bytes>();
  readonly #holds = new Map<string, Promise<void>>();

  constructor(files: Record<string, Content> = {}) {
    this.edit(files);
  }

  /** `null` deletes. */
  edit(files: Record<string, Content | null>): void {
    for (const [path, content] of Object.entries(files)) {
      if (content === null) this.#files.delete(path);
      else this.#files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
    }
    for (const listener of this.listeners) listener((path) => Object.hasOwn(files, path));
  }

  /** The next read of the path waits until the returned function is called, and fails if that is given an error. */
  hold(path: string): (error?: Error) => void {
    let end!: (error?: Error) => void;
    this.#holds.set(path, new Promise((resolve, reject) => (end = (error) => (error ? reject(error) : resolve()))));
    return end;
  }

  stat(path: string): Entry | undefined {
    const bytes = this.#files.get(normalizePath(path));
    return bytes && { path: normalizePath(path), size: bytes.length };
  }

  list(folder?: string): Entry[] {
    const paths = [...this.#files.keys()].filter((path) => path.startsWith(folderPrefix(folder)));
    return paths.sort(comparePaths).map((path) => this.stat(path)!);
  }

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    this.reads.push({ path, ...options });
    const bytes = this.#files.get(normalizePath(path));
    const hold = this.#holds.get(path);
    this.#holds.delete(path);
    await hold;
    options.signal?.throwIfAborted();
    if (!bytes) throw notFound(path, this);
    options.onProgress?.({ loadedBytes: 0, totalBytes: 0 });
    return bytes.slice();
  }

  stream(): never {
    throw new Error("The loader does not stream");
  }

  watch(listener: (affects: (path: string) => boolean) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async close(): Promise<void> {}
  async [asyncDispose](): Promise<void> {}
}
