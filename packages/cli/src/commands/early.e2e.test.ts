import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { repositoryRoot, startHost, temporaryFolder, usePages } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";
import { noise } from "../testing/files.ts";

const newPage = usePages();

/** A game without a bundler. `visit` reads the start scene, and gives the requests that this took. */
async function createGame(hasCache, ...flags) {
  const root = await temporaryFolder(
    Object.entries({
      "site/index.html": `<script src="data/my game.cart.js" ${hasCache ? 'data-cache="mine"' : ""}></script>
        <script src="cartouche.js"></script>`,
      "site/cartouche.js": await readFile(join(repositoryRoot, "packages/assets/dist/cartouche.js")),
      "art/later.png": noise(200_000, 1),
      "scenes.json": '{ "scenes": [{ "name": "title", "start": true, "files": ["title.png"] }] }',
    }),
  );
  const host = await startHost({ folder: join(root, "site") });
  const page = await newPage();
  onTestFinished(() => host.close());
  return {
    async release(titleBytes, ...more) {
      await writeFile(join(root, "art/title.png"), noise(titleBytes, titleBytes));
      const paths = [
        join(root, "art"),
        "-o",
        join(root, "site/data/my game.cart"),
        "--scenes",
        join(root, "scenes.json"),
      ];
      expect(await cartouche("pack", ...paths, ...flags, ...more)).toMatchObject({ status: 0, stderr: "" });
    },
    async visit() {
      const earlier = host.requests.length;
      await page.goto(host.url);
      await page.waitForFunction("Object.keys(cartoucheEarly).length > 0");
      const titleBytes = await page.evaluate(async (hasCache) => {
        const cart = await Cartouche.openCart(
          "data/my game.cart",
          hasCache ? { cache: Cartouche.indexedDbCache("mine") } : {},
        );
        const { length } = await cart.read("title.png");
        await cart.close();
        return length;
      }, hasCache);
      const requests = host.requests.slice(earlier).filter(({ path }) => path.endsWith(".cart"));
      return { titleBytes, ranges: requests.map(({ range }) => range) };
    },
  };
}

const EARLY = expect.stringMatching(/^bytes=0-(?!32767$)/);

test.each([
  [[], [EARLY]],
  [
    ["--volume-size", "150KB"],
    [EARLY, EARLY],
  ],
])("with --early and %j, the script makes every request for each release's start", async (flags, ranges) => {
  const game = await createGame(false, "--early", ...flags);
  for (const titleBytes of [60_000, 90_000]) {
    await game.release(titleBytes);
    expect(await game.visit()).toEqual({ titleBytes, ranges });
  }
});

test("given the cache's name it spares a returning player the start, and one of an old release does no harm", async () => {
  const game = await createGame(true);
  await game.release(60_000, "--early");
  expect((await game.visit()).ranges).toEqual([EARLY]);
  expect((await game.visit()).ranges).toEqual(["bytes=0-51"]);
  await game.release(90_000);
  expect((await game.visit()).titleBytes).toBe(90_000);
});
