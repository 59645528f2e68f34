import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { startHost, temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { packFolder } from "../index.ts";
import { locatePrevious } from "./previous-release.ts";

const assets = (release: number) =>
  temporaryFolder([
    ["film.mp4", noise(300_000)],
    ["hero.png", noise(1000, release + 1)],
  ]);

async function pack(release: number, options = {}, folder = undefined) {
  const [output, warnings] = [folder ?? (await temporaryFolder()), []];
  const onWarning = (message) => warnings.push(message);
  await packFolder(await assets(release), join(output, "game.cart"), { ...options, onWarning });
  return { output, warnings, names: (await readdir(output)).sort() };
}

const UPDATED = { warnings: [], names: ["game.cart", "game.update1.cart"] };

test("the previous release may be the very file that is replaced", async () => {
  const { output } = await pack(1);
  expect(await pack(2, { previous: join(output, "game.cart") }, output)).toMatchObject(UPDATED);
});

test("of a live release, only the index is read", async () => {
  await using host = await startHost({ folder: (await pack(1)).output });
  expect(await pack(2, { previous: `${host.url}game.cart` })).toMatchObject(UPDATED);
  expect(host.requests.reduce((bytes, { sentBytes }) => bytes + sentBytes, 0)).toBeLessThanOrEqual(32_768);
});

test.each(['{"pack":"a #1/game.cart"}', '\ufeff{\r\n  "pack": "a #1/game.cart"\r\n}\r\n'])(
  "a site and its folder lead through the pointer %j to the pack",
  async (pointer) => {
    const folder = await temporaryFolder([["music.cart.json", pointer]]);
    await pack(1, {}, join(folder, "a #1"));
    await using host = await startHost({ folder });
    for (const previous of [host.url, `${host.url}music.cart.json?v=2`, ".", "music.cart.json"]) {
      expect(await pack(2, { previous: locatePrevious(previous, folder, "music") })).toMatchObject(UPDATED);
    }
  },
);

test.each([{}, { fallbackPage: true }])("a missing release is a warning, also on a host with %j", async (quirks) => {
  const folder = await temporaryFolder();
  await using host = await startHost({ folder, quirks });
  for (const previous of [`${host.url}game.cart`, `${host.url}game.cart.json`, join(folder, "game.cart")]) {
    const warnings = [expect.stringMatching(/^There is no update file.*game\.cart/)];
    expect(await pack(1, { previous })).toMatchObject({ warnings, names: ["game.cart"] });
  }
});

test.each(["notes.txt", "game.cart.json"])("%s on the disk, which is no release, is an error", async (name) => {
  const previous = join(await temporaryFolder(), name);
  await writeFile(previous, "null");
  await expect(pack(1, { previous })).rejects.toMatchObject({
    code: "unknown-format",
    message: expect.stringContaining(`previous release. ${previous}`),
  });
});
