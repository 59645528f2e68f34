/** Bytes that belong to the caller: a plain `Uint8Array` that spans its whole buffer. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file in an archive. */
export interface Entry {
  /** Relative and `/`-separated. */
  readonly path: string;
  /** In bytes, uncompressed. */
  readonly size: number;
}

/** How far a transfer has come. It never goes back, and the two figures are equal only at the end. */
export interface Progress {
  /** Bytes that have arrived. */
  readonly loadedBytes: number;
  /** Bytes to transfer in all: 0 when everything was already at hand. */
  readonly totalBytes: number;
}

/** What every asynchronous call takes. */
export interface AbortOptions {
  /** Rejects the call with the signal's reason. Other calls are not harmed. */
  signal?: AbortSignal;
}

/** What every call that transfers files takes. */
export interface FetchOptions extends AbortOptions {
  /** Higher is served first. The default is 0 for a read and -1 for a prefetch. */
  priority?: number;
  /** Called as bytes arrive, and once at the end. */
  onProgress?(progress: Progress): void;
}

/** Selects a part of a file. Both figures are clamped to the file's end. */
export interface ReadOptions extends FetchOptions {
  /** The first byte; 0 by default. */
  offset?: number;
  /** The most bytes to give; the rest of the file by default. */
  length?: number;
}

/**
 * A set of files to read: a pack in any format, a folder, or a stack of mounts.
 *
 * A path is looked up as given, then normalised: NFC, `/` for `\`, no leading `./` or `/`.
 * Failures are `ArchiveError`s.
 */
export interface Archive extends AsyncDisposable {
  /** The file at this path, if there is one. It does no I/O. */
  stat(path: string): Entry | undefined;
  /** Every file below a folder, at any depth, ordered by UTF-8 bytes. `"ui"` does not match `uix/`. */
  list(folder?: string): Iterable<Entry>;
  /** Reads a file or a part of it. Reads made at the same moment share requests. */
  read(path: string, options?: ReadOptions): Promise<Bytes>;
  /** Reads a file or a part of it, no faster than the stream is consumed. Failures surface in the stream. */
  stream(path: string, options?: ReadOptions): ReadableStream<Bytes>;
  /** Fetches files ahead of their reads, or every file when given no paths. */
  prefetch?(paths?: Iterable<string>, options?: FetchOptions): Promise<void>;
  /**
   * The paths of a scene's files, in the order of first use, and then its streamed ones. It does no I/O, and throws
   * `not-found` for a name that is no scene's.
   */
  scene?(name: string): string[];
  /**
   * A few bytes to give `decodeAudioData` in place of a late sound that has not arrived. For any other file it gives
   * nothing, and the file is to be read. `read` itself always gives the real bytes.
   */
  standIn?(path: string): Promise<Bytes> | undefined;
  /** Calls the listener after files are changed, added or removed. Returns a function that stops it. */
  watch?(listener: (affects: (path: string) => boolean) => void): () => void;
  /** Frees what the archive holds. Pending and later reads reject with `closed`. Safe to call twice. */
  close(): Promise<void>;
}

/**
 * The key of the method that `await using` calls: `Symbol.asyncDispose`, or where that is missing, as in Safari, the
 * symbol that compilers look for in its place.
 */
export const asyncDispose: typeof Symbol.asyncDispose = (Symbol.asyncDispose ??
  Symbol.for("Symbol.asyncDispose")) as typeof Symbol.asyncDispose;

/** The part of a file that a read asks for, clamped to the file's end. A negative or broken figure is a `RangeError`. */
export function clampRange(
  size: number,
  { offset = 0, length = Infinity }: ReadOptions = {},
): [start: number, end: number] {
  if (!(offset >= 0 && length >= 0) || offset % 1 || length % 1) {
    throw new RangeError(`offset and length must be whole numbers from 0 up, but are ${offset} and ${length}`);
  }
  return [Math.min(offset, size), Math.min(offset + length, size)];
}
