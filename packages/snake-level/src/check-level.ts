import { type Cell, FIELDS, type Field, KEYS, type Level, wallGrid } from "./level.ts";

/** Something that spoils a level which parses. */
export interface LevelProblem {
  /** What programs branch on. */
  readonly code: "wall-on-start" | "too-many-balls" | "unreachable-cells" | "cannot-pass" | "too-large-for-original";
  /** For the designer. */
  readonly message: string;
  /** Those at fault, by row and then by column, for an editor to mark. Empty when a number is at fault. */
  readonly cells: readonly Cell[];
}

/** The most that the original game reads. Its other numbers have 32 bits, of which one is left for a sign. */
const ORIGINAL_MAX: Partial<Record<Field, number>> = { width: 510, height: 1000 };
const ORIGINAL_MAX_NUMBER = 2 ** 31 - 1;

/** Clockwise from the starting direction, so that neighbours in the list are a quarter turn apart. */
const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Where the head starts, heading right: near the centre, and wrapped onto a board too small for that. */
export function startingCell({ width, height }: Pick<Level, "width" | "height">): Cell {
  return { x: wrap(Math.floor(width / 2) - 2, width), y: wrap(Math.floor(height / 2) - 1, height) };
}

/** Lists what keeps a level from being played. Throws a `RangeError` for a level that `encodeLevel` would refuse. */
export function checkLevel(level: Level): LevelProblem[] {
  const { width, ballCount } = level;
  const grid = wallGrid(level);
  const start = startingCell(level);
  const problems: LevelProblem[] = [];
  const report = (code: LevelProblem["code"], message: string, cells: Cell[] = []): void => {
    problems.push({ code, message, cells });
  };

  if (grid[start.y * width + start.x]) {
    report("wall-on-start", `The snake starts at (${start.x}, ${start.y}), which is a wall`, [start]);
  } else {
    const cells = unreachableCells(level, grid, start);
    const [first] = cells;
    if (first) {
      const message = `The snake cannot reach ${count(cells.length, "free cell")}, starting at (${first.x}, ${first.y})`;
      report("unreachable-cells", message, cells);
    }
  }

  const openCells = grid.reduce((open, wall) => open - wall, grid.length);
  const freeCells = Math.max(0, openCells - Math.max(1, level.initialLength));
  if (ballCount > freeCells) {
    report(
      "too-many-balls",
      `The walls and the snake leave ${count(freeCells, "free cell")} for ${count(ballCount, "ball")}`,
    );
  }
  if (ballCount === 0) report("cannot-pass", "There are no balls, so no point can be scored");
  if (level.pointsToPass === 0) report("cannot-pass", "The original game never ends a level with 0 points to pass");
  for (const field of FIELDS) {
    const max = ORIGINAL_MAX[field] ?? ORIGINAL_MAX_NUMBER;
    if (level[field] <= max) continue;
    report("too-large-for-original", `"${KEYS[field]}" is ${level[field]}, and the original game reads at most ${max}`);
  }
  return problems;
}

/** Follows the head through every cell and heading that it can get to, since it wraps but cannot turn back. */
function unreachableCells({ width, height }: Level, grid: Uint8Array, start: Cell): Cell[] {
  const headingsSeen = new Uint8Array(grid.length);
  const pending: number[] = [];
  const visit = (x: number, y: number, heading: number): void => {
    const cell = wrap(y, height) * width + wrap(x, width);
    if (grid[cell] || headingsSeen[cell]! & (1 << heading)) return;
    headingsSeen[cell]! |= 1 << heading;
    pending.push(cell * 4 + heading);
  };

  visit(start.x, start.y, 0);
  for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
    const cell = state >> 2;
    for (let turn = -1; turn <= 1; turn++) {
      const heading = (state + turn) & 3;
      visit((cell % width) + STEPS[heading]!.x, Math.floor(cell / width) + STEPS[heading]!.y, heading);
    }
  }

  const cells: Cell[] = [];
  grid.forEach((wall, cell) => {
    if (!wall && !headingsSeen[cell]) cells.push({ x: cell % width, y: Math.floor(cell / width) });
  });
  return cells;
}

function wrap(position: number, size: number): number {
  return (position + 2 * size) % size;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
