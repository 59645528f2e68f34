import type { TileMap } from "../model/tile-map.ts";
import type { Point, Rect } from "./rect.ts";

/** A cell's place in its grid. Either number may be negative on an infinite map. */
export interface CellPosition {
  /** Tiled's x. */
  readonly column: number;
  /** Tiled's y. */
  readonly row: number;
}

export type CellVisitor = (column: number, row: number) => void;

/** The geometry of one orientation. Positions are in a layer's own pixels; ranges are rectangles of cells. */
export interface GridLayout {
  /** With `anchorY`, the bottom left corner of the picture in a cell. */
  anchorX(column: number, row: number): number;
  anchorY(column: number, row: number): number;
  center(column: number, row: number): Point;
  /** A point on an edge belongs to the cell below it, or to the right of an upright edge. */
  cellAt(point: Point): CellPosition;
  /** The pixels that a range covers. */
  extent(range: Rect): Rect;
  /** Visits, back to front, the cells of a range whose anchors lie in an area, and perhaps a few around them. */
  forEach(area: Rect, range: Rect, order: TileMap["renderOrder"], visit: CellVisitor): void;
}
