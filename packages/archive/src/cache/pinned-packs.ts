import { CartIndex } from "../cart/cart-index.ts";
import { CacheContents, PINS_KEY } from "./cache-contents.ts";
import { type CacheStorage, withTimeouts } from "./cache-storage.ts";
import type { CachedVersion, Release } from "./cached-version.ts";
import { indexedDbStorage } from "./indexed-db-cache.ts";

/**
 * A cache as the service worker of a build sees it. Each release's pack has a URL of its own, and is of use offline
 * only together with that release's page, of which the cache knows nothing. Where storage fails, it holds no pack.
 *
 * @hidden
 */
export class PinnedPacks {
  readonly #storage: CacheStorage;

  /** @param cache The name that `indexedDbCache` is given. */
  constructor(cache: string | CacheStorage) {
    this.#storage = typeof cache === "string" ? indexedDbStorage(cache) : cache;
  }

  /** Keeps these packs when a later one is complete, in place of those that were pinned before. */
  async pin(urls: readonly string[]): Promise<void> {
    const pinning = withTimeouts(this.#storage).exclusively(async (tables) => {
      const contents = await CacheContents.list(tables);
      await tables.put("versions", new Map([[PINS_KEY, new TextEncoder().encode(urls.join("\n"))]]));
      // Until then, the blocks of a former pack may save a part of the download.
      if (!urls.every((url) => isComplete(contents, url))) return;
      const staying = contents.versions.filter(({ url }) => urls.includes(url) || !contents.pins.includes(url));
      await contents.keepOnly(tables, staying);
    });
    await pinning.catch(() => {});
  }

  async isComplete(url: string): Promise<boolean> {
    return isComplete(await this.#list(), url);
  }

  /**
   * The pack to play offline: the latest complete one. Failing that it is the latest, unless an earlier one has a whole
   * scene that this one lacks, or a whole file if there are no scenes.
   *
   * @param urls The latest first.
   */
  async choose(urls: readonly string[]): Promise<string | undefined> {
    const contents = await this.#list();
    const versions = urls.flatMap((url) => contents.versions.find((version) => version.url === url) ?? []);
    const playsMore = (earlier: CachedVersion, later: CachedVersion): boolean => {
      const laterParts = partsOf(later.release);
      const lacks = (name: string): boolean => !contents.hasAll(laterParts.get(name) ?? []);
      return [...partsOf(earlier.release)].some(([name, hashes]) => contents.hasAll(hashes) && lacks(name));
    };
    if (versions.length === 0) return undefined;
    const complete = versions.find((version) => contents.isComplete(version));
    return (complete ?? versions.reduce((chosen, earlier) => (playsMore(earlier, chosen) ? earlier : chosen))).url;
  }

  #list(): Promise<CacheContents> {
    return CacheContents.list(withTimeouts(this.#storage)).catch(() => new CacheContents());
  }
}

function isComplete(contents: CacheContents, url: string): boolean {
  return contents.versions.some((version) => version.url === url && contents.isComplete(version));
}

/** The hashes that each scene needs, or else each file. */
function partsOf({ scenes, front, hashes }: Release): ReadonlyMap<string, readonly string[]> {
  if (scenes.size > 0) return scenes;
  const index = new CartIndex(front, "the cache");
  const hashesOf = (path: string): string[] =>
    index.locate(index.entries.find(path)!).pieces.map(({ number }) => hashes[number]!);
  return new Map(Array.from(index.entries.list(), ({ path }) => [path, hashesOf(path)]));
}
