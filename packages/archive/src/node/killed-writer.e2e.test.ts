import { spawnSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { openCart, verifyCart } from "../index.ts";
import { fileSource, loadPreviousCart, openFolder, writeCart } from "./index.ts";

/** Packs a folder, and is killed just before it renames or removes a file for the given time. */
const WRITER = `
  import { filesOf } from "../kit/index.ts";
  import { fileSource, loadPreviousCart, openFolder, writeCart } from "./index.ts";

  let [, , folder, path, stepsLeft] = process.argv;
  const fs = require("node:fs/promises");
  for (const [name, call] of Object.entries({ rename: fs.rename, rm: fs.rm })) {
    fs[name] = (...args) => (stepsLeft-- > 0 ? call(...args) : process.kill(process.pid, "SIGKILL"));
  }
  Promise.all([openFolder(folder), loadPreviousCart(fileSource(path))]).then(([files, previous]) =>
    writeCart(path, filesOf(files), { volumeBytes: 2000, previous }),
  );`;

/** Each file fills a volume, and all but the first differ between releases. */
const release = (number: number, count: number) =>
  Array.from({ length: count }, (_, i) => [`${i}.png`, noise(1500, i && 10 * number + i)] as const);

test.each([
  [2, 3],
  [4, 2],
])("killed at any step from %i volumes to %i, a whole pack opens, and the next run tidies up", async (from, to) => {
  const [script, assets] = [join(await temporaryFolder(), "writer.cjs"), await temporaryFolder(release(2, to))];
  const stdin = { contents: WRITER, resolveDir: import.meta.dirname };
  await build({ stdin, outfile: script, bundle: true, platform: "node" });

  const fileCounts = new Set<number>();
  for (let steps = 0, wasKilled = true; wasKilled; steps++) {
    const folder = await temporaryFolder();
    const path = join(folder, "game.cart");
    await writeCart(path, release(0, from));
    await writeCart(path, release(1, from), { volumeBytes: 2000, previous: await loadPreviousCart(fileSource(path)) });
    wasKilled = spawnSync(process.execPath, [script, assets, path, `${steps}`]).signal === "SIGKILL";

    await using cart = await openCart(fileSource(path));
    await verifyCart(cart);
    fileCounts.add([...cart.list()].length);
    expect([...(await openFolder(folder)).list()].filter(({ path }) => !path.endsWith(".cart"))).toEqual([]);
    await writeCart(path, release(3, 1));
    expect(await readdir(folder), `after ${steps} steps`).toEqual(["game.cart"]);
  }
  expect([...fileCounts]).toEqual([from, to]);
});
