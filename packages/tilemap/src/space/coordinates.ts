import { allLayers, type Layer, tileLayers } from "../model/layer.ts";
import type { MapGrid, TileMap } from "../model/tile-map.ts";
import type { CellPosition, GridLayout } from "./grid-layout.ts";
import { parallelogramLayout } from "./parallelogram-layout.ts";
import { corners, enclose, type Point, type Rect } from "./rect.ts";
import { staggeredLayout } from "./staggered-layout.ts";

/** What {@link cellToWorld} and {@link worldToCell} take. */
export interface CoordinateOptions {
  /** Use this layer's offset and cell size in place of the map's own grid. Parallax is not applied. */
  readonly layer?: Layer;
}

/** The centre of a cell, in world pixels. */
export function cellToWorld(map: MapGrid, column: number, row: number, { layer }: CoordinateOptions = {}): Point {
  const { x, y } = layerLayout(map, layer).center(column, row);
  return { x: x + (layer?.totalOffsetX ?? 0), y: y + (layer?.totalOffsetY ?? 0) };
}

/**
 * The cell whose outline holds a world position, even if that cell is outside the map.
 * A point on an edge belongs to the cell below it or, where the edge parts left from right, to the right.
 */
export function worldToCell(map: MapGrid, x: number, y: number, { layer }: CoordinateOptions = {}): CellPosition {
  return layerLayout(map, layer).cellAt({ x: x - (layer?.totalOffsetX ?? 0), y: y - (layer?.totalOffsetY ?? 0) });
}

/** The world pixels that a map's cells cover, without layer offsets. On an infinite map, those of its chunks. */
export function mapBounds(map: TileMap): Rect {
  if (map.pixelSize) return { x: 0, y: 0, width: map.pixelSize[0], height: map.pixelSize[1] };
  const used = map.infinite ? tileLayers(map).filter(({ cells }) => cells.chunks.length > 0) : [];
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  return layoutOf(map).extent(used.length > 0 ? enclose(used.flatMap(({ cells }) => corners(cells.bounds))) : whole);
}

export function layerLayout(map: MapGrid, layer: Layer | undefined): GridLayout {
  if (!layer || (layer.tileWidth === map.tileWidth && layer.tileHeight === map.tileHeight)) return layoutOf(map);
  return layoutOf({ ...map, tileWidth: layer.tileWidth, tileHeight: layer.tileHeight });
}

function layoutOf(grid: MapGrid): GridLayout {
  const isStaggered = grid.orientation === "staggered" || grid.orientation === "hexagonal";
  return isStaggered ? staggeredLayout(grid) : parallelogramLayout(grid);
}

/** The whole pixels that Tiled draws of a map that is a picture: its cells and image layers, with room for offsets. */
export function pictureBounds(map: TileMap): Rect {
  const cells = mapBounds(map);
  const areas = [cells];
  const offsets: Point[] = [{ x: 0, y: 0 }];
  for (const layer of allLayers(map)) {
    const { totalOffsetX: x, totalOffsetY: y } = layer;
    if (layer.type === "tiles") offsets.push({ x, y });
    if (layer.type !== "image" || !layer.image) continue;
    const across = layer.repeatX ? cells : { x, width: layer.image.width };
    const down = layer.repeatY ? cells : { y, height: layer.image.height };
    areas.push({ x: across.x, y: down.y, width: across.width, height: down.height });
  }
  const area = toWholePixels(enclose(areas.flatMap(corners)));
  const room = toWholePixels(enclose(offsets));
  return { x: area.x + room.x, y: area.y + room.y, width: area.width + room.width, height: area.height + room.height };
}

function toWholePixels({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}
