import { createSite } from "@cartouche/testing";
import { expect, test } from "vitest";
import { openCart } from "../index.ts";
import { BlockCache } from "./block-cache.ts";
import { PinnedPacks } from "./pinned-packs.ts";
import { memoryStorage } from "./testing/memory-storage.ts";
import { sceneRelease } from "./testing/scene-game.ts";

async function setUp() {
  const storage = memoryStorage();
  const cache = new BlockCache(storage, {});
  const site = await createSite({ "1.cart": await sceneRelease(1), "2.cart": await sceneRelease(2) });
  const urls = [site.url("2.cart"), site.url("1.cart")];
  async function prefetch(number: number, scene?: string): Promise<void> {
    await using cart = await openCart(site.url(`${number}.cart`), { cache });
    await cart.prefetch(scene === undefined ? undefined : cart.scene(scene));
  }
  return { cache, site, urls, prefetch, packs: new PinnedPacks(storage) };
}

test("a pinned pack outlasts a later one's completion, until it is no longer pinned", async () => {
  const { cache, urls, prefetch, packs } = await setUp();
  const stored = async () => (await cache.usage()).versions.map(({ url }) => url);
  await prefetch(1);
  await packs.pin(urls);
  await prefetch(2, "title");
  expect(await packs.choose(urls)).toBe(urls[1]);
  await prefetch(2);
  expect([await stored(), await packs.choose(urls)]).toEqual([urls, urls[0]]);
  await packs.pin([urls[0]!]);
  expect(await stored()).toEqual([urls[0]]);
});

test.each([false, true])(
  "a pack that is named by its content opens once it is removed, and lacks files as `changed` (fallback page: %s)",
  async (fallbackPage) => {
    const { cache, prefetch, site } = await setUp();
    await prefetch(1, "title");
    await site.remove("1.cart");
    await site.configure({ fallbackPage });
    await expect(openCart(site.url("1.cart"), { cache })).rejects.toThrow();
    await using cart = await openCart(site.url("1.cart"), { cache, isNamedByContent: true });
    expect(await cart.read("title/new.png")).toHaveLength(10_000);
    await expect(cart.read("title@phone/new.png")).rejects.toMatchObject({ code: "changed" });
  },
);
