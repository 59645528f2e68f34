import { type Keyring, openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import { PinnedPacks } from "@cartouche/archive/internal";
import { type Sharing, serveReleases } from "@cartouche/assets/internal";

/**
 * Starts the service worker of a build.
 * @param trusting Gives the keyring that accepts only what a key has signed. Without it, no signed release opens.
 */
export function startWorker(trusting?: (publicKey: string) => Keyring): void {
  // A script that has another worker in it too sets this first.
  const { cartoucheSharing } = globalThis as { cartoucheSharing?: Sharing };
  serveReleases(
    {
      canOpen: ({ publicKey }) => !publicKey || trusting !== undefined,
      async open({ url, cacheName, publicKey }) {
        const keyring = publicKey ? trusting?.(publicKey) : undefined;
        if (publicKey && !keyring) throw new Error(`This worker is from before ${url} was signed, and cannot check it`);
        return openCart(url, { cache: indexedDbCache(cacheName), keyring, isNamedByContent: true });
      },
      cacheOf: (name) => new PinnedPacks(name),
    },
    cartoucheSharing,
  );
}
