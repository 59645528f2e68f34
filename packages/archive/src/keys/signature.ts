import { equalBytes } from "@noble/ciphers/utils";
import type { Bytes } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import type { Front } from "../cart/front.ts";
import { HEADER_BYTES } from "../cart/header.ts";
import { SIGNATURE_SECTION } from "../cart/root.ts";
import type { Signer } from "../cart/write/seal.ts";
import { ByteWriter } from "../codec/byte-writer.ts";
import { concat } from "../codec/concat.ts";
import { crc32 } from "../codec/crc32.ts";
import { toHex } from "../codec/digest.ts";
import { publicKeyOf, sign, verify } from "./ed25519.ts";
import { formatKey, KEY_BYTES } from "./key-text.ts";
import { rawDigest } from "./web-crypto.ts";

const SIGNATURE_BYTES = 64;
const SECTION_BYTES = KEY_BYTES + SIGNATURE_BYTES + 4;
/** Where the header's id begins. It and the header's CRC-32 depend on the signature. */
const ID_OFFSET = 32;

export function signerOf(seed: Uint8Array): Signer {
  const publicKey = publicKeyOf(seed);
  // Any bytes that are followed by their own CRC-32 have one and the same, so the root need not wait for the signature.
  const sectionWith = (signature: Uint8Array): Bytes => {
    const writer = new ByteWriter().bytes(publicKey).bytes(signature);
    return writer.uint(4, crc32(writer.finish())).finish();
  };
  return {
    publicKey: formatKey("public", publicKey),
    blankSection: sectionWith(new Uint8Array(SIGNATURE_BYTES)),
    sign: (front) => front.set(sectionWith(sign(messageOf(front), seed)), front.length - SECTION_BYTES),
  };
}

/** Throws unless one of the keys has signed this front, which has all of its sections. */
export async function checkSignature(front: Front, signedBy: readonly Uint8Array[], name: string): Promise<void> {
  const { header, root } = front;
  const bytes = front.bytes.subarray(0, root.dataOffset);
  // The id names a version in the cache, so a false one would stand in for the true.
  if (toHex(await rawDigest(bytes.subarray(HEADER_BYTES))) !== header.id) {
    throw new ArchiveError("damaged", `The index of ${name} is damaged or altered: its digest is not the pack's id`);
  }
  const section = root.sections.get(SIGNATURE_SECTION);
  if (!section) throw new ArchiveError("untrusted", `${name} is not signed`);
  if (section.storedSize !== SECTION_BYTES || section.offset + SECTION_BYTES !== bytes.length) {
    throw new ArchiveError("damaged", `The signature of ${name} is damaged: it has the wrong length or place`);
  }
  const publicKey = bytes.slice(section.offset, section.offset + KEY_BYTES);
  if (!signedBy.some((key) => equalBytes(key, publicKey))) {
    const signer = formatKey("public", publicKey);
    throw new ArchiveError("untrusted", `${name} is signed by none of the trusted keys. It names ${signer}`);
  }
  if (!(await verify(bytes.slice(section.offset + KEY_BYTES, -4), messageOf(bytes), publicKey))) {
    throw new ArchiveError("damaged", `${name} was altered after it was signed: its signature is wrong`);
  }
}

function messageOf(front: Uint8Array): Bytes {
  const context = new TextEncoder().encode("cartouche 1 signature");
  return concat([context, front.subarray(0, ID_OFFSET), front.subarray(HEADER_BYTES, KEY_BYTES - SECTION_BYTES)]);
}
