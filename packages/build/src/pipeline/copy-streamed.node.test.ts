import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { looseCopyTag } from "@cartouche/archive/internal";
import { generateSecret } from "@cartouche/archive/keys";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { packFolder } from "./pack-folder.ts";

const SHORT_WAV = readFileSync(new URL("../../testdata/sounds/8-bit.wav", import.meta.url));

async function pack(music: Uint8Array, { isEncrypted = false, lateSounds = false } = {}) {
  const root = await temporaryFolder();
  const files = {
    "theme.ogg": music,
    "click.ogg": noise(100),
    "decoded.ogg": noise(300_001),
    "late.wav": Buffer.concat([SHORT_WAV, noise(300_003)]),
    "unawaited.wav": Buffer.concat([SHORT_WAV, noise(300_004)]),
    "world.bin": noise(300_002),
  };
  await mkdir(join(root, "assets"));
  await mkdir(join(root, "site"));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(root, "assets", name), bytes);
  const scene = {
    name: "title",
    files: ["decoded.ogg"],
    late: ["late.wav", "unawaited.wav"],
    streamed: ["theme.ogg", "click.ogg", "unawaited.wav", "world.bin"],
  };
  const [scenes, key, output] = ["scenes.json", "secret.txt", "site/game.cart"].map((name) => join(root, name));
  await writeFile(scenes, JSON.stringify({ scenes: [scene] }));
  await writeFile(key, generateSecret());
  await packFolder(join(root, "assets"), output, { scenes, lateSounds, ...(isEncrypted && { encrypt: key }) });
  const encrypt = () => packFolder(join(root, "assets"), output, { scenes, encrypt: key });
  return {
    encrypt,
    beside: join(root, "site/assets"),
    open: async () => openCart(new Uint8Array(await readFile(output))),
  };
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

test("late sounds have no copies, since the game decodes them", async () => {
  expect(await readdir((await pack(noise(300_000), { lateSounds: true })).beside)).toEqual(["theme.ogg"]);
});

test("an encrypted pack has no copies", async () => {
  expect(existsSync((await pack(noise(300_000), { isEncrypted: true })).beside)).toBe(false);
});

test("a pack is not encrypted while an earlier run's copy lies open beside it", async () => {
  const { encrypt, beside } = await pack(noise(300_000));
  await expect(encrypt()).rejects.toThrow(/theme\.ogg.*Delete it/);
  await rm(beside, { recursive: true });
  await encrypt();
});
