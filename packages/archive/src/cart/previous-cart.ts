import type { OpenOptions } from "../archive-format.ts";
import { type ArchiveInput, nameOf, openOn } from "../sources/to-source.ts";
import { blockHashes, withSections } from "./block-hashes.ts";
import { fetchFront, fetchHead, withSecondTry } from "./front.ts";
import { decodeUpdateFiles } from "./update-files.ts";

/** What `writeCart` needs to know of the last release. Only {@link loadPreviousCart} makes one. */
export interface PreviousCart {
  /** @hidden The digests of its blocks. */
  readonly hashes: ReadonlySet<string>;
  /** @hidden The digests of the blocks in its own update files. */
  readonly updateHashes: ReadonlySet<string>;
}

/**
 * Reads the index of the last release, and none of its blocks. The input is closed again, so it may then be replaced.
 * An encrypted release needs no key.
 */
export function loadPreviousCart(input: ArchiveInput, options: OpenOptions = {}): Promise<PreviousCart> {
  return openOn(input, options, async (source) => {
    const front = await withSecondTry(source, async () => {
      const index = await fetchFront(source, await fetchHead(source, options), { ...options, readAhead: false });
      return withSections(source, index, options);
    });
    const hashes = blockHashes(front);
    const inUpdate = decodeUpdateFiles(front, nameOf(source)).flat();
    await source.close();
    return { hashes: new Set(hashes), updateHashes: new Set(inUpdate.map((number) => hashes[number]!)) };
  });
}
