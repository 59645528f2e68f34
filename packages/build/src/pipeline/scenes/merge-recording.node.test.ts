import { expect, test } from "vitest";
import { mergeRecording } from "./merge-recording.ts";
import { SceneResolver } from "./scene-resolver.ts";

const split = (paths) => paths.split(" ").filter(Boolean);
const scene = (name, files, rest?) => ({ name, files: split(files), ...rest });
const summary = (scenes) => scenes.map(({ name, files }) => `${name}: ${files.join(" ")}`);

/** Each part is its files, then perhaps a `|` and its streamed ones. Every file that is mentioned exists. */
async function record(scenes, parts, device = "", sounds?) {
  return (await merge(scenes, parts, device, sounds)).scenes;
}

function merge(scenes, parts, device = "", sounds?) {
  const recorded = parts.map((part) => part.split("|")).map(([a, b = ""]) => ({ files: split(a), streamed: split(b) }));
  const mentioned = [...scenes, ...recorded].flatMap(({ files, late = [], streamed = [] }) => [
    ...files,
    ...late,
    ...streamed,
  ]);
  const paths = new Set(mentioned.filter((path) => !/[*]|gone|\/$/.test(path)));
  const files = { has: (path) => paths.has(path), paths: () => paths, read: async () => new Uint8Array() };
  return mergeRecording(scenes, { device, parts: recorded, sounds }, new SceneResolver(files, { onWarning() {} }));
}

const PLAY = ["logo.png ui.png | theme.ogg", "tree.png levels/forest.json owl.ogg", "levels/cave.json bat.png"];

test("a first recording names its scenes, and the same again changes nothing", async () => {
  const scenes = await record([], PLAY);
  expect(scenes).toEqual([
    scene("start", "logo.png ui.png", { start: true, streamed: ["theme.ogg"] }),
    scene("forest", "tree.png levels/forest.json owl.ogg"),
    scene("cave", "levels/cave.json bat.png"),
  ]);
  expect(await record(scenes, PLAY)).toEqual(scenes);
  expect(await record(scenes, [PLAY[0], PLAY[2], PLAY[1], PLAY[2]])).toEqual(scenes);
  expect(await record(scenes, PLAY, "phone")).toEqual(scenes);
});

test("recording again keeps names, places, options, globs and unplayed scenes, and follows the files", async () => {
  const edited = [
    scene("credits", "names.txt"),
    scene("woods", "f.json old.png gone.png trees/*.png empty/*.png birds/", { maxBytes: 5, streamed: ["*.ogg"] }),
    scene("title", "logo.png", { start: true }),
  ];
  expect(await record(edited, ["logo.png", "trees/b.png f.json new.png wind.ogg trees/a.png | rain.mp3"])).toEqual([
    edited[0],
    scene("woods", "trees/*.png f.json new.png old.png empty/*.png birds/", {
      maxBytes: 5,
      streamed: ["*.ogg", "rain.mp3"],
    }),
    edited[2],
  ]);
});

test("a file stays if the game had it from an earlier scene, read it late, or only glimpsed the scene", async () => {
  const scenes = [scene("title", "logo.png", { start: true }), scene("forest", "f.json tiles.png tree.png jump.wav")];
  const forestAfter = async (parts) => (await record(scenes, parts)).find(({ name }) => name === "forest").files.sort();
  const all = scenes[1].files.toSorted();
  expect(await forestAfter(["logo.png", "c.json tiles.png", "f.json tree.png", "jump.wav"])).toEqual(all);
  expect(await forestAfter(["logo.png", "jump.wav"])).toEqual(all);
});

test("another level with the same art is another scene, and so is another first screen", async () => {
  const scenes = [scene("one", "1.json tiles.png hero.png", { start: true })];
  expect(await record(scenes, ["2.json tiles.png hero.png"])).toEqual([
    scenes[0],
    scene("start", "2.json tiles.png hero.png", { start: true }),
  ]);
  expect(summary(await record([], ["a.png tiles.png", "x/a.png tiles.png", "y/a.png"]))).toEqual([
    "start: a.png tiles.png",
    "a: x/a.png tiles.png",
    "a-2: y/a.png",
  ]);
});

test("what another device reads is a scene of its own, beside the first and with its options", async () => {
  const desktop = [
    scene("title", "logo.webp", { start: true, maxBytes: 9 }),
    scene("forest", "f.json hd/tree.png hd/sky.png owl.ogg"),
  ];
  const onPhone = ["logo@0.5x.webp", "f.json sd/tree.png sd/sky.png owl.ogg"];
  const both = await record(desktop, onPhone, "phone");
  expect(both).toEqual([
    desktop[0],
    scene("title@phone", "logo@0.5x.webp", { start: true, maxBytes: 9 }),
    desktop[1],
    scene("forest@phone", onPhone[1]),
  ]);
  expect(await record(both, onPhone, "phone")).toEqual(both);
  expect(
    await record(
      both,
      desktop.map(({ files }) => files.join(" ")),
    ),
  ).toEqual(both);
  expect(summary(await record(desktop, ["splash.png"], "phone"))[1]).toBe("title@phone: splash.png");
});

test("a device that differs only in the variants that it takes is named after them", async () => {
  const scenes = [scene("title", "ui.webp.json ui.webp pop.ogg", { start: true })];
  const safari = ["ui@2x.webp.json ui@2x.webp pop.mp3"];
  const both = await record(scenes, safari);
  expect(summary(both)).toEqual(["title: ui.webp.json ui.webp pop.ogg", `title@2x-mp3: ${safari}`]);
  expect(await record(both, safari)).toEqual(both);
});

test("variants are told as such although AssetPack gives each a hash of its own", async () => {
  const scenes = [scene("title", "logo.png", { start: true }), scene("forest", "ui-k3J9fg.webp sky-0aBcdw.webp")];
  const both = await record(scenes, ["logo.png", "ui-x_9Z-Q@0.5x.webp sky-AAAAAA@0.5x.webp"], "phone");
  expect(both.map(({ name }) => name)).toEqual(["title", "forest", "forest@phone"]);
});

test("a recording leaves AssetPack's hashes out of its names and paths, and knows a path by an earlier hash", async () => {
  const play = ["logo-k3J9fg.webp ui-jtIR.webp", "game-atlas-UrItXg.webp.json bgm-main-s-5_Dg.ogg"];
  expect(summary(await record([], play))).toEqual([
    "start: logo.webp ui.webp",
    "game-atlas: game-atlas.webp.json bgm-main.ogg",
  ]);
  const scenes = [scene("title", "logo-goneAA.webp old-goneAA.webp", { start: true })];
  const elsewhere = scene("other", "old-0aBcdw.webp");
  const [title] = await record([...scenes, elsewhere], ["logo-k3J9fg.webp"]);
  expect(title.files).toEqual(["logo-goneAA.webp", "old-goneAA.webp"]);
});

test("a file that was not read stays and is named, and one that is gone is named as it is taken out", async () => {
  const { scenes, notes } = await merge([scene("title", "rare.png gone.png a.png b.png")], ["a.png b.png"]);
  expect(summary(scenes)).toEqual(["title: a.png b.png rare.png"]);
  expect(notes).toEqual([expect.stringContaining('keeps "rare.png"'), expect.stringContaining('loses "gone.png"')]);
});

const LOADS = ["a.png hit.wav theme.ogg beat.wav"];
const heard = (late, needed = "") => ({ late: split(late), needed: split(needed) });

test("sounds that may be late are listed by first play, in a new scene and in one from before late sounds", async () => {
  const expected = [scene("start", "a.png beat.wav", { start: true, late: ["theme.ogg", "hit.wav"] })];
  for (const before of [[], await record([], LOADS), expected]) {
    expect(await record(before, LOADS, "", heard("theme.ogg hit.wav"))).toEqual(expected);
  }
});

test("a sound that a person has moved back stays there, and one that turns out to be needed is moved back", async () => {
  const edited = [scene("start", "a.png hit.wav", { start: true, late: ["theme.ogg", "beat.wav"] })];
  expect(await record(edited, LOADS, "", heard("theme.ogg hit.wav", "beat.wav"))).toEqual([
    scene("start", "a.png hit.wav beat.wav", { start: true, late: ["theme.ogg"] }),
  ]);
  // A play-through that ends before anything is decoded says nothing against a sound.
  expect(await record(edited, LOADS, "", heard(""))).toEqual(edited);
});

test("among hundreds of levels that share their art, each is found again", async () => {
  const levels = Array.from({ length: 300 }, (_, i) => `tiles.png hero.png levels/${i}/map.json`);
  const scenes = await record([], levels);
  expect(scenes.map(({ name }) => name).slice(0, 3)).toEqual(["start", "map", "map-2"]);
  expect(await record(scenes, [levels[0], ...levels.toReversed()])).toEqual(scenes);
});
