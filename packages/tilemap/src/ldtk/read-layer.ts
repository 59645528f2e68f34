import { CellGrid } from "../model/cell-grid.ts";
import { Gid } from "../model/gid.ts";
import { type LayerBase, layerDefaults, type ObjectLayer, type PlacedTile, type TileLayer } from "../model/layer.ts";
import type { MapObject } from "../model/map-object.ts";
import { type NamedValue, tabulate } from "../model/properties.ts";
import { copyCells } from "../reading/copy-cells.ts";
import type { Fields } from "../reading/fields.ts";
import { quote } from "../reading/place.ts";
import { clamp, type Point, type Rect } from "../space/rect.ts";
import { type LevelContext, readFields, readTileRect } from "./read-fields.ts";

/** LDtk has square cells and no groups. */
export function plainLayer(gridSize: number, offsetX: number, offsetY: number): Omit<LayerBase, "name"> {
  const offsets = { offsetX, offsetY, totalOffsetX: offsetX, totalOffsetY: offsetY };
  return { ...layerDefaults, ...offsets, tileWidth: gridSize, tileHeight: gridSize };
}

export function readLayer(record: Fields, context: LevelContext): TileLayer | ObjectLayer {
  const name = record.string("__identifier");
  const fields = record.as("layer", name);
  const { valueNames, tilePivot, ...definition } = context.definitions.layer(fields);
  const gridSize = fields.size("__gridSize", 1);
  const offsetX = fields.number("__pxTotalOffsetX", 0);
  const offsetY = fields.number("__pxTotalOffsetY", 0);
  const base: LayerBase = {
    ...plainLayer(gridSize, offsetX, offsetY),
    ...definition,
    name,
    kind: fields.choice("__type", ["Tiles", "AutoLayer", "IntGrid", "Entities"]),
    opacity: fields.number("__opacity", 1),
    visible: fields.boolean("visible", true),
  };

  if (base.kind === "Entities") {
    const objects = fields.children("entityInstances").map((entity, index) => readEntity(entity, index, base, context));
    return { type: "objects", ...base, drawOrder: "index", objects };
  }

  const area = { x: 0, y: 0, width: fields.size("__cWid", 1), height: fields.size("__cHei", 1) };
  const values = base.kind === "IntGrid" ? readValues(fields, area) : undefined;
  const placedTiles = readTiles(fields, area, gridSize, tilePivot, context);
  const data = new Uint32Array(area.width * area.height);
  for (const { column, row, gid } of placedTiles) data[row * area.width + column] = gid;
  const cells = new CellGrid({ ...area, data });
  return { type: "tiles", ...base, cells, placedTiles, intGrid: values && { values, names: valueNames } };
}

function readTiles(layer: Fields, area: Rect, gridSize: number, pivot: Point, context: LevelContext): PlacedTile[] {
  const { definitions, tiles, files } = context;
  // LDtk goes on saving the tiles of a layer whose tileset was deleted, with nothing for them to show.
  if (!layer.has("__tilesetDefUid")) return [];
  const sheet = definitions.tileset(layer, "__tilesetDefUid");
  // Even an empty layer keeps its tileset, for the game to paint with.
  tiles.use(sheet);

  const place = (tile: Fields, pivotX: number, pivotY: number): PlacedTile[] => {
    const [x = 0, y = 0] = tile.numbers("px", 2);
    const [left = 0, top = 0] = tile.numbers("src", 2);
    const flips = tile.integer("f", 0, 3, 0);
    const number = tiles.gidOf(sheet, { x: left, y: top, width: sheet.tileWidth, height: sheet.tileHeight });
    if (number === 0) return [];
    // A tile that is not the size of its cell is placed in it by the pivot, and is mirrored with the cell.
    const slack = gridSize - sheet.tileWidth;
    return [
      {
        gid: number + (flips & 1 ? Gid.FlipX : 0) + (flips & 2 ? Gid.FlipY : 0),
        x: x + slack * (flips & 1 ? 1 - pivotX : pivotX),
        y: y + slack * (flips & 2 ? 1 - pivotY : pivotY),
        column: clamp(Math.round(x / gridSize), 0, area.width - 1),
        row: clamp(Math.round(y / gridSize), 0, area.height - 1),
        opacity: tile.number("a", 1),
      },
    ];
  };
  const placed = [
    ...layer.children("gridTiles").flatMap((tile) => place(tile, pivot.x, pivot.y)),
    // LDtk has already put the pivot into the position of a tile that a rule placed.
    ...layer.children("autoLayerTiles").flatMap((tile) => place(tile, 0, 0)),
  ];
  tiles.reportStale(layer, files);
  if (!sheet.image && placed.length > 0) {
    const problem = `tileset ${quote(sheet.name)} has no picture in the project, as with LDtk's built-in icons`;
    files.warnAt(layer, "unsupported", `${problem}, so its tiles are not drawn. Give it a picture of your own`);
  }
  return placed;
}

function readValues(layer: Fields, area: Rect): CellGrid {
  if (layer.has("intGridCsv") || !layer.has("intGrid")) {
    return new CellGrid({ ...area, data: copyCells(layer.list("intGridCsv"), area.width, area.height, layer) });
  }
  // Before LDtk 0.8 only the painted cells were listed, and values counted from 0.
  const data = new Uint32Array(area.width * area.height);
  for (const cell of layer.children("intGrid")) {
    data[cell.integer("coordId", 0, data.length - 1)] = cell.integer("v", 0, 2 ** 31) + 1;
  }
  return new CellGrid({ ...area, data });
}

/** `index` gives an id to the entities of projects from before LDtk 1.0, which have none. */
function readEntity(record: Fields, index: number, layer: LayerBase, context: LevelContext): MapObject {
  const kind = record.string("__identifier");
  const entity = record.as("entity", kind);
  const [x = 0, y = 0] = entity.numbers("px", 2);
  const [pivotX = 0, pivotY = 0] = entity.has("__pivot") ? entity.numbers("__pivot", 2) : [];
  const width = entity.number("width", layer.tileWidth);
  const height = entity.number("height", layer.tileHeight);

  const tile = entity.child("__tile");
  const sheet = entity.has("__tile") ? context.definitions.tileset(tile, "tilesetUid") : undefined;
  const gid = sheet?.image ? context.tiles.gidOf(sheet, readTileRect(tile)) : 0;
  context.tiles.reportStale(entity, context.files);
  const tags = entity
    .list("__tags")
    .map((tag): NamedValue => [entity.inner({ tag }).string("tag"), true, { type: "bool" }]);

  return {
    id: entity.string("iid", `${layer.id}/${index}`),
    name: kind,
    kind,
    ...tabulate([...tags, ...readFields(entity, layer.tileWidth, context)]),
    shape: gid === 0 ? "rectangle" : "tile",
    bounds: { x: layer.offsetX + x - pivotX * width, y: layer.offsetY + y - pivotY * height, width, height },
    x,
    y,
    width,
    height,
    pivotX,
    pivotY,
    rotationDegrees: 0,
    gid,
    points: [],
    opacity: 1,
    visible: true,
    ...(gid !== 0 && context.definitions.entityLook(entity)),
  };
}
