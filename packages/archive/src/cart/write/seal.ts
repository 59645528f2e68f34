import type { Bytes } from "../../archive.ts";
import type { Front } from "../front.ts";

/** How a pack is signed and encrypted. Only `sealWith` from `/keys` makes one. */
export interface Seal {
  /** @hidden */
  readonly cipher?: Cipher | undefined;
  /** @hidden */
  readonly signer?: Signer | undefined;
}

/** A page of the index that is being written. */
export interface NewPage {
  readonly stored: Uint8Array;
  /** Once inflated. */
  readonly size: number;
  readonly count: number;
  /** Of an entry page. */
  readonly firstPath?: Uint8Array;
}

export interface Cipher {
  /** The result is longer by the tag. */
  encryptBlock(stored: Uint8Array): Promise<Bytes>;
  /** What the pack says in place of a block's digest. Both are in hex. */
  keyDigest(digest: string): string;
  /** Encrypts the pages and the scenes in place, and gives the cipher section. */
  encryptIndex(pages: readonly NewPage[], scenes: Uint8Array | undefined): Bytes;
  /** The front with its index in the clear again. */
  decryptIndexNow(front: Front, name: string): Front;
}

export interface Signer {
  /** The text of the public half of its key. */
  readonly publicKey: string;
  /** The signature section before it is signed. Signing changes neither its length nor its CRC-32. */
  readonly blankSection: Uint8Array;
  /** Fills in the section with which the front ends. The header's id and CRC-32 are not looked at. */
  sign(front: Uint8Array): void;
}
