import { buildCart, openCart } from "@cartouche/archive";
import { hasSamples, listSamples, readSample } from "@cartouche/testing";
import { expect, test } from "vitest";
import { Terminal } from "../terminal/terminal.ts";
import { Capture } from "../testing/cartouche.ts";
import { checkAssets } from "./check-assets.ts";

async function check(files) {
  const cart = await openCart(await buildCart(Object.entries(files)));
  return checkAssets(cart, new Terminal(new Capture(), new Capture(), new AbortController().signal));
}

/** A header is all that the loaders look at. */
const PICTURE = Buffer.from("GIF89a\x20\0\x10\0\0\0\0", "latin1");
const GRID = 'orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"';
const tmx = (tileset, more = "") => `<?xml version="1.0"?>
<map ${GRID}>${more}<tileset firstgid="1" source="${tileset}"/>
<layer id="1" name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>`;
const tsx = (image) => `<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="${image}" width="32" height="16"/></tileset>`;
const tmj = (image) =>
  JSON.stringify({
    compressionlevel: -1,
    height: 1,
    layers: [{ data: [1], height: 1, id: 1, name: "ground", type: "tilelayer", width: 1 }],
    orientation: "orthogonal",
    tileheight: 16,
    tilesets: [{ firstgid: 1, image, imagewidth: 32, imageheight: 16, name: "t", tilewidth: 16, tileheight: 16 }],
    tilewidth: 16,
    width: 1,
  });
const BACKGROUND = { __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 16, 16] } };
const ldtk = (bgRelPath) =>
  JSON.stringify({
    jsonVersion: "1.5.3",
    defs: {},
    levels: [{ identifier: "Cave", iid: "1", pxWid: 16, pxHei: 16, bgRelPath, ...BACKGROUND, layerInstances: [] }],
  });
const textMap = (image) => `#tileset\r\n${image}\r\n2 1\r\ntile0: vide\r\ntile1: plein\r\n#level\r\n2 1\r\n0 1\r\n`;
const jsonAtlas = (image) => JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 8, h: 8 } } }, meta: { image } });
const plist = (image) => `<plist version="1.0"><dict><key>frames</key><dict></dict>
<key>metadata</key><dict><key>format</key><integer>2</integer>
<key>textureFileName</key><string>${image}</string></dict></dict></plist>`;
const embedded = (image) => tmx("").replace(/<tileset [^>]*>/, tsx(image).replace("<tileset", '<tileset firstgid="1"'));

const starling = (image) =>
  `<TextureAtlas imagePath="${image}"><SubTexture name="a" x="0" y="0" width="8" height="8"/></TextureAtlas>`;

/** Phaser never loads the pictures of a JSON map, so those are warnings. */
const FORMATS = [
  ["maps/a.tmx", embedded, "bad-map"],
  ["maps/a.xml", embedded, "bad-map"],
  ["maps/a.TMJ", tmj, "bad-map", "warning"],
  ["maps/a.json", tmj, "bad-map", "warning"],
  ["maps/a.ldtk", ldtk, "bad-map"],
  ["maps/world.json", ldtk, "bad-map"],
  ["maps/a.txt", textMap, "bad-map"],
  ["maps/sheet.json", jsonAtlas, "bad-atlas"],
  ["maps/sheet.plist", plist, "bad-atlas"],
  ["maps/sheet.xml", starling, "bad-atlas"],
  ["maps/sheet.atlas", (image) => `${image}\na\nbounds:0,0,8,8\noffsets:0,0,8,8`, "bad-atlas"],
  ["maps/font.fnt", (image) => `<font><pages><page file="${image}"/></pages></font>`, "bad-file"],
  [
    "maps/manifest.json",
    (src) => JSON.stringify({ bundles: [{ name: "b", assets: [{ src, alias: "abc" }] }] }),
    "bad-file",
  ],
  ["maps/pack.json", (url) => JSON.stringify({ s: { files: [{ type: "image", key: "a", url }] } }), "bad-file"],
];

test.each(FORMATS)(
  "%s passes when whole, and not with its picture missing or in another case",
  async (path, make, _, severity = "fault") => {
    const file = { [path]: `\ufeff${make("../art/a.gif")}` };
    expect(await check({ ...file, "art/a.gif": PICTURE })).toEqual([]);
    expect(await check(file)).toMatchObject([{ severity, code: "missing-file", paths: ["art/a.gif", path] }]);
    expect(await check({ ...file, "Art/A.gif": PICTURE })).toMatchObject([
      { severity, code: "wrong-case", message: `"${path}" names "art/a.gif", but the file is "Art/A.gif"` },
    ]);
  },
);

test.each(FORMATS)("%s is a fault when cut short", async (path, make, code) => {
  const findings = await check({ [path]: make("a.gif").slice(0, -8), "maps/a.gif": PICTURE });
  expect(findings).toMatchObject([{ severity: "fault", code, paths: [path], message: expect.stringContaining(path) }]);
});

test("a tileset in the wrong case does not hide its missing picture, which is told once for all maps", async () => {
  const findings = await check({ "a.tmx": tmx("t.tsx"), "b.tmx": tmx("T.tsx"), "T.tsx": tsx("gone.png") });
  expect(findings).toMatchObject([
    { code: "wrong-case", paths: ["t.tsx", "a.tmx"] },
    { code: "missing-file", message: '"a.tmx" and "b.tmx" name "gone.png", which is missing' },
  ]);
});

test("a broken tileset is told once, and one outside the pack is said to be so", async () => {
  expect(await check({ "a.tmx": tmx("t.tsx"), "b.tmx": tmx("t.tsx"), "t.tsx": "<tileset" })).toMatchObject([
    { code: "bad-map", paths: ["t.tsx"] },
  ]);
  expect(await check({ "a.tmx": tmx("../../Desktop/t.tsx") })).toMatchObject([
    { code: "missing-file", message: expect.stringContaining("outside the assets") },
  ]);
});

test("a missing file that only a property names is a warning", async () => {
  const properties = '<properties><property name="music" type="file" value="cave.ogg"/></properties>';
  const findings = await check({ "a.tmx": tmx("t.tsx", properties), "t.tsx": tsx("a.gif"), "a.gif": PICTURE });
  expect(findings).toMatchObject([{ severity: "warning", code: "missing-file", paths: ["cave.ogg", "a.tmx"] }]);
});

test("a frame outside its sheet is a warning, unless the sheet's size cannot be read", async () => {
  const atlas = (x) => jsonAtlas("a.gif").replace('"x":0', `"x":${x}`);
  expect(await check({ "a.json": atlas(24), "a.gif": PICTURE })).toEqual([]);
  expect(await check({ "a.json": atlas(25), "a.gif": PICTURE })).toMatchObject([
    { severity: "warning", code: "outside-sheet", message: '"a.json" puts "a" outside "a.gif", which is 32×16' },
  ]);
  expect(await check({ "a.json": atlas(25), "a.gif": "CCZ!" })).toEqual([]);
});

test("a sheet goes by its content, whatever its name", async () => {
  const atlas = jsonAtlas("a.png").replace('"x":0', '"x":25');
  expect(await check({ "a.json": atlas, "a.png": PICTURE })).toMatchObject([{ code: "outside-sheet" }]);
});

test("a picture that was renamed with its atlas or font, or that an atlas or a Phaser pack file replaces, is a warning", async () => {
  const findings = await check({
    "hero.json": jsonAtlas("old.png"),
    "font.fnt": 'info face="f"\npage id=0 file="font_0.png"',
    "in-atlas.fnt": 'info face="f"\npage id=0 file="a.png"',
    "ui.json": jsonAtlas("gone.png"),
    "pack.json": JSON.stringify({ s: { files: [{ type: "atlas", key: "ui", textureURL: "hero.png" }] } }),
    "hero.png": PICTURE,
    "font.png": PICTURE,
  });
  expect(findings.map(({ severity, code, paths }) => [severity, code, paths[0]])).toEqual([
    ["warning", "atlas-warning", "hero.json"],
    ["warning", "missing-file", "font_0.png"],
    ["warning", "missing-file", "a.png"],
    ["warning", "missing-file", "gone.png"],
  ]);
});

test("what Tiled would only warn of is a warning, and so is a tileset that no map uses", async () => {
  const files = { "a.tmx": tmx("t.tsx").replace(">1<", ">9<"), "t.tsx": tsx("a.gif"), "a.gif": PICTURE };
  expect(await check({ ...files, "spare.tsx": tsx("gone.png") })).toMatchObject([
    { severity: "warning", code: "map-warning", paths: ["a.tmx"] },
    { severity: "warning", code: "missing-file", paths: ["gone.png", "spare.tsx"] },
  ]);
});

test("ordinary files raise no alarm, well-formed or not", async () => {
  const findings = await check({
    "settings.json": '{ "layers": ["sky"], "frames": 60, "tilesets": [], "type": "map" }',
    "walk.json": '{ "frames": [{ "frame": 1 }, { "frame": { "x": 3 } }] }',
    "lottie.json": '{ "v": "5.7", "layers": [], "frames": [] }',
    "save.json": `{ "level": ${tmj("gone.png")} }`,
    "own-level.json": '{ "tilewidth": 16, "layers": [[0, 1]] }',
    "comments.json": '// tuning\n{ "speed": 3, }',
    "empty.json": "",
    "world.xml": '<map name="Earth"><city/></map>',
    "broken.xml": "<strings><a></strings>",
    "fire.plist": "<plist><dict><key>maxParticles</key><real>9</real></dict></plist>",
    "animation.plist": "<plist><dict><key>frames</key><dict><key>a</key><string>b</string></dict></dict></plist>",
    "notes.txt": "#tileset\nRedraw grass.png\n#level\nToo hard\n",
    "main.js.map": '{ "version": 3 }',
    "Button.tsx": "export const Button = () => <button />;",
    "._a.tmx": "\0\x05\x16\x07",
    "binary.lvl": Uint8Array.of(255, 254, 0, 1),
    constructor: "",
  });
  expect(findings).toEqual([]);
});

test.skipIf(!hasSamples)("other programs' maps and atlases lack some files, and are otherwise sound", async () => {
  const files = {};
  for (const path of listSamples(/^(tiled|ldtk|atlas)\/.*\.[a-z]+$/)) files[path] = await readSample(path);
  const codes = (await check(files)).map(({ code }) => code);
  expect(new Set(codes)).toEqual(new Set(["missing-file", "map-warning"]));
});
