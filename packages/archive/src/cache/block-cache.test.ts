import { createSite, expectSameBytes, noise } from "@cartouche/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildCart, openCart } from "../index.ts";
import { BlockCache } from "./block-cache.ts";
import { lengthOf } from "./cache-contents.ts";
import { release } from "./testing/cache-contract.ts";
import { memoryStorage } from "./testing/memory-storage.ts";
import { runTabs } from "./testing/run-tabs.ts";

async function setUp() {
  const storage = memoryStorage();
  const site = await createSite({ "game.cart": await buildCart(release(1)) });
  const visit = (options = {}) => openCart(site.url("game.cart"), { cache: new BlockCache(storage, {}), ...options });
  return { storage, site, visit };
}

test("a block that storage fails to read once is not thrown away", async () => {
  const { storage, site, visit } = await setUp();
  await using cart = await visit();
  await cart.prefetch();
  await site.configure({ down: "refuse" });
  await using offline = await visit();
  const { get } = storage;
  storage.get = () => Promise.reject(new Error("too many open files"));
  await expect(offline.read("art/30.png")).rejects.toMatchObject({ code: "network" });
  storage.get = get;
  expectSameBytes(await offline.read("art/30.png"), noise(20_000, 30));
});

test("cached files are read without waiting for one another, a bounded share at a time", async () => {
  const { storage, site, visit } = await setUp();
  const files = Array.from({ length: 24 }, (_, i) => [`${i}.png`, noise(1 << 20, i)]);
  await site.put("game.cart", await buildCart(files));
  await using cart = await visit();
  await cart.prefetch();
  await using returning = await visit();
  const { get } = storage;
  let [waitingBytes, mostBytes] = [0, 0];
  storage.get = async (table, keys) => {
    const bytes = keys.reduce((sum, key) => sum + lengthOf(key), 0);
    waitingBytes += bytes;
    mostBytes = Math.max(mostBytes, waitingBytes);
    return get(table, keys).finally(() => (waitingBytes -= bytes));
  };
  await Promise.all(files.map(async ([path, bytes]) => expectSameBytes(await returning.read(path), bytes)));
  expect(mostBytes).toBeGreaterThan(8 << 20);
  expect(mostBytes).toBeLessThan(20 << 20);
});

test("storage that hangs does not keep an abort waiting", async () => {
  const { storage, visit } = await setUp();
  const controller = new AbortController();
  storage.put = () => new Promise(() => controller.abort("gave up"));
  await expect(visit({ signal: controller.signal })).rejects.toBe("gave up");
});

test("tabs whose every storage call interleaves lose no complete version, and what they prefetch plays offline", () =>
  runTabs(async () => memoryStorage(), { seeds: 60, pausesUnderLock: true }));

test("blocks that are read are written after a pause, or at closing", async () => {
  const { storage, visit } = await setUp();
  const cart = await visit();
  // With the clock stopped no pause ever comes. Timers of no delay still run.
  const { setTimeout } = globalThis;
  const pauses = [];
  const spy = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementation((call, ms, ...rest) => (ms === 200 ? void pauses.push(call) : setTimeout(call, ms, ...rest)));
  for (const number of [30, 31]) await cart.read(`art/${number}.png`);
  expect(await storage.keys("blocks")).toHaveLength(0);
  await pauses.at(-1)();
  expect(await storage.keys("blocks")).toHaveLength(2);
  await cart.read("art/32.png");
  await cart.close();
  expect(await storage.keys("blocks")).toHaveLength(3);
});

test("prefetches of one moment share their requests and their looks at the storage", async () => {
  const { storage, site, visit } = await setUp();
  await using cart = await visit();
  await site.takeRequests();
  const prefetchEach = () => Promise.all(Array.from(cart.list(), ({ path }) => cart.prefetch([path])));
  await prefetchEach();
  expect(await site.requests()).toHaveLength(1);
  const exclusively = vi.spyOn(storage, "exclusively");
  await prefetchEach();
  expect(exclusively).toHaveBeenCalledOnce();
});

test("a tab whose opening went unrecorded does not replace a version that was seen after its own", async () => {
  const { storage, site, visit } = await setUp();
  const { put } = storage;
  await using first = await visit();
  await first.prefetch();
  await site.put("game.cart", await buildCart(release(2)));
  await using second = await visit();
  await site.put("game.cart", await buildCart(release(1)));
  storage.put = () => Promise.reject(new Error("full"));
  await using stale = await visit();
  storage.put = put;
  await stale.prefetch();
  expect((await new BlockCache(storage, {}).usage()).versions).toMatchObject([{ id: second.id }, { id: first.id }]);
});

test("blocks without their version's record are not said to play offline", async () => {
  const { storage, site, visit } = await setUp();
  await using first = await visit();
  await first.prefetch();
  await site.put("game.cart", await buildCart(release(2)));
  storage.put = () => Promise.reject(new Error("full"));
  await using cart = await visit();
  await cart.prefetch(["art/30.png"]);
  expect(cart.missingBytes(["art/30.png"])).toBeGreaterThan(0);
});
