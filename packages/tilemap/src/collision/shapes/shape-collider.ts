import { allLayers } from "../../model/layer.ts";
import type { TileMap } from "../../model/tile-map.ts";
import type { Point, Rect } from "../../space/rect.ts";
import { type Cell, type CellRule, layersNamed } from "../cell-rule.ts";
import type { Side } from "../collider.ts";
import { checkBox } from "../map-cells.ts";
import { BroadPhase, boundsAround, type Hit } from "./broad-phase.ts";
import { liesAgainst } from "./edge.ts";
import { castRay, dot, pathOf } from "./impact.ts";
import { type GroundRules, Mover } from "./mover.ts";
import { compileObstacleRule, isSolidByDefault, type Obstacle, type ObstacleRule } from "./obstacle.ts";
import { type Barrier, ObstacleField } from "./obstacle-field.ts";

/** What stops a box, and how it treats the ground. */
export interface ShapeColliderOptions {
  /** What blocks from all sides. By default, the shapes on tiles and whatever has a `solid` property that is true. */
  readonly solid?: ObstacleRule;
  /** What blocks only from above, even if `solid` picks it too. */
  readonly oneWay?: ObstacleRule;
  /** The names of the tile and object layers to look at. By default all, hidden ones included. */
  readonly layers?: readonly string[];
  /** A rectangle that a box cannot leave, usually `mapBounds(map)`. By default the edges are open. */
  readonly bounds?: Rect;
  /** The steepest slope that a box stands and walks on, from 0 to 85. It slides down a steeper one. 50 by default. */
  readonly maxSlopeDegrees?: number;
  /** The highest ledge, in pixels, that a walking box steps up or down. 2 by default. */
  readonly stepHeight?: number;
  /** For a game seen from above: nothing is ground, and a box slides along every surface alike. */
  readonly topDown?: boolean;
}

/** An obstacle that stopped or carried a box. */
export interface ShapeContact extends Obstacle {
  /** The side of the box that touched it. */
  readonly side: Side;
  /** Of length 1, pointing from the surface towards the box. A level floor has `{ x: 0, y: -1 }`. */
  readonly normal: Point;
}

/** Where a box stopped: `x` and `y` are its new top left corner. */
export interface ShapeMoveResult extends Point {
  /** Which of its sides were stopped, by an obstacle or by the bounds. A slope that it can walk on is `bottom`. */
  readonly blocked: Readonly<Record<Side, boolean>>;
  /** The obstacles that stopped or carried it, earliest first. */
  readonly contacts: readonly ShapeContact[];
  /** The obstacle that it stands on at the end of the move. */
  readonly ground: ShapeContact | undefined;
}

/** Where a ray met an obstacle, in world pixels. */
export interface RayHit extends Obstacle, Point {
  /** In pixels from the start of the ray. */
  readonly distance: number;
  /** Of length 1, pointing from the surface towards the start of the ray. */
  readonly normal: Point;
}

/** Further out than this, a number is too coarse to tell touching from overlapping. */
const maxCoordinate = 2 ** 32;

/**
 * Moves boxes and casts rays among the shapes of an orthogonal map: those drawn on tiles, and those in object layers.
 * A cell or an object whose tile has no shapes blocks as a whole.
 * It reads cells and asks its rules at each call, so cells may change and doors may open during play.
 */
export class ShapeCollider {
  readonly #field: ObstacleField;
  readonly #bounds: Rect | undefined;
  readonly #rules: GroundRules;

  /** @throws RangeError if the map is not orthogonal, lacks a layer that the options name, or a number is out of range. */
  constructor(map: TileMap, options: ShapeColliderOptions = {}) {
    const { solid = isSolidByDefault, oneWay = [], maxSlopeDegrees = 50, stepHeight = 2, topDown = false } = options;
    if (!(maxSlopeDegrees >= 0 && maxSlopeDegrees <= 85)) {
      throw new RangeError(`maxSlopeDegrees must be from 0 to 85, not ${maxSlopeDegrees}`);
    }
    if (!(stepHeight >= 0 && stepHeight <= maxCoordinate)) {
      throw new RangeError(`stepHeight must be a number of pixels, not ${stepHeight}`);
    }
    const all = allLayers(map).filter((layer) => layer.type === "tiles" || layer.type === "objects");
    const layers = options.layers ? layersNamed(all, options.layers) : all;
    this.#field = new ObstacleField(
      map,
      layers,
      compileObstacleRule(solid, layers),
      compileObstacleRule(oneWay, layers),
    );
    this.#bounds = options.bounds;
    this.#rules = { minUpright: Math.cos((maxSlopeDegrees * Math.PI) / 180) - 1e-9, stepHeight, topDown };
  }

  /**
   * Moves a box in a straight line until something stops it, then along that for the rest of the way.
   * On the ground, and unless `dy` is upwards, it follows slopes up and down for all of `dx`, and never slides.
   * No speed carries it through a shape. The box itself is not changed, and one that starts inside a shape can leave it.
   *
   * With `dropThrough`, one-way obstacles do not block.
   */
  move(box: Rect, dx: number, dy: number, { dropThrough = false }: { dropThrough?: boolean } = {}): ShapeMoveResult {
    checkBox(box);
    checkReach("A box", box, dx, dy);
    const bounds = this.#bounds && boundsAround(this.#bounds, box);
    const mover = new Mover(box, new BroadPhase(this.#field, this.#blocks(dropThrough), bounds), this.#rules);
    mover.move(dx, dy);

    const blocked = { left: false, right: false, top: false, bottom: false };
    const contacts: ShapeContact[] = [];
    for (const [side, hit] of mover.touches) {
      blocked[side] = true;
      const contact = contactOf(side, hit);
      // A box meets the same thing several times running, so the latest contacts are the ones to compare with.
      if (contact && !contacts.slice(-32).some((known) => isSameContact(known, contact))) contacts.push(contact);
    }
    const ground = mover.ground && contactOf("bottom", mover.ground);
    return { x: mover.box.x, y: mover.box.y, blocked, contacts, ground };
  }

  /**
   * The first obstacle on the line from one point to another, for sight and bullets. The bounds do not stop a ray.
   * One-way obstacles stop one that comes from above, unless `dropThrough` is set.
   */
  raycast(from: Point, to: Point, { dropThrough = false }: { dropThrough?: boolean } = {}): RayHit | undefined {
    const { x, y } = from;
    checkReach("A ray", from, to.x - x, to.y - y);
    const path = pathOf(to.x - x, to.y - y);
    if (path.length === 0) return undefined;
    const around = new BroadPhase(this.#field, this.#blocks(dropThrough));
    const boxAt = (distance: number): Rect => ({
      x: x + path.direction.x * distance,
      y: y + path.direction.y * distance,
      width: 0,
      height: 0,
    });
    const hits = around.trace(boxAt(0), path, (barrier) => {
      const impact = castRay(barrier, from, path);
      return impact && (!barrier.oneWay || impact.normal.y < 0) ? impact : undefined;
    });
    // At a join the ray also hits the sides that two shapes turn to each other, which are the ones that have a twin.
    const isHidden = ({ barrier, normal }: Hit): boolean =>
      around
        .near(boxAt(hits[0]!.distance))
        .some((other) => liesAgainst(other, barrier) && dot(other.normal, normal) < 0);
    const hit = hits.find((candidate) => !candidate.atCorner || !isHidden(candidate)) ?? hits[0];
    if (!hit) return undefined;
    const { distance, normal } = hit;
    const end = boxAt(distance);
    return { ...hit.barrier.obstacle!, x: end.x, y: end.y, distance, normal };
  }

  /** The cells that a box overlaps, each taken whole and solid or not, as `Collider` gives them. */
  overlapping(box: Rect, { only }: { only?: CellRule } = {}): Cell[] {
    return this.#field.cells.overlapping(box, only);
  }

  /** Of a one-way shape, only the sides that a box could stand on block. */
  #blocks(dropThrough: boolean): (barrier: Barrier) => boolean {
    return ({ oneWay, twoSided, normal }) =>
      !oneWay || (!dropThrough && (twoSided ? Math.abs(normal.y) : -normal.y) >= this.#rules.minUpright);
  }
}

function checkReach(what: string, { x, y }: Point, dx: number, dy: number): void {
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(dx), Math.abs(dy)) <= maxCoordinate) return;
  throw new RangeError(`${what} cannot go by ${dx}, ${dy} from ${x}, ${y}: each must be within ${maxCoordinate} of 0`);
}

function contactOf(side: Side, { barrier, normal }: Hit): ShapeContact | undefined {
  // The spread goes last: V8 is many times slower to add members after one.
  return barrier.obstacle && { side, normal, ...barrier.obstacle };
}

function isSameContact(a: ShapeContact, b: ShapeContact): boolean {
  const isSameCell = a.layer === b.layer && a.cell?.column === b.cell?.column && a.cell?.row === b.cell?.row;
  return isSameCell && a.object === b.object && a.shape === b.shape && a.side === b.side && a.normal.x === b.normal.x;
}
