import { expectSameBytes, letters, noise, utf8 } from "@cartouche/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { buildCart, describeCart, diffCarts, openCart, verifyCart } from "../index.ts";
import { comparePaths, normalizePath } from "../paths/paths.ts";

const sizeOf = async (files) => describeCart(await openCart(await buildCart(files))).dataBytes;

test("any set of files comes back as it went in", async () => {
  const name = fc.oneof(
    fc.constantFrom("a", "b", "a.png", "é", "\ufeff"),
    fc.string({ unit: "binary", minLength: 1, maxLength: 6 }),
  );
  const path = fc
    .array(name, { minLength: 1, maxLength: 3 })
    .map((names) => normalizePath(names.join("/")))
    .filter((path) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(path));
  const size = fc.oneof(fc.nat(300), fc.constantFrom(65_535, 65_536, 65_537, 131_072, 131_073));
  const content = fc.tuple(fc.constantFrom(noise, letters), size, fc.nat(2)).map(([make, ...args]) => make(...args));
  const files = fc.uniqueArray(fc.tuple(path, content), { selector: ([path]) => path, maxLength: 12 });
  const roundTrips = async (files) => {
    const cart = await openCart(await buildCart(files));
    expect(Array.from(cart.list(), ({ path }) => path)).toEqual(files.map(([path]) => path).sort(comparePaths));
    for (const [path, bytes] of files) expectSameBytes(await cart.read(path), bytes);
    await verifyCart(cart);
  };
  await fc.assert(fc.asyncProperty(files, roundTrips), { seed: 1, numRuns: 40 });
});

test("thousands of files span pages of both kinds, and long paths fit", async () => {
  const files = Array.from({ length: 1500 }, (_, i) => [
    `${i % 7}/${i % 3 ? i : `${i}`.padEnd(4000, "x")}.png`,
    utf8(`${i}`),
  ]);
  const cart = await openCart(await buildCart(files));
  const results = await Promise.all(files.map(([path]) => cart.read(path)));
  expect(results.join()).toBe(files.map(([, bytes]) => bytes).join());
  expect([...cart.list("3")]).toHaveLength(214);
});

test("neither the order of the files nor the way that they arrive changes the pack", async () => {
  const [big, small] = [letters(300_000), utf8("héllo")];
  async function* otherWay() {
    yield ["./b\\small.txt", "héllo"];
    yield ["c.png", new Blob([big])];
    const reused = new Uint8Array(7000);
    let at = 0;
    const pull = (stream) => {
      const part = big.subarray(at, at + reused.length);
      at += part.length;
      reused.set(part);
      return part.length > 0 ? stream.enqueue(reused.subarray(0, part.length)) : stream.close();
    };
    yield ["a.txt", new ReadableStream({ pull }, { highWaterMark: 0 })];
  }
  expectSameBytes(
    await buildCart(otherWay()),
    await buildCart([
      ["a.txt", big],
      ["b/small.txt", small],
      ["c.png", big],
    ]),
  );
});

test("media is stored, the rest is deflated, and what does not shrink is stored too", async () => {
  expect(await sizeOf([["a.PNG", letters(100_000)]])).toBe(100_000);
  expect(await sizeOf([["a.txt", letters(100_000)]])).toBeLessThan(65_000);
  expect(await sizeOf([["a.bin", noise(100_000)]])).toBe(100_000);
});

test("equal files are stored once, unless a small one's twin is far away", async () => {
  const between = ["b/film.mp4", noise(200_000, 9)];
  expect(await sizeOf([["a/1.png", noise(50_000)], between, ["c/1.png", noise(50_000)]])).toBe(250_000);
  expect(await sizeOf([["b/1.png", noise(1000)], between, ["b/z.png", noise(1000)]])).toBe(201_000);
  expect(await sizeOf([["a/1.png", noise(1000)], between, ["c/1.png", noise(1000)]])).toBe(202_000);
});

test("editing, adding or removing one small file costs one shared block, or two", async () => {
  const files = Array.from({ length: 600 }, (_, i) => [`text/${i}.txt`, letters(2000, i)]);
  const before = await openCart(await buildCart(files));
  const edits = [
    [files.with(300, ["text/300.txt", letters(2100, 1000)]), { changed: ["text/300.txt"] }],
    [files.with(300, ["text/300.txt", letters(2000, 1000)]), { changed: ["text/300.txt"] }],
    [[...files, ["text/1a.txt", letters(2000, 1000)]], { added: ["text/1a.txt"] }],
    [files.slice(1), { removed: ["text/0.txt"] }],
  ];
  for (const [edited, expected] of edits) {
    const { downloadBytes, ...paths } = await diffCarts(before, await openCart(await buildCart(edited)));
    expect(paths).toEqual({ added: [], removed: [], changed: [], ...expected });
    expect(downloadBytes).toBeLessThan(80_000);
  }
});

test.each([
  ["records", (i) => `{ "id": ${i}, "text": "The same long sentence in every one of the records" },`],
  ["a sparse tile layer", (i) => `    ${Math.imul(i, i ^ 0x5bd1e995) % 23 ? 0 : 1},`],
])("a line put into a large file of %s costs a block or two", async (_, lineOf) => {
  let text = "";
  for (let i = 0; text.length < 1_500_000; i++) text += `${lineOf(i)}\n`;
  const open = async (text) => openCart(await buildCart([["a.json", text]]));
  const [before, after] = [await open(text), await open(`${text.slice(0, 9000)}a new line\n${text.slice(9000)}`)];
  const { dataBytes, blockCount, frontBytes } = describeCart(after);
  expect((await diffCarts(before, after)).downloadBytes - frontBytes).toBeLessThan((2 * dataBytes) / blockCount);
});

test("no picture or sound is downloaded again when scenes gain a file or change their order", async () => {
  const files = Array.from({ length: 24 }, (_, i) => [`${i}.${["wav", "svg", "bmp", "png"][i % 4]}`, letters(3000, i)]);
  const paths = files.map(([path]) => path);
  const open = async (listed) => openCart(await buildCart(files, { scenes: [{ name: "a", files: listed }] }));
  const after = await open(paths.slice(0, 13).reverse());
  expect((await diffCarts(await open(paths.slice(0, 10)), after)).downloadBytes).toBe(describeCart(after).frontBytes);
});

test.each(["", "a//b", "a/", "../a", "a/./b", "a\0b", "\ud800"])("the path %j is refused", async (path) => {
  await expect(buildCart([[path, "x"]])).rejects.toMatchObject({ code: "invalid-path" });
});

test("a path that is too long, or given twice in any spelling, is refused", async () => {
  await expect(buildCart([["é".repeat(2049), "x"]])).rejects.toMatchObject({ code: "limit" });
  await expect(
    buildCart([
      ["é", "1"],
      ["./é".normalize("NFD"), "2"],
    ]),
  ).rejects.toMatchObject({ code: "exists" });
});

test("content that is not bytes is the caller's mistake", async () => {
  await expect(buildCart([["a", 12]])).rejects.toBeInstanceOf(TypeError);
});
