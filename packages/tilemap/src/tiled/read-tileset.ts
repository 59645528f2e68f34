import { Gid } from "../model/gid.ts";
import { tabulate } from "../model/properties.ts";
import { mapDefaults } from "../model/tile-map.ts";
import { hasTile, plainTile, type TerrainSet, type Tile, type Tileset, tilesAcross } from "../model/tileset.ts";
import { type Fields, isRecord } from "../reading/fields.ts";
import { readColor } from "./color.ts";
import { type ObjectDraft, ObjectReader } from "./read-object.ts";
import { readAnnotations, readKind, readProperties } from "./read-properties.ts";
import { readImage, requestImage, type TiledFiles } from "./tiled-files.ts";

const alignments = [
  "unspecified",
  ...(["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"] as const),
] as const;

/** Starts to read the pictures of a tileset. */
export function requestImages(tileset: Fields, files: TiledFiles): void {
  for (const owner of [tileset, ...tileEntries(tileset)]) requestImage(owner, files);
}

/** The collision shapes of a tileset that name a template. */
export function shapeInstances(tileset: Fields): Fields[] {
  return tileEntries(tileset).flatMap((tile) => shapesOf(tile).filter(({ raw }) => raw.template));
}

function shapesOf(tile: Fields): Fields[] {
  return tile.child("objectgroup").children("objects");
}

/** `templates` are those of its `shapeInstances`, by path. */
export async function readTileset(
  document: Fields,
  firstGid: number,
  templates: ReadonlyMap<string, ObjectDraft>,
  files: TiledFiles,
): Promise<Tileset> {
  const name = document.string("name", "");
  const fields = document.as("tileset", name);
  const image = await readImage(fields, files);
  const tileWidth = fields.size("tilewidth", image ? 1 : 0);
  const tileHeight = fields.size("tileheight", image ? 1 : 0);
  const margin = fields.size("margin", 0, 0);
  const spacing = fields.size("spacing", 0, 0);
  const entries = tileEntries(fields);

  // Tiled cuts a sheet by its size, whatever counts the file gives.
  const columns = image ? tilesAcross(image.width, tileWidth, margin, spacing) : 0;
  const tileCount = image ? columns * tilesAcross(image.height, tileHeight, margin, spacing) : entries.length;
  if (firstGid + tileCount - 1 > Gid.TileMask) {
    throw fields.error("limit", `its ${tileCount} tiles run past the highest tile number, ${Gid.TileMask}`);
  }
  const statedColumns = image ? tilesAcross(fields.size("imagewidth", 0, 0), tileWidth, margin, spacing) : 0;
  const hadRows = image && tilesAcross(fields.size("imageheight", 0, 0), tileHeight, margin, spacing) > 1;
  if (hadRows && statedColumns > 0 && statedColumns !== columns) {
    const problem = `its picture now has ${columns} columns, not ${statedColumns}, so tiles may have shifted`;
    files.warnAt(fields, "invalid", `${problem}. Open the map in Tiled, which offers to adjust them`);
  }

  const tiles = new Map<number, Tile>();
  const tileset: Tileset = {
    name,
    ...readAnnotations(fields, files),
    firstGid,
    image,
    tileCount,
    columns,
    tileWidth,
    tileHeight,
    margin,
    spacing,
    offsetX: fields.child("tileoffset").number("x", 0),
    offsetY: fields.child("tileoffset").number("y", 0),
    objectAlignment: fields.choice("objectalignment", alignments),
    renderSize: fields.choice("tilerendersize", ["tile", "grid"]),
    fillMode: fields.choice("fillmode", ["stretch", "preserve-aspect-fit"]),
    terrainSets: fields.children("wangsets").flatMap(readTerrainSet),
    tiles,
  };

  const grid = { ...mapDefaults, width: 1, height: 1, tileWidth, tileHeight };
  const shapeReader = new ObjectReader(grid, [], templates, files);
  for (const entry of entries) {
    const id = entry.integer("id", 0, Gid.TileMask);
    // Tiled goes on saving what it knew of a tile that was cut from the sheet.
    if (image && id >= tileCount && !entry.has("image")) continue;
    tiles.set(id, await readTile(entry.as("tile", id), plainTile(tileset, id), shapeReader, files));
  }
  warnOfStaleFrames(tileset, fields, files);
  if (image || tiles.size === 0) return tileset;
  const largest = (side: "width" | "height"): number =>
    [...tiles.values()].reduce((most, { source }) => Math.max(most, source[side]), 0);
  return Object.assign(tileset, { tileWidth: largest("width"), tileHeight: largest("height") });
}

/** One warning serves for a whole tileset. */
function warnOfStaleFrames(tileset: Tileset, fields: Fields, files: TiledFiles): void {
  for (const { id, animation } of tileset.tiles.values()) {
    const stale = animation.find(({ tileId }) => !hasTile(tileset, tileId));
    if (!stale) continue;
    const problem = `the animation of tile ${id} has tile ${stale.tileId}, which no longer exists`;
    files.warnAt(fields, "unknown-tile", `${problem}. Such steps show nothing`);
    return;
  }
}

/** Before Tiled 1.2, JSON kept tiles in a table by id, and their properties in two more. */
function tileEntries(tileset: Fields): Fields[] {
  if (!isRecord(tileset.raw.tiles) && !tileset.has("tileproperties")) return tileset.children("tiles");
  const tiles = tileset.child("tiles");
  const properties = tileset.child("tileproperties").raw;
  const types = tileset.child("tilepropertytypes").raw;
  return Object.keys({ ...tiles.raw, ...properties }).map((id) =>
    tileset.inner({ ...tiles.child(id).raw, id, properties: properties[id], propertytypes: types[id] }),
  );
}

async function readTile(fields: Fields, plain: Tile, shapeReader: ObjectReader, files: TiledFiles): Promise<Tile> {
  const image = await readImage(fields, files);
  const tables = tabulate(readProperties(fields, files));
  return {
    ...plain,
    ...(image && {
      image,
      source: {
        x: fields.size("x", 0, 0),
        y: fields.size("y", 0, 0),
        width: fields.size("width", 0, image.width),
        height: fields.size("height", 0, image.height),
      },
    }),
    kind: readKind(fields),
    ...tables,
    solid: tables.properties.solid === true,
    animation: fields.children("animation").map((frame) => ({
      tileId: frame.integer("tileid", 0, Gid.TileMask),
      durationMs: frame.integer("duration", 0, 2 ** 31 - 1),
    })),
    shapes: shapesOf(fields).map((shape) => shapeReader.read(shape)),
  };
}

/** The sets of Tiled 1.4 and earlier have no `colors`, and a layout that is no longer in use. */
function readTerrainSet(fields: Fields): TerrainSet[] {
  const terrains = fields
    .children("colors")
    .map((color) => ({ name: color.string("name", ""), color: readColor(color, "color") ?? "#000000" }));
  if (terrains.length === 0) return [];
  const tiles = new Map(fields.children("wangtiles").map((tile) => [tile.number("tileid"), tile.numbers("wangid", 8)]));
  return [
    { name: fields.string("name", ""), type: fields.choice("type", ["mixed", "corner", "edge"]), terrains, tiles },
  ];
}
