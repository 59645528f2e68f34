import type { MapGrid } from "../model/tile-map.ts";
import type { CellPosition, GridLayout } from "./grid-layout.ts";
import { corners, enclose, type Point } from "./rect.ts";

/** Orthogonal, oblique and isometric grids: parallelograms, one step apart for each column and each row. */
export function parallelogramLayout(grid: MapGrid): GridLayout {
  const { tileWidth, tileHeight } = grid;
  const isometric = grid.orientation === "isometric";
  const { skewX, skewY } = grid.orientation === "oblique" ? grid : { skewX: 0, skewY: 0 };
  const across = isometric ? { x: tileWidth / 2, y: tileHeight / 2 } : { x: tileWidth, y: skewY };
  const down = isometric ? { x: -tileWidth / 2, y: tileHeight / 2 } : { x: skewX, y: tileHeight };
  const originX = isometric ? Math.floor((grid.height * tileWidth) / 2) : 0;
  const cellArea = across.x * down.y - across.y * down.x;

  const toWorld = ({ x, y }: Point): Point => ({
    x: originX + x * across.x + y * down.x,
    y: x * across.y + y * down.y,
  });
  // Dividing last keeps a point on an edge exactly on it.
  const cellAt = ({ x, y }: Point): CellPosition => ({
    column: Math.floor(((x - originX) * down.y - y * down.x) / cellArea) + 0,
    row: Math.floor((y * across.x - (x - originX) * across.y) / cellArea) + 0,
  });
  const anchorDrop = isometric ? tileHeight : down.y;

  return {
    anchorX: (column, row) => originX + column * across.x + (row + 1) * down.x,
    anchorY: (column, row) => column * across.y + row * down.y + anchorDrop,
    center: (column, row) => toWorld({ x: column + 0.5, y: row + 0.5 }),
    cellAt,
    extent: (range) => enclose(corners(range).map(toWorld)),

    forEach(area, range, order, visit): void {
      const lastColumn = range.x + range.width - 1;
      const lastRow = range.y + range.height - 1;
      if (isometric) {
        // A line of the screen has one sum of column and row; their difference runs along it.
        const left = (area.x - originX) / across.x + 1;
        const right = left + area.width / across.x;
        const firstSum = Math.max(Math.ceil(area.y / down.y) - 2, range.x + range.y);
        const lastSum = Math.min((area.y + area.height) / down.y - 2, lastColumn + lastRow);
        for (let sum = firstSum; sum <= lastSum; sum++) {
          const first = Math.max(Math.ceil((sum + left) / 2), range.x, sum - lastRow);
          const last = Math.min((sum + right) / 2, lastColumn, sum - range.y);
          for (let column = first; column <= last; column++) visit(column, sum - column);
        }
        return;
      }

      const near = enclose(
        corners(area)
          .map(cellAt)
          .map(({ column, row }) => ({ x: column, y: row - 1 })),
      );
      const left = Math.max(near.x, range.x);
      const right = Math.min(near.x + near.width, lastColumn);
      const top = Math.max(near.y, range.y);
      const bottom = Math.min(near.y + near.height, lastRow);
      const leftwards = order.startsWith("left");
      const upwards = order.endsWith("up");
      for (let y = 0; y <= bottom - top; y++) {
        for (let x = 0; x <= right - left; x++) visit(leftwards ? right - x : left + x, upwards ? bottom - y : top + y);
      }
    },
  };
}
