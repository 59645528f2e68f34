import { ArchiveError } from "../archive-error.ts";
import { withSections } from "../cart/block-hashes.ts";
import { openThrough } from "../cart/cart-cache.ts";
import { CartIndex } from "../cart/cart-index.ts";
import { checkUnchanged, type Front, fetchFront, fetchHead, mayHaveChanged } from "../cart/front.ts";
import { decodeHeader, HEADER_BYTES } from "../cart/header.ts";
import type { IndexOptions, Keyring, OpenedIndex } from "../cart/keyring.ts";
import { checkLimit, MAX_SECTION_BYTES } from "../cart/limits.ts";
import { CIPHER_SECTION, decodeRoot, passesCrc } from "../cart/root.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { nameOf } from "../sources/to-source.ts";
import { type KeyKind, parseKey } from "./key-text.ts";
import { keyedCodec } from "./keyed-codec.ts";
import { PackCipher } from "./pack-cipher.ts";
import { checkSignature } from "./signature.ts";

/** What {@link keyring} takes. Each key is the text of its file. */
export interface KeyringOptions {
  /** Public keys. With these, a pack opens only if one of them signed it, and every block is checked as it is read. */
  signedBy?: readonly string[];
  /** Secrets, of which an encrypted pack needs its own. A pack that is not encrypted opens too. */
  secrets?: readonly string[];
}

/**
 * Gathers the keys that packs are opened with. One keyring serves any number of packs.
 *
 * Opening then rejects with `untrusted` for a pack that none of `signedBy` has signed, and with `no-key` or `wrong-key`
 * for an encrypted one whose secret is not here. A key of the wrong kind, or an empty `signedBy`, is a `TypeError`.
 *
 * @example
 * ```ts
 * import { buildCart, openCart } from "@cartouche/archive";
 * import { generateSecret, generateSigningKeys, keyring, sealWith } from "@cartouche/archive/keys";
 *
 * const { signingKey, publicKey } = generateSigningKeys();
 * const secret = generateSecret();
 * const pack = await buildCart([["hello.txt", "Hello"]], { seal: sealWith({ signingKey, secret }) });
 *
 * const cart = await openCart(pack, { keyring: keyring({ signedBy: [publicKey], secrets: [secret] }) });
 * console.log(new TextDecoder().decode(await cart.read("hello.txt")));
 * await cart.close();
 * ```
 */
export function keyring({ signedBy, secrets = [], ...unknown }: KeyringOptions): Keyring {
  // A mistyped signedBy would check nothing. No name is repeated, since a key may be in its place.
  if (Object.keys(unknown).length > 0) throw new TypeError("keyring takes signedBy and secrets, and no other option");
  // Keys that failed to load must not turn the check off.
  const publicKeys = signedBy === undefined ? undefined : parseKeys(signedBy, "public", "signedBy");
  if (publicKeys?.length === 0) throw new TypeError("signedBy is empty, so no pack would open");
  const ciphers = parseKeys(secrets, "secret", "secrets").map((secret) => new PackCipher(secret));
  return new Keys(publicKeys, ciphers);
}

function parseKeys(texts: readonly string[], kind: KeyKind, option: string): Uint8Array[] {
  if (!Array.isArray(texts)) throw new TypeError(`${option} must be a list of keys`);
  return texts.map((text, i) => parseKey(text, kind, `${option}[${i}]`));
}

class Keys implements Keyring {
  readonly needsSignature: boolean;
  readonly #signedBy: readonly Uint8Array[] | undefined;
  readonly #ciphers: readonly PackCipher[];

  constructor(signedBy: readonly Uint8Array[] | undefined, ciphers: readonly PackCipher[]) {
    this.needsSignature = signedBy !== undefined;
    this.#signedBy = signedBy;
    this.#ciphers = ciphers;
  }

  withDefaultSigner(publicKey: string): Keyring {
    return this.#signedBy ? this : new Keys([parseKey(publicKey, "public", "publicKey")], this.#ciphers);
  }

  async openIndex(source: ByteSource, options: IndexOptions): Promise<OpenedIndex> {
    const cached = await options.cache?.[openThrough](source, options);
    const front = cached?.front ?? (await this.#fetchFront(source, options));
    try {
      return { ...(await this.#unlock(front, nameOf(source))), cached };
    } catch (error) {
      if (!mayHaveChanged(error)) throw error;
      // A false front in the cache would otherwise hide the true one, of the same id, for good.
      if (await cached?.forget()) return this.openIndex(source, options);
      if (!cached) await checkUnchanged(source, front.header);
      throw error;
    }
  }

  decrypt(front: Front, name: string): Front {
    return this.#cipherOf(front, name)?.decryptIndexNow(front, name) ?? front;
  }

  async #fetchFront(source: ByteSource, options: IndexOptions): Promise<Front> {
    const head = await fetchHead(source, options);
    if (!this.#signedBy) return fetchFront(source, head, options);
    const { indexBytes, sectionBytes } = decodeHeader(head, nameOf(source));
    checkLimit(nameOf(source), "bytes of sections", sectionBytes, MAX_SECTION_BYTES);
    const front = await fetchFront(source, head, options, HEADER_BYTES + indexBytes + sectionBytes);
    return withSections(source, front, options);
  }

  async #unlock({ bytes }: Front, name: string): Promise<Pick<OpenedIndex, "index" | "codec">> {
    // From the very bytes that are checked: a file's root may be from an earlier read, and the file swapped since.
    const header = decodeHeader(bytes, name);
    const front = { bytes, header, root: decodeRoot(bytes, header, name) };
    if (this.#signedBy) await checkSignature(front, this.#signedBy, name);
    const cipher = this.#cipherOf(front, name);
    return {
      index: new CartIndex(front, name, await cipher?.decryptIndex(front, name)),
      codec: keyedCodec(cipher, this.#signedBy && front),
    };
  }

  /** Undefined for a pack that is not encrypted. */
  #cipherOf({ bytes, header, root }: Front, name: string): PackCipher | undefined {
    if (!header.isEncrypted) return undefined;
    const section = root.sections.get(CIPHER_SECTION);
    // First, or damage to the key check would pass for a wrong key.
    if (!section || !passesCrc(bytes, section)) {
      throw new ArchiveError("damaged", `The cipher section of ${name} is missing or damaged`);
    }
    if (this.#ciphers.length === 0) throw new ArchiveError("no-key", `${name} is encrypted, and no secret was given`);
    const cipher = this.#ciphers.find((each) => each.fits(bytes.subarray(section.offset)));
    if (cipher) return cipher;
    throw new ArchiveError("wrong-key", `${name} is encrypted with another secret: the key that was given is wrong`);
  }
}
