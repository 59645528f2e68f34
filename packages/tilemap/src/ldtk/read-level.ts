import { type ImageLayer, type Layer, tileLayers } from "../model/layer.ts";
import { tabulate } from "../model/properties.ts";
import { type LoadedMap, mapDefaults } from "../model/tile-map.ts";
import type { MapImage } from "../model/tileset.ts";
import type { Fields } from "../reading/fields.ts";
import type { MapFiles } from "../reading/map-files.ts";
import { resolvePath } from "../reading/paths.ts";
import type { Point, Rect } from "../space/rect.ts";
import type { Definitions } from "./definitions.ts";
import { LevelTiles } from "./level-tiles.ts";
import { readFields } from "./read-fields.ts";
import { plainLayer, readLayer } from "./read-layer.ts";

interface Placement {
  readonly offset: Point;
  readonly scale: Point;
  readonly source: Rect;
}

export function readLevel(level: Fields, definitions: Definitions, files: MapFiles): LoadedMap {
  const context = { definitions, files, tiles: new LevelTiles(definitions.freeGid) };
  const width = level.size("pxWid", 1);
  const height = level.size("pxHei", 1);
  // LDtk lists layers from the top down.
  const layers = level
    .children("layerInstances")
    .map((layer) => readLayer(layer, context))
    .reverse();
  const gridSize = mainGridSize(layers) ?? definitions.defaultGridSize;

  const map = {
    ...mapDefaults,
    ...tabulate(readFields(level, definitions.defaultGridSize, context)),
    width: Math.ceil(width / gridSize),
    height: Math.ceil(height / gridSize),
    tileWidth: gridSize,
    tileHeight: gridSize,
    pixelSize: [width, height] as const,
    backgroundColor: level.string("__bgColor", "").toLowerCase() || undefined,
    parallaxOriginX: width / 2,
    parallaxOriginY: height / 2,
    tilesets: context.tiles.tilesets(),
    layers: [...readBackground(level, gridSize, definitions), ...layers],
  };
  definitions.pictures.report(map, files, level);
  return { ...map, files: files.list(), warnings: files.warnings };
}

/** Each layer has a grid of its own. The map takes that of the layer with the most tiles. */
function mainGridSize(layers: readonly Layer[]): number | undefined {
  const byCount = tileLayers({ layers }).sort((a, b) => (b.placedTiles?.length ?? 0) - (a.placedTiles?.length ?? 0));
  return byCount[0]?.tileWidth;
}

/** A level's background picture as a layer, if it has one. */
function readBackground(level: Fields, gridSize: number, { path, pictures }: Definitions): ImageLayer[] {
  const reference = level.string("bgRelPath", "");
  if (reference === "" || !level.has("__bgPos")) return [];
  const image = pictures.correct({ path: resolvePath(path, reference), width: 0, height: 0 });
  // The saved placement is for the size that the picture had then.
  const { offset, scale, source } = image.width > 0 && level.has("bgPos") ? fit(level, image) : saved(level);
  const repeats = level.raw.bgPos === "Repeat";
  return [
    {
      ...plainLayer(gridSize, offset.x, offset.y),
      type: "image",
      name: "Background image",
      image,
      source: repeats ? undefined : source,
      scaleX: scale.x,
      scaleY: scale.y,
      repeatX: repeats,
      repeatY: repeats,
    },
  ];
}

function saved(level: Fields): Placement {
  const position = level.child("__bgPos");
  const [left = 0, top = 0] = position.numbers("topLeftPx", 2);
  const [across = 1, down = 1] = position.numbers("scale", 2);
  const [x = 0, y = 0, width = 0, height = 0] = position.numbers("cropRect", 4);
  return { offset: { x: left, y: top }, scale: { x: across, y: down }, source: { x, y, width, height } };
}

function fit(level: Fields, image: MapImage): Placement {
  const [levelWidth, levelHeight] = [level.size("pxWid", 1), level.size("pxHei", 1)];
  const [pivotX, pivotY] = [level.number("bgPivotX", 0.5), level.number("bgPivotY", 0.5)];
  const stretched = { x: levelWidth / image.width, y: levelHeight / image.height };
  const mode = level.raw.bgPos;
  const even =
    mode === "Contain" || mode === "Cover" ? Math[mode === "Cover" ? "max" : "min"](stretched.x, stretched.y) : 1;
  const scale = mode === "CoverDirty" ? stretched : { x: even, y: even };
  const width = Math.min(image.width, levelWidth / scale.x);
  const height = Math.min(image.height, levelHeight / scale.y);
  return {
    offset: {
      x: Math.trunc(pivotX * (levelWidth - width * scale.x)) + 0,
      y: Math.trunc(pivotY * (levelHeight - height * scale.y)) + 0,
    },
    scale,
    source: { x: pivotX * (image.width - width), y: pivotY * (image.height - height), width, height },
  };
}
