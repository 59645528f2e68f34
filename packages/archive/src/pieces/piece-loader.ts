import { onAbort } from "../abort/on-abort.ts";
import type { FetchOptions } from "../archive.ts";
import { viewOf } from "../sources/bytes-source.ts";
import { remoteOf } from "../sources/remote.ts";
import { HeldPieces, KEPT_SHARE } from "./held-pieces.ts";
import { Order, type Take } from "./order.ts";
import type { Piece, PieceFormat, PieceStore } from "./piece.ts";
import { Scheduler } from "./scheduler.ts";

export const DEFAULT_MAX_HELD_BYTES: number = 256 << 20;
/** Enough that files which share a block can be read one after another. */
const RECENT_BYTES = 8 << 20;
const MAX_STREAM_WINDOW_BYTES = 4 << 20;

/** Gives pieces from memory where it can, and orders the rest from its scheduler. It decides what stays in memory. */
export class PieceLoader<P extends Piece> {
  readonly #format: PieceFormat<P>;
  readonly #store: PieceStore<P> | undefined;
  readonly #scheduler: Scheduler<P>;
  readonly #recent = new HeldPieces(RECENT_BYTES);
  /** What was prefetched or read ahead, and is not in the store. */
  readonly #prefetched: HeldPieces;

  constructor(format: PieceFormat<P>, maxHeldBytes = DEFAULT_MAX_HELD_BYTES, store?: PieceStore<P>) {
    this.#format = format;
    this.#store = store;
    this.#prefetched = new HeldPieces(maxHeldBytes);
    this.#scheduler = new Scheduler(
      format,
      store,
      ({ piece, isAhead, orders }, plain) => {
        this.#recent.set(piece, plain);
        if (isAhead || [...orders.keys()].some(({ take }) => !take)) this.#keep(piece, plain);
      },
      (source) => remoteOf(source)?.trim(maxHeldBytes - this.#prefetched.bytes),
    );
  }

  /** The bytes that these pieces would still cost from their sources. */
  missingBytes(pieces: Iterable<P>): number {
    let bytes = 0;
    for (const piece of pieces) if (!this.#held(piece) && !this.#store?.has(piece)) bytes += piece.storedSize;
    return bytes;
  }

  /** Whether reading a piece now would start a download. */
  needsRequest(piece: P): boolean {
    return !this.#scheduler.has(piece) && !this.#isLocal(piece) && this.missingBytes([piece]) > 0;
  }

  /** Passes each piece's bytes to `take` as soon as they are there, in any order. Without `take` they are kept. */
  async load(pieces: readonly P[], options: FetchOptions, take?: Take): Promise<void> {
    options.signal?.throwIfAborted();
    const missing: number[] = [];
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index]!;
      const plain = this.#held(piece) ?? (options.onProgress ? undefined : this.#decodeNow(piece));
      if (plain && take) take(plain, index);
      // The store takes a piece as it is in the source, so one that is only in memory is fetched again for it.
      else if (plain && piece.storedSize >= (this.#store?.roomBytes ?? 0)) this.#keep(piece, plain);
      else missing.push(index);
    }
    const totalBytes = missing.length > 0 ? await this.#order(pieces, missing, options, take) : 0;
    options.onProgress?.({ loadedBytes: totalBytes, totalBytes });
  }

  /** Fetches pieces into the store. What it has no room for goes into memory, as much as fits. */
  prefetch(pieces: Iterable<P>, options: FetchOptions): Promise<void> {
    const store = this.#store;
    let [storeRoom, memoryRoom] = [store?.roomBytes ?? 0, this.#prefetched.maxBytes];
    const wanted = [...pieces].filter((piece) => {
      if (store ? store.has(piece) : this.#isLocal(piece)) return false;
      storeRoom -= piece.storedSize;
      if (storeRoom < 0) memoryRoom -= piece.size;
      return memoryRoom >= 0;
    });
    return this.load(wanted, options);
  }

  /** Starts on the pieces from an index on, as far as memory allows, and returns the index at which it stopped. */
  readAhead(pieces: readonly P[], index: number): number {
    // The store takes a while to answer too, but what it has is only held among the recent pieces.
    for (let recentRoom = RECENT_BYTES; index < pieces.length; index++) {
      const piece = pieces[index]!;
      const plain = this.#held(piece);
      if (plain) this.#keep(piece, plain);
      recentRoom -= piece.size;
      if (plain || (this.#store?.has(piece) ? recentRoom < 0 : this.#isLocal(piece))) continue;
      if (this.#scheduler.aheadBytes + piece.size > KEPT_SHARE * this.#prefetched.maxBytes) break;
      this.#scheduler.readAhead(piece);
    }
    return index;
  }

  /** Gives each piece's bytes in turn, from a window of pieces that grows as the consumer keeps up. */
  async *stream(pieces: readonly P[], { onProgress, ...options }: FetchOptions): AsyncGenerator<Uint8Array, void> {
    const totalBytes = this.missingBytes(pieces);
    const ahead: { plain: Promise<Uint8Array>; size: number; missingBytes: number }[] = [];
    let [next, aheadBytes, windowBytes, loadedBytes] = [0, 0, MAX_STREAM_WINDOW_BYTES / 16, 0];
    while (next < pieces.length || ahead.length > 0) {
      // Topping up only when half is gone makes for few, large requests.
      if (aheadBytes <= windowBytes / 2) {
        windowBytes = Math.min(2 * windowBytes, MAX_STREAM_WINDOW_BYTES);
        for (; next < pieces.length && aheadBytes < windowBytes; next++) {
          const piece = pieces[next]!;
          ahead.push({ missingBytes: this.missingBytes([piece]), size: piece.size, plain: this.#one(piece, options) });
          aheadBytes += piece.size;
        }
      }
      const { plain, size, missingBytes } = ahead.shift()!;
      yield await plain;
      aheadBytes -= size;
      loadedBytes += missingBytes;
      if (loadedBytes < totalBytes) onProgress?.({ loadedBytes, totalBytes });
    }
    onProgress?.({ loadedBytes: totalBytes, totalBytes });
  }

  /** Rejects all that is pending, and lets go of all that is held. */
  close(reason: unknown): void {
    this.#scheduler.close(reason);
    this.#recent.clear();
    this.#prefetched.clear();
  }

  /** Waits for the pieces at these indexes, and gives the bytes that they cost. */
  #order(pieces: readonly P[], indexes: readonly number[], options: FetchOptions, take?: Take): Promise<number> {
    let unlisten: () => void;
    return new Promise<number>((resolve, reject) => {
      const order = new Order(options, take, indexes.length, resolve, (error) => {
        for (const index of indexes) this.#scheduler.leave(pieces[index]!, order);
        reject(error);
      });
      for (const index of indexes) this.#scheduler.join(pieces[index]!, order, index);
      unlisten = onAbort(options.signal, order.fail);
    }).finally(() => unlisten());
  }

  #one(piece: P, options: FetchOptions): Promise<Uint8Array> {
    const plain = new Promise<Uint8Array>((resolve, reject) => this.load([piece], options, resolve).catch(reject));
    // A stream that is cancelled never comes back for what it read ahead.
    plain.catch(() => {});
    return plain;
  }

  #held(piece: P): Uint8Array | undefined {
    return this.#prefetched.get(piece) ?? this.#recent.get(piece);
  }

  #keep(piece: P, plain: Uint8Array): void {
    if (!this.#store?.has(piece)) this.#prefetched.set(piece, plain);
  }

  #isLocal(piece: P): boolean | undefined {
    return this.#format.place(piece).source.local;
  }

  /** From memory there is nothing to merge, and a place in the queue would cost more than the piece does. */
  #decodeNow(piece: P): Uint8Array | undefined {
    const { source, offset } = this.#format.place(piece);
    const stored = this.#store ? undefined : viewOf(source, offset, piece.storedSize);
    const plain = stored && this.#format.decodeNow?.(piece, stored);
    if (plain) this.#recent.set(piece, plain);
    return plain;
  }
}
