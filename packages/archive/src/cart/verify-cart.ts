import { unlessAborted } from "../abort/on-abort.ts";
import type { AbortOptions, FetchOptions } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { ByteReader } from "../codec/byte-reader.ts";
import { crc32 } from "../codec/crc32.ts";
import { digest } from "../codec/digest.ts";
import { PieceLoader } from "../pieces/piece-loader.ts";
import { nameOf } from "../sources/to-source.ts";
import { startsWith } from "../unknown-format.ts";
import type { BlockCodec } from "./block-codec.ts";
import { blockHashes, withSections } from "./block-hashes.ts";
import type { Block } from "./block-table.ts";
import type { Cart } from "./cart.ts";
import type { CartIndex } from "./cart-index.ts";
import { blockLoader } from "./cart-reader.ts";
import { partsOf } from "./describe-cart.ts";
import { checkLength } from "./front.ts";
import { HEADER_BYTES, VOLUME_HEADER_BYTES, VOLUME_MAGIC } from "./header.ts";
import { type Root, volumeSize } from "./root.ts";
import { openUpdateFiles, UPDATE_NUMBER_BASE, type UpdateFile } from "./update-files.ts";
import type { Volumes } from "./volumes.ts";
import { encodeVolumeHeader } from "./write/encode-front.ts";

/**
 * Checks all of a pack at its source, past any cache: the id, every page of the index, every volume, each block's
 * CRC-32 and hash, and the update files that are there. It rejects at the first fault, naming the files that it spoils.
 */
export async function verifyCart(cart: Cart, options: FetchOptions = {}): Promise<void> {
  const { index, volumes, codec } = partsOf(cart);
  const source = volumes.source(0);
  const front = await withSections(source, index.front, options);
  const { header, root, bytes } = front;
  if ((await digest(bytes.subarray(HEADER_BYTES, root.dataOffset))) !== header.id) {
    throw new ArchiveError("damaged", `The id of ${nameOf(source)} is not the digest of its index`);
  }

  const paths = Array.from(index.entries.list(), ({ path }) => path);
  index.scenes.all();
  for (const volume of root.volumeStarts.keys())
    await unlessAborted(checkVolume(volumes, root, volume), options.signal);

  const hashes = blockHashes(front);
  const blocks = [...index.blocks];
  const loader = blockLoader({ volumes, codec });
  let number = 0;
  try {
    for await (const plain of loader.stream(blocks, options)) {
      if ((await (codec.digest ?? digest)(plain)) !== hashes[number]) {
        throw new ArchiveError("damaged", `Block ${number} of ${nameOf(source)} does not match its hash`);
      }
      number++;
    }
  } catch (error) {
    if (!(error instanceof ArchiveError) || error.code !== "damaged") throw error;
    throw new ArchiveError("damaged", `${error.message}. ${spoiled(index, paths, blocks[number]!)}`, { cause: error });
  } finally {
    loader.close(new ArchiveError("closed", "The check has ended"));
  }
  await verifyUpdateFiles(openUpdateFiles(source, front, index.blocks), header.id, codec, options);
}

async function checkVolume(volumes: Volumes, root: Root, volume: number): Promise<void> {
  const source = volumes.source(volume);
  if (volume > 0) {
    const header: ByteReader = new ByteReader(await volumes.checkHeader(volume), `The header of ${nameOf(source)}`);
    header.check(crc32(header.bytes(VOLUME_HEADER_BYTES - 4)) === header.uint(4), "its CRC-32 is wrong");
  }
  const [size, expected] = [await source.size(), volumeSize(root, volume)];
  checkLength(nameOf(source), size, expected);
  if (size !== undefined && size > expected) {
    throw new ArchiveError("damaged", `${nameOf(source)} has ${size - expected} bytes after its end`);
  }
}

function spoiled({ entries }: CartIndex, paths: readonly string[], block: Block): string {
  const names = paths.filter((path) => {
    const { position, entry } = entries.find(path)!;
    return Math.max(position, block.position) < Math.min(position + entry.size, block.position + block.size);
  });
  const shown = names.slice(0, 5).map((path) => JSON.stringify(path));
  return `It holds ${shown.join(", ")}${names.length > 5 ? ` and ${names.length - 5} more` : ""}`;
}

/** Checks and closes a pack's update files. The pack is whole without them, so one that is missing is no fault. */
async function verifyUpdateFiles(
  files: readonly UpdateFile[],
  id: string,
  codec: BlockCodec,
  { signal }: AbortOptions,
): Promise<void> {
  for (const [i, { source, offsets }] of files.entries()) {
    const name = nameOf(source);
    const loader = new PieceLoader<Block>({
      place: (block) => ({ source, offset: offsets.get(block)! }),
      decode: (block, stored) => codec.decode({ ...block, offset: offsets.get(block)! }, stored, name),
    });
    try {
      const head = await source.read(0, VOLUME_HEADER_BYTES, { signal }).catch(unlessMissing);
      // Many hosts send a web page for a missing file.
      if (!head || !startsWith(head, VOLUME_MAGIC)) continue;
      if (!startsWith(head, [...encodeVolumeHeader(id, UPDATE_NUMBER_BASE + i + 1)])) {
        throw new ArchiveError("changed", `${name} is not an update file of this version of the pack`);
      }
      for await (const _ of loader.stream([...offsets.keys()], { signal }));
    } finally {
      loader.close(new ArchiveError("closed", "The check has ended"));
      await source.close();
    }
  }
}

function unlessMissing(error: unknown): undefined {
  if (!(error instanceof ArchiveError && error.code === "not-found")) throw error;
}
