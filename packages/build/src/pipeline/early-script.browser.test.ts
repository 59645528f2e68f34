import { buildCart, describeCart, openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import { createSite, expectSameBytes, noise } from "@cartouche/testing";
import { expect, onTestFinished, test } from "vitest";
import { earlyScript } from "./early-script.ts";

const START = ["title/a.png", "title/b.png"];

async function release(seed = 0, startFileBytes = 100_000) {
  const files = { "later.png": noise(50_000, seed), [START[0]]: noise(startFileBytes, 1), [START[1]]: noise(9000, 2) };
  const pack = await buildCart(Object.entries(files), { scenes: [{ name: "title", files: START, start: true }] });
  await using cart = await openCart(pack);
  const { frontBytes, startBytes } = await describeCart(cart);
  return { files, pack, facts: { id: cart.id, frontBytes, startBytes } };
}

/** Runs the script as a new page would, and resolves once it has asked. */
async function runScript(request) {
  const forget = () => void delete globalThis.cartoucheEarly;
  forget();
  onTestFinished(forget);
  document.head.appendChild(Object.assign(document.createElement("script"), { text: earlyScript(request) })).remove();
  await expect.poll(() => Object.keys(globalThis.cartoucheEarly), { timeout: 20_000 }).toContain(request.url);
}

async function playStart(url, files, options = {}) {
  await using cart = await openCart(url, options);
  for (const path of START) expectSameBytes(await cart.read(path), files[path], path);
  return cart.traffic;
}

const rangesOf = async (site) => (await site.takeRequests()).map(({ range }) => range);

test.each([{}, { hideHeaders: true }, { ignoreRange: true }])(
  "on a host with %j, the index and the start take the one early request",
  async (quirks) => {
    const { files, pack, facts } = await release();
    const site = await createSite({ "game.cart": pack }, quirks);
    await runScript({ url: site.url("game.cart"), ...facts });
    const traffic = await playStart(site.url("game.cart"), files);
    const bytes = facts.frontBytes + facts.startBytes;
    expect(await rangesOf(site)).toEqual([`bytes=0-${bytes - 1}`]);
    expect(traffic.requests).toBe(1);
    expect(traffic.receivedBytes).toBeGreaterThanOrEqual(bytes);
  },
);

test("the index is usable as soon as it has arrived, and a reply that stalls is resumed", async () => {
  const { files, pack, facts } = await release();
  const site = await createSite({ "game.cart": pack }, { faults: [{ stallAfter: 4096 }] });
  await runScript({ url: site.url("game.cart"), ...facts });
  await using cart = await openCart(site.url("game.cart"), { stallTimeoutMs: 1500 });
  expect(cart.traffic.requests).toBe(1);
  // Those bytes may come in several chunks, of which the first holds the index.
  expect(cart.traffic.receivedBytes).toBeLessThanOrEqual(4096);
  expectSameBytes(await cart.read(START[0]), files[START[0]]);
});

test("a start larger than a browser buffers arrives although nobody reads it", async () => {
  const { pack, facts } = await release(0, 16_000_000);
  const site = await createSite({ "game.cart": pack });
  await runScript({ url: site.url("game.cart"), ...facts });
  await expect
    .poll(() => site.requests(), { timeout: 30_000 })
    .toMatchObject([{ sentBytes: facts.frontBytes + facts.startBytes }]);
});

test.each([{ status: 404 }, { status: 503 }, { dropAfter: 10 }, { dropAfter: 50_000 }])(
  "an early request that ends in %j gives way to ordinary ones",
  async (fault) => {
    const { files, pack, facts } = await release();
    const site = await createSite({ "game.cart": pack }, { faults: [fault] });
    await runScript({ url: site.url("game.cart"), ...facts });
    const { requests } = await playStart(site.url("game.cart"), files);
    expect(requests).toBe((await rangesOf(site)).length);
  },
);

test("a reply that holds another release than the page's is not used", async () => {
  const [last, current] = [await release(5, 70_000), await release()];
  const site = await createSite({ "game.cart": last.pack });
  await runScript({ url: site.url("game.cart"), ...current.facts });
  await globalThis.cartoucheEarly[site.url("game.cart")];
  await site.put("game.cart", current.pack);
  await playStart(site.url("game.cart"), current.files);
});

test("a returning player asks for the header alone, and for just the index of a new release", async () => {
  const [first, second] = [await release(), await release(5)];
  const site = await createSite({ "1.cart": first.pack, "2.cart": second.pack });
  const cacheName = crypto.randomUUID();
  onTestFinished(() => void indexedDB.deleteDatabase(`cartouche:${cacheName}`));
  const visit = async (name, { files, facts }) => {
    await runScript({ url: site.url(name), cacheName, ...facts });
    await playStart(site.url(name), files, { cache: indexedDbCache(cacheName) });
    return rangesOf(site);
  };
  expect(await visit("1.cart", first)).toEqual([`bytes=0-${first.facts.frontBytes + first.facts.startBytes - 1}`]);
  expect(await visit("1.cart", first)).toEqual(["bytes=0-51"]);
  expect(await visit("2.cart", second)).toEqual([`bytes=0-${second.facts.frontBytes - 1}`]);
});

test("no name can end the script's element or depend on the page's charset", () => {
  const text = earlyScript({
    url: "é</script>\n.cart",
    id: "00",
    frontBytes: 1,
    startBytes: 0,
    cacheName: "<!--\u2028",
  });
  expect(text).toMatch(/^[ -~]+$/);
  expect(text).not.toMatch(/<[/!]/);
});
