import { followSignals } from "../../abort/on-abort.ts";
import type { FetchOptions } from "../../archive.ts";
import type { ArchiveError } from "../../archive-error.ts";
import type { Piece, Place } from "../../pieces/piece.ts";
import type { PieceLoader } from "../../pieces/piece-loader.ts";
import type { Location } from "../../pieces/piecewise-archive.ts";

/** Up to this size a file is fetched and checked whole, even when only a part of it is read. */
const SMALL_FILE_BYTES = 1 << 20;
const SLICE_BYTES = 131_072;

/** A piece that is always in the same place. */
export interface FlatPiece extends Piece, Place {}

/** A file that is one stretch of its source. */
export interface FlatFile extends FlatPiece {
  /** As stored, but decoded. */
  readonly name: string;
  /** If so, reading any part starts at the file's first byte. */
  readonly isCompressed?: boolean;
  /** Those that have been asked for so far, by their number. */
  slices?: FlatPiece[];
}

/** Lends a range of a file's stretch, counted from the start of that. */
export type ReadStored = (start: number, end: number) => AsyncGenerator<Uint8Array, void>;

/** How a format gets a file's content out of its stretch. */
export interface FlatFormat<F extends FlatFile> {
  /** Why the file cannot be read, if the index says so. */
  refuse?(file: F): ArchiveError | undefined;
  /** The checked content of a small file. */
  decode(file: F, stored: Uint8Array): Promise<Uint8Array>;
  /** A part of a large file, which is checked if that means no further bytes. Only called with `start < end`. */
  stream(file: F, start: number, end: number, stored: ReadStored): AsyncIterable<Uint8Array>;
  /** The real cause of a failure. */
  explain(error: unknown): Promise<unknown>;
}

export function isLarge({ size, storedSize }: FlatFile): boolean {
  return Math.max(size, storedSize) > SMALL_FILE_BYTES;
}

/** The pieces that hold a range of a large file's stretch. */
export function slicesOf(file: FlatFile, start: number, end: number): Location<FlatPiece> {
  const pieces: FlatPiece[] = [];
  file.slices ??= [];
  for (let i = Math.floor(start / SLICE_BYTES); i * SLICE_BYTES < Math.min(end, file.storedSize); i++) {
    const size = Math.min(SLICE_BYTES, file.storedSize - i * SLICE_BYTES);
    file.slices[i] ??= { source: file.source, offset: file.offset + i * SLICE_BYTES, storedSize: size, size };
    pieces.push(file.slices[i]!);
  }
  return { pieces, skip: start % SLICE_BYTES };
}

/** Lends a part of a large file's content, as its slices arrive and pass through the format. */
export async function* streamLarge<F extends FlatFile>(
  file: F,
  [start, end]: readonly [number, number],
  format: FlatFormat<F>,
  loader: PieceLoader<FlatPiece>,
  { onProgress, ...options }: FetchOptions,
): AsyncGenerator<Uint8Array, void> {
  const expected = file.isCompressed ? slicesOf(file, 0, file.storedSize) : slicesOf(file, start, end);
  const missing = new Set(expected.pieces.filter((piece) => start < end && loader.missingBytes([piece])));
  const totalBytes = loader.missingBytes(missing);
  let loadedBytes = 0;

  // Ends the reading ahead when the part that was asked for has been given.
  const [aborter, unfollow] = followSignals(options.signal);
  const { signal } = aborter;

  async function* stored(from: number, to: number): AsyncGenerator<Uint8Array, void> {
    const { pieces, skip } = slicesOf(file, from, to);
    let [index, position] = [0, from - skip];
    for await (const bytes of loader.stream(pieces, { ...options, signal })) {
      signal.throwIfAborted();
      if (missing.delete(pieces[index++]!)) loadedBytes += bytes.length;
      // The last report waits until the file has passed its check.
      if (loadedBytes < totalBytes) onProgress?.({ loadedBytes, totalBytes });
      yield bytes.subarray(Math.max(from - position, 0), to - position);
      position += bytes.length;
    }
  }

  try {
    if (start < end) yield* format.stream(file, start, end, stored);
    signal.throwIfAborted();
  } finally {
    unfollow();
    aborter.abort();
  }
  onProgress?.({ loadedBytes: totalBytes, totalBytes });
}
