import {
  ArchiveError,
  type Bytes,
  type Cart,
  type Entry,
  type FetchOptions,
  type ReadOptions,
  type Traffic,
} from "@cartouche/archive";
import { clampRange, comparePaths, listBelow, normalizePath, notFound, streamFrom } from "@cartouche/archive/internal";
import { asyncDispose } from "@cartouche/archive/kit";
import type { OpenAssetsOptions } from "./assets.ts";
import { DevServerClient, type Reply } from "./dev-server-client.ts";
import type { Subscribe, Update } from "./protocol.ts";
import type { ReadNotes } from "./recorder.ts";

/** A stream asks for one chunk at a time, so a paused one does not hold one of the browser's six connections. */
const CHUNK_BYTES = 512 * 1024;

const MAY_BE_LATE = /\.(wav|flac|ogg|oga|opus|mp3|m4a|mp4|weba|webm)$/i;

type Listener = (affects: (path: string) => boolean) => void;

/** The folder that the dev server shows, in the shape of a pack that is wholly at hand. */
export class LiveArchive implements Cart {
  readonly id = "0".repeat(32);
  readonly offline = false;
  readonly #server: DevServerClient;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<Listener>();
  readonly #recorder: ReadNotes | undefined;
  #scenes = new Map<string, readonly string[]>();
  #sorted: Entry[] | undefined;
  #unsubscribe = (): void => {};

  private constructor(server: DevServerClient, recorder: ReadNotes | undefined) {
    this.#server = server;
    this.#recorder = recorder;
  }

  /** @param recorder Hears of each read, if it is given. */
  static async open(
    url: string,
    subscribe: Subscribe,
    options: OpenAssetsOptions = {},
    recorder?: ReadNotes,
  ): Promise<LiveArchive> {
    const archive = new LiveArchive(new DevServerClient(url, options), recorder);
    // A change can overtake the listing, which then lacks it.
    const early: Update[] = [];
    const stopCollecting = subscribe((update) => early.push(update));
    const { bytes } = await archive.#server.get({ list: "" }, options.signal).finally(stopCollecting);
    const listing: Update = JSON.parse(new TextDecoder().decode(bytes));
    for (const update of [listing, ...early]) archive.#apply(update);
    archive.#unsubscribe = subscribe((update) => archive.#apply(update));
    return archive;
  }

  get traffic(): Traffic {
    return { requests: this.#server.requests, receivedBytes: this.#server.receivedBytes, cacheHits: 0 };
  }

  stat(path: string): Entry | undefined {
    return this.#entries.get(path) ?? this.#entries.get(normalizePath(path));
  }

  list(folder?: string): Entry[] {
    this.#sorted ??= [...this.#entries.values()].sort((a, b) => comparePaths(a.path, b.path));
    return listBelow(this.#sorted, folder);
  }

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    const entry = this.#require(path);
    clampRange(entry.size, options);
    // The server does the clamping: a file that was saved a moment ago has outgrown its entry.
    const reading = this.#get(entry, options);
    this.#recorder?.noteRead(entry, options, reading);
    const { bytes } = await reading;
    options.onProgress?.({ loadedBytes: bytes.length, totalBytes: bytes.length });
    return bytes;
  }

  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    return streamFrom((signal) => this.#chunks(path, { ...options, signal }), options.signal);
  }

  /** A recording must see what becomes of a sound wherever a build would give a stand-in. It gives the real bytes. */
  standIn(path: string): Promise<Bytes> | undefined {
    const entry = this.stat(path);
    if (!entry || !this.#recorder?.noteSound || !MAY_BE_LATE.test(entry.path)) return undefined;
    return this.read(path).then((bytes) => {
      this.#recorder?.noteSound?.(entry.path, bytes);
      return bytes;
    });
  }

  scene(name: string): string[] {
    const paths = this.#scenes.get(name);
    if (!paths) {
      const list = (): Entry[] => Array.from(this.#scenes.keys(), (path) => ({ path, size: 0 }));
      throw new ArchiveError("not-found", `The scene ${notFound(name, { list }).message}`);
    }
    // A file's removal is told before the scenes are resolved again.
    return paths.filter((path) => this.#entries.has(path));
  }

  missingBytes(paths: Iterable<string> = []): number {
    this.#server.checkOpen();
    if (typeof paths === "string") throw new TypeError(`paths must be a list, such as ["${paths}"]`);
    for (const path of paths) this.#require(path);
    return 0;
  }

  async prefetch(paths?: Iterable<string>, { signal, onProgress }: FetchOptions = {}): Promise<void> {
    signal?.throwIfAborted();
    const totalBytes = this.missingBytes(paths);
    onProgress?.({ loadedBytes: 0, totalBytes });
  }

  watch(listener: Listener): () => void {
    const subscription: Listener = (affects) => listener(affects);
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    this.#listeners.clear();
    this.#server.close();
    await this.#recorder?.flush();
  }

  [asyncDispose](): Promise<void> {
    return this.close();
  }

  #require(path: string): Entry {
    this.#server.checkOpen();
    const entry = this.stat(path);
    if (!entry) throw notFound(path, this);
    return entry;
  }

  #get({ path }: Entry, { offset = 0, length = Infinity, signal }: ReadOptions): Promise<Reply> {
    return this.#server.get({ path, offset: `${offset}`, length: `${length}` }, signal);
  }

  async *#chunks(path: string, options: ReadOptions): AsyncGenerator<Bytes, void> {
    const entry = this.#require(path);
    const [start, end] = clampRange(entry.size, options);
    this.#recorder?.noteStream(entry, options);
    let firstVersion: string | null | undefined;
    let offset = start;
    do {
      const length = Math.min(CHUNK_BYTES, end - offset);
      const { bytes, version } = await this.#get(entry, { offset, length, signal: options.signal });
      firstVersion ??= version;
      if (version !== firstVersion || bytes.length < length) {
        throw new ArchiveError("changed", `${JSON.stringify(path)} was saved while it was being streamed`);
      }
      offset += length;
      options.onProgress?.({ loadedBytes: offset - start, totalBytes: end - start });
      if (length > 0) yield bytes;
    } while (offset < end);
  }

  #apply({ files: changes, scenes }: Update): void {
    if (scenes) this.#scenes = new Map(scenes);
    if (!changes) return;
    for (const [path, size] of changes) {
      if (size === null) this.#entries.delete(path);
      else this.#entries.set(path, { path, size });
    }
    this.#sorted = undefined;
    const changed = new Set(changes.map(([path]) => path));
    const affects = (path: string): boolean => changed.has(normalizePath(path));
    // In a microtask of its own, a listener that throws keeps no other from its news.
    for (const listener of this.#listeners) queueMicrotask(() => this.#listeners.has(listener) && listener(affects));
  }
}
