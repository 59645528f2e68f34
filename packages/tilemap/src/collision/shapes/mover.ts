import type { Point, Rect } from "../../space/rect.ts";
import type { Side } from "../collider.ts";
import { tolerance } from "../sweep.ts";
import type { BroadPhase, Hit } from "./broad-phase.ts";
import { isSlanted } from "./edge.ts";
import { findGroundSegment, runToOneWay } from "./ground-segment.ts";
import { dot, overlaps, pathOf, skin, sweepBox } from "./impact.ts";

/** How a box treats the ground. */
export interface GroundRules {
  /** The least upward part of the normal of a floor. */
  readonly minUpright: number;
  readonly stepHeight: number;
  readonly topDown: boolean;
}

/** How often a box may be turned aside in one move, or be stopped without getting anywhere. */
const maxTurns = 16;

/** One move of one box. Every change of its position is swept, which is what keeps it out of solids. */
export class Mover {
  readonly box: { x: number; y: number; readonly width: number; readonly height: number };
  /** What stopped or carried it, earliest first. */
  readonly touches: (readonly [Side, Hit])[] = [];
  /** What it stands on now. */
  ground: Hit | undefined;
  readonly #around: BroadPhase;
  readonly #rules: GroundRules;
  #turns = 0;

  constructor({ x, y, width, height }: Rect, around: BroadPhase, rules: GroundRules) {
    this.box = { x, y, width, height };
    this.#around = around;
    this.#rules = rules;
  }

  move(dx: number, dy: number): void {
    if (!this.#rules.topDown) {
      this.#climbOut();
      if (dy >= 0) this.#stand(this.#findGround(0, skin));
    }
    let rest: Point = { x: dx, y: dy };
    while ((rest.x !== 0 || rest.y !== 0) && this.#turns < maxTurns) {
      // A box that has slid backwards down a steep slope does not walk on that way.
      rest = this.ground ? { x: this.#walk(rest.x * dx > 0 ? rest.x : 0), y: 0 } : this.#fly(rest);
    }
  }

  /** Moves through the air until the box lands or has gone all the way, and returns what is left. */
  #fly(motion: Point): Point {
    let wall: Hit | undefined;
    while (Math.hypot(motion.x, motion.y) > 0 && this.#turns < maxTurns) {
      const hits = this.#advance(motion.x, motion.y);
      const [hit] = hits;
      if (!hit) break;
      const share = 1 - hit.distance / Math.hypot(motion.x, motion.y);
      const rest = { x: motion.x * share, y: motion.y * share };
      const hasMoved = hit.distance > skin;
      if (this.#isFloor(hit.normal)) {
        if (!hasMoved) this.#turns++;
        this.#stand(hits);
        return rest;
      }
      this.#turns++;
      this.#touch(hits);
      motion = this.#deflect(rest, hit.normal);
      if (wall && !hasMoved && dot(motion, wall.normal) < -tolerance) {
        // Wedged between two steep sides, it has to count as standing, or it could never jump out.
        if (!this.#rules.topDown && rest.y > 0 && motion.y > 0 && hit.normal.y + wall.normal.y < 0) this.#stand(hits);
        break;
      }
      wall = hit;
    }
    return { x: 0, y: 0 };
  }

  /** What is left of a motion that slides along a wall or a ceiling. */
  #deflect(motion: Point, normal: Point): Point {
    // Pushing against a steep side must neither lift a box nor slow its fall.
    const isPushing = !this.#rules.topDown && Math.abs(normal.y) < this.#rules.minUpright && motion.x * normal.x < 0;
    const kept = isPushing ? { x: 0, y: motion.y } : motion;
    const into = Math.min(dot(kept, normal), 0);
    return { x: kept.x - into * normal.x, y: kept.y - into * normal.y };
  }

  /** Follows the ground sideways, and returns how far there is still to go where the ground ends. */
  #walk(dx: number): number {
    const { box } = this;
    const { minUpright, stepHeight } = this.#rules;
    const way = Math.sign(dx);
    let remaining = Math.abs(dx);
    while (remaining > 0 && this.ground && this.#turns < maxTurns) {
      const start = box.x;
      const { run, drop } = findGroundSegment(this.#around, box, way, minUpright) ?? { run: 10 * skin, drop: 0 };
      const step = runToOneWay(this.#around, box, way, Math.min(run, remaining));
      const hits = this.#advance(way * step, drop * step);
      const isStopped =
        hits[0] && !this.#isFloor(hits[0].normal) && !this.#stepUp(way * (remaining - Math.abs(box.x - start)));
      const gone = hits[0] ? Math.abs(box.x - start) : step;
      remaining -= gone;
      if (gone <= tolerance) this.#turns++;
      if (isStopped) this.#touch(hits, way > 0 ? "right" : "left");
      this.#stand(this.#findGround(stepHeight, stepHeight + 20 * skin));
      if (isStopped) return 0;
    }
    return way * Math.max(remaining, 0);
  }

  /** Gets over a lip, as shapes that were drawn by hand have at their joins. */
  #stepUp(dx: number): boolean {
    const { box } = this;
    const { x, y } = box;
    const { stepHeight } = this.#rules;
    this.#advance(0, -stepHeight);
    this.#advance(Math.sign(dx) * Math.min(Math.abs(dx), stepHeight), 0);
    if (Math.abs(box.x - x) > skin && this.#findGround(0, y - box.y + stepHeight).length > 0) return true;
    Object.assign(box, { x, y });
    return false;
  }

  /** Puts a box whose feet are in the ground, as at a spawn point on a slope, on top of it. */
  #climbOut(): void {
    const { box } = this;
    const { y } = box;
    const isBuried = (): boolean => this.#around.near(box).some((edge) => !edge.oneWay && overlaps(edge, box));
    if (!isBuried()) return;
    this.#findGround(box.height / 2, 0);
    if (isBuried()) box.y = y;
  }

  /** Moves the box onto the highest floor from `above` its feet to `below` them, if there is one. */
  #findGround(above: number, below: number): Hit[] {
    const { box } = this;
    const { y } = box;
    this.#advance(0, -above);
    const hits = this.#advance(0, y - box.y + below);
    if (hits[0] && this.#isFloor(hits[0].normal)) return hits;
    box.y = y;
    return [];
  }

  /** Moves the box as far as it can go, and returns what stops it: the hits that agree on the surface there. */
  #advance(dx: number, dy: number): Hit[] {
    if (dx === 0 && dy === 0) return [];
    const { box } = this;
    const path = pathOf(dx, dy);
    const hits = this.#around.trace(box, path, (barrier) => {
      const impact = sweepBox(barrier, box, path);
      if (!impact || !barrier.oneWay) return impact;
      return impact.normal.y < 0 && (impact.normal.x !== 0 || !this.#around.continuesUp(barrier)) ? impact : undefined;
    });
    const [nearest] = hits;
    box.x += nearest ? path.direction.x * nearest.distance : dx;
    box.y += nearest ? path.direction.y * nearest.distance : dy;
    if (!nearest) return hits;
    this.#align(nearest);

    const rank = ({ normal, atCorner }: Hit): number =>
      (atCorner ? (isSlanted(normal) ? 2 : 0) : 4) + (this.#isFloor(normal) ? 1 : 0);
    const best = hits.reduce((a, b) => (rank(b) > rank(a) ? b : a));
    return hits.filter((hit) => rank(hit) === rank(best) && dot(hit.normal, best.normal) > 1 - tolerance);
  }

  /** Takes the rounding error out of the position of a box that rests against something upright or level. */
  #align({ normal, barrier }: Hit): void {
    const { box } = this;
    const x = normal.x < 0 ? barrier.left - box.width : barrier.right;
    const y = normal.y < 0 ? barrier.top - box.height : barrier.bottom;
    if (normal.y === 0 && Math.abs(box.x - x) < tolerance) box.x = x;
    if (normal.x === 0 && Math.abs(box.y - y) < tolerance) box.y = y;
  }

  #isFloor(normal: Point): boolean {
    return !this.#rules.topDown && -normal.y >= this.#rules.minUpright;
  }

  #stand(hits: readonly Hit[]): void {
    this.ground = hits[0];
    this.#touch(hits, "bottom");
  }

  #touch(hits: readonly Hit[], side?: Side): void {
    for (const hit of hits) {
      const { x, y } = hit.normal;
      const isLevel = Math.abs(y) >= this.#rules.minUpright;
      this.touches.push([side ?? (isLevel ? (y < 0 ? "bottom" : "top") : x < 0 ? "right" : "left"), hit]);
    }
  }
}
