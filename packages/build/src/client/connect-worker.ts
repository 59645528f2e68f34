import { connectRelease, type ReleaseConnection } from "@cartouche/assets/internal";
import { connectServiceWorker } from "@cartouche/assets/service-worker";
import { type CacheNaming, cacheNameOf } from "./built-module.ts";

/**
 * Connects a page of a build to its service worker.
 * @param path The script's, from the pack's URL, which may itself be relative to the page.
 */
export function connectBuiltWorker(
  path: string,
  packUrl: string,
  { naming, ...pack }: { naming: CacheNaming; baseUrl: string; publicKey?: string },
): ReleaseConnection {
  // A server, or a worker of the page, may import the module too.
  if (!globalThis.document) return liveRelease(Promise.resolve(false));
  const url = new URL(packUrl, location.href);
  return connectRelease(new URL(path, url), { ...pack, url: url.href, cacheName: cacheNameOf(packUrl, naming) });
}

/** Connects a page to the dev server's worker, and says whether that worked. The game may well run without one. */
export async function connectDevWorker(scriptUrl: string): Promise<boolean> {
  if (!globalThis.document) return false;
  try {
    await connectServiceWorker(new URL(scriptUrl, location.href));
    return true;
  } catch (error) {
    console.warn("[cartouche] %s", (error as Error).message);
    return false;
  }
}

/** Stands for the release where there is none, as in development. Nothing is stored, and no update comes. */
export function liveRelease(ready: Promise<boolean>): ReleaseConnection {
  return { ready, playsOffline: async () => false, download: async () => {}, onUpdate: () => () => {} };
}
