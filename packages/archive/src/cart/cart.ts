import type { Archive, FetchOptions } from "../archive.ts";

/** What an open pack has cost so far. */
export interface Traffic {
  /** HTTP requests, retries included. */
  readonly requests: number;
  /** The bytes of their bodies. */
  readonly receivedBytes: number;
  /** Blocks that came from the cache. */
  readonly cacheHits: number;
}

/** An open `.cart` pack. Every byte that it gives has passed a CRC-32. */
export interface Cart extends Archive {
  /** A digest of the pack, as 32 hex digits: each version has its own. */
  readonly id: string;
  /** True if the host could not be reached, so that a cached version was opened. */
  readonly offline: boolean;
  /** The figures as they stand now. */
  readonly traffic: Traffic;
  /**
   * How many bytes these files, or all files, would still cost to download. It does no I/O. With a cache, that is what
   * the cache lacks, so 0 after a `prefetch` means that they play offline.
   */
  missingBytes(paths?: Iterable<string>): number;
  /**
   * Fetches files, or every file, into the cache. Without a cache they go into memory, as many as fit in
   * `maxHeldBytes`. From memory or a disk there is nothing to fetch.
   */
  prefetch(paths?: Iterable<string>, options?: FetchOptions): Promise<void>;
  /**
   * The paths of a scene's files, in the order of first use, and then its streamed ones: for `prefetch`,
   * `missingBytes` and the loader. It does no I/O, and throws `not-found` for a name that is no scene's.
   */
  scene(name: string): string[];
}
