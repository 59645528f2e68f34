import type { Archive } from "@cartouche/archive";
import { folderPrefix, normalizePath, onAbort } from "@cartouche/archive/internal";
import type { EventPool } from "@cartouche/event-pool";
import { AssetError } from "../asset-error.ts";
import type { Sprite } from "../atlas/atlas.ts";
import type { UsualAsset } from "../decoders/usual-decoders.ts";
import { batchError, quote } from "../load-errors.ts";
import { AssetGraph } from "./asset-graph.ts";
import type { Decoder } from "./decoder.ts";
import type { AssetEvents, Fire } from "./events.ts";
import { type LoadProgress, ProgressMeter } from "./progress-meter.ts";

/** What a loader can be given. */
export interface AssetLoaderOptions {
  /** How many files may be decoded at once; 16 by default. */
  maxDecoding?: number;
  /**
   * The pool to queue events on, for the game's next `update`. Its events must include `AssetEvents`, and it must
   * allow those that nobody handles, as an `EventManager` does.
   */
  events?: Pick<EventPool<AssetEvents>, "fire" | "count">;
}

/** What a load can be given. */
export interface LoadOptions<Value = unknown> {
  /** Decodes the files, whatever their names. */
  decoder?: Decoder<Value>;
  /** Higher is fetched and decoded first; 0 by default. Dependencies inherit it. */
  priority?: number;
  /** Rejects the call with the signal's reason, and releases all that it has loaded. */
  signal?: AbortSignal;
  /** Follows this call alone, dependencies included. */
  onProgress?(progress: LoadProgress): void;
}

/** One call's claim on its paths. */
interface Hold {
  readonly folder?: string;
}

/**
 * Loads assets from an archive, counts their users, and reloads them when the archive changes.
 *
 * @typeParam Path - The paths that may be asked for, such as the generated `AssetPath`.
 *
 * @example
 * ```ts
 * import { buildCart, openCart } from "@cartouche/archive";
 * import { AssetLoader, usualDecoders } from "@cartouche/assets";
 *
 * const cart = await openCart(await buildCart([["story/intro.txt", "Once upon a time"]]));
 * const assets = new AssetLoader(cart, usualDecoders);
 * await assets.loadFolder("story");
 * console.log(assets.get("story/intro.txt"));
 * assets.releaseFolder("story");
 * ```
 */
export class AssetLoader<Path extends string = string> {
  /** By normalised path, oldest first. */
  readonly #holds = new Map<string, Hold[]>();
  readonly #graph: AssetGraph;
  readonly #fire: Fire;
  readonly #unwatch: (() => void) | undefined;
  #closed = false;

  /** @param decoders Tried in order, such as `[myDecoder, ...usualDecoders]`. */
  constructor(archive: Archive, decoders: readonly Decoder[], { maxDecoding = 16, events }: AssetLoaderOptions = {}) {
    if (!Array.isArray(decoders)) throw new TypeError("decoders must be an array, such as usualDecoders");
    if (!(maxDecoding >= 1)) throw new RangeError("maxDecoding must be 1 or more");
    this.#fire = (id, args) => events?.fire<keyof AssetEvents>(id, args, this);
    this.#graph = new AssetGraph(archive, decoders, maxDecoding, (key) => this.#holds.has(key), this.#fire);
    this.#unwatch = archive.watch?.((affects) => this.#graph.reload(affects));
  }

  /** How many assets are loaded or on their way, dependencies included. */
  get size(): number {
    return this.#graph.versions.size;
  }

  /** Loads an asset with the given decoder, and keeps it until it is released. */
  load<Value>(path: Path, options: LoadOptions<Value> & { decoder: Decoder<Value> }): Promise<Value>;
  /** Loads an asset, and keeps it until it is released. A load that fails holds nothing. */
  load<P extends Path>(path: P, options?: LoadOptions): Promise<UsualAsset<P>>;
  /**
   * Loads several assets in few requests. If some fail, the rest are loaded and held all the same, and the call then
   * rejects with the code `batch`.
   */
  load<Paths extends Iterable<Path>>(paths: Paths extends string ? never : Paths, options?: LoadOptions): Promise<void>;
  async load(paths: string | Iterable<string>, options?: LoadOptions): Promise<unknown> {
    if (typeof paths !== "string") return this.#loadAll(paths, {}, options);
    await this.#loadAll([paths], {}, options).catch((error) => {
      throw error?.failures?.get(paths) ?? error;
    });
    return this.get(paths as Path);
  }

  /** Loads every file below a folder, as `load` does a list. Rejects with `not-found` if there is none. */
  async loadFolder(folder: string, options?: LoadOptions): Promise<void> {
    const paths = Array.from(this.#graph.archive.list(folder), ({ path }) => path);
    if (paths.length === 0) throw new AssetError("not-found", `No files are below ${quote(folder)}`, { path: folder });
    return this.#loadAll(paths, { folder: folderPrefix(folder) }, options);
  }

  /** Whether `get` would give an asset. */
  has(path: Path): boolean {
    return this.#graph.usable(path) !== undefined;
  }

  /** A loaded asset, typed by its decoder. Throws `not-loaded`, or `wrong-decoder` if another one made it. */
  get<Value>(path: Path, decoder: Decoder<Value>): Value;
  /** A loaded asset, typed as the usual decoders would make it. Throws `not-loaded`. */
  get<P extends Path>(path: P): UsualAsset<P>;
  get(path: string, decoder?: Decoder): unknown {
    const asset = this.#graph.usable(path);
    if (!asset) throw new AssetError("not-loaded", `${quote(path)} is not loaded`, { path });
    return asset.valueFrom(decoder);
  }

  /**
   * A frame of any loaded atlas, by its name or an alias. The atlas's path without its extension may go in front, as
   * in `"ui/ok.png"` for `ok.png` in `ui.plist`. Throws `not-loaded`, or `ambiguous` if two atlases have the name.
   */
  getFrame(name: string): Sprite {
    return this.#graph.frames.find(name);
  }

  /**
   * Undoes one load of each path. The last release frees an asset and its dependencies, or aborts it if it is on its
   * way. Paths that are not held, such as those that failed, are passed over.
   */
  release(paths: Path | Iterable<Path>): void {
    for (const key of byKey(typeof paths === "string" ? [paths] : paths).keys()) {
      // A folder's hold goes last, or `releaseFolder` would find none and leave the file's own.
      if (!this.#drop(key, ({ folder }) => folder === undefined)) this.#drop(key, () => true);
    }
  }

  /** Undoes one `loadFolder`, whatever the folder holds by now. */
  releaseFolder(folder: string): void {
    const prefix = folderPrefix(folder);
    for (const key of this.#holds.keys()) this.#drop(key, (hold) => hold.folder === prefix);
  }

  /** Frees every asset, aborts every load and stops watching. The archive stays open. */
  close(): void {
    this.#closed = true;
    this.#unwatch?.();
    this.#holds.clear();
    for (const key of this.#graph.versions.keys()) this.#graph.collect(key);
  }

  async #loadAll(paths: Iterable<string>, hold: Hold, options: LoadOptions = {}): Promise<void> {
    const { signal, onProgress } = options;
    if (this.#closed) throw new AssetError("closed", "The loader is closed");
    signal?.throwIfAborted();
    const start = performance.now();
    const wanted = byKey(paths);
    const failures = new Map<string, AssetError>();
    // In a microtask of its own, the callback can throw or call the loader without finding it halfway through a step.
    const meter = new ProgressMeter(
      (progress) => onProgress && queueMicrotask(() => signal?.aborted || onProgress(progress)),
    );
    const drop = (key: string): boolean => this.#drop(key, (other) => other === hold);

    const loads = Array.from(wanted, async ([key, path]) => {
      const holds = this.#holds.get(key) ?? [];
      this.#holds.set(key, holds);
      holds.push(hold);
      try {
        await this.#obtain(path, options, meter, () => this.#holds.get(key)?.includes(hold));
        if (!signal?.aborted) this.#fire("success", { path, durationMs: performance.now() - start });
      } catch (error) {
        drop(key);
        if (!(error instanceof AssetError) || signal?.aborted) throw error;
        failures.set(path, error);
        this.#fire("failure", { path, error });
      }
    });
    let unlisten!: () => void;
    await new Promise((resolve, reject) => {
      // Async, so that a `dispose` which throws does not keep the abort from the signal's other loads.
      unlisten = onAbort(signal, async (reason) => {
        reject(reason);
        for (const key of wanted.keys()) drop(key);
      });
      // A path that is released on its way rejects the call, but not while the others still answer to its signal.
      Promise.allSettled(loads).then(() => Promise.all(loads).then(resolve, reject));
    }).finally(unlisten);
    if (failures.size > 0) throw batchError(failures, wanted.size);
    meter.report(1, "");
  }

  async #obtain(path: string, options: LoadOptions, meter: ProgressMeter, isWanted: () => unknown): Promise<void> {
    const asset = this.#graph.request(path, options.decoder, options.priority ?? 0);
    asset.reportTo(meter);
    try {
      await asset.done;
    } catch (error) {
      // The file changed on its way here.
      if (asset.stale && isWanted()) return this.#obtain(path, options, meter, isWanted);
      throw error;
    }
    asset.valueFrom(options.decoder);
  }

  /** Says whether a hold matched. */
  #drop(key: string, matches: (hold: Hold) => boolean): boolean {
    const holds = this.#holds.get(key) ?? [];
    const index = holds.findIndex(matches);
    if (index < 0) return false;
    holds.splice(index, 1);
    if (holds.length === 0) this.#holds.delete(key);
    this.#graph.collect(key);
    return true;
  }
}

/** Each path once, by its normal form. */
function byKey(paths: Iterable<string>): Map<string, string> {
  return new Map([...paths].map((path) => [normalizePath(path), path]));
}
