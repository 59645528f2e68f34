import { sha256 } from "@noble/hashes/sha2";
import type { Bytes } from "../archive.ts";
import { DIGEST_BYTES } from "../codec/digest.ts";
import { nativeCrypto } from "../codec/native.ts";

/** Below this, a call of WebCrypto costs more than the work does in JavaScript. */
const MIN_BYTES = 256;

/** Like `digest`, but as bytes, and it also works without WebCrypto. */
export async function rawDigest(bytes: Uint8Array): Promise<Uint8Array> {
  if (nativeCrypto) return nativeCrypto.createHash("sha256").update(bytes).digest().subarray(0, DIGEST_BYTES);
  if (!suitsWebCrypto(bytes)) return sha256(bytes).subarray(0, DIGEST_BYTES);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Bytes), 0, DIGEST_BYTES);
}

/** Whether WebCrypto should take this many bytes. A page on plain HTTP has none. */
export function suitsWebCrypto({ length }: Uint8Array): boolean {
  return length >= MIN_BYTES && globalThis.crypto?.subtle !== undefined;
}
