import type { ByteSource } from "../sources/byte-source.ts";
import type { BlockCodec } from "./block-codec.ts";
import type { CartCache, ChosenVersion } from "./cart-cache.ts";
import type { CartIndex } from "./cart-index.ts";
import type { Front, FrontOptions } from "./front.ts";

/** The keys that packs are opened with. Only `keyring` from `/keys` makes one, so no other game has its code. */
export interface Keyring {
  /** @hidden Whether it refuses what is not signed. */
  readonly needsSignature: boolean;
  /** @hidden The same keyring if it has `signedBy`, or else one with its secrets that trusts this public key alone. */
  withDefaultSigner(publicKey: string): Keyring;
  /** @hidden Takes the place of `openIndex`. */
  openIndex(source: ByteSource, options: IndexOptions): Promise<OpenedIndex>;
  /** @hidden The front with its index in the clear. It checks no signature. */
  decrypt(front: Front, name: string): Front;
}

/** Those of `openCart`'s options that decide which index it gets. */
export interface IndexOptions extends FrontOptions {
  cache?: CartCache;
  fallback?: boolean;
  isNamedByContent?: boolean;
  keyring?: Keyring;
}

/** A pack's index, and the way to decode the blocks that it lists. */
export interface OpenedIndex {
  readonly index: CartIndex;
  readonly codec: BlockCodec;
  readonly cached: ChosenVersion | undefined;
}
