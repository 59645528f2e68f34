import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import { publicKeyOf } from "./ed25519.ts";

/** A key is one line, `cartouche-<kind>-` and 32 bytes in hex, so that none is mistaken for another kind. */
export type KeyKind = "public" | "signing" | "secret";

export const KEY_BYTES = 32;

const NOUNS: Record<KeyKind, string> = {
  public: "a public key",
  signing: "a private signing key",
  secret: "an encryption secret",
};

/** The two halves of a signing key, each a line of text. */
export interface SigningKeys {
  /** For `sealWith`. Whoever has it can sign as you, so it never ships. */
  readonly signingKey: string;
  /** For a keyring's `signedBy`. */
  readonly publicKey: string;
}

export function formatKey(kind: KeyKind, key: Uint8Array): string {
  return `cartouche-${kind}-${bytesToHex(key)}`;
}

/**
 * Reads a key, with any white space or byte order mark around it. No error repeats the text, which may be a secret.
 * @param what Names the text in errors.
 */
export function parseKey(text: string, kind: KeyKind, what: string): Uint8Array {
  const [, found, digits = ""] = /^cartouche-(public|signing|secret)-(.*)$/s.exec(String(text).trim()) ?? [];
  if (found !== kind) {
    const actual = found ? NOUNS[found as KeyKind] : `not one: a line of UTF-8 that starts with "cartouche-${kind}-"`;
    throw new TypeError(`${what} must be ${NOUNS[kind]}, but is ${actual}`);
  }
  if (!/^[\da-f]{64}$/i.test(digits)) {
    throw new TypeError(`${what} is cut short or altered: "cartouche-${kind}-" is followed by 64 hex digits alone`);
  }
  return hexToBytes(digits);
}

/** Makes a new pair of keys for signing, as `cartouche keygen signing` does. */
export function generateSigningKeys(): SigningKeys {
  const seed = randomKey();
  return { signingKey: formatKey("signing", seed), publicKey: formatKey("public", publicKeyOf(seed)) };
}

/** Makes a new secret for encryption, as `cartouche keygen encryption` does. It is a line of text. */
export function generateSecret(): string {
  return formatKey("secret", randomKey());
}

function randomKey(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(KEY_BYTES));
}
