import type { Point, Rect } from "../../space/rect.ts";

/** A straight side of a shape. It is the diagonal of its box that lies across its normal. */
export interface Edge {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Of length 1, pointing out of the shape. */
  readonly normal: Point;
  /** Whether it has no inside, as in a polyline. Otherwise it lets out what is behind it. */
  readonly twoSided: boolean;
}

/** The corners of a shape. */
export interface Outline {
  readonly points: readonly Point[];
  readonly closed: boolean;
}

interface Line {
  readonly from: Point;
  readonly to: Point;
}

/** In pixels. Each coarser grid has squares four times as wide. */
const finestSquare = 64;

export function edgesOf({ points, closed }: Outline): Edge[] {
  const sides = points
    .map((from, index) => ({ from, to: points[index + 1] ?? (closed ? points[0]! : from) }))
    .map(({ from, to }) => ({ from, to, dx: to.x - from.x, dy: to.y - from.y }))
    .filter(({ dx, dy }) => Math.hypot(dx, dy) > 1e-9 && Number.isFinite(dx + dy));

  const area = sides.reduce((sum, { from, dx, dy }) => sum + from.x * dy - from.y * dx, 0);
  const turn = area < 0 ? -1 : 1;
  // An outline that crosses itself has no one side that is its inside.
  const twoSided = !closed || sides.length < 3 || mayCrossItself(sides);

  return sides.map(({ from, to, dx, dy }) => {
    const length = Math.hypot(dx, dy);
    return {
      left: Math.min(from.x, to.x),
      top: Math.min(from.y, to.y),
      right: Math.max(from.x, to.x),
      bottom: Math.max(from.y, to.y),
      normal: { x: (turn * dy) / length + 0, y: (-turn * dx) / length + 0 },
      twoSided,
    };
  });
}

/** Compares the sides that share a stretch of x. It gives up, and answers yes, on a tangle with too many of those. */
function mayCrossItself(sides: readonly Line[]): boolean {
  const spans = sides
    .map((side, index) => ({
      side,
      index,
      left: Math.min(side.from.x, side.to.x),
      right: Math.max(side.from.x, side.to.x),
    }))
    .sort((a, b) => a.left - b.left);
  let comparisons = 256 * sides.length;
  return spans.some(({ side, index, right }, place) => {
    for (let next = place + 1; next < spans.length && spans[next]!.left <= right; next++) {
      const other = spans[next]!;
      const areNeighbors = [1, sides.length - 1].includes(Math.abs(other.index - index));
      if (comparisons-- === 0 || (!areNeighbors && meet(side, other.side))) return true;
    }
    return false;
  });
}

/** For two lines that are known to share a stretch of x. */
function meet(a: Line, b: Line): boolean {
  const straddles = ({ from, to }: Line, other: Line): boolean => {
    const sideOf = ({ x, y }: Point): number => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    return sideOf(other.from) * sideOf(other.to) <= 0;
  };
  const isAbove = (upper: Line, lower: Line): boolean =>
    Math.max(upper.from.y, upper.to.y) < Math.min(lower.from.y, lower.to.y);
  return !isAbove(a, b) && !isAbove(b, a) && straddles(a, b) && straddles(b, a);
}

export function isSlanted({ x, y }: Point): boolean {
  return Math.abs(x * y) > 1e-9;
}

/** The x of an edge's upper end. */
export function peakX({ left, right, normal }: Edge): number {
  return normal.x * normal.y < 0 ? left : right;
}

/** Whether two edges have a stretch of one upright or level line in common. */
export function liesAgainst(a: Edge, b: Edge): boolean {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return !isSlanted(a.normal) && !isSlanted(b.normal) && Math.min(width, height) === 0 && Math.max(width, height) > 0;
}

/** Whether an edge's box touches an area, or comes within a margin of it. */
export function reaches({ left, top, right, bottom }: Edge, { x, y, width, height }: Rect, margin = 0): boolean {
  return left <= x + width + margin && right >= x - margin && top <= y + height + margin && bottom >= y - margin;
}

/**
 * Finds the edges in an area, at a cost that does not depend on how many lie elsewhere.
 * Each is stored once, by its top left corner, in the finest grid whose squares are as large as it is.
 */
export class EdgeGrid<Item extends Edge> {
  readonly #grids = new Map<number, Map<number, Map<number, Item[]>>>();

  add(edge: Item): void {
    let size = finestSquare;
    while (size < Math.max(edge.right - edge.left, edge.bottom - edge.top)) size *= 4;
    const rows = this.#grids.get(size) ?? new Map<number, Map<number, Item[]>>();
    const [column, row] = [Math.floor(edge.left / size), Math.floor(edge.top / size)];
    const squares = rows.get(row) ?? new Map<number, Item[]>();
    if (!squares.get(column)?.push(edge)) squares.set(column, [edge]);
    this.#grids.set(size, rows.set(row, squares));
  }

  forEach(area: Rect, visit: (edge: Item) => void): void {
    for (const [size, rows] of this.#grids) {
      for (let row = Math.floor(area.y / size) - 1; row * size <= area.y + area.height; row++) {
        const squares = rows.get(row);
        for (let column = Math.floor(area.x / size) - 1; squares && column * size <= area.x + area.width; column++) {
          for (const edge of squares.get(column) ?? []) if (reaches(edge, area)) visit(edge);
        }
      }
    }
  }
}
