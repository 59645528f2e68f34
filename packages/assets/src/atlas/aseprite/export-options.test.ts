import { describe, expect, test } from "vitest";
import { parseAtlas } from "../index.ts";

const size = (w, h) => ({ x: 0, y: 0, w, h });
const FRAME = { frame: size(8, 8), spriteSourceSize: size(8, 8), sourceSize: size(8, 8), duration: 100 };
const tagOf = (text) => {
  const [name, from, to] = text.split(/[:-](?=\d)/);
  return { name, from: Number(from), to: Number(to), direction: "forward" };
};
/** `"a 0,2"` is the names "a 0" and "a 2". */
const namesOf = (runs, ending) =>
  runs.flatMap((run) => {
    const [, stem, numbers] = /^(.*?)([\d,]*)$/.exec(run);
    return numbers.split(",").map((number) => stem + number + ending);
  });

function exportOf(names, meta, frame = FRAME) {
  const asHash = `{ ${names.map((name) => `"${name}": ${JSON.stringify(frame)}`)} }`;
  const atlas = parseAtlas(JSON.stringify({ frames: names.map((filename) => ({ filename, ...frame })), meta }));
  expect(parseAtlas(`{ "frames": ${asHash}, "meta": ${JSON.stringify(meta)} }`)).toEqual(atlas);
  expect(atlas.frames.size).toBe(names.length);
  return atlas;
}

const A = ".aseprite";
const TWO = "idle:0-1 run:2-4";

// biome-ignore format: the option, the frames' names and their ending, the tags as written and as placed, any warning
test.each([
  ["no option", ["hero 0,1,2,3,4"], A, TWO, TWO],
  ["Ignore Empty", ["hero 0,2,3,4"], A, TWO, "idle:0-0 run:1-3"],
  ["Ignore Empty at the start", ["hero 1,2,3,4"], A, TWO, "idle:0-0 run:1-3"],
  ["Ignore Empty at the end", ["hero 0,1,2,3"], A, TWO, "idle:0-1 run:2-3", "reach frame 4"],
  ["Ignore Empty at both ends", ["hero 1,2,3"], A, TWO, "idle:0-0 run:1-2", "reach frame 4"],
  ["Ignore Empty on a whole tag", ["hero 2,3,4"], A, TWO, "run:0-2", '"idle" is left out'],
  ["Ignore Empty with {frame}", ["0,1,3,4"], "", TWO, "idle:0-1 run:2-3"],
  ["{frame1}", ["1,2,3,4,5"], "", TWO, TWO],
  ["{frame001} with Ignore Empty", ["a001,003,004,005"], ".png", TWO, "idle:0-0 run:1-3"],
  ["{frame1} with untagged frames", ["a1,2,3,4,5,6"], "", TWO, TWO, "start at 1"],
  ["Split Layers", ["hero (a) 0,1,2,3,4", "hero (b) 1,3"], A, TWO, "idle:0-1 idle:5-5 run:2-4 run:6-6"],
  ["Split Layers with {layer}/{frame}", ["a/0,1,2,3,4", "b/0,1,2,3,4"], "", TWO, "idle:0-1 idle:5-6 run:2-4 run:7-9"],
  ["Split Tags with untagged frames", ["hero #idle 0,1", "hero #run 0,1"], A, "idle:1-2 run:5-6", "idle:0-1 run:2-3"],
  ["Split Tags with nested tags", ["hero #all 0,1,2,3", "hero #hit 0,1"], A, "all:0-3 hit:1-2", "all:0-3 hit:4-5"],
  ["Split Tags with a tag of one frame", ["hero #hit2", "hero #run 0,1"], A, "hit2:1-1 run:3-4", "hit2:0-0 run:1-2"],
  ["Split Tags with Item Tagname", ["h #idle 0,1", "h #run 0,1"], A, "h_idle:1-2 h_run:5-6", "h_idle:0-1 h_run:2-3"],
  ["Split Tags without {tag}", ["h 0,1", "h 0,1,2"], A, "a:1-2 b:4-6", "a:0-1 b:2-4", "are numbered"],
  ["Split Tags and Layers", ["h (a) #run 0,1", "h (b) #run 0,1"], A, "run:3-4", "run:0-1 run:2-3"],
  ["{tag}_{tagframe} with Ignore Empty", ["idle_0", "run_0,2"], "", TWO, "idle:0-0 run:1-2"],
  ["{tag}_{tagframe} with nested tags", ["all_0", "hit_0,1", "all_3"], "", "all:0-3 hit:1-2", "all:0-3 hit:1-2"],
  ["{tag} {frame} with untagged frames", [" 0", "run 1,2", " 3"], "", "run:1-2", "run:1-2"],
  ["{tag} alone", ["idle,", "run,,"], "", TWO, TWO, 'named "idle"'],
  ["--tag", ["hero #run 0,1"], A, "idle:0-1 run:2-3", "run:0-1", '"idle" is left out'],
  ["one tag's frames", ["hero 0,1,2"], A, TWO, "run:0-2", 'those of "run"'],
  ["a sprite named like its tag", ["run 0,1,2,3,4"], A, TWO, TWO],
  ["two sprites", ["a 0,1,2,3,4", "b 0,1"], A, `${TWO} fly:0-1`, `${TWO} fly:5-6`],
  ["two sprites with Item Tagname", ["a 0,1", "b 0,1"], A, "b_fly:0-1", "b_fly:2-3"],
  ["two sprites, one without tags", ["a 0,1", "b 0,1"], A, "fly:0-1", "fly:0-1", "which sprite"],
  ["Split Grid", ["hero 0,0,1,1"], A, "a:0-0 b:1-1", "a:0-1 b:2-3", "are numbered"],
])("%s", (_, runs, ending, written, placed, warning = undefined) => {
  const { tags, warnings } = exportOf(namesOf(runs, ending), { frameTags: written.split(" ").map(tagOf) });
  expect(tags).toEqual(placed.split(" ").map(tagOf));
  expect(warnings).toEqual(warning && expect.arrayContaining([expect.stringContaining(warning)]));
});

test.each([
  ["1.2.25-x64", "a:0-1 b:2-2"],
  ["1.3-beta14", "a:0-1 b:2-2"],
  ["1.2.40", "a:0-0 b:1-1"],
  ["1.3.7", "a:0-0 b:1-1"],
])("the tags of version %s are moved for Ignore Empty only if it has not moved them itself", (version, placed) => {
  const { tags } = exportOf(namesOf(["hero 0,2,3"], A), { version, frameTags: ["a:0-1", "b:2-2"].map(tagOf) });
  expect(tags).toEqual(placed.split(" ").map(tagOf));
});

test("frames whose names were sorted as text are put back in order", () => {
  const names = Array.from({ length: 12 }, (_, i) => `${i}`);
  expect([...exportOf(names.toSorted(), { frameTags: [tagOf("a:0-11")] }).frames.keys()]).toEqual(names);
});

test("an odd tag costs only itself", () => {
  const frameTags = [tagOf("a:1-0"), null, { name: "b" }, { ...tagOf("c:0-1"), direction: "up" }];
  const { tags, warnings } = exportOf(["0", "1"], { frameTags });
  expect(tags).toEqual([tagOf("c:0-1")]);
  expect(warnings).toHaveLength(4);
});

test("past the limit on tags and frames, the tags are taken as written", () => {
  const frames = Array.from({ length: 2500 }, (_, i) => ({ filename: `${i}`, ...FRAME }));
  const atlas = parseAtlas(JSON.stringify({ frames, meta: { frameTags: Array(2001).fill(tagOf("a:0-1")) } }));
  expect([atlas.tags.length, atlas.warnings]).toEqual([2001, [expect.stringContaining("too many")]]);
});

describe("a frame", () => {
  test("knows its Inner Padding, trimmed or not", () => {
    const padded = { ...FRAME, frame: { ...size(12, 12), x: 20 } };
    const trimmed = { ...FRAME, frame: size(7, 6), spriteSourceSize: { x: 3, y: 1, w: 5, h: 4 } };
    expect([padded, trimmed].map((frame) => exportOf(["a"], {}, frame).frames.get("a"))).toMatchObject([
      { x: 20, y: 0, width: 12, height: 12, padding: 2, offsetX: 0, offsetY: 0 },
      { x: 0, y: 0, width: 7, height: 6, padding: 1, offsetX: 3, offsetY: 1 },
    ]);
  });

  test("of Split Grid is its whole cell, and the last keeps the name", () => {
    const { frames } = exportOf(["a", "a"], {}, { ...FRAME, spriteSourceSize: { ...size(8, 8), x: 16 } });
    expect([...frames.values()]).toMatchObject([{ name: "a#0", offsetX: 0 }, { name: "a" }]);
  });

  test("takes its borders from the key of a nine-slice that holds at its time", () => {
    const key = (frame, x) => ({ frame, bounds: { ...size(7, 8), x: 1 }, center: { x, y: 3, w: 2, h: 1 } });
    const { frames } = exportOf(["0", "1", "2"], { slices: [{ keys: [key(0, 1), key(2, 2)] }, { keys: [{}] }] });
    const [early, late] = [2, 3].map((left) => ({ left, top: 3, right: 6 - left, bottom: 4 }));
    expect([...frames.values()].map(({ borders }) => borders)).toEqual([early, early, late]);
  });
});
