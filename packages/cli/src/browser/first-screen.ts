// A game that gets no input ends up on its first screen, so that screen is the last one in the film, and the question
// is when it began. Only the film answers it: what is still downloading behind a title makes no difference.
//
// Things are told by their edges. An edge that stays a while is part of the picture, and one that passes is motion.
// A new screen begins where many edges appear in place of others, or on a picture that was standing still. Where they
// only join a picture that moves, a title is building up, and it has begun already.
import { type Box, edgesOf, FAINT, isEmpty, SHARP } from "./edges.ts";
import { FRAME_HEIGHT, FRAME_WIDTH, type Frame } from "./film.ts";

/** How long a screen must last, with nothing loading, to be more than a splash. */
export const STEADY_MS = 5000;
/** An edge, or a whole picture, that lasts this long has stayed. */
const STAY_MS = 300;
/** An edge that is back within this time never left, as in text that blinks. */
const RETURN_MS = 2500;
/** The time that one screen may take to replace another. */
const CHANGE_MS = 1000;
/** About the edges of a short word on a button, in a frame's pixels. */
const MIN_EDGES = 120;
const PIXELS = FRAME_WIDTH * FRAME_HEIGHT;

/** A frame, with its counts of edges: all its sharp ones, those that came with it to stay, and those that it ended. */
interface Step {
  readonly frame: Frame;
  /** On the game's clock, as are all times here but a frame's own. */
  readonly ms: number;
  sharp: number;
  came: number;
  went: number;
}

/** The page as it is now. Times are from the start of the navigation. */
export interface Present {
  readonly nowMs: number;
  /** When the page last got or decoded something. */
  readonly loadedMs: number;
  readonly canvases: readonly Box[];
  /** The film will not grow, so changes that still go on are the screen's own, as in a slide show. */
  readonly isFinal: boolean;
}

/** Finds the first screen in a film that is still growing. It looks at each frame once. */
export class FirstScreenFinder {
  readonly #frames: readonly Frame[];
  readonly #gameMs: (ms: number) => number;
  readonly #steps: Step[] = [];
  #edges: Uint8Array = new Uint8Array(PIXELS);
  // For the edge at each pixel: the first and last steps in which it was sharp, for how long in all, and when it was
  // last there at all.
  readonly #firstStep = new Int32Array(PIXELS).fill(-1);
  readonly #lastStep = new Int32Array(PIXELS);
  readonly #sharpMs = new Float32Array(PIXELS);
  readonly #seenMs = new Float32Array(PIXELS);
  #clockMs = 0;

  /** @param gameMs The time that has passed for the game, which is less than the true time on a busy machine. */
  constructor(frames: readonly Frame[], gameMs: (ms: number) => number) {
    this.#frames = frames;
    this.#gameMs = gameMs;
  }

  /** The frame with which the first screen began. Undefined if there is none, or the film may yet move on. */
  async find({ nowMs, loadedMs, canvases, isFinal }: Present): Promise<Frame | undefined> {
    const seenMs = this.#steps.at(-1)?.frame.ms ?? -1;
    for (const frame of this.#frames.filter(({ ms }) => ms > seenMs && ms <= nowMs)) {
      const ms = this.#gameMs(frame.ms);
      this.#passTime(ms);
      this.#edges = await edgesOf(frame);
      this.#steps.push({ frame, ms, sharp: 0, came: 0, went: 0 });
      this.#noteEdges();
    }
    const endMs = this.#gameMs(nowMs);
    this.#passTime(endMs);
    if (isEmpty(this.#edges, canvases)) return undefined;

    const changes = changesIn(this.#stepsSoFar());
    const last = changes.at(-1);
    if (last && endMs - last.ms >= STEADY_MS) return last.frame;
    if (!isFinal) return undefined;
    const recent = changes.filter(({ ms }) => endMs - ms < 2 * STEADY_MS);
    if (recent.length < 2 || endMs - this.#gameMs(loadedMs) < 2 * STEADY_MS) return last?.frame;
    // The screen keeps changing. It began with the last change that was far greater, or else when loading ended.
    const usual = Math.max(...recent.map(({ came }) => came));
    const greater = changes.findLast(({ came }) => came > 2 * usual);
    return (greater ?? changes.find(({ frame }) => frame.ms >= loadedMs))?.frame;
  }

  /** The steps, with the edges that are away now counted as gone. */
  #stepsSoFar(): Step[] {
    const steps = this.#steps.map((step) => ({ ...step }));
    for (let i = 0; i < PIXELS; i++) {
      if (this.#sharpMs[i]! >= STAY_MS && this.#edges[i]! < FAINT) steps[this.#lastStep[i]! + 1]!.went++;
    }
    return steps;
  }

  #noteEdges(): void {
    const index = this.#steps.length - 1;
    for (let i = 0; i < PIXELS; i++) {
      if (this.#edges[i]! < SHARP) continue;
      this.#steps[index]!.sharp++;
      if (this.#firstStep[i]! < 0) this.#firstStep[i] = index;
      this.#lastStep[i] = index;
    }
  }

  /** The last frame has stood until this time. */
  #passTime(ms: number): void {
    const elapsedMs = Math.max(0, ms - this.#clockMs);
    this.#clockMs += elapsedMs;
    for (let i = 0; i < PIXELS; i++) {
      if (this.#firstStep[i]! < 0) continue;
      const hadStayed = this.#sharpMs[i]! >= STAY_MS;
      if (this.#edges[i]! >= SHARP) this.#sharpMs[i]! += elapsedMs;
      if (!hadStayed && this.#sharpMs[i]! >= STAY_MS) this.#steps[this.#firstStep[i]!]!.came++;
      if (this.#edges[i]! >= FAINT) this.#seenMs[i] = ms;
      else if (ms - this.#seenMs[i]! > RETURN_MS) {
        if (hadStayed) this.#steps[this.#lastStep[i]! + 1]!.went++;
        this.#firstStep[i] = -1;
        this.#sharpMs[i] = 0;
      }
    }
  }
}

/** Where each screen begins, and how many edges it brought. */
function changesIn(steps: readonly Step[]): Pick<Step, "frame" | "ms" | "came">[] {
  const changes: Pick<Step, "frame" | "ms" | "came">[] = [];
  for (const [i, { ms }] of steps.entries()) {
    if (ms <= (changes.at(-1)?.ms ?? -1) || !beginsScreen(steps, i)) continue;
    // A screen that fades or slides in counts from when a good part of it shows.
    const change = between(steps, ms, ms + CHANGE_MS);
    const came = sum(change, "came");
    let lacking = Math.min(came, change.at(-1)!.sharp) / 4;
    const shown = change.find((step) => {
      lacking -= step.came;
      return lacking <= 0;
    });
    // What joins a screen while it is still arriving is part of it.
    const before = changes.at(-1);
    if (!before || ms - before.ms >= CHANGE_MS || came > before.came) changes.push({ ...shown!, came });
  }
  return changes;
}

function beginsScreen(steps: readonly Step[], index: number): boolean {
  const { ms } = steps[index]!;
  const count = (kind: "came" | "went", fromMs: number, toMs: number): number =>
    sum(between(steps, ms + fromMs, ms + toMs), kind);
  const sharp = Math.max(...between(steps, ms, ms + CHANGE_MS).map((step) => step.sharp));
  const many = Math.min(MIN_EDGES, sharp / 4);
  if (count("came", 0, CHANGE_MS) <= many) return false;

  const wasStill = index === 0 || ms - steps[index - 1]!.ms >= STAY_MS;
  const isMostlyNew = count("came", 0, STAY_MS) > sharp / 2;
  // Whatever drifts or slides sheds edges all the time, but a loading bar goes at once.
  const shed = Math.max(count("went", -CHANGE_MS, 0), count("went", STAY_MS, STAY_MS + CHANGE_MS));
  const replaces = steps[index]!.went > 0 && count("went", 0, STAY_MS) > many / 3 + 2 * shed;
  return wasStill || isMostlyNew || replaces;
}

function between(steps: readonly Step[], fromMs: number, toMs: number): Step[] {
  const indexOf = (ms: number): number => {
    let [low, high] = [0, steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (steps[middle]!.ms < ms) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return steps.slice(indexOf(fromMs), indexOf(toMs));
}

function sum(steps: readonly Step[], kind: "came" | "went"): number {
  return steps.reduce((total, step) => total + step[kind], 0);
}
