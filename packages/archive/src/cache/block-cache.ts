import { unlessAborted } from "../abort/on-abort.ts";
import { ArchiveError } from "../archive-error.ts";
import { withSections } from "../cart/block-hashes.ts";
import { type CacheUsage, type CartCache, type ChosenVersion, openThrough } from "../cart/cart-cache.ts";
import { type FrontOptions, fetchFront, fetchHead } from "../cart/front.ts";
import { decodeHeader, HEADER_BYTES } from "../cart/header.ts";
import type { IndexOptions } from "../cart/keyring.ts";
import { checkLimit, MAX_SECTION_BYTES } from "../cart/limits.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { remoteOf } from "../sources/remote.ts";
import { nameOf } from "../sources/to-source.ts";
import { withRetry } from "../sources/with-retry.ts";
import { CacheContents, listVersions, removeRelease } from "./cache-contents.ts";
import { type CacheStorage, withTimeouts } from "./cache-storage.ts";
import { type CachedVersion, cachedVersion, type Release, Releases } from "./cached-version.ts";
import { chooseOffline } from "./retention.ts";
import type { CacheAccess } from "./version-keeper.ts";
import { VersionStore } from "./version-store.ts";

/** What a cache takes. */
export interface CacheOptions {
  /** The most that it stores; 1 GiB by default. Blocks past that are read from the network each time. */
  maxBytes?: number;
}

/** With a cached version to play, a player is not kept waiting for a host that does not answer. */
const QUICK_RETRY = { maxFailures: 3, stallTimeoutMs: 3000 };

/** A cache on any storage. It chooses the version to open. SPEC.md has the layout. */
export class BlockCache implements CartCache {
  readonly #storage: CacheStorage;
  readonly #maxBytes: number;
  /** Weak, so that a cache does not keep alive every pack that was opened through it. */
  readonly #stores = new Set<WeakRef<VersionStore>>();

  constructor(storage: CacheStorage, { maxBytes = 2 ** 30 }: CacheOptions) {
    if (!(maxBytes >= 0)) throw new RangeError(`maxBytes must be 0 or more, but is ${maxBytes}`);
    this.#storage = storage;
    this.#maxBytes = maxBytes;
  }

  async usage(): Promise<CacheUsage> {
    const contents = await CacheContents.list(withTimeouts(this.#storage)).catch(() => new CacheContents());
    const versions = contents.versions.map((version) => ({
      id: version.release.front.header.id,
      url: version.url,
      complete: contents.isComplete(version),
    }));
    return { bytes: contents.bytes, versions };
  }

  async clear(): Promise<void> {
    for (const store of this.#stores) store.deref()?.clear();
    // This takes no lock, for which a full disk has no room.
    const storage = withTimeouts(this.#storage);
    const contents = await CacheContents.list(storage).catch(() => undefined);
    await contents?.keepOnly(storage, []).catch((cause: unknown) => {
      throw new ArchiveError("io", `Cannot clear the cache: ${cause}`, { cause });
    });
  }

  async [openThrough](source: ByteSource, options: IndexOptions): Promise<ChosenVersion> {
    const { signal } = options;
    const cache: CacheAccess = {
      storage: withTimeouts(this.#storage),
      maxBytes: this.#maxBytes,
      releases: new Releases(options.keyring),
    };
    const choose = (version: CachedVersion, home: ByteSource, offline: boolean): ChosenVersion => ({
      front: version.release.front,
      source: home,
      openStore: async (pack) => {
        const store = new VersionStore(cache, version, pack, offline);
        for (const each of this.#stores) if (!each.deref()) this.#stores.delete(each);
        this.#stores.add(new WeakRef(store));
        await unlessAborted(store.open(), signal);
        return store;
      },
      forget: () => removeRelease(cache.storage, version.release).catch(() => false),
    });

    const url = nameOf(source);
    const isOwn = (version: CachedVersion): boolean => version.url === url;
    const mayStandIn = (version: CachedVersion): boolean => isOwn(version) || options.fallback === true;
    const listing = listVersions(cache.storage, cache.releases).catch(() => undefined);
    const hasStandIn = (await unlessAborted(listing, signal))?.versions.some(mayStandIn);
    try {
      const release = await fetchRelease(hasStandIn ? withRetry(source, QUICK_RETRY) : source, cache.releases, options);
      return choose(cachedVersion(0, url, release), source, false);
    } catch (error) {
      const code = error instanceof ArchiveError && error.code;
      // A deploy has removed the pack. Some hosts answer with their front page in its place.
      const isRemoved = options.isNamedByContent && (code === "not-found" || code === "unknown-format");
      if (code !== "network" && !isRemoved) throw error;
      // Listed only now, since other tabs have had all the time that the host took.
      const listed = CacheContents.list(cache.storage, cache.releases).catch(() => new CacheContents());
      const contents = await unlessAborted(listed, signal);
      const standIn = chooseOffline(contents, contents.versions.filter(isRemoved ? isOwn : mayStandIn));
      if (!standIn) throw error;
      const remote = remoteOf(source);
      // So that a read of what is not cached fails with `changed`, as it does in a page that was open at the deploy.
      if (isRemoved && remote) remote.hasAnswered = true;
      const home = (standIn.url !== url && remote?.at(standIn.url)) || source;
      // Reads of what is not cached still try the network, which may come back, but they give up sooner.
      return choose(standIn, withRetry(home, { maxFailures: QUICK_RETRY.maxFailures }), true);
    }
  }
}

/** The release that the host has. It is added to those that are known. */
async function fetchRelease(source: ByteSource, known: Releases, options: FrontOptions): Promise<Release> {
  // A returning player most likely has this release, and then the id is all that is needed.
  const head = await fetchHead(source, options, known.size > 0 ? HEADER_BYTES : undefined);
  const { id, indexBytes, sectionBytes } = decodeHeader(head, nameOf(source));
  if (!known.has(id)) {
    checkLimit(nameOf(source), "bytes of sections", sectionBytes, MAX_SECTION_BYTES);
    const front = await fetchFront(source, head, options, HEADER_BYTES + indexBytes + sectionBytes);
    known.add(await withSections(source, front, options));
  }
  return known.get(id)!;
}
