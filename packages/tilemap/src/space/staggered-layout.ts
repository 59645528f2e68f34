import type { MapGrid } from "../model/tile-map.ts";
import type { GridLayout } from "./grid-layout.ts";

/**
 * Hexagons, and staggered diamonds, which are hexagons whose straight sides have no length.
 *
 * The cells lie in lines (rows, or columns if the x axis is staggered), and every other line is shifted by half a
 * cell. Neighbouring lines interlock by `cap`, the pointed end of a cell.
 */
export function staggeredLayout(grid: MapGrid): GridLayout {
  const inColumns = grid.staggerAxis === "x";
  const [breadth, depth] = inColumns ? [grid.tileHeight, grid.tileWidth] : [grid.tileWidth, grid.tileHeight];
  // Like Tiled, this rounds sizes down to where every corner falls on a whole pixel.
  const side = grid.orientation === "hexagonal" ? Math.min(grid.hexSideLength, depth) : 0;
  const cap = Math.floor((depth - side) / 2);
  const half = Math.floor(breadth / 2);
  const pitch = cap + side;
  const shiftedParity = grid.staggerIndex === "odd" ? 1 : 0;

  const shift = (line: number): number => ((line & 1) === shiftedParity ? half : 0);
  const start = (line: number, index: number): number => index * 2 * half + shift(line);
  const indexAt = (line: number, along: number): number => Math.floor((along - shift(line)) / (2 * half)) + 0;
  const [width, height] = inColumns ? [pitch + cap, 2 * half] : [2 * half, pitch + cap];
  const left = (column: number, row: number): number => (inColumns ? column * pitch : start(row, column));
  const top = (column: number, row: number): number => (inColumns ? start(column, row) : row * pitch);

  return {
    anchorX: left,
    anchorY: (column, row) => top(column, row) + height,
    center: (column, row) => ({ x: left(column, row) + width / 2, y: top(column, row) + height / 2 }),

    cellAt({ x, y }) {
      const [along, deep] = inColumns ? [y, x] : [x, y];
      let line = Math.floor(deep / pitch) + 0;
      const fromTip = along - start(line, indexAt(line, along)) - half;
      // Beside its cap, the point is still in the line before.
      const inside = (deep - line * pitch) * half - Math.abs(fromTip) * cap;
      if (inside < 0 || (inside === 0 && inColumns && cap > 0 && fromTip >= 0)) line--;
      const index = indexAt(line, along);
      return inColumns ? { column: line, row: index } : { column: index, row: line };
    },

    extent(range) {
      const [line, lines, index, count] = inColumns
        ? [range.x, range.width, range.y, range.height]
        : [range.y, range.height, range.x, range.width];
      const [along, length] = [index * 2 * half, count * 2 * half + (lines > 1 ? half : shift(line))];
      const [deep, thickness] = [line * pitch, lines * pitch + cap];
      return inColumns
        ? { x: deep, y: along, width: thickness, height: length }
        : { x: along, y: deep, width: length, height: thickness };
    },

    forEach(area, range, _order, visit): void {
      const [stepX, stepY] = inColumns ? [pitch, height] : [width, pitch];
      const firstColumn = Math.max(Math.floor(area.x / stepX), range.x);
      const lastColumn = Math.min((area.x + area.width) / stepX, range.x + range.width - 1);
      const firstRow = Math.max(Math.floor((area.y - height) / stepY), range.y);
      const lastRow = Math.min((area.y + area.height - height) / stepY, range.y + range.height - 1);
      const visitRow = (row: number, first: number, step: number): void => {
        for (let column = first; column <= lastColumn; column += step) visit(column, row);
      };
      // A row of staggered columns zigzags: its upper cells are behind its lower ones.
      const firstIsLower = shift(firstColumn) > 0 ? 1 : 0;
      for (let row = firstRow; row <= lastRow; row++) {
        if (inColumns) {
          visitRow(row, firstColumn + firstIsLower, 2);
          visitRow(row, firstColumn + 1 - firstIsLower, 2);
        } else visitRow(row, firstColumn, 1);
      }
    },
  };
}
