import { Gid } from "../../model/gid.ts";
import type { ObjectLayer, TileLayer } from "../../model/layer.ts";
import type { MapObject } from "../../model/map-object.ts";
import type { TileMap } from "../../model/tile-map.ts";
import { getTile, type Tile } from "../../model/tileset.ts";
import { corners, enclose, grow, type Point, type Rect } from "../../space/rect.ts";
import type { Cell } from "../cell-rule.ts";
import { MapCells } from "../map-cells.ts";
import { type Edge, EdgeGrid, edgesOf, type Outline, reaches } from "./edge.ts";
import type { Obstacle, ObstacleTest } from "./obstacle.ts";
import { objectBox, objectOutline, placeOn, tileOutline, transform } from "./outlines.ts";

/** An edge in world pixels that blocks. */
export interface Barrier extends Edge {
  /** Undefined for a side of the bounds. */
  readonly obstacle: Obstacle | undefined;
  readonly oneWay: boolean;
}

/** One of a tile's shapes, or a whole cell, in pixels from the cell's top left corner. */
interface CellPart {
  readonly shape: MapObject | undefined;
  readonly edges: readonly Edge[];
}

interface TileSource {
  readonly layer: TileLayer;
  /** How far the shapes of a tile can stick out of its cell. */
  readonly overhang: number;
  readonly partsByGid: Map<number, readonly CellPart[]>;
}

/** The edges of a map that block. Cells are read at each call, and objects are indexed once. */
export class ObstacleField {
  readonly cells: MapCells;
  readonly #tileSources: readonly TileSource[];
  readonly #objectEdges = new EdgeGrid<Edge & { readonly obstacle: Obstacle }>();
  readonly #objectCorners: readonly Point[];
  readonly #isSolid: ObstacleTest;
  readonly #isOneWay: ObstacleTest;

  constructor(map: TileMap, layers: readonly Obstacle["layer"][], isSolid: ObstacleTest, isOneWay: ObstacleTest) {
    const tileLayers = layers.filter((layer) => layer.type === "tiles");
    this.cells = new MapCells(map, tileLayers);
    this.#isSolid = isSolid;
    this.#isOneWay = isOneWay;
    this.#tileSources = tileLayers.map((layer) => ({ layer, overhang: overhangOf(map, layer), partsByGid: new Map() }));

    const objects = layers.flatMap((layer) => (layer.type === "objects" ? objectParts(map, layer) : []));
    for (const [obstacle, outline] of objects) {
      for (const edge of edgesOf(outline)) this.#objectEdges.add({ ...edge, obstacle });
    }
    this.#objectCorners = objects.length > 0 ? corners(enclose(objects.flatMap(([, { points }]) => points))) : [];
  }

  /** A rectangle outside which nothing blocks. */
  extent(): Rect {
    const ofCells = this.#tileSources.flatMap(({ layer, overhang }) => {
      const { x, y, width, height } = layer.cells.bounds;
      const area = { ...cellCorner(layer, x, y), width: width * layer.tileWidth, height: height * layer.tileHeight };
      return corners(grow(area, overhang, overhang));
    });
    return enclose([...ofCells, ...this.#objectCorners]);
  }

  /** The barriers whose boxes touch an area. */
  within(area: Rect): Barrier[] {
    const barriers: Barrier[] = [];
    const add = (edges: readonly Edge[], obstacle: Obstacle, x: number, y: number): void => {
      const oneWay = this.#isOneWay(obstacle);
      if (!oneWay && !this.#isSolid(obstacle)) return;
      for (const { left, top, right, bottom, normal, twoSided } of edges) {
        const barrier = {
          left: left + x,
          top: top + y,
          right: right + x,
          bottom: bottom + y,
          normal,
          twoSided,
          obstacle,
          oneWay,
        };
        if (reaches(barrier, area)) barriers.push(barrier);
      }
    };

    for (const { layer, overhang, partsByGid } of this.#tileSources) {
      for (const cell of this.cells.inLayer(layer, grow(area, overhang, overhang))) {
        const parts = partsByGid.get(cell.gid) ?? cellParts(cell);
        partsByGid.set(cell.gid, parts);
        const { x, y } = cellCorner(layer, cell.column, cell.row);
        for (const { shape, edges } of parts) add(edges, { layer, cell, tile: cell.tile, shape }, x, y);
      }
    }
    this.#objectEdges.forEach(area, (edge) => add([edge], edge.obstacle, 0, 0));
    return barriers;
  }
}

function cellCorner(layer: TileLayer, column: number, row: number): Point {
  return { x: layer.totalOffsetX + column * layer.tileWidth, y: layer.totalOffsetY + row * layer.tileHeight };
}

function cellParts({ layer, tile, gid }: Cell): CellPart[] {
  if (tile?.shapes.length) {
    return tile.shapes.map((shape) => ({
      shape,
      edges: edgesOf(tileOutline(shape, tile, gid, boxInCell(tile, layer))),
    }));
  }
  const points = corners({ x: 0, y: 0, width: layer.tileWidth, height: layer.tileHeight });
  return [{ shape: undefined, edges: edgesOf({ points, closed: true }) }];
}

/** Where a cell shows a tile. One that is larger than the cell stands on its bottom left corner. */
function boxInCell({ source, tileset }: Tile, { tileWidth, tileHeight }: TileLayer): Rect {
  const { width, height } = tileset.renderSize === "grid" ? { width: tileWidth, height: tileHeight } : source;
  return { x: 0, y: tileHeight - height, width, height };
}

/** Between them, these four carry a shape as far to each side as any of the eight flips can. */
const extremeFlips = [0, Gid.FlipX + Gid.FlipY].flatMap((flags) => [flags, flags + Gid.FlipDiagonal]);

function overhangOf({ tilesets }: TileMap, layer: TileLayer): number {
  let overhang = 0;
  for (const tile of tilesets.flatMap(({ tiles }) => [...tiles.values()])) {
    for (const shape of tile.shapes) {
      for (const flags of extremeFlips) {
        for (const { x, y } of tileOutline(shape, tile, flags, boxInCell(tile, layer)).points) {
          // A tile whose picture is missing may have no size, and then its shapes have no place.
          if (Number.isFinite(x + y)) overhang = Math.max(overhang, -x, -y, x - layer.tileWidth, y - layer.tileHeight);
        }
      }
    }
  }
  return overhang;
}

/** An object that shows a tile has the tile's shapes, if there are any, in place of its own. */
function objectParts(map: TileMap, layer: ObjectLayer): (readonly [Obstacle, Outline])[] {
  const inWorld = (outline: Outline): Outline =>
    transform(outline, ({ x, y }) => ({ x: x + layer.totalOffsetX, y: y + layer.totalOffsetY }));
  return layer.objects.flatMap((object): (readonly [Obstacle, Outline])[] => {
    const tile = getTile(map, object.gid);
    if (!tile?.shapes.length) return [[{ layer, object, tile }, inWorld(objectOutline(object))]];
    return tile.shapes.map((shape) => [
      { layer, object, tile, shape },
      inWorld(placeOn(object, tileOutline(shape, tile, object.gid, objectBox(object)))),
    ]);
  });
}
