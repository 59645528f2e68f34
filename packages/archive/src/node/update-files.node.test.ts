import { copyFile, readdir, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { expectSameBytes, noise, readFixture } from "@cartouche/testing";
import { startHost, temporaryFolder } from "@cartouche/testing/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { FIXTURE_FILES, NEXT_FIXTURE_FILES } from "../cart/testing/fixture-files.ts";
import { ArchiveError, diffCarts, openCart, verifyCart } from "../index.ts";
import { directoryCache, fileSource, loadPreviousCart, writeCart } from "./index.ts";
import { isOutputFile } from "./write-cart.ts";

const PICTURE_BYTES = 10_000;
const volumeBytes = 70_000;

/** Thirty pictures, of which every fifth is drawn again in each release after the first. */
const filesOf = (release: number) =>
  Array.from({ length: 30 }, (_, i) => [`${10 + i}.png`, noise(PICTURE_BYTES, i % 5 ? i : 100 * release + i)]);

/** Writes a release into a new folder, or over the one before. */
async function release(files, last = undefined, options = {}) {
  const folder = options.folder ?? (await temporaryFolder());
  const path = join(folder, "game.cart");
  const previous = last && (await loadPreviousCart(fileSource(last.path)));
  const written = await writeCart(path, files, { ...options, previous });
  const updates = written.filter(({ path }) => /update\d/.test(basename(path)));
  await using cart = await openCart(fileSource(path));
  return { folder, path, id: cart.id, updates, size: written[0].size };
}

describe("the writer", () => {
  test("gathers the blocks that the last release lacks, at the cost of a few bytes to the pack", async () => {
    const { folder, updates, size } = await release(filesOf(2), await release(filesOf(1)));
    expect(updates).toEqual([{ path: join(folder, "game.update1.cart"), size: 32 + 6 * PICTURE_BYTES }]);
    const changed = filesOf(2).filter((_, i) => i % 5 === 0);
    expectSameBytes(
      new Uint8Array(await readFile(updates[0].path)).slice(32),
      new Uint8Array(Buffer.concat(changed.map(([, bytes]) => bytes))),
    );
    expect(size - (await release(filesOf(2))).size).toBeLessThan(50);
    expect(isOutputFile(join(folder, "game.cart"), updates[0].path)).toBe(true);
  });

  test("makes no update file larger than a volume", async () => {
    const { updates } = await release(filesOf(2), await release(filesOf(1)), { volumeBytes: 45_000 });
    expect(updates.map(({ size }) => size)).toEqual([40_032, 20_032]);
  });

  test.each([{}, { volumeBytes: 45_000 }])("keeps the id and the update if nothing changed: %j", async (options) => {
    const first = await release(filesOf(1), undefined, options);
    expect(await release(filesOf(1), first, options)).toMatchObject({ id: first.id, updates: [] });
    const second = await release(filesOf(2), first, options);
    const again = await release(filesOf(2), second, options);
    expect(again.id).toBe(second.id);
    expect(await readFile(again.updates[0].path)).toEqual(await readFile(second.updates[0].path));
  });

  test("writes none for a pack that is all new, and removes the one left over", async () => {
    const second = await release(filesOf(2), await release(filesOf(1)));
    await release([["a.png", noise(100)]], second, { folder: second.folder });
    expect(await readdir(second.folder)).toEqual(["game.cart"]);
  });

  test("writes none for an update that is large and most of the pack", async () => {
    const files = [...filesOf(1), ["film.mp4", noise(9_000_000)]];
    expect((await release(files, await release(filesOf(1)))).updates).toEqual([]);
  });

  test("overwrites no other file that has its name", async () => {
    const first = await release(filesOf(1));
    await writeFile(join(first.folder, "game.update1.cart"), "someone's notes");
    await expect(release(filesOf(2), first, { folder: first.folder, volumeBytes })).rejects.toMatchObject({
      code: "exists",
    });
  });
});

/** A player with a cache. A visit reads files one after another, or else prefetches, and gives its requests. */
async function newPlayer(quirks = {}) {
  const cache = directoryCache(await temporaryFolder());
  const host = await startHost({ folder: await temporaryFolder(), quirks });
  onTestFinished(() => host.close());
  return async ({ folder }, files = undefined, options = {}) => {
    Object.assign(host, { folder, requests: [] });
    await using cart = await openCart(`${host.url}game.cart`, { cache, ...options });
    for (const [path, bytes] of files ?? []) expectSameBytes(await cart.read(path), bytes, path);
    if (!files) await cart.prefetch();
    expect(cart.missingBytes(files?.map(([path]) => path))).toBe(0);
    const bytes = host.requests.reduce((sum, { sentBytes }) => sum + sentBytes, 0);
    return { paths: host.requests.map(({ path }) => path), bytes };
  };
}

const SPOILERS = {
  missing: (path) => rm(path),
  "cut short": (path) => truncate(path, 25_000),
  altered: async (path) => writeFile(path, (await readFile(path)).fill(0, 50_000, 50_010)),
  "another release's": async (path) =>
    copyFile((await release(filesOf(5), await release(filesOf(4)))).updates[0].path, path),
};

describe("a returning player", () => {
  const third = (n) => filesOf(1).flatMap(([path], i) => (i % 3 === n ? [path] : []));
  const scenes = [0, 1, 2].map((n) => ({ name: `${n}`, files: third(n), start: n === 0 }));

  test.each([
    ["reads in turn", {}, filesOf(2)],
    ["reads scenes in turn", { scenes }, filesOf(2).slice(1)],
    ["prefetches", {}, undefined],
  ])("who %s gets all new blocks in the third request", async (_, options, read) => {
    const [visit, first] = [await newPlayer(), await release(filesOf(1), undefined, options)];
    await visit(first);
    const { paths } = await visit(await release(filesOf(2), first, options), read);
    expect(paths).toEqual(["game.cart", "game.cart", "game.update1.cart"]);
  });

  test.each([true, false])(
    "on a host that ignores Range downloads what diffCarts says (previous: %s)",
    async (given) => {
      const [visit, first] = [
        await newPlayer({ ignoreRange: true }),
        await release(filesOf(1), undefined, { volumeBytes }),
      ];
      await visit(first);
      const second = await release(filesOf(2), given ? first : undefined, { volumeBytes });
      const { bytes } = await visit(second, filesOf(2));
      await using before = await openCart(fileSource(first.path));
      await using after = await openCart(fileSource(second.path));
      expect(bytes).toBe((await diffCarts(before, after, { ignoresRange: true })).downloadBytes);
      expect(bytes / (6 * PICTURE_BYTES)).toBeCloseTo(given ? 1 : 5, 0);
    },
  );

  test("fetches only what is read if it does not read ahead, and nothing for a file that it has", async () => {
    const [visit, first] = [await newPlayer(), await release(filesOf(1))];
    await visit(first);
    const second = await release(filesOf(2), first);
    expect((await visit(second, filesOf(2).slice(1, 5))).paths).toEqual(["game.cart", "game.cart"]);
    expect((await visit(second, filesOf(2).slice(0, 1), { readAhead: false })).bytes).toBe(52 + PICTURE_BYTES);
  });

  test("who skipped a release gets the rest from the volumes", async () => {
    const [visit, first] = [
      await newPlayer({ ignoreRange: true }),
      await release(filesOf(1), undefined, { volumeBytes }),
    ];
    await visit(first);
    const files = filesOf(2).with(1, ["11.png", noise(500)]);
    await visit(await release(files, await release(filesOf(2), first, { volumeBytes }), { volumeBytes }), files);
  });

  describe.each([{}, { ignoreRange: true, fallbackPage: true }])("on a host with %j", (quirks) => {
    test.each(Object.keys(SPOILERS))("turns to the volumes if the update file is %s", async (how) => {
      const first = await release(filesOf(1), undefined, { volumeBytes });
      const second = await release(filesOf(2), first, { volumeBytes });
      await SPOILERS[how](second.updates[0].path);
      for (const read of [filesOf(2), undefined]) {
        const visit = await newPlayer(quirks);
        await visit(first);
        expect((await visit(second, read)).paths).toContain("game.update1.cart");
      }
    });
  });

  test("updates from the committed release to the next", async () => {
    const site = (names) =>
      Promise.all(
        names.map(async (name) => [
          name.replace(/^\w+/, "game"),
          await readFixture(`packages/archive/testdata/v1/${name}`),
        ]),
      ).then(async (files) => ({ folder: await temporaryFolder(files) }));
    const visit = await newPlayer();
    await visit(await site(["scenes.cart"]));
    const changed = NEXT_FIXTURE_FILES.filter(([, bytes], i) => bytes !== FIXTURE_FILES[i][1]);
    await visit(await site(["next.cart", "next.update1.cart"]), changed);
  });
});

test("a new player never asks for an update file, nor at a second visit", async () => {
  const [visit, second] = [await newPlayer(), await release(filesOf(2), await release(filesOf(1)))];
  const visits = [await visit(second, filesOf(2).slice(0, 20)), await visit(second)];
  expect(new Set(visits.flatMap(({ paths }) => paths))).toEqual(new Set(["game.cart"]));
});

describe("verifyCart", () => {
  const verify = async (path) => {
    await using cart = await openCart(fileSource(path));
    return await verifyCart(cart).catch((error) => error);
  };

  test.each([
    ["missing", undefined],
    ["cut short", "truncated"],
    ["altered", "damaged"],
    ["another release's", "changed"],
  ])("of a pack whose update file is %s gives %s", async (how, code) => {
    const { path, updates } = await release(filesOf(2), await release(filesOf(1)));
    expect(await verify(path)).toBeUndefined();
    await SPOILERS[how](updates[0].path);
    expect(await verify(path)).toEqual(
      code && expect.objectContaining({ code, message: expect.stringContaining("update1") }),
    );
  });

  test("notices whichever byte of the list of update files is altered", async () => {
    const { path, size } = await release(filesOf(2).slice(0, 7), await release(filesOf(1).slice(0, 7)));
    const pack = await readFile(path);
    for (let at = size - 7 * PICTURE_BYTES - 6; at < size - 7 * PICTURE_BYTES; at++) {
      await writeFile(path, pack.with(at, pack[at] ^ 1));
      expect(await verify(path)).toBeInstanceOf(ArchiveError);
    }
  });
});
