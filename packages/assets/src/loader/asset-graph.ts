import type { Archive } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import { decodeError, fileError } from "../load-errors.ts";
import { Asset, type OnReload } from "./asset.ts";
import { decodeAsset, type LoaderContext } from "./decode-asset.ts";
import { DecodeQueue } from "./decode-queue.ts";
import type { Decoder } from "./decoder.ts";
import type { Fire } from "./events.ts";
import { FrameIndex } from "./frame-index.ts";
import { ProgressMeter } from "./progress-meter.ts";
import { ReadBatcher } from "./read-batcher.ts";

/** Knows which assets exist and who needs them. It starts them, reloads them, and frees those that nobody needs. */
export class AssetGraph implements LoaderContext {
  readonly archive: Archive;
  readonly decoders: readonly Decoder[];
  readonly queue: DecodeQueue;
  readonly batcher = new ReadBatcher();
  readonly frames = new FrameIndex();
  /** By normalised path, oldest first. A path has several only around a reload. */
  readonly versions = new Map<string, Asset[]>();
  readonly #pending = new Set<Asset>();
  /** By normalised path, the assets that follow it. They need its current version, as a caller who holds it does. */
  readonly #followers = new Map<string, Set<Asset>>();
  readonly #isHeld: (key: string) => boolean;
  readonly #fire: Fire;
  #meter: ProgressMeter | undefined;

  constructor(
    archive: Archive,
    decoders: readonly Decoder[],
    maxDecoding: number,
    isHeld: (key: string) => boolean,
    fire: Fire,
  ) {
    this.archive = archive;
    this.decoders = decoders;
    this.queue = new DecodeQueue(maxDecoding);
    this.#isHeld = (key) => isHeld(key) || this.#followers.has(key);
    this.#fire = fire;
  }

  /** The newest version that can be used. */
  usable(path: string): Asset | undefined {
    return (this.versions.get(path) ?? this.versions.get(normalizePath(path)))?.findLast(({ ready }) => ready);
  }

  /** The up-to-date version of a path, started if there is none. */
  request(path: string, decoder: Decoder | undefined, priority: number, isDependency = false): Asset {
    const key = normalizePath(path);
    const versions = this.versions.get(key) ?? [];
    const latest = versions.at(-1);
    if (latest && !latest.stale) {
      this.#raise(latest, priority);
      return latest;
    }
    const asset = new Asset(path, decoder ?? latest?.namedDecoder, priority);
    this.versions.set(key, [...versions, asset]);
    this.#pending.add(asset);
    this.#meter ??= new ProgressMeter((progress, path) => this.#fire("progress", { ...progress, path }));
    asset.reportTo(this.#meter);
    asset.done = new Promise((resolve, reject) => {
      const { signal } = asset.controller;
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#run(asset, isDependency).then(resolve, (error) => {
        reject(error);
        this.#free(asset, true);
      });
    });
    return asset;
  }

  async loadDependency<Value>(
    asset: Asset,
    path: string,
    decoder?: Decoder<Value>,
    onReload?: OnReload,
  ): Promise<Value> {
    const start = performance.now();
    const key = normalizePath(path);
    asset.files.add(path);
    asset.onReloads.set(key, [...(asset.onReloads.get(key) ?? []), onReload]);
    const dependency = this.request(path, decoder, asset.priority, true);
    const route = dependency.routeTo(asset);
    if (route) throw fileError("cycle", asset.path, `it depends on itself: ${[asset.path, ...route].join(" → ")}`);
    asset.dependOn(dependency);
    await dependency.done;
    if (asset.follows(key) && !asset.controller.signal.aborted) {
      this.#followers.set(key, (this.#followers.get(key) ?? new Set<Asset>()).add(asset));
      asset.dependencies.delete(dependency);
      dependency.dependents.delete(asset);
    }
    this.#fire("dependency", { path: asset.path, dependency: path, durationMs: performance.now() - start });
    return dependency.valueFrom(decoder);
  }

  /** Frees the versions of a path that neither a caller nor another asset needs. */
  collect(path: string): void {
    const key = normalizePath(path);
    for (const asset of this.versions.get(key) ?? []) {
      const isCurrent = asset.ready ? asset === this.usable(key) : !asset.stale;
      if (asset.dependents.size === 0 && !(isCurrent && this.#isHeld(key))) this.#free(asset);
    }
  }

  /** Reloads what callers hold and a change has touched. Decoders ask for their dependencies again by themselves. */
  reload(affects: (path: string) => boolean): void {
    const isAffected = (file: string): boolean => affects(file) || affects(normalizePath(file));
    const isOutdated = (asset: Asset): boolean =>
      [...asset.files].some((file) => isAffected(file) && !this.#followers.get(normalizePath(file))?.has(asset));
    this.#replace(new Set([...this.versions.values()].flat().filter(isOutdated)));
  }

  #replace(stale: Set<Asset>): void {
    for (const asset of stale) {
      asset.stale = true;
      for (const dependent of asset.dependents) stale.add(dependent);
    }
    // Earlier reloads that failed are tried again too, since this change may bring the file that they lacked.
    for (const [key, versions] of this.versions) {
      const { path, stale, priority } = versions.at(-1)!;
      if (!stale || !this.#isHeld(key) || !this.usable(key)) continue;
      this.request(path, undefined, priority).done.catch((error) => {
        if (error.name !== "AbortError") this.#fire("failure", { path, error });
      });
    }
    for (const { path } of stale) this.collect(path);
  }

  async #run(asset: Asset, isDependency: boolean): Promise<void> {
    const { path } = asset;
    const start = performance.now();
    const value = await decodeAsset(asset, isDependency, this);
    if (asset.controller.signal.aborted) return asset.decoder!.dispose?.(value);
    const previous = this.usable(path);
    asset.markReady(value);
    try {
      if (asset.decoder!.frames) this.frames.add(asset, asset.decoder!.frames(value, normalizePath(path)));
    } catch (thrown) {
      throw decodeError(path, thrown);
    }
    this.#settle(asset);
    if (!previous) return;
    this.#tellFollowers(asset);
    this.#fire("reload", { path, durationMs: performance.now() - start });
    this.collect(path);
  }

  #tellFollowers({ path, value }: Asset): void {
    const key = normalizePath(path);
    const outdated = new Set<Asset>();
    for (const follower of this.#followers.get(key) ?? []) {
      try {
        for (const onReload of follower.onReloads.get(key)!) {
          if (onReload?.(value as never) === false) outdated.add(follower);
        }
      } catch (thrown) {
        this.#fire("failure", { path: follower.path, error: decodeError(follower.path, thrown) });
      }
    }
    if (outdated.size > 0) this.#replace(outdated);
  }

  #raise(asset: Asset, priority: number): void {
    if (asset.ready || priority <= asset.priority) return;
    asset.priority = priority;
    this.queue.reorder();
    // An archive that prefetches shares a transfer among its readers, and serves it at their highest priority.
    if (this.archive.prefetch) for (const repeat of asset.reads) repeat();
    for (const dependency of asset.dependencies) this.#raise(dependency, priority);
  }

  #free(asset: Asset, hasFailed = false): void {
    if (asset.controller.signal.aborted) return;
    asset.abort(hasFailed);
    const key = normalizePath(asset.path);
    const others = this.versions.get(key)!.filter((version) => version !== asset);
    if (others.length > 0) this.versions.set(key, others);
    else this.versions.delete(key);
    this.frames.remove(asset);
    this.#settle(asset);
    try {
      if (asset.ready) asset.decoder!.dispose?.(asset.value);
    } finally {
      for (const dependency of asset.dependencies) {
        dependency.dependents.delete(asset);
        this.collect(dependency.path);
      }
      for (const followed of asset.onReloads.keys()) {
        const followers = this.#followers.get(followed);
        if (!followers?.delete(asset) || followers.size > 0) continue;
        this.#followers.delete(followed);
        this.collect(followed);
      }
    }
  }

  #settle(asset: Asset): void {
    if (!this.#pending.delete(asset) || this.#pending.size > 0) return;
    const meter = this.#meter!;
    this.#meter = undefined;
    if (asset.ready && meter.loadedCount === meter.totalCount) meter.report(1, asset.path);
  }
}
