import type { Archive } from "../archive.ts";
import type { Cart } from "./cart.ts";
import type { CartIndex } from "./cart-index.ts";
import { type CartParts, CartReader } from "./cart-reader.ts";
import { describeScenes, type SceneDescription } from "./describe-scenes.ts";
import { VERSION } from "./header.ts";
import { BLOCK_HASHES_SECTION, SIGNATURE_SECTION, volumeSize } from "./root.ts";

/** How a pack is built. */
export interface CartDescription {
  /** The digest that tells this version from others. */
  readonly id: string;
  /** Of the format. */
  readonly version: number;
  /** Set if it has a signature. Only a keyring's `signedBy` tells whose, and whether that holds. */
  readonly signed?: true;
  /** Set if it is encrypted. */
  readonly encrypted?: true;
  /** The number of files. */
  readonly fileCount: number;
  /** The number of blocks. */
  readonly blockCount: number;
  /** The header, the index and the scenes: what opening downloads. */
  readonly indexBytes: number;
  /** The block hashes, which only a cache, a check and a comparison need. */
  readonly hashBytes: number;
  /** All that lies before the first block: the two figures above, and any other section. */
  readonly frontBytes: number;
  /** The blocks that all start scenes share. They follow the front, or with volumes they begin volume 1. */
  readonly startBytes: number;
  /** The blocks, as stored. */
  readonly dataBytes: number;
  /** The length of each of its files, the first volume first. */
  readonly volumeBytes: readonly number[];
  /** In the order in which they were given. */
  readonly scenes: readonly SceneDescription[];
}

/** Whether an archive is an open `.cart` pack. */
export function isCart(archive: Archive): archive is Cart {
  return archive instanceof CartReader;
}

/** The figures in a pack's index. It does no I/O. */
export function describeCart(cart: Cart): CartDescription {
  return describeIndex(partsOf(cart).index);
}

export function describeIndex(index: CartIndex): CartDescription {
  const { front } = index;
  const { fileCount, blockCount, indexEnd, dataOffset, startBytes, dataBytes, volumeStarts, sections } = front.root;
  const volumeBytes = volumeStarts.map((_, volume) => volumeSize(front.root, volume));
  return {
    id: front.header.id,
    version: VERSION,
    ...(sections.has(SIGNATURE_SECTION) && { signed: true }),
    ...(front.header.isEncrypted && { encrypted: true }),
    fileCount,
    blockCount,
    indexBytes: indexEnd,
    hashBytes: sections.get(BLOCK_HASHES_SECTION)?.storedSize ?? 0,
    frontBytes: dataOffset,
    startBytes,
    dataBytes,
    volumeBytes,
    scenes: describeScenes(index),
  };
}

export function partsOf(cart: Cart): CartParts {
  if (cart instanceof CartReader) return cart.parts;
  throw new TypeError("Expected a pack that openCart opened");
}
