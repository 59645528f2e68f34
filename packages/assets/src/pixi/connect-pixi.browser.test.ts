import type { Archive } from "@cartouche/archive";
import { readFixture } from "@cartouche/testing";
import {
  Application,
  Assets,
  BitmapText,
  type Container,
  DOMAdapter,
  extensions,
  loadDDS,
  loadKTX,
  loadTextures,
  Sprite,
  type Spritesheet,
  Text,
} from "pixi.js";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { server } from "vitest/browser";
import { gameSite, ODD_NAMES, sceneSite } from "../testing/game-site.ts";
import { dds, ktx, squareFont, wav } from "../testing/media.ts";
import { atlasJson, CELL, multipack, pictureOf, png } from "../testing/pixels.ts";
import { SCENE } from "../testing/scene-pack.ts";
import { connectPixi, type LiveOptions } from "./index.ts";

// WebKitGTK draws nothing in WebGL for a bitmap that a worker made, as Pixi's own loader does for loose files.
if (server.browser === "webkit") loadTextures.config.preferWorkers = false;

const app = new Application();
beforeAll(() => app.init({ width: 4 * CELL, height: 2 * CELL, autoStart: false, preference: "webgl" }));
afterAll(() => app.destroy());
afterEach(() => {
  for (const child of app.stage.removeChildren()) child.destroy();
  Assets.reset();
});

function connect(archive: Archive | Promise<Archive>, options?: LiveOptions): () => void {
  const disconnect = connectPixi(archive, options);
  onTestFinished(disconnect);
  return disconnect;
}

function show(...objects: Container[]): void {
  for (const [i, object] of objects.entries()) app.stage.addChild(object).x = 2 * CELL * i;
}

function screen(): string {
  app.render();
  return pictureOf(app.canvas);
}

const eventually = () => expect.poll(screen, { timeout: 30_000 });

test("textures come from the pack, and what it lacks from the network", async () => {
  const packed = { "a.png": await png("rg/h."), "b.png": await png("w") };
  const { cart, looseRequests } = await gameSite(packed, { "assets/c.png": await png("by"), "b.png": await png("g") });
  connect(cart, { baseUrl: "assets" });
  show(new Sprite(await Assets.load("assets/a.png?v=1")), new Sprite(await Assets.load("assets/c.png")));
  await Assets.load([{ src: "assets/b.png", parser: "texture" }, "b.png"]);
  expect(screen()).toBe("rgby/h...");
  expect(await looseRequests()).toEqual(["assets/c.png", "b.png"]);
});

test("a spritesheet, an SVG and data come from the pack", async () => {
  const { cart, looseRequests } = await gameSite({
    "ui/menu.json": atlasJson("../sheet.png", { ok: [1, 0, 1, 2] }),
    "sheet.png": await png("rg/by"),
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="red"/></svg>',
    "level.json": "[7]",
  });
  connect(cart);
  await Assets.load(["ui/menu.json", "dot.svg", "level.json"]);
  show(Sprite.from("ok"), Sprite.from("dot.svg"));
  expect([screen(), Assets.get("level.json"), await looseRequests()]).toEqual(["g.r./y...", [7], []]);
});

test("a bitmap font and a web font come from the pack", async () => {
  const fnt = `info face="Blocks" size=16
common lineHeight=16 base=16 scaleW=16 scaleH=16 pages=1
page id=0 file="blocks.png"
char id=65 x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0`;
  const fonts = { "f/blocks.fnt": fnt, "f/blocks.png": await png("gb/yw"), "f/square.ttf": squareFont() };
  const { cart, looseRequests } = await gameSite(fonts);
  connect(cart);
  await Assets.load(["f/blocks.fnt", "f/square.ttf"]);
  show(
    new BitmapText({ text: "A", style: { fontFamily: "Blocks", fontSize: 16, fill: "white" } }),
    new Text({ text: "A", style: { fontFamily: "Square", fontSize: 16, fill: "red" } }),
  );
  expect([screen(), await looseRequests()]).toEqual(["gbrr/ywrr", []]);
  const face = Assets.get("f/square.ttf");
  await Assets.unload("f/square.ttf");
  expect(document.fonts.has(face)).toBe(false);
});

test("a mod that repacks a bitmap font shows its glyphs, and one with a broken font shows nothing new", async () => {
  const fnt = (file: string, x: number, width: number) => `info face="Modded" size=8
common lineHeight=8 base=8 pages=1
page id=0 file="${file}"
char id=65 x=${x * CELL} y=0 width=${width * CELL} height=8 xoffset=0 yoffset=0 xadvance=${width * CELL} page=0`;
  const { mounts, mountMod } = await gameSite({ "f.fnt": fnt("f.png", 0, 1), "f.png": await png("rg") });
  const onError = vi.fn();
  connect(mounts, { onError });
  await Assets.load("f.fnt");
  const text = new BitmapText({ text: "AA", style: { fontFamily: "Modded", fontSize: 8, fill: "white" } });
  show(text);
  expect([screen(), text.width]).toEqual(["rr../....", 2 * CELL]);
  await mountMod({ "f.fnt": fnt("f.png", 1, 2), "f.png": await png("wby/www") });
  await eventually().toBe("byby/....");
  expect(text.width).toBe(4 * CELL);
  const unmount = await mountMod({ "f.fnt": fnt("other.png", 0, 1), "other.png": await png("g") });
  await eventually().toBe("gg../....");
  unmount();
  await eventually().toBe("byby/....");

  await mountMod({ "f.fnt": "?", "f.png": await png("gggr") });
  await vi.waitFor(() => expect(onError.mock.calls).toMatchObject([[{ path: "f.fnt" }]]), 30_000);
  expect(screen()).toBe("byby/....");
  await mountMod({ "f.fnt": fnt("f.png", 3, 1) });
  await eventually().toBe("rr../....");
  await Assets.unload("f.fnt");
});

test("loads may start while the pack is opening, and a doubled slash is one", async () => {
  const { cart, looseRequests } = await gameSite(
    { "img/a#1.png": await png("r"), "n.json": "[1]", "early.ttf": squareFont() },
    { "b.png": await png("g") },
  );
  await Assets.init();
  connect(new Promise((resolve) => setTimeout(resolve, 50, cart)));
  await Assets.load(["img//a#1.png", "b.png", "n.json", "early.ttf"]);
  show(Sprite.from("img//a#1.png"), Sprite.from("b.png"));
  expect([screen(), Assets.get("n.json"), await looseRequests()]).toEqual(["r.g./....", [1], ["b.png"]]);
});

test("a late sound's stand-in is fetched in its place, as @pixi/sound does it", async () => {
  const { cart } = await gameSite({ "jump.wav": wav(1) });
  connect(Object.assign(cart, { standIn: async () => wav(0.01) }));
  const response = await DOMAdapter.get().fetch("jump.wav");
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(wav(0.01));
});

test.each([
  ["dds", dds, loadDDS],
  ["ktx", ktx, loadKTX],
])("a .%s comes from the pack, even if its parser is added later", async (extension, encode, parser) => {
  const url = `red.${extension}`;
  const { cart, looseRequests } = await gameSite({ [url]: encode(CELL) });
  connect(cart);
  extensions.add(parser);
  onTestFinished(() => void extensions.remove(parser));
  const texture = await Assets.load(url);
  show(new Sprite(texture));
  expect([screen(), texture.label, await looseRequests()]).toEqual(["r.../....", expect.stringContaining(url), []]);
});

test("with preferCreateImageBitmap off, textures are elements, and stay so through a swap", async () => {
  const { mounts, mountMod, looseRequests } = await gameSite({ "a.png": await png("rh") });
  connect(mounts);
  Assets.setPreferences({ preferCreateImageBitmap: false });
  onTestFinished(() => Assets.setPreferences({ preferCreateImageBitmap: true }));
  const texture = await Assets.load("a.png");
  show(new Sprite(texture));
  expect([screen(), texture.source.resource.tagName, await looseRequests()]).toEqual(["rh../....", "IMG", []]);
  await mountMod({ "a.png": await png("g/b") });
  await eventually().toBe("g.../b...");
  expect(texture.source.resource.tagName).toBe("IMG");
});

test("a video comes from the pack", async () => {
  const { cart, looseRequests } = await gameSite({
    "intro.webm": await readFixture("packages/assets/testdata/green.webm"),
  });
  connect(cart);
  show(new Sprite(await Assets.load({ src: "intro.webm", data: { muted: true, loop: true } })));
  await eventually().toBe("gg../gg..");
  expect(await looseRequests()).toEqual([]);
  app.stage.removeChildren();
  await Assets.unload("intro.webm");
});

test.each(ODD_NAMES)("files named %s load, escaped or not", async (name) => {
  const image = `${name}/${name}.png`;
  const files = { [image]: await png("rg"), [`${name}/${name}.json`]: atlasJson(`${name}.png`, { ok: [1, 0, 1, 1] }) };
  const { cart, looseRequests } = await gameSite(files);
  connect(cart);
  const sheet = await Assets.load<Spritesheet>(`${name}/${name}.json`);
  show(
    new Sprite(await Assets.load(image.split("/").map(encodeURIComponent).join("/"))),
    new Sprite(sheet.textures.ok),
  );
  expect([screen(), await looseRequests()]).toEqual(["rgg./....", []]);
});

test("mounting a mod changes sprites on screen, in colour and size, and unmounting changes them back", async () => {
  const { mounts, mountMod } = await gameSite({ "a.png": await png("r") }, { "loose.png": await png("w") });
  const onReload = vi.fn();
  connect(mounts, { onReload });
  show(new Sprite(await Assets.load("a.png")), new Sprite(await Assets.load("loose.png")));
  expect(screen()).toBe("r.w./....");
  const unmount = await mountMod({ "a.png": await png("gb/yh"), "loose.png": await png("b"), "unused.png": "" });
  await eventually().toBe("gbb./yh..");
  expect(onReload.mock.calls).toEqual([["a.png"], ["loose.png"]]);
  unmount();
  await eventually().toBe("r.w./....");
});

test("a repacked spritesheet moves its frames under the sprites, and data is read anew", async () => {
  const files = { "s.json": atlasJson("s.png", { a: [0, 0, 1, 1] }), "s.png": await png("rg"), "n.json": "[1]" };
  const { mounts, mountMod } = await gameSite(files);
  connect(mounts);
  await Assets.load(["s.json", "n.json"]);
  show(Sprite.from("a"));
  expect(screen()).toBe("r.../....");
  const frames = { a: [1, 1, 2, 1], added: [0, 0, 1, 1] };
  await mountMod({ "s.json": atlasJson("s.png", frames), "s.png": await png("wgg/gby"), "n.json": "[2]" });
  await eventually().toBe("by../....");
  expect([Assets.get("added").width, await Assets.load("n.json")]).toEqual([CELL, [2]]);
  await mountMod({ "s.json": atlasJson("other.png", frames), "other.png": await png("ggg/grw") });
  await eventually().toBe("rw../....");
});

test.each([
  ["swaps them", ["b", "a"]],
  ["adds a sheet", ["c", "a", "b"]],
  ["drops a sheet", ["ba"]],
])("a sprite keeps its picture when a mod of a multipack %s, and when the mod goes", async (_, modded) => {
  const { mounts, mountMod } = await gameSite(await multipack(["a", "b"], { a: "r", b: "g" }));
  const onError = vi.fn();
  connect(mounts, { onError });
  await Assets.load("s0.json");
  show(Sprite.from("a"), Sprite.from("b"));
  const unmount = await mountMod(await multipack(modded, { a: "y", b: "b", c: "w" }));
  await eventually().toBe("y.b./....");
  unmount();
  await eventually().toBe("r.g./....");
  expect(onError).not.toHaveBeenCalled();
});

test("a scene's files, loaded one after another, take one request", async () => {
  const { mounts, requestCount } = await sceneSite();
  connect(mounts);
  for (const path of SCENE) expect((await Assets.load(path)).width).toBe(CELL);
  expect(await requestCount()).toBe(1);
});

test("a broken file is named, and stops neither its batch nor the sprite that it would replace", async () => {
  const { mounts, mountMod } = await gameSite({ "a.png": await png("r"), "bad.png": "?" });
  const onError = vi.fn();
  connect(mounts, { onError });
  const [good, bad] = [Assets.load("a.png"), Assets.load("bad.png")];
  await expect(bad).rejects.toThrow("bad.png");
  show(new Sprite(await good));
  await mountMod({ "a.png": "?" });
  await vi.waitFor(() => expect(onError.mock.calls).toMatchObject([[{ code: "undecodable", path: "a.png" }]]), 30_000);
  expect(screen()).toBe("r.../....");
});

test("after the undo, everything comes from the network", async () => {
  const { cart, looseRequests } = await gameSite(
    { "a.png": "", "a.json": "[1]" },
    { "a.png": await png("g"), "a.json": "[2]" },
  );
  connect(cart)();
  show(new Sprite(await Assets.load("a.png")));
  expect([screen(), await Assets.load("a.json"), await looseRequests()]).toEqual([
    "g.../....",
    [2],
    ["a.png", "a.json"],
  ]);
});
