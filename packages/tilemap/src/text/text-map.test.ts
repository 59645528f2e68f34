import { hasSamples, listSamples, readSample, readSampleJson, utf8 } from "@cartouche/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findTileLayer, getTile } from "../index.ts";
import { expectRefusal, reader, savedDifferently } from "../testing/maps.ts";
import { formatTextMap, loadTextMap, parseTextMap } from "./index.ts";

const text =
  "Tilemapping Version 1.0\n#tileset\nmy tiles.bmp\n2 1\ntile0: vide\ntile1: plein\n#level\n3 2\n0 0 0\n1 1 1\n#fin\n";
const parsed = parseTextMap(text);
const samples = listSamples(/^text-map\/.*\.expected\.json$/);

function bmpHeader(width, height) {
  const bytes = new Uint8Array(54);
  bytes.set(utf8("BM"));
  new DataView(bytes.buffer).setInt32(18, width, true);
  new DataView(bytes.buffer).setInt32(22, height, true);
  return bytes;
}

test.skipIf(!hasSamples)("the sample maps are there", () => expect(samples.length).toBeGreaterThan(10));

test.for(samples)("%s holds", async (expectedPath) => {
  const path = expectedPath.replace(".expected.json", "");
  const expected = await readSampleJson(expectedPath);
  if (expected.error) {
    const code = /version/.test(expected.error)
      ? "unsupported"
      : /fewer/.test(expected.error)
        ? "cell-count"
        : "unknown-tile";
    await expectRefusal(loadTextMap(path, readSample), code, /\.txt", line \d+: /);
    return;
  }
  const result = parseTextMap(await readSample(path));
  expect({ ...result, cells: [...result.cells] }).toEqual(expected.map);
  expect(parseTextMap(formatTextMap(result))).toEqual(result);
  const map = await loadTextMap(path, readSample);
  expect([map.tileWidth, map.tileHeight]).toEqual([expected.tileWidth, expected.tileHeight]);
  expect(result.kinds.map((_, id) => Number(getTile(map, id + 1).solid))).toEqual(expected.solid);
});

test("a map is written as the tutorial writes it", () => {
  expect(formatTextMap(parsed)).toBe(text);
});

test.for([{ cells: [0] }, { cells: [0, 0, 0, 0, 0, 2] }, { kinds: ["a b", "c"] }, { image: "a\n#fin" }, { width: 0 }])(
  "%j is not written, as it would not read back",
  (change) => expect(() => formatTextMap({ ...parsed, ...change })).toThrow(RangeError),
);

test.for(Object.entries(savedDifferently))("%s changes nothing", ([, save]) => {
  expect(parseTextMap(save(text))).toEqual(parsed);
  expect(parseTextMap(utf8(save(text)))).toEqual(parsed);
});

test.for([
  ["tile1: plein", "tile1 : PLEIN"],
  ["tile1: plein", "tile1:plein"],
  ["bmp\n2 1", "bmp 2 1"],
  ["#level", "#LEVEL one"],
  ["#fin", "2 ennemis ici"],
  ["1 1 1", "1 1 1 // 3 murs"],
])("%j may be typed %j", ([from, to]) => expect(parseTextMap(text.replace(from, to))).toEqual(parsed));

test.for([
  ["1 1 1", "1 1", "cell-count", "line 11: a level of 3 by 2 needs 6 cells, but has only 5"],
  ["1 1 1", "1 1 1 1", "cell-count", "line 10: there are more cells"],
  ["1 1 1\n", "1 1 1 1 ", "cell-count", "line 10: there are more cells"],
  ["1 1 1", "1 1 1 1 // sol", "cell-count", "line 10: there are more cells"],
  ["1 1 1", "1 1 1\n0 1 0 ; cave", "cell-count", "line 11: there are more cells"],
  ["1 1 1", "1 2 1", "unknown-tile", "line 10: tile 2 is outside the tileset"],
  ["1 1 1", "1 -1 1", "unknown-tile", "line 10: tile -1"],
  ["1 1 1", "1,1,1", "invalid", 'line 10: "1,1,1" is not a tile number'],
  ["tile1: plein\n", "", "invalid", 'found "#level" after 1'],
  ["tile0: vide", "tile0:", "invalid", "tile 0 has no word"],
  ["3 2", "99999 99999", "limit", "line 8: this makes 9,999,800,001 cells"],
  ["Version 1.0", "Version 2.0", "unsupported", 'line 1: the version is "2.0"'],
  ["#tileset", "#level", "invalid", "needs a #tileset before it"],
])("%j as %j is refused", async ([from, to, code, message]) => {
  await expectRefusal(loadTextMap("a.txt", reader({ "a.txt": text.replace(from, to) })), code, message);
});

test("tiles have their rectangle, kind and solidity, and tile 0 is a tile", async () => {
  const files = reader({ "maps/a.txt": text, "maps/my tiles.bmp": bmpHeader(41, -10) });
  const map = await loadTextMap("maps/a.txt", files, { solidKinds: ["VIDE"] });
  const { cells } = findTileLayer(map);
  expect(getTile(map, cells.get(0, 0))).toMatchObject({ kind: "vide", solid: true });
  expect(getTile(map, cells.get(0, 1))).toMatchObject({ solid: false, source: { x: 20, y: 0, width: 20, height: 10 } });
  expect(map.files).toEqual([{ path: "maps/my tiles.bmp", role: "image" }]);
});

test("a missing or broken sheet is named", async () => {
  const load = (files) => loadTextMap("a.txt", reader({ "a.txt": text, ...files }));
  await expectRefusal(load({}), "unreadable", 'cannot read the image "my tiles.bmp": no such file');
  await expectRefusal(load({ "my tiles.bmp": "hello" }), "invalid", "is not a picture");
});

test("an ArrayBuffer is read, and what is neither text nor bytes is a TypeError", () => {
  expect(parseTextMap(utf8(text).buffer)).toEqual(parsed);
  for (const input of [undefined, 3, {}]) expect(() => parseTextMap(input)).toThrow("parseTextMap takes");
});

test("more than 256 tiles work", () => {
  const map = { ...parsed, columns: 300, kinds: Array(300).fill("mur"), cells: Uint32Array.of(299, 256, 0, 1, 2, 3) };
  expect(parseTextMap(formatTextMap(map))).toEqual(map);
});

const withSheet = (image, tile) => `#tileset\n${image}\n1 1\n${tile}\n#level\n1 1\n0`;

test.for(["tile0: vi:e", "tile0:vi:e", "tile0 : vi:e"])("%s has a kind with a colon in it", (tile) => {
  const map = parseTextMap(withSheet("a.png", tile));
  expect(map.kinds).toEqual(["vi:e"]);
  expect(parseTextMap(formatTextMap(map))).toEqual(map);
});

test("what is parsed can be formatted, and what is formatted reads back the same", () => {
  const word = fc
    .array(fc.constantFrom("a", ":", "#", "#fin", " ", " 2", ".png"), { maxLength: 5 })
    .map((parts) => parts.join(""));
  const attempt = (convert) => {
    try {
      return convert();
    } catch (error) {
      if (!(error instanceof RangeError || error.name === "TileMapError")) throw error;
    }
  };
  const plain = parseTextMap(withSheet("a.png", "tile0: mur"));
  const counts = { read: 0, written: 0 };
  const property = fc.property(word, fc.boolean(), (odd, isKind) => {
    const read = attempt(() => parseTextMap(isKind ? withSheet("a.png", `tile0${odd}`) : withSheet(odd, "tile0: mur")));
    if (read) expect(parseTextMap(formatTextMap(read))).toEqual(read);
    const map = { ...plain, ...(isKind ? { kinds: [odd] } : { image: odd }) };
    const written = attempt(() => formatTextMap(map));
    if (written) expect(parseTextMap(written)).toEqual(map);
    counts.read += Number(read !== undefined);
    counts.written += Number(written !== undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(counts.read).toBeGreaterThan(500);
  expect(counts.written).toBeGreaterThan(500);
});
