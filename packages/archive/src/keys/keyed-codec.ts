import { equalBytes } from "@noble/ciphers/utils";
import { ArchiveError } from "../archive-error.ts";
import { type BlockCodec, plainCodec } from "../cart/block-codec.ts";
import { STORED } from "../cart/block-table.ts";
import type { Front } from "../cart/front.ts";
import { BLOCK_HASHES_SECTION } from "../cart/root.ts";
import { DIGEST_BYTES, toHex } from "../codec/digest.ts";
import type { PackCipher } from "./pack-cipher.ts";
import { rawDigest } from "./web-crypto.ts";

/**
 * Decodes the blocks of a pack that is encrypted, or whose signature counts.
 * @param signed A front whose signature is checked. A block passes only with the digest that it lists.
 */
export function keyedCodec(cipher: PackCipher | undefined, signed: Front | undefined): BlockCodec {
  if (!cipher && !signed) return plainCodec;
  const digests = signed?.bytes.subarray(signed.root.sections.get(BLOCK_HASHES_SECTION)!.offset);
  const listedDigest = async (plain: Uint8Array): Promise<Uint8Array> => {
    const digest = await rawDigest(plain);
    return cipher?.keyRawDigest(digest) ?? digest;
  };
  return {
    async decode(block, stored, name) {
      const damaged = (fault: string): ArchiveError =>
        new ArchiveError("damaged", `The block at byte ${block.offset} of ${name} is damaged or altered: ${fault}`);
      const decrypted = cipher ? await cipher.decryptBlock(stored) : stored;
      if (!decrypted) throw damaged("it fails its authentication tag");
      // A signed digest leaves a CRC-32 nothing to find, and in a browser that takes as long again.
      const isPlain = digests && block.codec === STORED && decrypted.length === block.size;
      const plain = isPlain ? decrypted : await plainCodec.decode(block, decrypted, name);
      const listed = digests?.subarray(block.number * DIGEST_BYTES, (block.number + 1) * DIGEST_BYTES);
      if (listed && !equalBytes(await listedDigest(plain), listed))
        throw damaged("it is not the block that was signed");
      return plain;
    },
    digest: async (plain) => toHex(await listedDigest(plain)),
  };
}
