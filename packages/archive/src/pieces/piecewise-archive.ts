import {
  type Archive,
  asyncDispose,
  type Bytes,
  clampRange,
  type Entry,
  type FetchOptions,
  type ReadOptions,
} from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { streamFrom } from "../content/stream-from.ts";
import { notFound } from "../paths/not-found.ts";
import type { Piece } from "./piece.ts";
import type { PieceLoader } from "./piece-loader.ts";

/** Browsers refuse a larger array. */
export const MAX_READ_BYTES = 2 ** 31 - 2 ** 21;

/** The pieces that hold a part of a file, in order, and how many bytes of the first come before that part. */
export interface Location<P extends Piece> {
  readonly pieces: readonly P[];
  readonly skip: number;
}

/** Reading, streaming and prefetching for any format that can say which pieces hold a file. */
export abstract class PiecewiseArchive<P extends Piece> implements Archive {
  readonly loader: PieceLoader<P>;
  #closing: Promise<void> | undefined;

  constructor(loader: PieceLoader<P>) {
    this.loader = loader;
  }

  abstract stat(path: string): Entry | undefined;
  abstract list(folder?: string): Iterable<Entry>;
  /** Only called with `start < end`. */
  protected abstract locate(entry: Entry, start: number, end: number): Location<P>;
  /** Hears of a read or a stream just before its pieces are ordered. */
  protected beforeRead?(path: string, pieces: readonly P[], isStream: boolean): void;
  /** Closes the sources. */
  protected abstract release(): Promise<void>;

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    const { pieces, skip, length } = this.#find(path, options);
    checkReadable(path, length);
    const positions = [-skip];
    for (const { size } of pieces) positions.push(positions.at(-1)! + size);
    // Allocated only when bytes are there, so a long queue of reads holds nothing.
    let result: Bytes | undefined;
    try {
      if (!options.signal?.aborted) this.beforeRead?.(path, pieces, false);
      await this.loader.load(pieces, options, (plain, index) => {
        const at = positions[index]!;
        const part = plain.subarray(Math.max(-at, 0), length - at);
        if (part.length === length) result = new Uint8Array(part);
        else {
          result ??= new Uint8Array(length);
          result.set(part, Math.max(at, 0));
        }
      });
    } catch (error) {
      throw inFile(path, error, options);
    }
    options.signal?.throwIfAborted();
    this.checkOpen();
    return result ?? new Uint8Array();
  }

  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    return streamFrom((signal) => this.#chunks(path, { ...options, signal }), options.signal);
  }

  async prefetch(paths?: Iterable<string>, options: FetchOptions = {}): Promise<void> {
    await this.loader.prefetch(this.piecesOf(paths), options);
  }

  close(): Promise<void> {
    this.loader.close(closedError());
    this.#closing ??= this.release();
    return this.#closing;
  }

  [asyncDispose](): Promise<void> {
    return this.close();
  }

  /** The entry to read, or the error that says why there is none. */
  protected require(path: string): Entry {
    this.checkOpen();
    const entry = this.stat(path);
    if (!entry) throw notFound(path, this);
    return entry;
  }

  protected checkOpen(): void {
    if (this.#closing) throw closedError();
  }

  protected piecesOf(paths: Iterable<string> = Array.from(this.list(), ({ path }) => path)): Set<P> {
    this.checkOpen();
    if (typeof paths === "string") throw new TypeError(`paths must be a list, such as ["${paths}"]`);
    const pieces = new Set<P>();
    for (const path of paths) for (const piece of this.#find(path).pieces) pieces.add(piece);
    return pieces;
  }

  #find(path: string, options?: ReadOptions): Location<P> & { length: number } {
    const entry = this.require(path);
    const [start, end] = clampRange(entry.size, options);
    const { pieces, skip } = start < end ? this.locate(entry, start, end) : { pieces: [], skip: 0 };
    return { pieces, skip, length: end - start };
  }

  async *#chunks(path: string, options: ReadOptions): AsyncGenerator<Bytes, void> {
    let { pieces, skip, length } = this.#find(path, options);
    try {
      if (!options.signal?.aborted) this.beforeRead?.(path, pieces, true);
      for await (const plain of this.loader.stream(pieces, options)) {
        const part = new Uint8Array(plain.subarray(skip, skip + length));
        [skip, length] = [0, length - part.length];
        yield part;
        this.checkOpen();
      }
    } catch (error) {
      throw inFile(path, error, options);
    }
  }
}

export function checkReadable(path: string, length: number): void {
  if (length > MAX_READ_BYTES) {
    throw new ArchiveError("limit", `"${path}" has ${length} bytes, too many for one array: use stream`);
  }
}

export function closedError(): ArchiveError {
  return new ArchiveError("closed", "The archive is closed");
}

/** Adds the path to a failure that a piece, which many files may share, could not name. */
export function inFile(path: string, error: unknown, { signal }: FetchOptions): unknown {
  if (!(error instanceof ArchiveError) || error === signal?.reason) return error;
  return new ArchiveError(error.code, `Cannot read "${path}". ${error.message}`, { cause: error.cause ?? error });
}
