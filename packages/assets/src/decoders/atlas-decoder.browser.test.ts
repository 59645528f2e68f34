import { expect, test } from "vitest";
import { drawFrame, type Sprite } from "../atlas/index.ts";
import { AssetLoader, atlasDecoder, textDecoder, usualDecoders } from "../index.ts";
import { EditableArchive } from "../testing/editable-archive.ts";
import { gameSite } from "../testing/game-site.ts";
import { atlasJson, multipack, pictureOf, png } from "../testing/pixels.ts";

const loaderOf = (files) => new AssetLoader(new EditableArchive(files), usualDecoders);
const COLOURS = { a: "r", b: "g" };

function drawn(sprite: Sprite): string {
  const context = new OffscreenCanvas(sprite.sourceWidth, sprite.sourceHeight).getContext("2d")!;
  drawFrame(context, sprite, 0, 0);
  return pictureOf(context.canvas);
}

test("XML and text atlases give their frames, and other files of those extensions stay as they are", async () => {
  const text = "s.png\nb\nbounds:8,0,8,8\n";
  const assets = loaderOf({
    "s.xml":
      '<TextureAtlas imagePath="renamed.png"><SubTexture name="a" x="0" y="0" width="8" height="8"/></TextureAtlas>',
    "s.atlas": text,
    "s.png": await png("rg"),
    "other.xml": "<SubTexture/>",
    "other.atlas": "?",
  });
  await assets.loadFolder("");
  expect(["a", "b"].map((name) => drawn(assets.getFrame(name)))).toEqual(["r", "g"]);
  expect([assets.get("other.xml").root.name, [...assets.get("other.atlas")]]).toEqual(["SubTexture", [63]]);
});

const XML = '<TextureAtlas imagePath="s.png"><SubTexture name="a" x="8" y="0" width="8" height="8"/></TextureAtlas>';
const TEXT = "s.png\nsize:16,8\na\nbounds:8,0,8,8\n";

test("a Spine game gets an atlas's text, whatever its sheets, from a decoder that it puts first", async () => {
  const decoders = [{ ...textDecoder, extensions: ["atlas"] }, ...usualDecoders];
  const assets = new AssetLoader(new EditableArchive({ "spine/s.atlas": TEXT }), decoders);
  await assets.loadFolder("spine");
  expect(assets.get("spine/s.atlas")).toBe(TEXT);
});

test("an atlas that was also exported as XML and text leaves its frames unambiguous", async () => {
  const json = atlasJson("s.png", { a: [1, 0, 1, 1] });
  const assets = loaderOf({ "s.atlas": TEXT, "s.json": json, "s.xml": XML, "s.png": await png("rg") });
  await assets.loadFolder("");
  expect(drawn(assets.getFrame("a"))).toBe("g");
});

test("a Spine page whose picture was scaled is scaled back, and one that was padded is not", async () => {
  for (const [picture, warnings] of [
    ["rrgg/rrgg", [expect.stringContaining("32×16")]],
    ["rgbb", undefined],
  ]) {
    const atlas = await loaderOf({ "s.atlas": TEXT, "s.png": await png(picture) }).load("s.atlas");
    expect([drawn(atlas.frames.get("a")), atlas.warnings]).toEqual(["g", warnings]);
  }
});

test("a multipack is one atlas, and loading each of its parts makes no frame ambiguous", async () => {
  const assets = loaderOf(await multipack(["a", "b"], COLOURS));
  const { frames, sheets } = await assets.load("s0.json", { decoder: atlasDecoder });
  expect([...frames.values()].map((sprite) => [drawn(sprite), sheets[sprite.sheet].image])).toEqual([
    ["r", "s0.png"],
    ["g", "s1.png"],
  ]);
  await assets.load("s1.json");
  expect(drawn(assets.getFrame("b"))).toBe("g");
  assets.release(["s0.json", "s1.json"]);
  expect(assets.size).toBe(0);
});

test("a multipack whose parts link in a ring is one atlas", async () => {
  const files = await multipack(["a", "b", "c"], { ...COLOURS, c: "b" });
  for (const i of [0, 1, 2]) files[`s${i}.json`] = files[`s${i}.json`].replace(/\[".*\]/, `["s${(i + 1) % 3}.json"]`);
  const { frames } = await loaderOf(files).load("s0.json");
  expect([...frames.values()].map(drawn)).toEqual(["r", "g", "b"]);
});

test("a missing part of a multipack is a warning, and a broken one is named", async () => {
  const { "s1.json": _, ...files } = await multipack(["a", "b"], COLOURS);
  expect((await loaderOf(files).load("s0.json")).warnings).toEqual([expect.stringContaining('"s1.json" is missing')]);
  const broken = loaderOf({ ...files, "s1.json": "{" }).load("s0.json");
  await expect(broken).rejects.toMatchObject({ path: "s1.json", neededBy: ["s0.json"] });
});

test("a frame follows a mod to another sheet", async () => {
  const { mounts, mountMod } = await gameSite(await multipack(["a", "b"], COLOURS));
  const assets = new AssetLoader(mounts, usualDecoders);
  await assets.load("s0.json");
  await mountMod(await multipack(["b", "a"], { a: "y", b: "b" }));
  await expect.poll(() => drawn(assets.getFrame("a")), { timeout: 30_000 }).toBe("y");
});

test("a sheet may be embedded, and goes with its atlas", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="blue"/></svg>';
  const assets = loaderOf({
    "a.json": atlasJson(`data:image/png;base64,${btoa(String.fromCharCode(...(await png("r"))))}`, { a: [0, 0, 1, 1] }),
    "b.json": atlasJson(`data:image/svg+xml,${encodeURIComponent(svg)}`, { b: [0, 0, 1, 1] }),
  });
  await assets.loadFolder("");
  const sprites = ["a", "b"].map((name) => assets.getFrame(name));
  expect(sprites.map(drawn)).toEqual(["r", "b"]);
  assets.releaseFolder("");
  expect(sprites.map(({ image }) => image.width)).toEqual([0, 0]);
});

test("a premultiplied sheet is not darkened", async () => {
  const context = Object.assign(new OffscreenCanvas(8, 8).getContext("2d"), { fillStyle: "#80000080" });
  context.fillRect(0, 0, 8, 8);
  const sheet = new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
  const assets = loaderOf({ "s.atlas": "s.png\npma:true\na\nbounds:0,0,8,8", "s.png": sheet });
  await assets.load("s.atlas");
  expect(drawn(assets.getFrame("a"))).toBe("h");
});
