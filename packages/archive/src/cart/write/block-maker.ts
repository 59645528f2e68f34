import type { Bytes } from "../../archive.ts";
import { crc32 } from "../../codec/crc32.ts";
import { digest } from "../../codec/digest.ts";
import { deflate } from "../../codec/inflate.ts";
import { DEFLATED, STORED } from "../block-table.ts";
import type { Cipher } from "./seal.ts";

/** Puts bytes aside, in memory or in a temporary file, and returns the way to get them back. */
export type Stash = (bytes: Uint8Array) => () => Uint8Array;

/** A block being written. `codec`, `storedSize` and `stored` are final once its maker has finished. */
export interface NewBlock {
  readonly size: number;
  readonly crc: number;
  readonly hash: string;
  codec: number;
  storedSize: number;
  stored: () => Uint8Array;
}

export function storedBytesOf(blocks: readonly NewBlock[]): number {
  return blocks.reduce((bytes, { storedSize }) => bytes + storedSize, 0);
}

/** Keeps the runtime's threads busy while the main one hashes, and bounds the memory in use. */
const MAX_PENDING = 24;

/** Turns plain bytes into blocks, deflating and encrypting several at once. */
export class BlockMaker {
  readonly #stash: Stash;
  readonly #cipher: Cipher | undefined;
  readonly #pending: Promise<void>[] = [];

  constructor(stash: Stash, cipher?: Cipher) {
    this.#cipher = cipher;
    this.#stash = stash;
  }

  /** Takes the bytes over. */
  async make(plain: Bytes, compress: boolean): Promise<NewBlock> {
    const size = plain.length;
    const deflating = compress ? deflate(plain) : undefined;
    const [crc, plainHash] = [crc32(plain), await digest(plain)];
    const hash = this.#cipher?.keyDigest(plainHash) ?? plainHash;
    const block: NewBlock = { size, crc, hash, codec: STORED, storedSize: size, stored: notYet };
    const done = this.#store(block, plain, deflating);
    // A failure is thrown when its turn comes to be awaited.
    done.catch(() => {});
    if (this.#pending.push(done) > MAX_PENDING) await this.#pending.shift();
    return block;
  }

  /** Waits for every block, also after one has failed, so that nothing is stashed later. */
  async finish(): Promise<void> {
    const pending = this.#pending.splice(0);
    await Promise.allSettled(pending);
    await Promise.all(pending);
  }

  async #store(block: NewBlock, plain: Bytes, deflating: Promise<Uint8Array> | undefined): Promise<void> {
    const deflated = await deflating;
    const encoded = deflated && deflated.length < plain.length ? deflated : plain;
    const stored = (await this.#cipher?.encryptBlock(encoded)) ?? encoded;
    block.codec = encoded === plain ? STORED : DEFLATED;
    block.storedSize = stored.length;
    block.stored = this.#stash(stored);
  }
}

function notYet(): never {
  throw new Error("A block was read before its maker had finished");
}
