import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describeCart, openCart } from "@cartouche/archive";
import { fileSource } from "@cartouche/archive/node";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { buildPack } from "../build-pack.ts";
import { packFolder } from "../pack-folder.ts";
import { formatSceneCosts } from "../scenes/scene-costs.ts";
import { measureSound } from "./measure-sound.ts";

/** ffmpeg made each of a tone that lasts this long. */
const SECONDS = 0.3125;
const sample = (name) => readFileSync(new URL(`../../../testdata/sounds/${name}`, import.meta.url));

test.each([
  ["8-bit.wav", 8000, 2],
  ["stereo.flac", 16_000, 2],
  ["loop.ogg", 32_000, 1],
  ["mono.opus", 48_000, 1],
  ["lame.mp3", 32_000, 2],
  ["mpeg-2.mp3", 16_000, 1],
])("%s is measured to the frame", (name, sampleRate, channels) => {
  expect(measureSound(sample(name))).toMatchObject({ frames: SECONDS * sampleRate, sampleRate, channels });
});

test.each(["aac.m4a", "opus.webm"])("%s is measured to two milliseconds", (name) => {
  const { frames, sampleRate } = measureSound(sample(name));
  expect(Math.abs(frames / sampleRate - SECONDS)).toBeLessThanOrEqual(0.002);
});

test("an MP3 without a header keeps its padding, and tags around it make no difference", () => {
  const id3 = Buffer.concat([Buffer.from("ID3\x03\0\0\0\0\x01\0", "latin1"), Buffer.alloc(128, 0xff), Buffer.alloc(9)]);
  for (const file of [sample("no-header.mp3"), Buffer.concat([id3, sample("no-header.mp3"), Buffer.from("TAG…")])]) {
    expect(measureSound(file).frames).toBe(15 * 1152);
  }
});

test("an Ogg's head has its loop points where RPG Maker looks, and leaves its long comments out", () => {
  const { head } = measureSound(sample("loop.ogg"));
  expect(head.toString("latin1")).toMatch(/^OggS.{25}vorbis.{23}OggS.{25}vorbis.*LOOPSTART=100.*LOOPLENGTH=2000/s);
  expect(head.length).toBeLessThan(250);
});

test("an Ogg's cover picture makes no difference, but a second sound does", () => {
  const file = sample("loop.ogg");
  const withStream = (body) => {
    const page = Buffer.concat([file.subarray(0, 26), Buffer.of(1, body.length), Buffer.from(body, "latin1")]);
    page[14] ^= 1;
    return measureSound(Buffer.concat([page, file, page]));
  };
  expect([withStream("\x80theora"), withStream("\x01vorbis")]).toEqual([measureSound(file), undefined]);
});

test("no cut or damaged file makes it throw or hang", () => {
  expect(measureSound(noise(5000))).toBeUndefined();
  for (const name of ["8-bit.wav", "stereo.flac", "loop.ogg", "mono.opus", "lame.mp3", "aac.m4a", "opus.webm"]) {
    const file = sample(name);
    for (let at = 0; at < file.length; at += at < 64 ? 1 : 41) {
      for (const damaged of [
        file.subarray(0, at),
        ...[0, 255].map((byte) => Buffer.from(file).fill(byte, at, at + 1)),
      ]) {
        expect(Number.isFinite(measureSound(damaged)?.frames ?? 0)).toBe(true);
      }
    }
  }
});

async function game(scenes) {
  const root = await temporaryFolder();
  await mkdir(join(root, "assets"));
  const files = { "a.txt": "a", "b.txt": "b", "text.ogg": "no sound", "theme.ogg": sample("loop.ogg") };
  for (const [name, content] of Object.entries({
    ...files,
    "hit.mp3": sample("lame.mp3"),
    "beat.wav": sample("8-bit.wav"),
  })) {
    await writeFile(join(root, "assets", name), content);
  }
  await writeFile(join(root, "scenes.json"), JSON.stringify({ scenes }));
  const warnings = [];
  const options = { scenes: join(root, "scenes.json"), onWarning: (message) => warnings.push(message) };
  return {
    warnings,
    async pack(lateSounds) {
      await packFolder(join(root, "assets"), join(root, "game.cart"), { ...options, lateSounds });
      const cart = await openCart(fileSource(join(root, "game.cart")));
      onTestFinished(() => cart.close());
      return { cart, scenes: describeCart(cart).scenes.map(({ files, streamed }) => [files, streamed]) };
    },
    async costs(lateSounds) {
      const pack = await buildPack(join(root, "assets"), { ...options, lateSounds, fileName: () => "game.cart" });
      pack.close();
      return formatSceneCosts(pack.costs).join("\n");
    },
  };
}

const TABLE = "cartouche-late-sounds.json";

test("late sounds are a scene's last files without the option, and with it are kept from being read ahead", async () => {
  const { pack, warnings } = await game([
    { name: "level", files: ["b.txt", "beat.wav"], late: ["hit.mp3"] },
    { name: "title", start: true, files: ["a.txt"], late: ["theme.ogg", "beat.wav", "text.ogg"] },
  ]);
  expect((await pack(false)).scenes).toEqual([
    [["b.txt", "beat.wav", "hit.mp3"], []],
    [["a.txt", "theme.ogg", "beat.wav", "text.ogg"], []],
  ]);
  const { cart, scenes } = await pack(true);
  expect(scenes).toEqual([
    [["b.txt", "beat.wav"], ["hit.mp3"]],
    [[TABLE, "a.txt", "beat.wav", "text.ogg"], ["theme.ogg"]],
  ]);
  expect(JSON.parse(new TextDecoder().decode(await cart.read(TABLE)))).toMatchObject({
    start: ["a.txt", "beat.wav", "text.ogg"],
    sounds: [{ path: "theme.ogg", frames: 10_000 }, { path: "hit.mp3" }],
  });
  expect(warnings).toEqual([expect.stringContaining('"text.ogg" is not late')]);
});

test("a path in files wins over a glob in late, and the option alone says what is missing", async () => {
  const { pack } = await game([{ name: "title", files: ["hit.mp3"], late: ["*.mp3", "*.wav"] }]);
  expect((await pack(true)).scenes).toEqual([[["hit.mp3"], ["beat.wav"]]]);
  const unrecorded = await game([{ name: "title", files: ["hit.mp3"] }]);
  expect((await unrecorded.pack(true)).cart.stat(TABLE)).toBeUndefined();
  expect(unrecorded.warnings).toEqual([expect.stringContaining("No sound is late")]);
});

test("the costs say when most of a first screen is sound, and what it takes either way", async () => {
  const { costs } = await game([{ name: "title", start: true, files: ["a.txt"], late: ["hit.mp3", "theme.ogg"] }]);
  expect(await costs(false)).toMatch(/Most of title is sound: \d+%. It takes as little as .*\n.*--late-sounds/);
  expect(await costs(true)).toMatch(
    /Most of title .* takes \d+ B and [\d.]+ s .* late sounds, and [\d.]+ kB .* without.$/m,
  );
});
