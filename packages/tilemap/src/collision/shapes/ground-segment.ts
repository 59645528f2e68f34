import { grow, type Rect } from "../../space/rect.ts";
import { tolerance } from "../sweep.ts";
import type { BroadPhase } from "./broad-phase.ts";
import { isSlanted, peakX } from "./edge.ts";
import { skin } from "./impact.ts";

/** In pixels. */
const lookAhead = 32;

/** A straight stretch of ground ahead of a box. */
export interface GroundSegment {
  /** Pixels sideways until it ends. */
  readonly run: number;
  /** Pixels down for each of those. */
  readonly drop: number;
}

/**
 * The ground that carries a box onwards: of all that it touches, that which stays highest. A box rests on a slope with
 * one corner, and on a level edge or the upper end of any other with its whole underside.
 *
 * `way` is 1 for rightwards and -1 for leftwards. `minUpright` is the least upward part of a floor's normal.
 */
export function findGroundSegment(
  around: BroadPhase,
  box: Rect,
  way: number,
  minUpright: number,
): GroundSegment | undefined {
  const [left, right, feet] = [box.x, box.x + box.width, box.y + box.height];
  let best: GroundSegment | undefined;
  /** Ground from `start` to `end`, under the part of the box's underside from `from` to `to`. */
  const offer = (start: number, end: number, from: number, to: number, y: number, drop: number): void => {
    const run = way > 0 ? end - from : to - start;
    if (Math.abs(feet - y) > 10 * skin || to < start - skin || from > end + skin || run <= tolerance) return;
    if (!best || (drop - best.drop || best.run - run) < 0) best = { run, drop };
  };

  for (const edge of around.near(box)) {
    const { normal, top } = edge;
    if (!edge.twoSided && normal.y > 0) continue;
    if (!isSlanted(normal)) {
      offer(edge.left, edge.right, left, right, top, 0);
      continue;
    }
    const peak = peakX(edge);
    if (!around.continuesUp(edge)) offer(peak, peak, left, right, top, 0);
    if (Math.abs(normal.y) < minUpright) continue;
    const slope = -normal.x / normal.y;
    const corner = slope > 0 ? left : right;
    offer(edge.left, edge.right, corner, corner, top + (corner - peak) * slope, slope * way);
  }
  return best;
}

/**
 * How far a box may walk, up to `most`, until it has just come over the end of a one-way edge. Such an edge may begin a
 * little above the ground and would not stop the box, so that is the moment to look for it.
 */
export function runToOneWay(around: BroadPhase, box: Rect, way: number, most: number): number {
  const run = Math.min(most, lookAhead);
  const front = way > 0 ? box.x + box.width : box.x;
  return around.near(grow(box, run, run)).reduce((least, { oneWay, left, right }) => {
    const distance = way > 0 ? left - front : front - right;
    return oneWay && distance > -5 * skin ? Math.min(least, distance + 10 * skin) : least;
  }, run);
}
