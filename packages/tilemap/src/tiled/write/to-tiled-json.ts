import type { CellGrid } from "../../model/cell-grid.ts";
import type { ImageLayer, Layer } from "../../model/layer.ts";
import type { TileMap } from "../../model/tile-map.ts";
import { quote } from "../../reading/place.ts";
import { formatColor } from "../color.ts";
import { type Json, Output, unless } from "./output.ts";
import { phaserWarnings } from "./phaser-warnings.ts";
import { splitLayer } from "./split-layer.ts";
import { writeObject } from "./write-object.ts";
import { writeProperties } from "./write-properties.ts";
import { writeTileset } from "./write-tileset.ts";

/** A map in Tiled's JSON format. */
export interface TiledJson {
  /** Ready for `JSON.stringify`, or for Phaser's `load.tilemapTiledJSON`. */
  readonly json: Record<string, unknown>;
  /** Sentences for people: what the format could not hold as it was, and what Phaser will misread. */
  readonly warnings: readonly string[];
}

/**
 * Converts any map to one Tiled JSON document, with its tilesets embedded, its templates filled in and its cells as
 * plain arrays. A Tiled map keeps its tile numbers, layer order and chunks.
 *
 * `path` is where the document will be, in the terms of the path that the map was loaded from. Pictures and files
 * are named relative to it.
 *
 * @throws TileMapError (`limit`) if splitting an LDtk level's layers makes too many cells.
 */
export function toTiledJson(map: TileMap, { path = "map.tmj" }: { path?: string } = {}): TiledJson {
  const output = new Output(map, path);
  for (const { name } of map.layers.filter(({ parallaxScale }) => parallaxScale)) {
    output.warnings.add(`Layer ${quote(name)} keeps its own size: Tiled has no parallax scaling.`);
  }
  // Writing the layers can add tilesets, and uses up ids.
  const layers = writeLayers(map.layers, output);
  const json = {
    type: "map",
    version: "1.10",
    class: unless(map.kind, ""),
    orientation: map.orientation,
    renderorder: map.renderOrder,
    width: map.width,
    height: map.height,
    tilewidth: map.tileWidth,
    tileheight: map.tileHeight,
    infinite: map.infinite,
    ...writeOrientation(map),
    backgroundcolor: map.backgroundColor && formatColor(map.backgroundColor),
    parallaxoriginx: unless(map.parallaxOriginX, 0),
    parallaxoriginy: unless(map.parallaxOriginY, 0),
    nextlayerid: output.layerIds.next,
    nextobjectid: output.objectIds.next,
    properties: writeProperties(map, output),
    tilesets: output.tilesets.map((tileset) => writeTileset(tileset, output)),
    layers,
  };
  return { json, warnings: [...new Set([...output.warnings, ...phaserWarnings(map)])] };
}

function writeOrientation({ orientation, staggerAxis, staggerIndex, hexSideLength, skewX, skewY }: TileMap): Json {
  const stagger = { staggeraxis: staggerAxis, staggerindex: staggerIndex };
  if (orientation === "hexagonal") return { ...stagger, hexsidelength: hexSideLength };
  if (orientation === "oblique") return { skewx: skewX, skewy: skewY };
  return orientation === "staggered" ? stagger : {};
}

function writeLayers(layers: readonly Layer[], output: Output): Json[] {
  return layers
    .flatMap((layer) => (layer.type === "tiles" && layer.placedTiles ? splitLayer(layer, output) : [layer]))
    .map((layer) => ({
      id: output.layerIds.take(layer.id),
      name: layer.name,
      class: unless(layer.kind, ""),
      x: 0,
      y: 0,
      offsetx: unless(layer.offsetX, 0),
      offsety: unless(layer.offsetY, 0),
      parallaxx: unless(layer.parallaxX, 1),
      parallaxy: unless(layer.parallaxY, 1),
      mode: unless(layer.blendMode, "normal"),
      tintcolor: layer.tintColor && formatColor(layer.tintColor),
      opacity: layer.opacity,
      visible: layer.visible,
      properties: writeProperties(layer, output),
      ...writeContent(layer, output),
    }));
}

function writeContent(layer: Layer, output: Output): Json {
  switch (layer.type) {
    case "tiles":
      return { type: "tilelayer", ...writeCells(layer.cells, output.map.infinite) };
    case "objects": {
      const objects = layer.objects.map((object) =>
        writeObject(object, output.entityIds.get(object.id) ?? output.objectIds.take(Number(object.id)), output),
      );
      return { type: "objectgroup", draworder: layer.drawOrder, objects };
    }
    case "image":
      return { type: "imagelayer", ...writeImage(layer, output) };
    case "group":
      return { type: "group", layers: writeLayers(layer.layers, output) };
  }
}

function writeCells({ bounds, chunks }: CellGrid, infinite: boolean): Json {
  const { x, y, width, height } = bounds;
  const plain = chunks.map(({ data, ...area }) => ({ ...area, data: Array.from(data) }));
  if (infinite || plain.length !== 1) return { startx: x, starty: y, width, height, chunks: plain };
  return { x, y, width, height, data: plain[0]?.data };
}

function writeImage({ name, image, source, scaleX, scaleY, repeatX, repeatY }: ImageLayer, output: Output): Json {
  if (source || scaleX !== 1 || scaleY !== 1) {
    output.warnings.add(
      `Tiled neither crops nor scales an image layer, so ${quote(name)} is whole and at its own size.`,
    );
  }
  return {
    image: "",
    ...(image && output.image(image)),
    repeatx: unless(repeatX, false),
    repeaty: unless(repeatY, false),
  };
}
