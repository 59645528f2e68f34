import {
  type AbortOptions,
  ArchiveError,
  type ByteSource,
  type Bytes,
  type Content,
  type ReadOptions,
} from "@cartouche/archive";
import { clampRange, listBelow, normalizePath, notFound, streamFrom } from "@cartouche/archive/internal";
import { asyncDispose } from "@cartouche/archive/kit";
import type { ByteStore } from "../stores/byte-store.ts";
import { commitClock, Watchers } from "../watchers.ts";
import { CHUNK_BYTES } from "./cluster-writer.ts";
import type { Gff } from "./gff.ts";
import { type Lease, Leases } from "./leases.ts";
import { checkName } from "./records.ts";
import type { GffEntry, Tables } from "./tables.ts";
import { type Payload, toPayload } from "./transaction.ts";
import { Writer } from "./writer.ts";

/** Joins the reading half and the writing half. Without a store, it only reads. */
export class GffFileSystem implements Gff {
  readonly #source: ByteSource;
  readonly #tables: Tables;
  readonly #leases: Leases;
  readonly #writer: Writer | undefined;
  readonly #watchers = new Watchers();
  #closing: Promise<void> | undefined;

  constructor(source: ByteSource, tables: Tables, store?: ByteStore) {
    this.#source = source;
    this.#tables = tables;
    this.#leases = new Leases(source);
    commitClock.archives.add(this);
    this.#writer =
      store &&
      new Writer(store, tables, this.#leases, (names) => {
        commitClock.time++;
        this.#watchers.notify((path) => names.has(path) || (!tables.files.has(path) && names.has(normalizePath(path))));
      });
  }

  get name(): string | undefined {
    return this.#source.name;
  }
  get readOnly(): boolean {
    return this.#writer === undefined;
  }
  get closed(): boolean {
    return this.#closing !== undefined;
  }
  get fileCount(): number {
    return this.#tables.files.size;
  }
  get maxFileCount(): number {
    return this.#tables.layout.maxFileCount;
  }
  get blockCount(): number {
    return this.#tables.blockCount;
  }
  get maxBlockCount(): number {
    return this.#tables.layout.maxBlockCount;
  }
  get freeBytes(): number {
    return this.#tables.freeBytes;
  }

  stat(path: string): GffEntry | undefined {
    return this.#tables.find(path);
  }

  list(folder?: string): Iterable<GffEntry> {
    return listBelow(this.#tables.sorted, folder);
  }

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    const lease = this.#lease(path, options);
    const bytes = await this.#next(lease, Infinity, options.signal);
    options.onProgress?.({ loadedBytes: bytes.length, totalBytes: bytes.length });
    return bytes;
  }

  async readInto(path: string, buffer: Uint8Array, options: ReadOptions = {}): Promise<number> {
    const lease = this.#lease(path, { ...options, length: Math.min(options.length ?? Infinity, buffer.length) });
    let count = 0;
    for await (const chunk of this.#chunks(lease, options)) {
      buffer.set(chunk, count);
      count += chunk.length;
    }
    return count;
  }

  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    try {
      const lease = this.#lease(path, options);
      return streamFrom((signal) => {
        // A generator that never started runs no `finally`.
        signal.addEventListener("abort", () => this.#leases.release(lease));
        return this.#chunks(lease, { ...options, signal });
      }, options.signal);
    } catch (error) {
      return new ReadableStream({ start: (controller) => controller.error(error) });
    }
  }

  write(name: string, content: Content, options?: AbortOptions): Promise<void> {
    // To `commit`, null means delete.
    if (content === null) return Promise.reject(new TypeError(`The content of ${JSON.stringify(name)} is null`));
    return this.commit([[name, content]], options);
  }

  delete(path: string, options?: AbortOptions): Promise<void> {
    return this.commit([[path, null]], options);
  }

  async rename(from: string, to: string, { signal }: AbortOptions = {}): Promise<void> {
    const writer = this.#demandWriter();
    checkName(to);
    await writer.commit(async (transaction) => transaction.rename(from, to), signal);
  }

  async commit(changes: Iterable<readonly [string, Content | null]>, { signal }: AbortOptions = {}): Promise<void> {
    const writer = this.#demandWriter();
    const payloads = new Map<string, Payload | null>();
    for (const [name, content] of changes) {
      if (content !== null) checkName(name);
      payloads.set(name, content === null ? null : toPayload(name, content));
    }
    await writer.commit((transaction) => transaction.apply(payloads), signal);
  }

  watch(listener: (affects: (path: string) => boolean) => void): () => void {
    return this.#watchers.add(listener);
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      try {
        await this.#writer?.finish();
      } finally {
        this.#watchers.clear();
        await this.#source.close();
      }
    })();
    return this.#closing;
  }

  [asyncDispose](): Promise<void> {
    return this.close();
  }

  #checkOpen(signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (this.#closing) throw new ArchiveError("closed", "The GFF file system is closed");
  }

  #demandWriter(): Writer {
    this.#checkOpen();
    if (!this.#writer) throw new ArchiveError("read-only", "The GFF file system is open for reading only");
    return this.#writer;
  }

  #lease(path: string, options: ReadOptions): Lease {
    this.#checkOpen(options.signal);
    const entry = this.stat(path);
    if (!entry) throw notFound(path, this);
    return this.#leases.take(entry, clampRange(entry.size, options));
  }

  async #next(lease: Lease, maxLength: number, signal: AbortSignal | undefined): Promise<Bytes> {
    try {
      this.#checkOpen(signal);
      const bytes = await this.#leases.next(lease, maxLength, signal);
      this.#checkOpen(signal);
      return bytes;
    } catch (error) {
      this.#leases.release(lease);
      // A store that was closed under a read fails in its own words.
      this.#checkOpen(signal);
      throw error;
    }
  }

  async *#chunks(lease: Lease, { signal, onProgress }: ReadOptions): AsyncGenerator<Bytes, void> {
    const totalBytes = lease.end - lease.start;
    do {
      const chunk = await this.#next(lease, CHUNK_BYTES, signal);
      onProgress?.({ loadedBytes: totalBytes - (lease.end - lease.start), totalBytes });
      if (chunk.length > 0) yield chunk;
    } while (lease.start < lease.end);
  }
}
