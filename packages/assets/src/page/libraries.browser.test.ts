import * as ex from "excalibur";
import { Howl } from "howler";
import kaplay from "kaplay";
import * as me from "melonjs";
import { Assets, loadTextures, type Texture, WorkerManager } from "pixi.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { gameSite } from "../testing/game-site.ts";
import { squareFont, wav } from "../testing/media.ts";
import { isWebKit } from "../testing/observations/observe.ts";
import { CELL, pictureOf, png } from "../testing/pixels.ts";
import { connectPage } from "./index.ts";

async function connect(): Promise<() => Promise<string[]>> {
  const files = { "a.png": await png("rg"), "jump.wav": wav(0.25), "square.ttf": squareFont(), "level.json": "[7]" };
  const { cart, looseRequests } = await gameSite(files);
  onTestFinished(connectPage(cart, { baseUrl: "assets/" }));
  return looseRequests;
}

const loadedFonts = (): string[] =>
  [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family.replaceAll('"', ""));

test.each([
  ["Web Audio", false],
  ["HTML5 audio", true],
])("Howler loads a sound for %s", async (_, html5) => {
  const looseRequests = await connect();
  const howl = await new Promise<Howl>((resolve, reject) => {
    const howl = new Howl({
      src: "assets/jump.wav",
      html5,
      mute: true,
      onload: () => resolve(howl),
      onloaderror: reject,
    });
  });
  // Howler rounds an element's duration up to a tenth.
  expect(howl.duration()).toBeCloseTo(html5 ? 0.3 : 0.25);
  if (html5) await new Promise((resolve, reject) => howl.once("end", resolve).once("playerror", reject).play());
  howl.unload();
  expect(await looseRequests()).toEqual([]);
});

test("Kaplay loads and draws a sprite, and loads a sound, a font and data", async () => {
  const looseRequests = await connect();
  const k = kaplay({ global: false, width: 2 * CELL, height: CELL, loadingScreen: false });
  onTestFinished(() => k.quit());
  k.loadRoot("assets/");
  const [, sound, , level] = await Promise.all([
    k.loadSprite("a", "a.png"),
    k.loadSound("jump", "jump.wav"),
    k.loadFont("Kaplay", "square.ttf"),
    k.loadJSON("level", "level.json"),
  ]);
  k.add([k.sprite("a")]);
  await expect.poll(() => pictureOf(k.canvas), { timeout: 30_000 }).toBe("rg");
  expect(sound.buf.duration).toBeCloseTo(0.25);
  expect([level, loadedFonts().includes("Kaplay"), await looseRequests()]).toEqual([[7], true, []]);
});

test("Excalibur loads an image, a sound, a font and data", async () => {
  const looseRequests = await connect();
  const [image, sound, , level] = await Promise.all([
    new ex.ImageSource("assets/a.png").load(),
    new ex.Sound("assets/jump.wav").load(),
    new ex.FontSource("assets/square.ttf", "Excalibur").load(),
    new ex.Resource("assets/level.json", "json", true).load(),
  ]);
  expect(sound.duration).toBeCloseTo(0.25);
  expect([pictureOf(image), level, loadedFonts().includes("Excalibur")]).toEqual(["rg", [7], true]);
  expect(await looseRequests()).toEqual([]);
});

test("melonJS loads an image, a sound, a font and data", async () => {
  const looseRequests = await connect();
  me.audio.init("wav");
  const assets = [
    { type: "image", name: "a", src: "assets/a.png" },
    { type: "audio", name: "jump", src: "assets/" },
    { type: "fontface", name: "Melon", src: "url('assets/square.ttf')" },
    { type: "json", name: "level", src: "assets/level.json" },
  ];
  await Promise.all(assets.map((asset) => new Promise((resolve, reject) => me.loader.load(asset, resolve, reject))));
  expect([pictureOf(me.loader.getImage("a")), me.loader.getJSON("level")]).toEqual(["rg", [7]]);
  expect([loadedFonts().includes("Melon"), await looseRequests()]).toEqual([true, []]);
});

// In WebKitGTK, later canvases of the page often stay blank once this has ended its workers.
test.skipIf(isWebKit)("Pixi decodes a picture in its workers", async () => {
  const looseRequests = await connect();
  const reset = (): void => {
    WorkerManager.reset();
    Assets.reset();
  };
  reset();
  onTestFinished(reset);
  const { preferWorkers } = loadTextures.config;
  Assets.setPreferences({ preferWorkers: true });
  onTestFinished(() => Assets.setPreferences({ preferWorkers }));
  const inWorker = vi.spyOn(WorkerManager, "loadImageBitmap");
  onTestFinished(() => inWorker.mockRestore());
  const { source } = await Assets.load<Texture>("assets/a.png");
  expect([pictureOf(source.resource), inWorker.mock.calls.length, await looseRequests()]).toEqual(["rg", 1, []]);
});
