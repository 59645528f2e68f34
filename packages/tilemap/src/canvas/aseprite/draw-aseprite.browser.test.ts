import { expect, onTestFinished, test, vi } from "vitest";
import { mapBounds, TileMapError } from "../../index.ts";
import { loadLdtk } from "../../ldtk/index.ts";
import { aseprite, cel, layer, linkedCel, oldPalette, palette, tilemapCel, tileset } from "../../testing/aseprite.ts";
import { expectRefusal, ldtkProject, reader, tmx } from "../../testing/maps.ts";
import { loadTiledMap } from "../../tiled/index.ts";
import { loadMapImages } from "../index.ts";
import { createContext, pixelsOf, render } from "../testing/pixels.ts";
import { drawAseprite } from "./draw-aseprite.ts";

// biome-ignore format: a table
const [red, green, yellow, white, clear] = [
  [255, 0, 0, 255], [0, 255, 0, 255], [255, 255, 0, 255], [255, 255, 255, 255], [0, 0, 0, 0],
];
const colorsOf = (context) => [...pixelsOf(context).data];

async function drawn(bytes, room = undefined) {
  const bitmap = await drawAseprite(bytes, "a.ase", room);
  const context = createContext(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  return colorsOf(context);
}

const base = [layer(), cel(0, [red, red])];
const blended = (blendMode) => [
  ...[layer(), cel(0, [[200, 100, 0, 255]])],
  ...[layer({ blendMode }), cel(1, [[250, 100, 100, 255]])],
];
const tiled = [
  tileset([
    [clear, clear],
    [red, green],
  ]),
  layer({ type: 2 }),
  tilemapCel(0, [1 + 2 ** 31]),
];

// biome-ignore format: the case, the colour depth, the chunks and the pixels
test.for([
  ["a cel that reaches past the edge", 32, [...base, layer(), cel(1, [green, green], { x: -1 })], [green, red]],
  ["a hidden layer", 32, [...base, layer({ flags: 0 }), cel(1, [green])], [red, red]],
  ["a reference layer", 32, [...base, layer({ flags: 65 }), cel(1, [green])], [red, red]],
  ["a hidden group", 32, [...base, layer({ flags: 0, type: 1 }), layer({ level: 1 }), cel(2, [green])], [red, red]],
  ["a group", 32, [...base, layer({ type: 1, opacity: 0 }), layer({ level: 1 }), cel(2, [green])], [green, red]],
  ["a layer's opacity", 32, [layer({ opacity: 51 }), cel(0, [red])], [[255, 0, 0, 51], clear]],
  ["a blend mode", 32, [...base, layer({ blendMode: 2 }), cel(1, [green])], [yellow, red]],
  ["Addition", 32, blended(16), [[255, 200, 100, 255], clear]],
  ["Subtract", 32, blended(17), [[0, 0, 0, 255], clear]],
  ["Subtract over nothing", 32, [layer({ blendMode: 17 }), cel(0, [green], { x: 1 })], [clear, green]],
  ["Divide", 32, blended(18), [[204, 255, 0, 255], clear]],
  ["a z-index", 32, [...base, layer(), cel(1, [green], { zIndex: -1 })], [red, red]],
  ["grey", 16, [layer(), cel(0, [[255, 255], [9, 0]])], [white, clear]],
  ["a palette", 8, [palette([red, green]), oldPalette([red, red]), layer(), cel(0, [1, 0])], [green, clear]],
  ["an old palette and a background", 8, [oldPalette([red, green]), layer({ flags: 9 }), cel(0, [1, 0])], [green, red]],
  ["a flipped tile", 32, tiled, [green, red]],
])("an Aseprite file with %s is drawn", async ([, depth, chunks, pixels]) => {
  expect(await drawn(aseprite({ depth }, chunks))).toEqual(pixels.flat());
});

test("Subtract takes from what lies below it in its own frame", async () => {
  const frame = (below) => [cel(0, [below]), cel(1, [green])];
  const file = aseprite({ width: 1 }, [layer(), layer({ blendMode: 17 }), ...frame(white)], frame(yellow));
  expect(await drawn(file, { width: 2, height: 1 })).toEqual([255, 0, 255, 255, ...red]);
});

test("a tileset is inflated once, however many cels use it", async () => {
  let count = 0;
  const counted = new Proxy(DecompressionStream, { construct: (Original, args) => ++count && new Original(...args) });
  vi.stubGlobal("DecompressionStream", counted);
  onTestFinished(() => void vi.unstubAllGlobals());
  const file = aseprite({}, tiled, [tilemapCel(0, [1])], [tilemapCel(0, [0])]);
  expect(await drawn(file, { width: 6, height: 1 })).toEqual([green, red, red, green, clear, clear].flat());
  expect(count).toBe(3 + 1);
});

test("LDtk sees all frames in a square, and Tiled the first, also through a loader", async () => {
  const project = ldtkProject(
    [
      {
        __gridSize: 1,
        gridTiles: [
          [1, 0],
          [0, 1],
          [1, 1],
        ].map((src, x) => ({ px: [x, 0], src })),
      },
    ],
    { pxWid: 3, pxHei: 1 },
  );
  Object.assign(project.defs.tilesets[0], { relPath: "a.aseprite", tileGridSize: 1 });
  const files = reader({
    "a.aseprite": aseprite({ width: 1 }, base, [cel(0, [green, green])], [linkedCel(0, 0)]),
    "a.ldtk": project,
    "a.tmx": tmx('<imagelayer><image source="a.aseprite"/></imagelayer>', { height: 1, tilewidth: 1, tileheight: 1 }),
  });
  const options = { strict: true, load: () => Promise.reject(new Error("undecodable")) };
  const draw = async (map) => colorsOf(render(map, await loadMapImages(map, files, options), mapBounds(map)));
  expect(await draw((await loadLdtk("a.ldtk", files, options)).levels[0].map)).toEqual([green, red, clear].flat());
  expect(await draw(await loadTiledMap("a.tmx", files, options))).toEqual([red, clear].flat());
});

test("a file that is cut short or too large is refused by name", async () => {
  await expectRefusal(
    drawn(aseprite({}, base).slice(0, -1)),
    "invalid",
    '"a.ase": cannot draw this Aseprite file: it is cut short',
  );
  await expectRefusal(drawn(aseprite({ width: 65535, height: 65535 }, base)), "limit", "more pixels than");
});

test("a mutated file is drawn, or is a TileMapError", async () => {
  const clean = aseprite({}, [palette([red]), ...tiled]);
  let refusedCount = 0;
  // The magic numbers, which end at 134, are the caller's to check.
  for (let at = 134; at < clean.length; at++) {
    await drawn(clean.with(at, clean[at] ^ 0x81)).catch((error) => {
      expect(error).toBeInstanceOf(TileMapError);
      refusedCount++;
    });
  }
  expect(refusedCount).toBeGreaterThan(20);
});
