import { ArchiveError, type Content } from "@cartouche/archive";
import { notFound, unlessAborted } from "@cartouche/archive/internal";
import type { ByteStore } from "../stores/byte-store.ts";
import { CHUNK_BYTES, type ClusterWriter } from "./cluster-writer.ts";
import { MAX_LENGTH } from "./layout.ts";
import type { Tables } from "./tables.ts";

/** Content that its owner can no longer change. */
export type Payload = Uint8Array | Blob | ReadableStream<Uint8Array>;

/** Copies bytes at the moment of the call, since a game reuses its buffers while a commit waits its turn. */
export function toPayload(name: string, content: Content): Payload {
  if (typeof content === "string") return new TextEncoder().encode(content);
  // By members and not by `instanceof`, which fails for a value from another frame.
  if (typeof content === "object" && content !== null) {
    if ("getReader" in content) return content;
    if ("stream" in content && "size" in content) {
      checkSize(name, content.size);
      return content;
    }
    if ("byteLength" in content) {
      checkSize(name, content.byteLength);
      if (!ArrayBuffer.isView(content)) return new Uint8Array(content.slice(0));
      return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice();
    }
  }
  throw new TypeError(
    `The content of ${JSON.stringify(name)} must be bytes, text, a Blob or a stream, but is ${content}`,
  );
}

/** The first step of a commit: it changes the tables in memory, and writes data where no committed file lies. */
export class Transaction {
  /** Each changed name with its block's slot, or with none if it is gone. */
  readonly changes = new Map<string, number | undefined>();
  readonly #store: ByteStore;
  readonly #tables: Tables;
  readonly #clusters: ClusterWriter;
  readonly #signal: AbortSignal | undefined;

  constructor(store: ByteStore, tables: Tables, clusters: ClusterWriter, signal: AbortSignal | undefined) {
    this.#store = store;
    this.#tables = tables;
    this.#clusters = clusters;
    this.#signal = signal;
  }

  rename(from: string, to: string): void {
    if (from === to) return;
    const name = this.#demand(from);
    if (name === to) return;
    if (this.#tables.files.has(to)) {
      throw new ArchiveError("exists", `Cannot rename ${JSON.stringify(from)}: ${JSON.stringify(to)} exists`);
    }
    const slot = this.#tables.blockSlotOf(name)!;
    this.#tables.nameTable.set(this.#nameSlotOf(slot), to);
    this.changes.set(name, undefined).set(to, slot);
  }

  async apply(requested: ReadonlyMap<string, Payload | null>): Promise<void> {
    const { allocator, nameTable, files, layout } = this.#tables;
    const writes: [string, Payload][] = [];
    const deletes = new Set<string>();
    for (const [name, payload] of requested) {
      if (payload) writes.push([name, payload]);
      else deletes.add(this.#demand(name));
    }
    // A delete may reach, by another spelling, a name that is also written.
    for (const [name] of writes) deletes.delete(name);
    checkFileCount(files.size - deletes.size + writes.filter(([name]) => !files.has(name)).length, layout.maxFileCount);

    for (const name of deletes) {
      nameTable.remove(this.#nameSlotOf(this.#tables.blockSlotOf(name)!));
      this.changes.set(name, undefined);
    }
    for (const [name, payload] of writes) {
      this.#signal?.throwIfAborted();
      const old = this.#tables.blockSlotOf(name);
      this.changes.set(
        name,
        await this.#place(name, old === undefined ? nameTable.add(name) : this.#nameSlotOf(old), payload),
      );
    }
    // Nothing is freed until all is placed: a crash must find every old file whole.
    for (const name of this.changes.keys()) {
      const old = this.#tables.blockSlotOf(name);
      if (old !== undefined) allocator.free(old);
    }
  }

  #place(name: string, nameSlot: number, payload: Payload): Promise<number> {
    if (payload instanceof Uint8Array) return this.#placeSized(nameSlot, [payload], payload.length);
    if ("stream" in payload)
      return this.#placeSized(nameSlot, this.#pull(name, payload.stream(), payload.size), payload.size);
    return this.#placeUnsized(nameSlot, this.#pull(name, payload));
  }

  async #placeSized(
    nameSlot: number,
    chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
    size: number,
  ): Promise<number> {
    const slot = this.#tables.allocator.allocate(size, nameSlot);
    if (size > 0) await this.#clusters.seek(this.#tables.allocator.blocks[slot]!.offset);
    for await (const chunk of chunks) await this.#clusters.append(chunk);
    return slot;
  }

  /** The place depends on the size. Until that is known a short file waits in memory, a long one past the last cluster. */
  async #placeUnsized(nameSlot: number, chunks: AsyncIterable<Uint8Array>): Promise<number> {
    const { allocator } = this.#tables;
    const spool = allocator.end;
    const held: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of chunks) {
      if (size + chunk.length <= CHUNK_BYTES) held.push(new Uint8Array(chunk));
      else {
        if (size <= CHUNK_BYTES) await this.#clusters.seek(spool);
        for (const part of [...held.splice(0), chunk]) await this.#clusters.append(part);
      }
      size += chunk.length;
    }
    if (size <= CHUNK_BYTES) return this.#placeSized(nameSlot, held, size);

    const slot = allocator.allocate(size, nameSlot);
    const { offset } = allocator.blocks[slot]!;
    if (offset === spool) return slot;
    await this.#clusters.seek(offset);
    for (let at = 0; at < size; at += CHUNK_BYTES) {
      this.#signal?.throwIfAborted();
      await this.#clusters.append(await this.#store.read(spool + at, Math.min(CHUNK_BYTES, size - at)));
    }
    return slot;
  }

  /** A stream's chunks, checked before any can be written outside its block. */
  async *#pull(
    name: string,
    stream: ReadableStream<Uint8Array>,
    statedSize?: number,
  ): AsyncGenerator<Uint8Array, void> {
    let size = 0;
    for await (const chunk of readUntilAborted(stream, this.#signal)) {
      if (chunk?.[Symbol.toStringTag] !== "Uint8Array") {
        throw new TypeError(`The stream for ${JSON.stringify(name)} must give bytes`);
      }
      size += chunk.length;
      checkSize(name, size);
      if (size > (statedSize ?? size)) break;
      yield chunk;
    }
    if (size !== (statedSize ?? size)) {
      throw new ArchiveError("changed", `The Blob for ${JSON.stringify(name)} no longer has ${statedSize} bytes`);
    }
  }

  #nameSlotOf(blockSlot: number): number {
    return this.#tables.allocator.blocks[blockSlot]!.nameSlot;
  }

  #demand(path: string): string {
    const entry = this.#tables.find(path);
    if (!entry) throw notFound(path, { list: () => this.#tables.sorted });
    return entry.path;
  }
}

export function checkFileCount(count: number, maxFileCount: number): void {
  if (count <= maxFileCount) return;
  throw new ArchiveError(
    "full",
    `The table holds ${maxFileCount} files, and this would make ${count}. ` +
      "Copy the files into a new store with compactGff and a larger maxFileCount",
  );
}

function checkSize(name: string, size: number): void {
  if (size > MAX_LENGTH) {
    throw new ArchiveError("limit", `${JSON.stringify(name)} passes the ${MAX_LENGTH} bytes that a GFF file can have`);
  }
}

/** Piping with the signal would be shorter, but WebKit's pipe never ends if it is aborted while it waits for a chunk. */
async function* readUntilAborted<T>(stream: ReadableStream<T>, signal: AbortSignal | undefined): AsyncGenerator<T> {
  const reader = stream.getReader();
  const read = (): Promise<ReadableStreamReadResult<T>> => unlessAborted(reader.read(), signal);
  try {
    for (let next = await read(); !next.done; next = await read()) yield next.value;
  } finally {
    reader.cancel(signal?.reason).catch(() => {});
  }
}
