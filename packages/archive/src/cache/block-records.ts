import { concat } from "../codec/concat.ts";
import { blockKey, hashOf, lengthOf } from "./cache-contents.ts";
import type { Tables } from "./cache-storage.ts";

/** Small enough that the first blocks are being decoded while later ones are read. */
const READ_BATCH_BYTES = 1 << 20;
/** On a page that draws slowly, each answer of the storage takes several frames. Batches wait those out together. */
const MAX_READ_BATCHES = 16;
/** Writes wait for a pause this long, so that they do not compete with a scene that is loading. */
const QUIET_MS = 200;
/** They wait for no pause once half of this is unwritten, and at all of it, downloads wait for them. */
const MAX_UNWRITTEN_BYTES = 16 << 20;

interface Batch {
  readonly reads: { readonly key: string; resolve(record: Uint8Array | undefined): void }[];
  bytes: number;
}

/** Reads and writes the records of blocks by hash, in batches, within the room that it is given. It never rejects. */
export class BlockRecords {
  readonly #tables: Tables;
  readonly #onWritten: () => void;
  /** By hash: what the storage is believed to hold. Other tabs may have added or removed some since. */
  #keys = new Map<string, string>();
  /** By hash. */
  readonly #unwritten = new Map<string, Uint8Array>();
  #unwrittenBytes = 0;
  /** Without what is unwritten. */
  #freeBytes = 0;
  #hasFailed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The last of the tasks that change the storage, which run one after another. */
  #lastTask: Promise<unknown> = Promise.resolve();
  /** The batches that have not been asked for yet, the oldest first. */
  readonly #batches: Batch[] = [];
  #readerCount = 0;

  constructor(tables: Tables, onWritten: () => void) {
    this.#tables = tables;
    this.#onWritten = onWritten;
  }

  get roomBytes(): number {
    return this.#hasFailed ? 0 : Math.max(this.#freeBytes - this.#unwrittenBytes, 0);
  }

  has(hash: string): boolean {
    return this.#keys.has(hash) || this.#unwritten.has(hash);
  }

  isWritten(hash: string): boolean {
    return this.#keys.has(hash);
  }

  /** Takes a new listing of the storage in place of what it believed. */
  reset(keys: Map<string, string>, freeBytes: number): void {
    this.#keys = keys;
    this.#freeBytes = freeBytes;
  }

  /** Tries writing again, after the storage was full. */
  resume(): void {
    this.#hasFailed = false;
  }

  /** Forgets all, what is unwritten too, and takes no more until it is reset. */
  clear(): void {
    this.reset(new Map(), 0);
    this.#unwritten.clear();
    this.#unwrittenBytes = 0;
  }

  /** The codec's number, then the stored bytes. Undefined if the record is gone, or storage failed. */
  async get(hash: string): Promise<Uint8Array | undefined> {
    const key = this.#keys.get(hash);
    if (key === undefined) return this.#unwritten.get(hash);
    let batch = this.#batches.at(-1);
    if (!batch || batch.bytes >= READ_BATCH_BYTES) {
      batch = { reads: [], bytes: 0 };
      this.#batches.push(batch);
      queueMicrotask(() => this.#read());
    }
    batch.bytes += lengthOf(key);
    return new Promise((resolve) => batch.reads.push({ key, resolve }));
  }

  /** Resolves when there is room for more. The bytes are copied at once. */
  async put(hash: string, codec: number, stored: Uint8Array, isUrgent: boolean): Promise<void> {
    if (this.has(hash) || stored.length >= this.roomBytes) return;
    this.#unwritten.set(hash, concat([Uint8Array.of(codec), stored]));
    this.#unwrittenBytes += 1 + stored.length;
    if (this.#unwrittenBytes > MAX_UNWRITTEN_BYTES) await this.flush();
    else if (isUrgent || this.#unwrittenBytes > MAX_UNWRITTEN_BYTES / 2) this.flush();
    else {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.flush, QUIET_MS);
      globalThis.addEventListener?.("pagehide", this.flush);
    }
  }

  /** Removes a damaged record, so that the next copy is stored. */
  async discard(hash: string): Promise<void> {
    const key = this.#keys.get(hash);
    if (key === undefined) return;
    this.#forget(key);
    await this.#tables.delete("blocks", [key]).catch(() => {});
  }

  /** Writes what is waiting. What arrives during one write goes into the next. */
  readonly flush = (): Promise<void> => {
    clearTimeout(this.#timer);
    globalThis.removeEventListener?.("pagehide", this.flush);
    return this.inTurn(() => this.#write());
  };

  /** Runs a task when no write is under way, and starts none until it has ended. It must not reject. */
  inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#lastTask.then(task);
    this.#lastTask = done;
    return done;
  }

  #forget(key: string): void {
    if (this.#keys.delete(hashOf(key))) this.#freeBytes += lengthOf(key);
  }

  async #read(): Promise<void> {
    if (this.#readerCount === MAX_READ_BATCHES) return;
    this.#readerCount++;
    for (let batch = this.#batches.shift(); batch; batch = this.#batches.shift()) {
      const keys = batch.reads.map(({ key }) => key);
      const records = await this.#tables.get("blocks", keys).catch(() => undefined);
      for (const [i, { key, resolve }] of batch.reads.entries()) {
        if (records && !records[i]) this.#forget(key);
        resolve(records?.[i]);
      }
    }
    this.#readerCount--;
  }

  async #write(): Promise<void> {
    if (this.#unwritten.size === 0) return;
    const batch = new Map(Array.from(this.#unwritten, ([hash, record]) => [blockKey(hash, record.length), record]));
    const isWritten = await this.#tables.put("blocks", batch).then(
      () => true,
      () => false,
    );
    this.#hasFailed ||= !isWritten;
    for (const [key, { length }] of batch) {
      // It is not there if the cache was cleared meanwhile.
      if (!this.#unwritten.delete(hashOf(key))) continue;
      this.#unwrittenBytes -= length;
      if (!isWritten) continue;
      this.#keys.set(hashOf(key), key);
      this.#freeBytes -= length;
    }
    this.#onWritten();
  }
}
