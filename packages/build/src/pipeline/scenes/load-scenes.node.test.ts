import { join } from "node:path";
import { describeCart, openCart } from "@cartouche/archive";
import { fileSource } from "@cartouche/archive/node";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { packFolder } from "../pack-folder.ts";

const named = (...paths) => Object.fromEntries(paths.map((path) => [path, path]));
const atlasOf = (image) => ({ frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image } });
const encode = (content) => (typeof content === "string" || content.byteLength ? content : JSON.stringify(content));

/** Packs the assets with this file of scenes, or with the asset that `scenes` names. */
async function pack(assets, scenes, beside = {}) {
  const inFolder = Object.entries(assets).map(([path, content]) => [`assets/${path}`, content]);
  const files = [...inFolder, ["scenes.json", scenes], ...Object.entries(beside)];
  const root = await temporaryFolder(files.map(([path, content]) => [path, encode(content)]));
  const warnings = [];
  await packFolder(join(root, "assets"), join(root, "game.cart"), {
    scenes: join(root, scenes in assets ? `assets/${scenes}` : "scenes.json"),
    onWarning: (message) => warnings.push(message),
  });
  const cart = await openCart(fileSource(join(root, "game.cart")));
  const described = describeCart(cart).scenes;
  await cart.close();
  return { warnings, described, files: Object.fromEntries(described.map(({ name, files }) => [name, files])) };
}

test("an entry is a file, else a folder, else a glob, and the order of first use is kept", async () => {
  const assets = named("z.png", "a[1].png", "a1.png", "ui/z.png", "ui/x/y.txt", "hero (1)/a.png", "m/a.ogg", "m/b.wav");
  const { files, described, warnings } = await pack(assets, {
    scenes: [
      { name: "exact", files: ["z.png", "a[1].png", ".\\ui\\z.png", "z.png"] },
      { name: "folders", files: ["ui/x/", "ui", "m"], streamed: ["*.ogg"] },
      { name: "globs", files: ["ui/**/*.{txt,png}", "hero (1)/*.png", "*.wav"] },
    ],
  });
  expect(files).toEqual({
    exact: ["z.png", "a[1].png", "ui/z.png"],
    folders: ["ui/x/y.txt", "ui/z.png", "m/b.wav"],
    globs: ["ui/x/y.txt", "ui/z.png", "hero (1)/a.png", "m/b.wav"],
  });
  expect(described[1].streamed).toEqual(["m/a.ogg"]);
  expect(warnings).toEqual([]);
});

test("what is missing is a warning with the nearest name, and thousands are summed up", async () => {
  const gone = Array.from({ length: 5000 }, (_, i) => `gone/${i}.png`);
  const scenes = [{ name: "title", files: ["hero.png", "*.pgn", "ui/hero.png", ...gone] }];
  const { files, warnings } = await pack(named("ui/hero.png"), { scenes });
  expect(files).toEqual({ title: ["ui/hero.png"] });
  expect(warnings[0]).toBe('In the scene "title", "hero.png" is not in the archive. Did you mean "ui/hero.png"?');
  expect(warnings[1]).toBe('In the scene "title", "*.pgn" matches no file');
  expect(warnings.slice(20)).toEqual(["The scenes list 4982 more files that are missing"]);
});

test("a path follows its file when AssetPack gives that another hash, but not to another word", async () => {
  const assets = named("ui-x_9Z-Q@0.5x.webp", "ui-0aBcdw.webp", "pop-AAAAAA.ogg", "sky-spring.png");
  const scenes = [{ name: "a", files: ["ui-k3J9fg@0.5x.webp", "pop.ogg", "sky-yellow.png"] }];
  const { files, warnings } = await pack(assets, { scenes });
  expect(files.a).toEqual(["ui-x_9Z-Q@0.5x.webp", "pop-AAAAAA.ogg"]);
  expect(warnings).toEqual([expect.stringContaining("sky-yellow.png")]);
});

test("among AssetPack's output, a short hash or one that looks like a word is followed too", async () => {
  const others = ["a-0aBcdw.png", "b-0aBcdw.png", "c-0aBcdw.png", "d-0aBcdw.png", "e-0aBcdw.png"];
  const now = ["ui-z132.webp.json", "sfx-press-uFOFhQ.ogg", "sfx-hit1-string.ogg", "map-atlas-aIG_-1@0.5x.png"];
  const listed = ["ui-k3J9fg.webp.json", "sfx-press-Que4.ogg", "sfx-hit1.ogg", "map-atlas-ceIw-1@0.5x.png"];
  const { files, warnings } = await pack(named(...others, ...now), { scenes: [{ name: "a", files: listed }] });
  expect([files.a, warnings]).toEqual([now, []]);
});

test("elsewhere, a missing frame is not taken for another", async () => {
  const { files } = await pack(named("walk-0001.png"), { scenes: [{ name: "a", files: ["walk-0002.png"] }] });
  expect(files.a).toEqual([]);
});

test("a map, an atlas and a font bring what they name, and a manifest does not", async () => {
  const assets = {
    "maps/forest.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="trees.tsx"/></map>`,
    "maps/trees.tsx": `<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
      <image source="../trees.png" width="8" height="8"/></tileset>`,
    "ui.json": atlasOf("ui.png"),
    "font.fnt": 'info face="a"\ncommon pages=1\npage id=0 file="font.png"\n',
    "manifest.json": { bundles: [{ name: "all", assets: [{ alias: "other", src: "other.png" }] }] },
    ...named("trees.png", "ui.png", "font.png", "other.png"),
  };
  const scenes = [{ name: "forest", files: ["manifest.json", "maps/forest.tmx", "ui.json", "font.fnt"] }];
  expect((await pack(assets, { scenes })).files.forest.join(" ")).toBe(
    "manifest.json maps/forest.tmx maps/trees.tsx trees.png ui.json ui.png font.fnt font.png",
  );
});

const variants = (stem) => ["@0.5x.png", "@0.5x.webp", ".png", ".webp"].map((end) => stem + end);
const SHEETS = variants("game/ui");
const MANIFEST = {
  bundles: [
    { name: "default", assets: [] },
    {
      name: "game",
      assets: [
        { alias: ["ui"], src: SHEETS.map((sheet) => `${sheet}.json`) },
        { alias: ["sky"], src: ["sky.jpg", "sky.webp"] },
        { alias: ["pop"], src: ["pop.mp3", "pop.ogg"] },
        { alias: ["rules"], src: ["rules.txt"] },
      ],
    },
    { name: "preload", assets: [{ alias: ["logo"], src: ["logo.png", "logo.webp"] }] },
  ],
};
const BUNDLED = {
  ...Object.fromEntries(SHEETS.map((sheet) => [`${sheet}.json`, atlasOf(sheet.slice(5))])),
  ...named(...SHEETS, "sky.jpg", "sky.webp", "pop.mp3", "pop.ogg", "rules.txt", "logo.png", "logo.webp"),
};

test("an AssetPack bundle gives a scene for each choice of resolution, picture and sound", async () => {
  const { files, described, warnings } = await pack({ ...BUNDLED, "manifest.json": MANIFEST }, "manifest.json");
  expect(Object.keys(files).join(" ")).toBe(
    "game game@mp3 game@png game@png-mp3 game@0.5x game@0.5x-mp3 game@0.5x-png game@0.5x-png-mp3 preload preload@png",
  );
  expect(files.game.join(" ")).toBe("game/ui.webp.json game/ui.webp sky.webp pop.ogg rules.txt");
  expect(files["game@0.5x-png-mp3"].join(" ")).toBe("game/ui@0.5x.png.json game/ui@0.5x.png sky.jpg pop.mp3 rules.txt");
  expect(described.filter(({ start }) => start).map(({ files }) => files)).toEqual([
    ["manifest.json", "logo.webp"],
    ["manifest.json", "logo.png"],
  ]);
  expect(warnings).toEqual([]);
});

test("scenes.json adds options and scenes to those from a manifest, which may lie outside the folder", async () => {
  const scenes = [
    { name: "game", start: true, maxBytes: 9 },
    { name: "help", files: ["rules.txt"] },
  ];
  const { described } = await pack(BUNDLED, { from: "src/manifest.json", scenes }, { "src/manifest.json": MANIFEST });
  const isGame = ({ name }) => name.startsWith("game");
  expect(described.filter(({ start, maxBytes }) => start && maxBytes === 9)).toEqual(described.filter(isGame));
  expect(described.filter((scene) => !isGame(scene)).map(({ name, start }) => [name, start])).toEqual([
    ["preload", false],
    ["preload@png", false],
    ["help", false],
  ]);
});

test("a Phaser pack file gives its sections, and a video is streamed", async () => {
  const sections = {
    title: { files: [{ type: "image", key: "logo", url: "assets/logo.png" }] },
    level: {
      path: "assets",
      files: [
        { type: "audio", key: "pop", url: ["pop.ogg", "pop.mp3"] },
        { type: "video", key: "intro", url: "intro.mp4" },
      ],
    },
  };
  const assets = { "pack.json": sections, ...named("logo.png", "pop.ogg", "pop.mp3", "intro.mp4") };
  expect((await pack(assets, "pack.json")).described).toMatchObject([
    { name: "title", start: true, files: ["pack.json", "logo.png"] },
    { name: "level", files: ["pop.ogg"], streamed: ["intro.mp4"] },
    { name: "level@mp3", files: ["pop.mp3"], streamed: ["intro.mp4"] },
  ]);
});

test("a BOM and a decomposed accent make no difference, and other files are refused with the reason", async () => {
  const text = JSON.stringify({ scenes: [{ name: "a", files: ["é.png".normalize("NFD")] }] });
  const assets = named("é.png");
  expect((await pack(assets, `\ufeff${text}`)).files).toEqual({ a: ["é.png"] });
  await expect(pack(assets, Buffer.from(`\ufeff${text}`, "utf16le"))).rejects.toThrow("is not UTF-8");
  await expect(pack(assets, text.padEnd(9 << 20))).rejects.toMatchObject({ code: "limit" });
  await expect(pack(assets, { from: "gone.json" })).rejects.toThrow(/no file of scenes at .*gone\.json/);
  await expect(pack(assets, { from: "scenes.json" })).rejects.toThrow("no AssetPack manifest");
});

test("bundles that are marked as the start are one first screen, in the order listed", async () => {
  const bundles = ["common", "game", "home"].map((name) => ({ name, assets: [{ alias: "a", src: `${name}.png` }] }));
  const assets = { "manifest.json": { bundles }, ...named("common.png", "game.png", "home.png") };
  const scenes = ["home", "common"].map((name) => ({ name, start: true }));
  const { files } = await pack(assets, { from: "assets/manifest.json", scenes });
  const firstScreen = ["manifest.json", "home.png", "common.png"];
  expect(files).toEqual({ common: firstScreen, game: ["game.png"], home: firstScreen });
});

test("names that differ only in what looks like a hash are not taken for each other", async () => {
  const scenes = [{ name: "a", files: ["level-003-bg.png"] }];
  const { files, warnings } = await pack(named("level-001-bg.png", "level-002-bg.png", "a.png", "b.png"), { scenes });
  expect([files.a, warnings]).toEqual([[], [expect.stringContaining("level-003-bg.png")]]);
});

test.each([
  [{ name: "gmae", start: true }, [expect.stringMatching(/"gmae".*"game", "preload"/)]],
  [{ name: "game", start: false }, []],
])("the usual bundle stays the start beside %j", async (scene, expectedWarnings) => {
  const assets = { ...BUNDLED, "manifest.json": MANIFEST };
  const { described, warnings } = await pack(assets, { from: ".\\assets\\manifest.json", scenes: [scene] });
  expect(described.filter(({ start }) => start).map(({ name }) => name)).toEqual(["preload", "preload@png"]);
  expect(warnings).toEqual(expectedWarnings);
});

test("start scenes that share nothing are warned of, unless they are one screen on several devices", async () => {
  const warningsOf = async (...names) => {
    const scenes = names.map((name, i) => ({ name, start: true, files: [`${i}.png`] }));
    return (await pack(named("0.png", "1.png"), { scenes })).warnings;
  };
  expect(await warningsOf("boot", "title")).toEqual([expect.stringContaining('"boot" and "title" share no file')]);
  expect(await warningsOf("title", "title@phone")).toEqual([]);
});
