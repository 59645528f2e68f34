import { AssetError } from "../asset-error.ts";
import { quote } from "../load-errors.ts";
import type { Decoder } from "./decoder.ts";
import type { ProgressMeter } from "./progress-meter.ts";

/** Takes the new value of a dependency, and returns `false` if its asset has to be reloaded for it. */
export type OnReload = (value: never) => unknown;

/** One attempt at loading a path. A reload is another `Asset`, and the old one serves until that is ready. */
export class Asset {
  readonly path: string;
  /** The decoder that a caller named, if one did. */
  readonly namedDecoder: Decoder | undefined;
  readonly dependencies = new Set<Asset>();
  readonly dependents = new Set<Asset>();
  /** Every path that its value was made from. */
  readonly files = new Set<string>();
  /** For each normalised path that its decoder has loaded, the `onReload` of each call. */
  readonly onReloads = new Map<string, (OnReload | undefined)[]>();
  /** What repeats each of its pending reads, at its present priority. */
  readonly reads = new Set<() => void>();
  readonly controller = new AbortController();
  /** Settles when it is ready, has failed or is given up. */
  done!: Promise<void>;
  priority: number;
  decoder: Decoder | undefined;
  value: unknown;
  ready = false;
  /** One of its files, or of its dependencies', has changed. */
  stale = false;
  readonly #meters = new Set<ProgressMeter>();
  #remainingWork = 0;

  constructor(path: string, namedDecoder: Decoder | undefined, priority: number) {
    this.path = path;
    this.namedDecoder = namedDecoder;
    this.priority = priority;
  }

  valueFrom<Value>(decoder: Decoder<Value> | undefined): Value {
    if (!decoder || decoder === this.decoder) return this.value as Value;
    throw new AssetError("wrong-decoder", `${quote(this.path)} is loaded by another decoder`, { path: this.path });
  }

  /** The chain of dependencies that leads from here to the target, both included. */
  routeTo(target: Asset, seen = new Set<Asset>()): string[] | undefined {
    if (this === target) return [this.path];
    if (this.ready || seen.has(this)) return undefined;
    seen.add(this);
    for (const dependency of this.dependencies) {
      const route = dependency.routeTo(target, seen);
      if (route) return [this.path, ...route];
    }
    return undefined;
  }

  dependOn(dependency: Asset): void {
    this.dependencies.add(dependency);
    dependency.dependents.add(this);
    for (const meter of this.#meters) dependency.reportTo(meter);
  }

  /** Whether it takes a path's new values, rather than reloading when that file changes. */
  follows(key: string): boolean {
    return this.onReloads.get(key)?.every(Boolean) ?? false;
  }

  reportTo(meter: ProgressMeter): void {
    if (this.ready || this.#meters.has(meter)) return;
    this.#meters.add(meter);
    meter.totalCount++;
    meter.remainingWork += this.#remainingWork;
    for (const dependency of this.dependencies) dependency.reportTo(meter);
  }

  addWork(work: number): void {
    this.#remainingWork += work;
    for (const meter of this.#meters) meter.remainingWork += work;
  }

  advance(work: number): void {
    this.#remainingWork -= work;
    for (const meter of this.#meters) meter.advance(work, this.path);
  }

  markReady(value: unknown): void {
    this.value = value;
    this.ready = true;
    for (const meter of this.#meters) meter.loadedCount++;
    this.advance(this.#remainingWork);
    this.#meters.clear();
  }

  /** Stops whatever is still being done for it. Its meters go on without it, unless it failed. */
  abort(hasFailed: boolean): void {
    for (const meter of hasFailed ? [] : this.#meters) {
      meter.totalCount--;
      meter.remainingWork -= this.#remainingWork;
    }
    this.#meters.clear();
    this.controller.abort();
  }
}
