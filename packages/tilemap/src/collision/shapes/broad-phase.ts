import { corners, enclose, grow, type Point, type Rect } from "../../space/rect.ts";
import { tolerance } from "../sweep.ts";
import { edgesOf, isSlanted, peakX } from "./edge.ts";
import { type Impact, type Path, skin } from "./impact.ts";
import type { Barrier, ObstacleField } from "./obstacle-field.ts";

/** An impact, and what it is with. */
export interface Hit extends Impact {
  readonly barrier: Barrier;
}

/** A long path is searched in stretches of this many pixels, so that its cost follows its length and not its area. */
const stride = 64;
/** One look-up serves the several short paths of a move, if it takes in this much more than the first needs. */
const margin = 6;

/** The barriers around one box or ray, for the time of one call. */
export class BroadPhase {
  readonly #field: ObstacleField;
  readonly #keeps: (barrier: Barrier) => boolean;
  readonly #boundsEdges: readonly Barrier[];
  #area: Rect | undefined;
  #barriers: readonly Barrier[] = [];

  /** Nothing can leave `bounds`. */
  constructor(field: ObstacleField, keeps: (barrier: Barrier) => boolean, bounds?: Rect) {
    this.#field = field;
    this.#keeps = keeps;
    this.#boundsEdges = edgesOf({ points: bounds ? corners(bounds) : [], closed: true }).map(
      ({ left, top, right, bottom, normal }) => ({
        left,
        top,
        right,
        bottom,
        normal,
        twoSided: true,
        obstacle: undefined,
        oneWay: false,
      }),
    );
  }

  /** The barriers that touch an area, and perhaps others. */
  near(area: Rect): readonly Barrier[] {
    if (!this.#area || !contains(this.#area, grow(area, 2 * skin, 2 * skin))) {
      this.#area = grow(area, margin, margin);
      this.#barriers = [...this.#field.within(this.#area).filter(this.#keeps), ...this.#boundsEdges];
    }
    return this.#barriers;
  }

  /** The nearest hits of a box along a path, all at one distance. */
  trace(box: Rect, path: Path, test: (barrier: Barrier) => Impact | undefined): Hit[] {
    const { direction, length } = path;
    const hits: Hit[] = [];
    let nearest = length;
    const consider = (barrier: Barrier): void => {
      const impact = test(barrier);
      if (!impact) return;
      hits.push({ distance: impact.distance, normal: impact.normal, atCorner: impact.atCorner, barrier });
      nearest = Math.min(nearest, impact.distance);
    };

    const isLong = length > stride;
    if (isLong) this.#boundsEdges.forEach(consider);
    const [first, last] = isLong ? crossing(box, direction, grow(this.#field.extent(), 1, 1)) : [0, length];
    for (let start = first; start <= Math.min(last, nearest); start += stride) {
      const run = Math.min(stride, length - start);
      const area = {
        x: box.x + direction.x * start + Math.min(direction.x * run, 0),
        y: box.y + direction.y * start + Math.min(direction.y * run, 0),
        width: box.width + Math.abs(direction.x * run),
        height: box.height + Math.abs(direction.y * run),
      };
      this.near(area).forEach(consider);
    }
    return hits.filter(({ distance }) => distance <= nearest + 10 * tolerance).sort((a, b) => a.distance - b.distance);
  }

  /**
   * Whether a one-way slope goes on upwards from its upper end. That end is then no ledge to stand on for a box that
   * is passing through the slope.
   */
  continuesUp(barrier: Barrier): boolean {
    if (!barrier.oneWay || !isSlanted(barrier.normal)) return false;
    const peak = { x: peakX(barrier), y: barrier.top };
    return this.#barriers.some((next) => {
      const footX = next.left + next.right - peakX(next);
      return next.oneWay && isSlanted(next.normal) && Math.hypot(footX - peak.x, next.bottom - peak.y) < skin;
    });
  }
}

/** The bounds, widened to hold a box that is outside them. It is held there, not pulled back. */
export function boundsAround(bounds: Rect, box: Rect): Rect {
  return contains(bounds, box) ? bounds : enclose([...corners(bounds), ...corners(box)]);
}

function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** The distances between which a moving box overlaps an area. */
function crossing(box: Rect, direction: Point, area: Rect): [first: number, last: number] {
  const across = [area.x - box.x - box.width, area.x + area.width - box.x].map((gap) => gap / direction.x || 0);
  const down = [area.y - box.y - box.height, area.y + area.height - box.y].map((gap) => gap / direction.y || 0);
  return [Math.max(0, Math.min(...across), Math.min(...down)), Math.min(Math.max(...across), Math.max(...down))];
}
