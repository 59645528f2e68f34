import type { Layer, LayerBase } from "../model/layer.ts";
import type { TileMap } from "../model/tile-map.ts";
import type { Fields } from "../reading/fields.ts";
import { checkCellCount } from "../reading/limits.ts";
import type { Point } from "../space/rect.ts";
import { blocksOf, readCells } from "./cells/read-cells.ts";
import { readColor } from "./color.ts";
import type { MapLibrary } from "./map-library.ts";
import { readAnnotations } from "./read-properties.ts";
import { readImage, requestImage, type TiledFiles } from "./tiled-files.ts";

interface Context extends Pick<TileMap, "infinite" | "tileWidth" | "tileHeight"> {
  readonly library: MapLibrary;
  readonly files: TiledFiles;
}

function layersOf(parent: Fields): Fields[] {
  return parent.children("layers").map((layer) => layer.as("layer", layer.raw.name));
}

/** Checks the limits before any cell is decoded, asks for the pictures, and returns the objects that name a template. */
export function surveyLayers(map: Fields, infinite: boolean, files: TiledFiles, totals: { cells: number }): Fields[] {
  const instances: Fields[] = [];
  const visit = (parent: Fields, depth: number): void => {
    parent.checkDepth(depth, "groups");
    for (const layer of layersOf(parent)) {
      if (layer.raw.type === "group") visit(layer, depth + 1);
      if (layer.raw.type === "imagelayer") requestImage(layer, files);
      for (const object of layer.children("objects")) if (object.raw.template) instances.push(object);
      if (layer.raw.type !== "tilelayer") continue;
      for (const { area } of blocksOf(layer, infinite)) totals.cells += area.width * area.height;
      checkCellCount(totals.cells, layer);
    }
  };
  visit(map, 0);
  return instances;
}

export async function readLayers(parent: Fields, parentOffset: Point, context: Context): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const layer of layersOf(parent)) {
    context.files.signal?.throwIfAborted();
    layers.push(await readLayer(layer, parentOffset, context));
  }
  return layers;
}

async function readLayer(fields: Fields, parentOffset: Point, context: Context): Promise<Layer> {
  const { library, files, infinite, tileWidth, tileHeight } = context;
  const type = fields.string("type");
  // Before Tiled 0.15 an image layer had its offset in x and y.
  const offsetX = fields.number("offsetx", type === "imagelayer" ? fields.number("x", 0) : 0);
  const offsetY = fields.number("offsety", type === "imagelayer" ? fields.number("y", 0) : 0);
  const offset = { x: parentOffset.x + offsetX, y: parentOffset.y + offsetY };
  const base: LayerBase = {
    id: fields.number("id", 0),
    name: fields.string("name", ""),
    ...readAnnotations(fields, files),
    tileWidth,
    tileHeight,
    offsetX,
    offsetY,
    totalOffsetX: offset.x,
    totalOffsetY: offset.y,
    parallaxX: fields.number("parallaxx", 1),
    parallaxY: fields.number("parallaxy", 1),
    blendMode: fields.string("mode", "normal"),
    tintColor: readColor(fields, "tintcolor"),
    opacity: fields.number("opacity", 1),
    visible: fields.boolean("visible", true),
  };

  switch (fields.choice("type", ["tilelayer", "objectgroup", "imagelayer", "group"])) {
    case "tilelayer":
      return { type: "tiles", ...base, cells: await readCells(fields, infinite, library.tilesets, files) };
    case "objectgroup":
      return {
        type: "objects",
        ...base,
        drawOrder: fields.choice("draworder", ["topdown", "index"]),
        objects: fields.children("objects").map((object) => library.objectReader.read(object, offset)),
      };
    case "imagelayer":
      return {
        type: "image",
        ...base,
        image: await readImage(fields, files),
        scaleX: 1,
        scaleY: 1,
        repeatX: fields.boolean("repeatx", false),
        repeatY: fields.boolean("repeaty", false),
      };
    case "group":
      return { type: "group", ...base, layers: await readLayers(fields, offset, context) };
  }
}
