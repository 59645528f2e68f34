import {
  type Archive,
  ArchiveError,
  type Bytes,
  type Entry,
  type FetchOptions,
  type ReadOptions,
} from "@cartouche/archive";
import { folderPrefix, followSignals, normalizePath, notFound, onAbort, streamFrom } from "@cartouche/archive/internal";
import { asyncDispose, chunksOf } from "@cartouche/archive/kit";
import { Watchers } from "../watchers.ts";
import { Layer, type MountOptions } from "./layer.ts";
import { type Found, Stack } from "./stack.ts";
import { sumProgress } from "./sum-progress.ts";

/**
 * An archive made of others: the game's pack, then a DLC, a player's ZIP, a save store. The latest mount wins.
 *
 * An archive without `watch` is taken never to gain files while it is mounted.
 *
 * @example
 * ```ts
 * import { buildCart, openCart } from "@cartouche/archive";
 * import { Mounts } from "@cartouche/vfs";
 *
 * const files = new Mounts();
 * files.mount(await openCart(await buildCart([["title.txt", "Snake"]])));
 * const unmount = files.mount(await openCart(await buildCart([["title.txt", "Serpent"]])));
 * await files.read("title.txt"); // Serpent
 * unmount();
 * ```
 */
export class Mounts implements Archive {
  #stack = new Stack([]);
  readonly #watchers = new Watchers();
  /** Archives are watched only while this one is, since watching a folder has a cost. */
  readonly #unwatch = new Map<Layer, (() => void) | undefined>();
  readonly #closed = new AbortController();
  /** Rejects each pending read. A signal for each would cost more than a read from memory does. */
  readonly #pending = new Set<(reason: unknown) => void>();

  /**
   * Lays an archive over those mounted before, without looking at its entries.
   * Returns a function that unmounts it, leaves it open, and is safe to call twice.
   */
  mount(archive: Archive, options: MountOptions = {}): () => void {
    this.#closed.signal.throwIfAborted();
    if (typeof archive?.stat !== "function") throw new TypeError(`mount takes an open archive, but got ${archive}`);
    if (this.#isPartOf(archive)) throw new TypeError("Mounts cannot be mounted inside itself");
    const layer = new Layer(archive, options);
    this.#restack([layer, ...this.#stack.layers]);
    return () => {
      const { layers } = this.#stack;
      if (layers.includes(layer)) this.#restack(layers.filter((other) => other !== layer));
    };
  }

  /** The archive that serves a path, and the file's path inside that archive. */
  resolve(path: string): { readonly archive: Archive; readonly path: string } | undefined {
    const found = this.#stack.find(path);
    return found && { archive: found.layer.archive, path: found.entry.path };
  }

  /** @hidden Whether several mounts have a file at this path, as when a mod replaces one. */
  isContested(path: string): boolean {
    return this.#stack.layers.filter((layer) => layer.find(path)).length > 1;
  }

  /** The file at this path in the latest mount that has one, unless a later mount hides it. */
  stat(path: string): Entry | undefined {
    const found = this.#stack.find(path);
    return found?.layer.toOuter(found.entry);
  }

  /** Every visible file below a folder, once, ordered by UTF-8 bytes. */
  *list(folder = ""): Iterable<Entry> {
    const normal = folderPrefix(folder);
    const asGiven = folder.replace(/\/?$/, "/");
    const isLiteral = folder !== "" && asGiven !== normal && !this.#stack.list(asGiven).next().done;
    yield* this.#stack.list(isLiteral ? asGiven : normal);
  }

  /** Reads from the mount that serves the path at the moment of the call. */
  read(path: string, options?: ReadOptions): Promise<Bytes> {
    return new Promise((resolve, reject) => {
      const { layer, entry } = this.#demand(path);
      const reading = layer.archive.read(entry.path, options);
      this.#pending.add(reject);
      reading.then(
        (bytes) => this.#pending.delete(reject) && resolve(bytes),
        (error) => this.#pending.delete(reject) && reject(error),
      );
    });
  }

  /** Asks the mount that serves the path, so a mod's sound is never mistaken for the late one that it covers. */
  standIn(path: string): Promise<Bytes> | undefined {
    const found = this.#stack.find(path);
    return found?.layer.archive.standIn?.(found.entry.path);
  }

  /** Streams from the mount that serves the path at the moment of the call. */
  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    try {
      const { layer, entry } = this.#demand(path);
      const [{ signal }, release] = followSignals(options.signal, this.#closed.signal);
      return streamFrom((signal) => {
        onAbort(signal, release);
        return endingWith(release, chunksOf(layer.archive.stream(entry.path, { ...options, signal })));
      }, signal);
    } catch (error) {
      return new ReadableStream({ start: (controller) => controller.error(error) });
    }
  }

  /** Makes one prefetch in each archive, and sums their progress. Without paths it takes every visible file. */
  async prefetch(paths?: Iterable<string>, options: FetchOptions = {}): Promise<void> {
    this.#closed.signal.throwIfAborted();
    options.signal?.throwIfAborted();
    if (typeof paths === "string") throw new TypeError(`paths must be a list, such as ["${paths}"]`);
    const shares = new Map<Archive, string[]>();
    for (const path of paths ?? Array.from(this.list(), (entry) => entry.path)) {
      const { layer, entry } = this.#demand(path);
      if (!shares.has(layer.archive)) shares.set(layer.archive, []);
      shares.get(layer.archive)!.push(entry.path);
    }
    const [{ signal }, release] = followSignals(options.signal, this.#closed.signal);
    await sumProgress(
      Array.from(shares, ([archive, share]) => async (onProgress) => {
        await archive.prefetch?.(share, { ...options, signal, onProgress });
      }),
      options.onProgress,
    ).finally(release);
  }

  /**
   * The files of the scene of this name in every mount that has one, earliest mount first, by their paths in the stack.
   * Those that are hidden are left out. It throws `not-found` if no mount has the scene.
   */
  scene(name: string): string[] {
    this.#closed.signal.throwIfAborted();
    const lists = this.#stack.layers.toReversed().map((layer) => layer.scene(name));
    if (!lists.some(Array.isArray)) {
      throw lists.find(Boolean) ?? new ArchiveError("not-found", `The scene ${JSON.stringify(name)} is in no mount`);
    }
    return [...new Set(lists.filter(Array.isArray).flat())].filter((path) => this.#stack.find(path));
  }

  /** Calls the listener after a mount, an unmount or a change in a mounted archive. Covered paths are not affected. */
  watch(listener: (affects: (path: string) => boolean) => void): () => void {
    const remove = this.#watchers.add(listener);
    this.#rewatch();
    return () => {
      remove();
      this.#rewatch();
    };
  }

  /** Unmounts everything, and leaves the archives open. */
  async close(): Promise<void> {
    this.#closed.abort(new ArchiveError("closed", "The mounts are closed"));
    for (const reject of this.#pending) reject(this.#closed.signal.reason);
    this.#watchers.clear();
    this.#restack([]);
  }

  /** Closes, at the end of an `await using`. */
  [asyncDispose](): Promise<void> {
    return this.close();
  }

  #demand(path: string): Found {
    const found = this.#stack.find(path);
    if (found) return found;
    this.#closed.signal.throwIfAborted();
    throw notFound(path, this);
  }

  #isPartOf(archive: Archive): boolean {
    if (archive === this) return true;
    return archive instanceof Mounts && archive.#stack.layers.some((layer) => this.#isPartOf(layer.archive));
  }

  #restack(layers: readonly Layer[]): void {
    const [before, after] = [this.#stack, new Stack(layers)];
    this.#stack = after;
    this.#rewatch();
    this.#watchers.notify((path) => before.find(path)?.layer !== after.find(path)?.layer);
  }

  #rewatch(): void {
    const wanted = new Set(this.#watchers.isEmpty ? [] : this.#stack.layers);
    for (const [layer, unwatch] of this.#unwatch) {
      if (wanted.delete(layer)) continue;
      this.#unwatch.delete(layer);
      unwatch?.();
    }
    for (const layer of wanted) {
      const unwatch = layer.archive.watch?.((affects) => {
        const stack = this.#stack;
        const shows = (path: string): boolean => {
          const inner = layer.toInner(path);
          return inner !== undefined && affects(inner) && !stack.covers(layer, path);
        };
        this.#watchers.notify((path) => shows(path) || shows(normalizePath(path)));
      });
      this.#unwatch.set(layer, unwatch);
    }
  }
}

async function* endingWith(end: () => void, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Bytes> {
  try {
    yield* chunks as AsyncIterable<Bytes>;
  } finally {
    end();
  }
}
