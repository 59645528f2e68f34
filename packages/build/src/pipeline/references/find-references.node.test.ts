import { utf8 } from "@cartouche/testing";
import { describe, expect, test } from "vitest";
import { isLfsPointer } from "../lfs-pointers.ts";
import { findReferences } from "./index.ts";

function filesOf(contents) {
  const bytesOf = (content) =>
    ArrayBuffer.isView(content) ? content : utf8(typeof content === "string" ? content : JSON.stringify(content));
  return {
    has: (path) => Object.hasOwn(contents, path),
    read: async (path) => (Object.hasOwn(contents, path) ? bytesOf(contents[path]) : Promise.reject(new Error("none"))),
    paths: () => Object.keys(contents),
  };
}
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const find = (contents) => findReferences(Object.keys(contents)[0], filesOf(contents));
const named = async (contents) => (await find(contents)).references.map(({ path }) => path);

const TILESET = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
<image source="../art/a.png" width="8" height="8"/></tileset>`;
const atlas = (meta) => ({ frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta });
const GLTF = JSON.stringify({ buffers: [{}, { uri: "data:," }], images: [{ uri: "../art/%61.png" }] });

const KINDS = [
  ["x/t.tsx", "tiled-tileset", TILESET],
  ["x/a.json", "atlas", JSON.stringify(atlas({ image: "../art/a.png" }))],
  [
    "x/a.xml",
    "atlas",
    '<TextureAtlas imagePath="../art/a.png"><SubTexture name="a" width="1" height="1"/></TextureAtlas>',
  ],
  ["x/a.atlas.txt", "atlas", "../art/a.png\na\nbounds:0,0,1,1"],
  ["x/f.fnt", "bitmap-font", 'info face="A b" size=8\ncommon pages=1\npage id=0 file="..\\art\\a.png"\nchars count=0'],
  ["x/f.xml", "bitmap-font", '<font><pages><page id="0" file="../art/a.png"/></pages><char letter="<"/></font>'],
  ["x/n.fnt", "bitmap-font", "common pages=1\npage id=0 file=../art/a.png"],
  ["x/c.fnt", "bitmap-font", '<!-- <b> --><font><pages><page file="../art/a.png"/></pages></font>'],
  ["x/g.xml", "atlas", '<TextureAtlas imagePath="../art/a.png"><sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>'],
  ["x/f.json", "bitmap-font", JSON.stringify({ pages: ["../art/a.png"], chars: [], common: {} })],
  ["x/b.fnt", "bitmap-font", "BMF\x03\x01\x02\0\0\0ab\x03\x0d\0\0\0../art/a.png\0"],
  ["x/m.gltf", "gltf", GLTF],
  ["x/m.glb", "gltf", `glTF\x02\0\0\0\0\0\0\0${String.fromCharCode(GLTF.length)}\0\0\0JSON${GLTF}BIN`],
  ["m.json", "assetpack-manifest", JSON.stringify({ bundles: [{ name: "b", assets: [{ src: ["art/a.png"] }] }] })],
  ["p.json", "phaser-pack", JSON.stringify({ s: { path: "art", files: [{ type: "image", key: "a" }] } })],
];

test.each(KINDS)("%s is a %s, and names its picture", async (path, kind, text) => {
  expect(await find({ [path]: text, "art/a.png": "" })).toMatchObject({
    kind,
    references: [{ path: "art/a.png", role: "needed" }],
  });
});

test.each(KINDS)("a mutated %s gives references or a problem, and never throws", async (path, _, text) => {
  const outcomes = new Set();
  for (let at = 0; at < text.length; at++) {
    for (const rest of ["", text.slice(at + 1), `0${text.slice(at + 1)}`, `[${text.slice(at)}`]) {
      const found = await find({ [path]: text.slice(0, at) + rest });
      for (const reference of found?.references ?? []) expect(reference.path).toBeTypeOf("string");
      outcomes.add(found?.references.length ?? 0);
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining([0, 1]));
});

test("a world names the maps that its patterns match", async () => {
  const patterns = [{ regexp: "m(\\d+)_(\\d+)\\.tmx", multiplierX: 8, multiplierY: 8 }];
  expect(await named({ "w/a.world": { patterns }, ...empty("w/m0_1.tmx", "w/other.tmx") })).toEqual(["w/m0_1.tmx"]);
});

describe("an AssetPack manifest", () => {
  test("gives each asset's variants by bundle, in every form that Pixi takes", async () => {
    const bundles = [
      { name: "one", assets: [{ alias: ["hero", "h"], src: ["hero.webp", { src: "hero.png?v=2" }] }] },
      { name: "two", assets: { sky: "sky@{1,2}x.png", far: { src: "https://example.com/far.png" } } },
      { name: "old", assets: [{ name: "jump", srcs: "jump.ogg" }] },
    ];
    const { references } = await find({ "assets/manifest.json": { bundles } });
    expect(references.map(({ group, asset, path }) => `${group} ${asset} ${path}`)).toEqual([
      "one hero assets/hero.webp",
      "one hero assets/hero.png",
      "two sky assets/sky@1x.png",
      "two sky assets/sky@2x.png",
      "old jump assets/jump.ogg",
    ]);
  });

  test("is refused if its braces multiply past the limit", async () => {
    const { problem } = await find({ "m.json": { bundles: [{ name: "b", assets: { a: "{a,b}".repeat(40) } }] } });
    expect(problem.message).toContain("limit of 256");
  });
});

describe("a Phaser pack file", () => {
  test.each([
    [{ type: "image", key: "a", url: ["a.jpg", "n.jpg"] }, ["a.jpg", "n.jpg"]],
    [{ type: "spritesheet", key: "a", extension: "gif", normalMap: "n.png" }, ["a.gif", "n.png"]],
    [{ type: "atlas", key: "a" }, ["a.png", "a.json"]],
    [{ type: "atlas", key: "a", atlasURL: { frames: [] } }, ["a.png"]],
    [{ type: "bitmapFont", key: "a", fontDataURL: "f.fnt" }, ["a.png", "f.fnt"]],
    [{ type: "audio", key: "a", url: ["a.ogg", { type: "mp3", url: "a.mp3" }] }, ["a.ogg", "a.mp3"]],
    [{ type: "texture", key: "a", url: { ASTC: { textureURL: "a.pvr" }, IMG: "a.png" } }, ["a.pvr", "a.png"]],
    [{ type: "spine", key: "a", jsonURL: "a.json", atlasURL: "a.atlas" }, ["a.atlas", "a.json"]],
    [{ type: "image", key: "a", url: "data:image/png;base64,AA" }, []],
  ])("with %j names %j", async (file, paths) => {
    expect(await named({ "pack.json": { section: { files: [file] }, meta: {} } })).toEqual(paths);
  });

  test("has sections with a path, a base URL, a prefix and a default type", async () => {
    const { references } = await find({
      "pack.json": {
        menu: { baseURL: "hd", path: "ui/", prefix: "M.", defaultType: "image", files: [{ key: "ok" }] },
        intro: { files: [{ type: "video", key: "v", url: ["v.webm", "v.mp4"] }] },
        remote: { baseURL: "https://example.com", files: [{ type: "image", key: "far" }] },
      },
    });
    expect(references).toMatchObject([
      { path: "hd/ui/ok.png", group: "menu", role: "needed" },
      { path: "v.webm", group: "intro", role: "streamed", asset: references[2].asset },
      { path: "v.mp4" },
    ]);
  });

  test.each([
    ["pack.json", ""],
    ["assets/pack.json", "assets/"],
    ["game/assets/data/pack.json", "game/assets/"],
  ])("at %s finds what it names from the page", async (path, root) => {
    const files = ["a", "gone"].map((key) => ({ type: "image", key, url: `assets/art/${key}.png` }));
    const paths = [`${root}art/a.png`, `${root}art/gone.png`];
    expect(await named({ [path]: { s: { files } }, ...empty(paths[0]) })).toEqual(paths);
  });

  test("names the sheets of a multi-atlas and the sounds of an audio sprite", async () => {
    const files = [
      { type: "multiatlas", key: "m", url: "data/m.json", path: "art" },
      { type: "audioSprite", key: "fx" },
    ];
    const data = { "data/m.json": { textures: [{ image: "m.png" }] }, "fx.json": { resources: ["fx.ogg"] } };
    expect(await named({ "p.json": { s: { files } }, ...data })).toEqual([
      "data/m.json",
      "art/m.png",
      "fx.json",
      "fx.ogg",
    ]);
  });
});

test("a Git LFS pointer is told from text that quotes one", () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 9\n`;
  const texts = [pointer, pointer.replaceAll("\n", "\r\n"), `See:\n${pointer}`, pointer.replace("oid", "old")];
  expect(texts.map((text) => isLfsPointer(utf8(text)))).toEqual([true, true, false, false]);
});
