import { collect, createSite, expectSameBytes, letters, noise } from "@cartouche/testing";
import { expect, test } from "vitest";
import { asyncDispose } from "../archive.ts";
import { buildCart, openCart } from "../index.ts";
import { PieceLoader } from "./piece-loader.ts";

const sprite = (i: number) => `${String(i).padStart(3, "0")}.png`;
const sprites = (count: number, size: number) =>
  Array.from({ length: count }, (_, i) => [sprite(i), noise(size, i)] as const);
const sent = (requests) => requests.reduce((bytes, { sentBytes }) => bytes + sentBytes, 0);
const startOf = ({ range }) => Number(/\d+/.exec(range)[0]);

/** An open pack, whose first request is forgotten. What came with that is padding. */
async function hosted(files, quirks = {}, options = {}) {
  const site = await createSite({ "game.cart": await buildCart([["!padding.png", noise(40_000, 999)], ...files]) });
  const cart = await openCart(site.url("game.cart"), { stallTimeoutMs: 60_000, ...options });
  await site.takeRequests();
  await site.configure(quirks);
  return { site, cart, [asyncDispose]: () => cart.close() };
}

test("reads of one moment share a request, across small gaps but not large ones", async () => {
  await using host = await hosted(sprites(200, 4000));
  await Promise.all(
    [10, 11, 13, 15, 190, 191].map(async (i) => {
      await Promise.resolve();
      return host.cart.read(sprite(i));
    }),
  );
  expect((await host.site.requests()).map(({ sentBytes }) => sentBytes).sort()).toEqual([24_000, 8000]);
});

test("gaps add no more than 2% once the requests are large enough to fill a link", async () => {
  await using host = await hosted(sprites(60, 6000));
  const wanted = Array.from({ length: 60 }, (_, i) => i).filter((i) => i % 6 < 5);
  await Promise.all(wanted.map((i) => host.cart.read(sprite(i))));
  expect(await host.site.requests()).toHaveLength(9);
  expect(sent(await host.site.requests())).toBe(1.02 * 50 * 6000);
});

test("files that share a block cost it once, also when read one after another", async () => {
  await using host = await hosted(Array.from({ length: 20 }, (_, i) => [`${i}.txt`, letters(1000, i)]));
  for (let i = 0; i < 20; i++) expectSameBytes(await host.cart.read(`${i}.txt`), letters(1000, i));
  expect(await host.site.requests()).toHaveLength(1);
});

test("a read settles as soon as its own bytes have come", async () => {
  await using host = await hosted(sprites(3, 50_000), { faults: [{ stallAfter: 60_000 }] });
  const reads = [0, 1, 2].map((i) => host.cart.read(sprite(i)));
  Promise.allSettled(reads);
  expectSameBytes(await reads[0], noise(50_000, 0));
  expect(await host.site.requests()).toMatchObject([{ open: true }]);
});

test("few requests are in flight, and higher priorities go first", async () => {
  const starts: number[] = [];
  let [open, mostOpen] = [0, 0];
  const spy = async (url, init) => {
    starts.push(startOf({ range: init.headers.Range }));
    mostOpen = Math.max(mostOpen, ++open);
    return fetch(url, init).finally(() => open--);
  };
  await using host = await hosted(sprites(80, 40_000), {}, { fetch: spy });
  await Promise.all(Array.from({ length: 20 }, (_, i) => host.cart.read(sprite(4 * i), { priority: i })));
  expect(starts.slice(1)).toEqual(starts.slice(1).sort((a, b) => b - a));
  expect(starts).toHaveLength(21);
  expect(mostOpen).toBeLessThanOrEqual(16);
});

test("more small requests are in flight, since sixteen would not fill a link", async () => {
  let [open, mostOpen] = [0, 0];
  const spy = async (url, init) => {
    mostOpen = Math.max(mostOpen, ++open);
    return fetch(url, init).finally(() => open--);
  };
  await using host = await hosted(sprites(160, 10_000), {}, { fetch: spy });
  await Promise.all(Array.from({ length: 30 }, (_, i) => host.cart.read(sprite(20 + 4 * i))));
  expect(mostOpen).toBe(30);
});

test("an urgent read does not wait for a prefetch to reach it", async () => {
  await using host = await hosted(sprites(30, 100_000), { faults: [{ stallAfter: 1000 }] });
  host.cart.prefetch().catch(() => {});
  await expect.poll(() => host.site.requests(), { timeout: 20_000 }).toHaveLength(1);
  expectSameBytes(await host.cart.read(sprite(29)), noise(100_000, 29));
});

test("a request is cancelled when its last read is aborted, and not before", async () => {
  await using host = await hosted(sprites(2, 50_000), { faults: [{ stallAfter: 1000 }] });
  const controllers = [new AbortController(), new AbortController()];
  const reads = controllers.map(({ signal }, i) => host.cart.read(sprite(i), { signal }).catch((reason) => reason));
  await expect.poll(() => host.site.requests(), { timeout: 20_000 }).toHaveLength(1);
  controllers[0].abort("first");
  expect(await reads[0]).toBe("first");
  expect(await host.site.requests()).toMatchObject([{ open: true }]);
  controllers[1].abort("second");
  expect(await reads[1]).toBe("second");
  await expect.poll(() => host.site.requests(), { timeout: 20_000 }).toMatchObject([{ open: false }]);
  expectSameBytes(await host.cart.read(sprite(0)), noise(50_000, 0));
});

test("a read that is aborted before it is sent costs nothing", async () => {
  await using host = await hosted(sprites(3, 100_000));
  const controller = new AbortController();
  const reads = [0, 1, 2].map((i) => host.cart.read(sprite(i), i === 1 ? { signal: controller.signal } : {}));
  controller.abort();
  await Promise.allSettled(reads);
  expect(sent(await host.site.requests())).toBe(200_000);
});

test("a prefetch reports the bytes on the wire, and later reads cost nothing", async () => {
  const files = [...sprites(10, 50_000), ["words.txt", letters(500_000)]];
  await using host = await hosted(files);
  const paths = files.map(([path]) => path);
  const totalBytes = host.cart.missingBytes(paths);
  const reports = [];
  await host.cart.prefetch(paths, { onProgress: (progress) => reports.push(progress) });
  await Promise.all(paths.map((path) => host.cart.read(path)));
  expect(await host.site.requests()).toMatchObject([{ sentBytes: totalBytes }]);
  expect(reports.length).toBeGreaterThan(10);
  expect(new Set(reports.map((progress) => progress.totalBytes))).toEqual(new Set([totalBytes]));
  expect(reports.findIndex(({ loadedBytes }) => loadedBytes === totalBytes)).toBe(reports.length - 1);
});

test("a prefetch fetches no more than may be held", async () => {
  await using host = await hosted(sprites(20, 100_000), {}, { maxHeldBytes: 550_000 });
  await host.cart.prefetch();
  expect(sent(await host.site.requests())).toBeLessThanOrEqual(550_000);
  expect(host.cart.missingBytes()).toBe(1_500_000);
});

test("a progress callback that throws fails its own read only", async () => {
  await using host = await hosted(sprites(1, 300_000));
  const onProgress = () => {
    throw new Error("no bar");
  };
  const results = await Promise.allSettled([host.cart.read(sprite(0), { onProgress }), host.cart.read(sprite(0))]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});

test("a part of a large file costs only its blocks", async () => {
  const film = noise(4_000_000);
  await using host = await hosted([["film.mp4", film]]);
  expectSameBytes(
    await host.cart.read("film.mp4", { offset: 2_000_000, length: 10 }),
    film.subarray(2_000_000, 2_000_010),
  );
  expect(sent(await host.site.requests())).toBe(131_072);
});

test("a stream that is not read stops fetching, and one that is takes few requests", async () => {
  const film = noise(12_000_000);
  await using host = await hosted([["film.mp4", film]]);
  const stream = host.cart.stream("film.mp4");
  const reader = stream.getReader();
  const { value } = await reader.read();
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(sent(await host.site.requests())).toBeLessThan(1_000_000);
  reader.releaseLock();
  expect(value.length + (await collect(stream)).length).toBe(film.length);
  expect(sent(await host.site.requests())).toBe(film.length);
  expect((await host.site.requests()).length).toBeLessThan(12);
});

test("a source with only read, size and close gets merged reads too", async () => {
  const pack = await buildCart(sprites(50, 4000));
  let reads = 0;
  const read = async (offset, length) => {
    reads++;
    return pack.slice(offset, offset + length);
  };
  await using cart = await openCart({ read, size: async () => undefined, close: async () => {} });
  await Promise.all(Array.from(cart.list(), ({ path }) => cart.read(path)));
  expect(reads).toBe(2);
});

test("a priority for each file still costs few requests", async () => {
  await using host = await hosted(sprites(200, 4000));
  await Promise.all(Array.from({ length: 200 }, (_, i) => host.cart.read(sprite(i), { priority: -i })));
  expect(await host.site.requests()).toHaveLength(4);
});

test("once a host is given up, the reads that are queued for it fail without attempts of their own", async () => {
  await using host = await hosted(sprites(90, 30_000), { faults: Array(500).fill({ status: 503 }) });
  const results = await Promise.allSettled(Array.from({ length: 30 }, (_, i) => host.cart.read(sprite(3 * i))));
  expect(new Set(results.map(({ reason }) => reason.code))).toEqual(new Set(["network"]));
  const [inFlight, attempts] = [16, 5];
  expect((await host.site.requests()).length).toBeLessThanOrEqual(inFlight * attempts);
});

test("a source whose slices are views, as a Buffer's are, still gives the caller a copy", async () => {
  class Viewing extends Uint8Array {
    slice = this.subarray;
  }
  const pack = await buildCart(sprites(2, 50_000));
  const read = async (offset, length) => new Viewing(pack.subarray(offset, offset + length));
  await using cart = await openCart({ read, size: async () => pack.length, close: async () => {} });
  (await cart.read(sprite(1))).fill(0);
  expectSameBytes(await cart.read(sprite(1)), noise(50_000, 1));
});

test("a read from the store fails, and does not hang, if there is no memory for its result", async () => {
  const store = { has: () => true, get: async () => new Uint8Array(1) };
  const loader = new PieceLoader({ place: () => ({ source: {}, offset: 0 }) }, undefined, store);
  const allocate = () => new Uint8Array(2 ** 53);
  await expect(loader.load([{ storedSize: 1, size: 1 }], { onProgress() {} }, allocate)).rejects.toThrow(RangeError);
});
