import type { ByteSource } from "../sources/byte-source.ts";

/**
 * What is fetched, decoded and checked as one: a block of a pack, or an entry of a ZIP.
 * Reads share a piece by its identity, so a format makes each only once.
 */
export interface Piece {
  /** In its source; never 0. */
  readonly storedSize: number;
  /** Once decoded. */
  readonly size: number;
}

/** Where a piece's stored bytes begin. */
export interface Place {
  readonly source: ByteSource;
  readonly offset: number;
}

/** How a format finds and decodes its pieces. */
export interface PieceFormat<P extends Piece> {
  /** Asked again for each attempt, so the answer may change. */
  place(piece: P): Place;
  /** Gives exactly `piece.size` bytes, or throws. `stored` is only lent, but the result may be a view of it. */
  decode(piece: P, stored: Uint8Array): Promise<Uint8Array>;
  /** The same on the spot, for a piece in memory. Undefined if that would be slow, or fails: `decode` then has a go. */
  decodeNow?(piece: P, stored: Uint8Array): Uint8Array | undefined;
  /** Whether a piece that has failed for the first time should be fetched once more. */
  shouldRetry?(error: unknown, piece: P, place: Place): boolean;
  /** Looks for the real cause of a failure, such as a new version on the host. */
  explain?(error: unknown, piece: P): Promise<unknown>;
}

/** Where pieces are kept between visits. It never fails: what it cannot do, it leaves undone. */
export interface PieceStore<P extends Piece> {
  /** How much more it will take: 0 once storage has been refused or is full. */
  readonly roomBytes: number;
  has(piece: P): boolean;
  /** Whether it has any piece that lies between these two. */
  hasBetween(before: P, after: P): boolean;
  /** The decoded and checked bytes. */
  get(piece: P): Promise<Uint8Array | undefined>;
  /** Resolves when there is room for more. */
  put(piece: P, stored: Uint8Array): Promise<void>;
}
