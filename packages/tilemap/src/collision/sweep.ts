import type { TileLayer } from "../model/layer.ts";
import type { Cell } from "./cell-rule.ts";

/** Overlaps thinner than this many pixels are rounding errors, and count as touching. */
export const tolerance = 1e-6;

export type Axis = 0 | 1;
/** An x and a y, indexed by axis, so that one routine serves both directions. */
export type Pair = [number, number];

export interface Motion {
  readonly position: Pair;
  readonly size: Pair;
  readonly delta: Pair;
}

export interface Hit {
  /** The share of the motion that was made before it. */
  readonly time: number;
  /** The box's position along the axis. */
  readonly stop: number;
  readonly cells: readonly Cell[];
}

/** One axis of a layer's grid. */
export class GridAxis {
  readonly origin: number;
  readonly step: number;
  readonly first: number;
  readonly last: number;

  constructor(layer: TileLayer, axis: Axis) {
    const { x, y, width, height } = layer.cells.bounds;
    this.origin = axis === 0 ? layer.totalOffsetX : layer.totalOffsetY;
    this.step = axis === 0 ? layer.tileWidth : layer.tileHeight;
    this.first = axis === 0 ? x : y;
    this.last = this.first + (axis === 0 ? width : height) - 1;
  }

  /** The first and last of the layer's cells that a span overlaps. */
  covered(start: number, end: number): Pair {
    return [Math.max(this.#after(start), this.first), Math.min(this.#before(end), this.last)];
  }

  /** The first of the layer's cells that an edge would enter, moving in a direction. */
  ahead(edge: number, direction: number): number {
    return direction > 0 ? Math.max(this.#before(edge) + 1, this.first) : Math.min(this.#after(edge) - 1, this.last);
  }

  #after(position: number): number {
    return Math.floor((position - this.origin + tolerance) / this.step);
  }

  #before(position: number): number {
    return Math.ceil((position - this.origin - tolerance) / this.step) - 1;
  }
}

/**
 * Walks the grid lines that a box's leading edge crosses along one axis, until `blocker` finds a cell behind one.
 * Cells that the box already overlaps are never behind such a line, so they neither trap nor lift it.
 */
export function sweep(
  layer: TileLayer,
  { position, size, delta }: Motion,
  axis: Axis,
  maxTime: number,
  blocker: (column: number, row: number) => Cell | undefined,
): Hit | undefined {
  const other = axis === 0 ? 1 : 0;
  const along = new GridAxis(layer, axis);
  const across = new GridAxis(layer, other);
  const direction = Math.sign(delta[axis]);
  const lead = direction > 0 ? size[axis] : 0;
  const edge = position[axis] + lead;

  for (let index = along.ahead(edge, direction); index >= along.first && index <= along.last; index += direction) {
    const line = along.origin + (direction > 0 ? index : index + 1) * along.step;
    const time = Math.max((line - edge) / delta[axis], 0);
    if (time > maxTime) break;

    const reach = axis === 1 ? lookAhead(delta, time, maxTime) : 0;
    const start = position[other] + delta[other] * time;
    const [first, last] = across.covered(start + Math.min(reach, 0), start + size[other] + Math.max(reach, 0));
    const cells: Cell[] = [];
    for (let side = first; side <= last; side++) {
      const cell = axis === 0 ? blocker(index, side) : blocker(side, index);
      if (cell) cells.push(cell);
    }
    if (cells.length > 0) return { time, stop: line - lead, cells };
  }
  return undefined;
}

/**
 * A box that meets a corner enters neither the row nor the column first, so both sweeps would miss that cell. As it
 * crosses into a row, it therefore counts as wider by this much: as far as it goes sideways until it is clearly in.
 * That is never past the end of its motion, which would catch it on the joins of a wall that it does not reach.
 */
function lookAhead([dx, dy]: Pair, time: number, maxTime: number): number {
  const speed = Math.abs(dx);
  const grazing = speed * Math.min(maxTime - time, (3 * tolerance) / Math.abs(dy));
  return Math.sign(dx) * Math.max(grazing, Math.min(speed * (1 - time), 2 * tolerance));
}
