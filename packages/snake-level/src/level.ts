/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** One level of Snake. Every number is whole and not negative. */
export interface Level {
  /** Balls on the board at once. */
  readonly ballCount: number;
  /** The time between moves. */
  readonly initialDelayMs: number;
  /** Taken off that time for each ball eaten. */
  readonly delayStepMs: number;
  /** The snake's length at the start, in cells. */
  readonly initialLength: number;
  /** The points that end the level, as the file states them. */
  readonly pointsToPass: number;
  /** In cells, from 1 to 2,048. */
  readonly width: number;
  /** In cells, from 1 to 2,048. */
  readonly height: number;
  /** A parsed level lists them by row, and then by column. */
  readonly walls: readonly Cell[];
}

export type Field = Exclude<keyof Level, "walls">;

/** Each field's key, in the order that the original game needs. */
export const KEYS: Record<Field, string> = {
  ballCount: "Numero Bolas",
  initialDelayMs: "Velocidad Inicial",
  delayStepMs: "Ampliacion Velocidad",
  // "Tamaño", in a form that a minifier leaves in ASCII, so that it does not depend on a page's charset.
  initialLength: /* @__PURE__ */ JSON.parse('"Tama\\u00f1o Inicial Serpiente"'),
  pointsToPass: "Puntos Para Pasar",
  width: "Ancho Tablero",
  height: "Alto Tablero",
};

export const FIELDS = Object.keys(KEYS) as Field[];

const MAX_SIDE = 2048;

export function rowKey(y: number): string {
  return `Tablero[${y}]`;
}

export function rangeOf(field: Field): { min: number; max: number } {
  return field === "width" || field === "height" ? { min: 1, max: MAX_SIDE } : { min: 0, max: Number.MAX_SAFE_INTEGER };
}

/** The board row by row, with 1 for a wall. Throws a `RangeError` for a level that no file could hold. */
export function wallGrid(level: Level): Uint8Array {
  for (const field of FIELDS) {
    const { min, max } = rangeOf(field);
    if (!isWithin(level[field], min, max)) {
      throw new RangeError(`${field} must be a whole number from ${min} to ${max}, not ${level[field]}`);
    }
  }
  const { width, height } = level;
  const grid = new Uint8Array(width * height);
  for (const { x, y } of level.walls) {
    if (!isWithin(x, 0, width - 1) || !isWithin(y, 0, height - 1)) {
      throw new RangeError(`The wall at (${x}, ${y}) is not on a cell of the ${width} by ${height} board`);
    }
    grid[y * width + x] = 1;
  }
  return grid;
}

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
