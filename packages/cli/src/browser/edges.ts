import { FRAME_HEIGHT, FRAME_WIDTH, type Frame } from "./film.ts";
import { lacking } from "./optional.ts";

/** Contrasts out of 255. An edge is sharp above the first, and gone below the second, which JPEG's noise stays under. */
export const SHARP = 32;
export const FAINT = 16;

/** A part of the page, in shares of the viewport's width and height. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** For each pixel of a frame, by rows, its greatest contrast in any channel with those to its right and below. */
export async function edgesOf({ jpeg }: Frame): Promise<Uint8Array> {
  const { default: codec } = await import("jpeg-js").catch(lacking("jpeg-js"));
  const { width, height, data } = codec.decode(jpeg, { useTArray: true, formatAsRGBA: false });
  const edges = new Uint8Array(FRAME_WIDTH * FRAME_HEIGHT);
  for (let y = 0; y < Math.min(height, FRAME_HEIGHT) - 1; y++) {
    for (let x = 0; x < Math.min(width, FRAME_WIDTH) - 1; x++) {
      let most = 0;
      for (let i = (y * width + x) * 3, end = i + 3; i < end; i++) {
        most = Math.max(most, Math.abs(data[i]! - data[i + 3]!), Math.abs(data[i]! - data[i + width * 3]!));
      }
      edges[y * FRAME_WIDTH + x] = most;
    }
  }
  return edges;
}

/** Whether a frame shows nothing but the outlines of these canvases, and at most a loading bar. */
export function isEmpty(edges: Uint8Array, canvases: readonly Box[]): boolean {
  const isNear = (pixel: number, side: number): boolean => Math.abs(pixel + 1 - side) <= 3;
  const isOutline = (x: number, y: number): boolean =>
    canvases.some(
      ({ left, top, right, bottom }) =>
        [left, right].some((side) => isNear(x, side * FRAME_WIDTH)) ||
        [top, bottom].some((side) => isNear(y, side * FRAME_HEIGHT)),
    );
  let [first, last, longestLine] = [Infinity, -Infinity, 0];
  for (let y = 0; y < FRAME_HEIGHT; y++) {
    for (let x = 0, line = 0; x < FRAME_WIDTH; x++) {
      line = edges[y * FRAME_WIDTH + x]! >= SHARP && !isOutline(x, y) ? line + 1 : 0;
      if (line > 0) [first, last, longestLine] = [Math.min(first, y), y, Math.max(longestLine, line)];
    }
  }
  // A line of small text blurs into a bar too, but an uneven one.
  return longestLine === 0 || (longestLine >= 5 * (last - first) && isEven(edges, first, last));
}

/** Whether nearly every column of these rows is like the next. */
function isEven(edges: Uint8Array, first: number, last: number): boolean {
  let steps = 0;
  for (let x = 1; x < FRAME_WIDTH; x++) {
    let step = 0;
    for (let y = first, i = y * FRAME_WIDTH + x; y <= last; y++, i += FRAME_WIDTH) {
      step = Math.max(step, Math.abs(edges[i]! - edges[i - 1]!));
    }
    if (step >= SHARP) steps++;
  }
  return steps <= 20;
}
