import type { Frame } from "./film.ts";
import { lacking } from "./optional.ts";

const COLUMNS = 64;
const ROWS = 40;
/** How long a screen must last, with nothing loading, to be more than a splash. */
export const STEADY_MS = 4000;
const TOLERANCE = 24;

const grids = new WeakMap<Frame, Float32Array>();

/** The time from which the film shows the screen that it ends on, if that has lasted and is not blank. */
export async function findFirstScreen(frames: readonly Frame[], endMs: number): Promise<number | undefined> {
  const { default: jpeg } = await import("jpeg-js").catch(lacking("jpeg-js"));
  for (const frame of frames) {
    if (grids.has(frame)) continue;
    const { width, height, data } = jpeg.decode(frame.jpeg, { useTArray: true, formatAsRGBA: false });
    const grid = new Float32Array(COLUMNS * ROWS * 3);
    for (let i = 0; i < data.length; i++) {
      const [x, y] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)];
      const cell = Math.floor((y * ROWS) / height) * COLUMNS + Math.floor((x * COLUMNS) / width);
      grid[cell * 3 + (i % 3)]! += (data[i]! * COLUMNS * ROWS) / (width * height);
    }
    grids.set(frame, grid);
  }
  const tail = frames.filter((_, i) => (frames[i + 1]?.ms ?? endMs) > endMs - STEADY_MS).map((f) => grids.get(f)!);
  const last = tail.at(-1);
  if (!last || last.every((value, i) => Math.abs(value - last[i % 3]!) < 4)) return undefined;
  const low = last.map((_, i) => Math.min(...tail.map((grid) => grid[i]!)) - TOLERANCE);
  const high = last.map((_, i) => Math.max(...tail.map((grid) => grid[i]!)) + TOLERANCE);
  const misses = frames.map((f) => grids.get(f)!.filter((value, i) => value < low[i]! || value > high[i]!).length);
  const limit = Math.max(...misses) / 20;
  return frames[misses.findIndex((count) => count <= limit)]?.ms;
}
