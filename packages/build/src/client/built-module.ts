import { openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import type { VirtualModule } from "./assets.ts";

/** How the cache is named: outright, or after the game and the place that it is served from. */
export type CacheNaming = { name: string } | { game: string };

export function createModule(packUrl: string, naming: CacheNaming): VirtualModule {
  const assetCache = indexedDbCache(cacheNameOf(packUrl, naming));
  return {
    assetCache,
    openAssets: ({ cache = assetCache, ...options } = {}) =>
      openCart(packUrl, { ...options, cache: cache || undefined, isNamedByContent: true }),
  };
}

/** Games that share an origin differ in their folder, and a game's releases only in the pack's own name. */
export function cacheNameOf(packUrl: string, naming: CacheNaming): string {
  return "name" in naming ? naming.name : packUrl.replace(/[^/]*$/, () => naming.game);
}
