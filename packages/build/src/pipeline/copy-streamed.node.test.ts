import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { looseCopyTag } from "@cartouche/archive/internal";
import { generateSecret } from "@cartouche/archive/keys";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { packFolder } from "./pack-folder.ts";

async function pack(music: Uint8Array, isEncrypted = false) {
  const root = await temporaryFolder();
  const files = {
    "theme.ogg": music,
    "click.ogg": noise(100),
    "decoded.ogg": noise(300_001),
    "world.bin": noise(300_002),
  };
  await mkdir(join(root, "assets"));
  await mkdir(join(root, "site"));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(root, "assets", name), bytes);
  const scene = { name: "title", files: ["decoded.ogg"], streamed: ["theme.ogg", "click.ogg", "world.bin"] };
  const [scenes, key, output] = ["scenes.json", "secret.txt", "site/game.cart"].map((name) => join(root, name));
  await writeFile(scenes, JSON.stringify({ scenes: [scene] }));
  await writeFile(key, generateSecret());
  await packFolder(join(root, "assets"), output, { scenes, ...(isEncrypted && { encrypt: key }) });
  return { beside: join(root, "site/assets"), open: async () => openCart(new Uint8Array(await readFile(output))) };
}

test("long streamed media also ship beside the pack, with a tag that follows their content", async () => {
  const music = noise(300_000);
  const { beside, open } = await pack(music);
  expect(await readdir(beside)).toEqual(["theme.ogg"]);
  expect(Buffer.compare(await readFile(join(beside, "theme.ogg")), music)).toBe(0);

  const [cart, edited] = [await open(), await (await pack(music.with(-1, ~music.at(-1)))).open()];
  expect(cart.stat("theme.ogg")?.size).toBe(music.length);
  expect([looseCopyTag(cart, "theme.ogg"), looseCopyTag(cart, "decoded.ogg")]).toEqual([expect.any(String), undefined]);
  expect(looseCopyTag(edited, "theme.ogg")).not.toBe(looseCopyTag(cart, "theme.ogg"));
});

test("an encrypted pack has no copies", async () => {
  expect(existsSync((await pack(noise(300_000), true)).beside)).toBe(false);
});
