import { copyFile, readdir, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { archiveContract, createSite, expectSameBytes, letters, noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { describe, expect, test } from "vitest";
import { buildCart, openCart, verifyCart } from "../index.ts";
import { fileSource, isOutputFile, temporaryPath, writeCart } from "./internal/index.ts";

const volumeBytes = 200_000;
const filesOf = (seed: number, count = 6) =>
  Array.from({ length: count }, (_, i) => [`${i}.png`, noise(90_000, seed + i)] as const);

async function written(files = filesOf(1), options = { volumeBytes }) {
  const folder = await temporaryFolder();
  const path = join(folder, "game.cart");
  return { folder, path, volumes: await writeCart(path, files, options) };
}

archiveContract("A pack in a file", async (files) => openCart(fileSource((await written(files, {})).path)));
archiveContract("A pack in volumes", async (files) => openCart(fileSource((await written(files)).path)));

test("the file has the same bytes as a pack built in memory", async () => {
  const files = [...filesOf(1), ["a.txt", letters(500)], ["b.txt", letters(300_000)]];
  expectSameBytes(await readFile((await written(files, {})).path), await buildCart(files));
});

test("a failure leaves the old pack whole, and nothing beside it", async () => {
  const { folder, path } = await written();
  const [names, old] = [await readdir(folder), await readFile(path)];
  async function* failing() {
    yield ["big.txt", letters(2_000_000)];
    throw new Error("the source broke");
  }
  await expect(writeCart(path, failing())).rejects.toThrow("the source broke");
  await expect(writeCart(path, filesOf(9), { volumeBytes: 1000 })).rejects.toMatchObject({ code: "limit" });
  await expect(writeCart(path, filesOf(9), { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  expect(await readdir(folder)).toEqual(names);
  expectSameBytes(await readFile(path), old);
});

test("a name may be as long as the file system allows", async () => {
  const path = join(await temporaryFolder(), `${"é".repeat(124)}.cart`);
  expect(await writeCart(path, filesOf(1), { volumeBytes })).toHaveLength(4);
});

test("isOutputFile knows the output, its volumes and its temporary files", () => {
  const names = [
    "game.cart",
    "game.12.cart",
    basename(temporaryPath("game.cart")),
    "game.x.cart",
    "game2.cart",
    "dlc/game.cart",
  ];
  expect(names.filter((name) => isOutputFile("out/game.cart", `out/${name}`))).toEqual(names.slice(0, 3));
});

describe("volumes", () => {
  test("none is larger than asked, and a pack that fits is not cut", async () => {
    const { folder, volumes } = await written();
    expect((await readdir(folder)).sort()).toEqual(["game.1.cart", "game.2.cart", "game.3.cart", "game.cart"]);
    for (const { path, size } of volumes) expect((await readFile(path)).length).toBe(size);
    expect(Math.max(...volumes.map(({ size }) => size))).toBeLessThanOrEqual(volumeBytes);
    expect((await written(filesOf(1, 2))).volumes).toHaveLength(1);
  });

  test("they are cut along scenes: the start is volume 1, and only small sets share one", async () => {
    const files = [...filesOf(1), ["a.png", noise(100, 8)], ["b.png", noise(100, 9)]];
    const scenes = [
      { name: "title", files: ["4.png"], start: true },
      { name: "forest", files: ["1.png"] },
      { name: "a", files: ["a.png"] },
      { name: "b", files: ["b.png"] },
    ];
    const { volumes } = await written(files, { volumeBytes, scenes });
    expect(volumes.slice(1).map(({ size }) => size - 32)).toEqual([90_000, 90_000, 200, 180_000, 180_000]);
    expectSameBytes(new Uint8Array(await readFile(volumes[1].path)).slice(32), files[4][1]);
  });

  test("a shorter pack removes the volumes left over, and no other file", async () => {
    const { folder, path } = await written();
    await writeFile(join(folder, "game.4.cart"), "someone's notes");
    await writeCart(path, filesOf(1, 1), { volumeBytes });
    expect((await readdir(folder)).sort()).toEqual(["game.4.cart", "game.cart"]);
  });

  test.each([
    ["missing", "not-found", (path: string) => rm(path)],
    ["cut short", "truncated", (path: string) => truncate(path, 1000)],
    [
      "of another version",
      "changed",
      async (path: string) => copyFile((await written(filesOf(50))).volumes[2].path, path),
    ],
    ["under another's number", "changed", (path: string) => copyFile(path.replace(".2.", ".1."), path)],
  ])("one that is %s is named, and the others still read", async (_, code, spoil) => {
    const { path, volumes } = await written();
    await spoil(volumes[2].path);
    await using cart = await openCart(fileSource(path));
    const error = { code, message: expect.stringContaining("game.2.cart") };
    await expect(cart.read("2.png")).rejects.toMatchObject(error);
    await expect(verifyCart(cart)).rejects.toMatchObject(error);
    expectSameBytes(await cart.read("0.png"), noise(90_000, 1));
  });

  test("another pack that has a volume's name is not overwritten", async () => {
    const other = await buildCart([["a", "b"]]);
    const folder = await temporaryFolder([["level.1.cart", other]]);
    await expect(writeCart(join(folder, "level.cart"), filesOf(1), { volumeBytes })).rejects.toMatchObject({
      code: "exists",
    });
    expect(await readdir(folder)).toEqual(["level.1.cart"]);
  });

  test("from bytes alone they cannot be found, and a later one does not open", async () => {
    const { path, volumes } = await written();
    await expect(openCart(await readFile(path))).rejects.toMatchObject({ code: "unsupported" });
    await expect(openCart(fileSource(volumes[1].path))).rejects.toThrow(/later volume/);
  });

  test.each([{}, { ignoreRange: true }])("a host with %j is asked only for those that are needed", async (quirks) => {
    const { folder } = await written();
    const site = await createSite({}, { ...quirks, fallbackPage: true });
    for (const name of ["game.cart", "game.3.cart"]) await site.put(name, await readFile(join(folder, name)));
    await using cart = await openCart(`${site.url("game.cart")}?v=1`);
    await Promise.all([cart.read("4.png"), cart.read("5.png", { priority: quirks.ignoreRange ? 1 : 0 })]);
    expect((await site.requests()).map(({ path }) => path)).toEqual(["game.cart", "game.3.cart"]);
    await expect(cart.read("0.png")).rejects.toThrow(/game\.1\.cart.*web page/);
  });
});
