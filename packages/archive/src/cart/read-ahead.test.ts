import { collect, createSite, expectSameBytes, noise } from "@cartouche/testing";
import { describe, expect, test } from "vitest";
import { asyncDispose } from "../archive.ts";
import { BlockCache } from "../cache/block-cache.ts";
import { memoryStorage } from "../cache/testing/memory-storage.ts";
import { buildCart, describeCart, diffCarts, openCart, verifyCart } from "../index.ts";

const FILE_BYTES = 20_000;
const folder = (name: string, count = 10) => Array.from({ length: count }, (_, i) => `${name}/${i}.png`);
const [common, desktop, phone, forest, cave, monsters] = [
  "common",
  "desktop",
  "phone",
  "forest",
  "cave",
  "monsters",
].map((name) => folder(name));
/** Neither folder's files are together in the order of use, and the two scenes meet the monsters in opposite orders. */
const SCENES = [
  { name: "title", files: [...common, ...desktop], start: true },
  { name: "title@phone", files: [...common, ...phone], start: true },
  { name: "forest", files: forest.flatMap((path, i) => [path, monsters[i]]), streamed: ["music.ogg"] },
  { name: "cave", files: cave.flatMap((path, i) => [monsters.at(-1 - i), path]) },
];

const sent = (requests) => requests.reduce((bytes, { sentBytes }) => bytes + sentBytes, 0);
const spanOf = ({ range }) => range.match(/\d+/g).map(Number);

function expectNoByteTwice(requests) {
  const spans = requests.map(spanOf).sort(([a], [b]) => a - b);
  for (const [i, [start]] of spans.entries()) expect(start).toBeGreaterThan(spans[i - 1]?.[1] ?? -1);
}

async function hosted(options = {}, scenes = SCENES, others = [], fileBytes = FILE_BYTES) {
  const paths = new Set([...scenes.flatMap(({ files, streamed = [] }) => [...files, ...streamed]), "credits.png"]);
  const files = new Map([...Array.from(paths, (path, i) => [path, noise(fileBytes, i)]), ...others]);
  const site = await createSite({ "game.cart": await buildCart(files, { scenes }) });
  const open = () => openCart(site.url("game.cart"), { stallTimeoutMs: 60_000, ...options });
  const cart = await open();
  const readInTurn = async (wanted, from = cart) => {
    for (const path of wanted) expectSameBytes(await from.read(path), files.get(path), path);
  };
  return { site, cart, open, readInTurn, [asyncDispose]: () => cart.close() };
}

test("scene gives a new list of the files and then the streamed ones, and suggests a name", async () => {
  await using game = await hosted();
  game.cart.scene("forest").length = 0;
  expect(game.cart.scene("forest")).toEqual([...SCENES[2].files, "music.ogg"]);
  expect(() => game.cart.scene("forrest")).toThrow(
    expect.objectContaining({ code: "not-found", message: expect.stringMatching(/scene "forrest".*mean "forest"/) }),
  );
});

describe.each([
  ["without a cache", () => ({})],
  ["with a cache", () => ({ cache: new BlockCache(memoryStorage(), {}) })],
])("%s", (_, optionsOf) => {
  // Their index and their hashes are each more than the first request brings.
  const many = Array.from({ length: 2500 }, (_, i) => [`z/${noise(8, i).join("")}.png`, noise(4, i)]);

  test.each([
    ["small", []],
    ["large", many],
  ])("opening and the start scene are two requests, with a %s index", async (_, others) => {
    await using game = await hosted(optionsOf(), [SCENES[0], SCENES[2]], others);
    await game.readInTurn(SCENES[0].files);
    const requests = await game.site.requests();
    expect(requests).toHaveLength(2);
    expect(sent(requests)).toBe(describeCart(game.cart).frontBytes + 20 * FILE_BYTES);
  });

  test("a phone never fetches the desktop's pictures", async () => {
    await using game = await hosted(optionsOf());
    await game.readInTurn(SCENES[1].files);
    const requests = await game.site.requests();
    expect(requests).toHaveLength(3);
    expect(sent(requests)).toBe(describeCart(game.cart).frontBytes + 20 * FILE_BYTES);
  });

  test.each([2, 3])("later scene %i, read one file after another, is at most three requests", async (number) => {
    await using game = await hosted(optionsOf(), SCENES, [], 100_000);
    await game.site.takeRequests();
    await game.readInTurn(SCENES[number].files);
    const requests = await game.site.requests();
    expect(requests.length).toBeLessThanOrEqual(3);
    expect(sent(requests)).toBe(20 * 100_000);
  });

  test("a file of two scenes brings what both have, and a file of none brings nothing", async () => {
    await using game = await hosted(optionsOf());
    await game.site.takeRequests();
    await game.readInTurn(["credits.png", monsters[3]]);
    await expect.poll(() => game.cart.missingBytes(monsters), { timeout: 20_000 }).toBe(0);
    expect(sent(await game.site.requests())).toBe(11 * FILE_BYTES);
  });

  test("reads of a scene at one moment are one request, whatever their priorities", async () => {
    await using game = await hosted(optionsOf(), [
      { name: "a", files: common },
      { name: "b", files: forest },
    ]);
    await game.site.takeRequests();
    await Promise.all(forest.map((path, i) => game.cart.read(path, { priority: i % 3 })));
    expect(await game.site.requests()).toHaveLength(1);
  });

  test("it stays within maxHeldBytes, and a larger scene comes in parts, each byte once", async () => {
    const scenes = [SCENES[0], { name: "big", files: folder("big", 50) }];
    await using game = await hosted({ ...optionsOf(), maxHeldBytes: 250_000 }, scenes);
    await game.site.takeRequests();
    await game.readInTurn(["big/0.png"]);
    const [[start, last], ...others] = (await game.site.requests()).map(spanOf);
    expect(others).toEqual([]);
    expect(last - start).toBeGreaterThan(200_000);
    expect(last - start).toBeLessThan(250_000);
    await game.readInTurn(scenes[1].files);
    expect((await game.site.requests()).length).toBeLessThanOrEqual(5);
    expectNoByteTwice(await game.site.requests());
  });
});

test("a returning player makes one small request", async () => {
  await using game = await hosted({ cache: new BlockCache(memoryStorage(), {}) });
  await game.readInTurn(SCENES[0].files);
  await game.cart.close();
  await game.site.takeRequests();
  await using again = await game.open();
  await game.readInTurn(SCENES[0].files, again);
  expect(await game.site.requests()).toMatchObject([{ sentBytes: 52 }]);
});

test("a cached scene is read ahead too, as far as the recent files reach", async () => {
  await using game = await hosted({ cache: new BlockCache(memoryStorage(), {}) }, [SCENES[0]], [], 1_000_000);
  await game.cart.prefetch();
  await using again = await game.open();
  await game.readInTurn(common.slice(0, 1), again);
  const blocksPerFile = Math.ceil(1_000_000 / (128 << 10));
  await expect.poll(() => again.traffic.cacheHits).toBeGreaterThan(6 * blocksPerFile);
  expect(again.traffic.cacheHits).toBeLessThan(10 * blocksPerFile);
});

test("an awaited read goes before the rest of its scene, and its progress is its own", async () => {
  const starts: number[] = [];
  const spy = (url, init) => {
    starts.push(spanOf({ range: init.headers.Range })[0]);
    return fetch(url, init);
  };
  await using game = await hosted({ fetch: spy }, SCENES, [], 100_000);
  const totals = new Set();
  await game.cart.read(monsters[8], { onProgress: ({ totalBytes }) => totals.add(totalBytes) });
  expect(starts).toHaveLength(3);
  expect(starts[1] - starts[2]).toBe(800_000);
  expect([...totals]).toEqual([100_000]);
});

test.each(["read", "prefetch"])("a scene's bytes that a %s has asked for are awaited, however far off", async (how) => {
  await using game = await hosted({}, SCENES, [], 100_000);
  await game.site.takeRequests();
  await game.site.configure({ bytesPerSecond: 20e6 });
  await new Promise<void>((onProgress) => {
    if (how === "read") game.cart.read(monsters[0], { onProgress });
    else game.cart.prefetch(monsters, { onProgress });
  });
  await game.readInTurn([monsters[9]]);
  expect(await game.site.requests()).toHaveLength(1);
});

test("an awaited read still overtakes a prefetch of the whole pack", async () => {
  await using game = await hosted({}, SCENES, [], 100_000);
  await game.site.takeRequests();
  await game.site.configure({ bytesPerSecond: 2e6 });
  await new Promise((onProgress) => game.cart.prefetch(undefined, { onProgress }).catch(() => {}));
  await game.readInTurn([cave[9]]);
  const [whole, ...later] = (await game.site.requests()).map(spanOf);
  // The read has asked again for bytes that the prefetch had yet to reach.
  expect(later.filter(([start, end]) => start > whole[0] && end <= whole[1])).not.toEqual([]);
});

test("read-ahead that fails is heard of by nobody, and is tried again at the next read", async () => {
  await using game = await hosted({}, SCENES, [], 100_000);
  await game.site.configure({ faults: [{ status: 400 }] });
  await expect(game.cart.read(monsters[0])).rejects.toMatchObject({ code: "network" });
  await game.site.takeRequests();
  await game.readInTurn(monsters);
  expect(await game.site.requests()).toHaveLength(1);
});

test("closing cancels read-ahead", async () => {
  await using game = await hosted({}, SCENES, [], 100_000);
  await game.site.takeRequests();
  await game.site.configure({ faults: [{ stallAfter: 150_000 }] });
  await game.readInTurn([monsters[0]]);
  await game.cart.close();
  await expect.poll(() => game.site.requests(), { timeout: 20_000 }).toMatchObject([{ open: false }]);
});

test.each([
  ["a read with readAhead off", { readAhead: false }, (cart) => cart.read(forest[0])],
  ["a prefetch", {}, (cart) => cart.prefetch([forest[0]])],
  ["a stream of a streamed file", {}, (cart) => collect(cart.stream("music.ogg"))],
  [
    "a read that was aborted",
    {},
    (cart) => cart.read(cave[0], { signal: AbortSignal.abort() }).catch(() => cart.read("credits.png")),
  ],
])("%s fetches one file", async (_, options, act) => {
  await using game = await hosted(options);
  await game.site.takeRequests();
  await act(game.cart);
  expect((await game.site.requests()).map(spanOf).map(([start, last]) => last + 1 - start)).toEqual([FILE_BYTES]);
});

test("a comparison reads only the files that it must, and a check reads each block once", async () => {
  await using game = await hosted();
  await game.site.takeRequests();
  await diffCarts(game.cart, await openCart(await buildCart([[forest[0], noise(FILE_BYTES, 999)]])));
  expect(sent(await game.site.takeRequests())).toBe(FILE_BYTES);
  await verifyCart(game.cart);
  expectNoByteTwice(await game.site.requests());
});
