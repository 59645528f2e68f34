import type { Picture } from "./decode-picture.ts";
import { blocksOf, errorAtFloor } from "./measure-damage.ts";
import { Palette } from "./palette.ts";

/** How far one pixel may move, in multiples of the floor's error. A block takes the first that keeps it to the floor. */
const TOLERANCES = [2.5, 2, 1.5, 1];
/** A pixel may move by no more than this many times the mean step between neighbours, or gradients would band. */
const GRAIN_RATIO = 1.5;
const SMOOTH_TOLERANCE = 2;

/**
 * Gives the pixels with fewer colours, which lossless WebP stores in fewer bytes. Unlike lossy WebP, this keeps sharp
 * edges between colours, leaves clear pixels as they are, and can be held to a floor block by block.
 */
export function mergeColours(picture: Picture, floorDb: number): Buffer {
  const merged = Buffer.from(picture.pixels);
  const allowedError = errorAtFloor(floorDb);
  // The first round finds the colours that the picture needs. The second starts with the mean of what each stood for.
  const palette = new Palette(allowedError);
  paint(picture, merged, palette, allowedError);
  paint(picture, merged, palette.centred(), allowedError);
  return merged;
}

function paint(picture: Picture, merged: Buffer, palette: Palette, allowedError: number): void {
  const { width, height, pixels } = picture;
  for (const block of blocksOf(width, height)) {
    const visible = block.filter((at) => pixels[at + 3] !== 0);
    const maxTolerance = Math.max(SMOOTH_TOLERANCE, GRAIN_RATIO * grainOf(picture, visible));
    for (const ratio of TOLERANCES) {
      const tolerance = Math.floor(Math.min(ratio * allowedError, maxTolerance));
      let [red, green, blue] = [0, 0, 0];
      for (const at of visible) {
        palette.replace(pixels, merged, at, tolerance);
        red += (pixels[at]! - merged[at]!) ** 2;
        green += (pixels[at + 1]! - merged[at + 1]!) ** 2;
        blue += (pixels[at + 2]! - merged[at + 2]!) ** 2;
      }
      if (Math.max(red, green, blue) <= visible.length * allowedError ** 2) break;
    }
  }
}

/** The mean step from a pixel to the next, across or down. Steps are capped, so that one edge is not taken for grain. */
function grainOf({ width, pixels }: Picture, offsets: readonly number[]): number {
  let sum = 0;
  for (const at of offsets) {
    sum += Math.min(32, Math.max(stepBetween(pixels, at, at - 4), stepBetween(pixels, at, at - 4 * width)));
  }
  return sum / (offsets.length || 1);
}

function stepBetween(pixels: Buffer, a: number, b: number): number {
  if (b < 0 || pixels[b + 3] === 0) return 0;
  return Math.max(
    Math.abs(pixels[a]! - pixels[b]!),
    Math.abs(pixels[a + 1]! - pixels[b + 1]!),
    Math.abs(pixels[a + 2]! - pixels[b + 2]!),
  );
}
