import type { Picture } from "./decode-picture.ts";

/** The floor holds in every square of this many pixels a side. */
const BLOCK_SIDE = 8;
/** One pixel may be off by this many times the mean error that the floor allows in its block. */
const MAX_PEAK_RATIO = 4;

/** How far a converted picture is from its original, where it is worst. */
export interface Damage {
  /** The lowest peak signal-to-noise ratio of any channel in any block, in decibels. */
  readonly psnrDb: number;
  /** The largest difference in any channel of any pixel, out of 255. */
  readonly maxError: number;
  /** The pixel that has it. */
  readonly x: number;
  readonly y: number;
  readonly isAlphaKept: boolean;
  /** Whether each clear pixel has the colour that it had. */
  readonly isHiddenColourKept: boolean;
}

/** The root mean square error, out of 255, at which a block just reaches the floor. */
export function errorAtFloor(floorDb: number): number {
  return 255 / 10 ** (floorDb / 20);
}

/** A floor of 0 asks only for the same alpha. */
export function isWithinFloor(damage: Damage, floorDb: number): boolean {
  return (
    damage.isAlphaKept &&
    (damage.isHiddenColourKept || floorDb === 0) &&
    damage.psnrDb >= floorDb &&
    damage.maxError <= MAX_PEAK_RATIO * errorAtFloor(floorDb)
  );
}

/**
 * A faint pixel counts in full, since premultiplied blending and opaque materials show it in full. Clear pixels are
 * left out of a block's mean, so that the margin around a sprite cannot hide the errors at its edge.
 */
export function measureDamage({ width, height, pixels }: Picture, converted: Uint8Array): Damage {
  let [worstMeanSquare, maxError, worstOffset, isAlphaKept, isHiddenColourKept] = [0, 0, 0, true, true];
  const squares = new Float64Array(3);
  for (const block of blocksOf(width, height)) {
    let visibleCount = 0;
    squares.fill(0);
    for (const at of block) {
      const isClear = pixels[at + 3] === 0;
      if (!isClear) visibleCount++;
      if (pixels[at + 3] !== converted[at + 3]) isAlphaKept = false;
      for (let channel = 0; channel < 3; channel++) {
        const error = Math.abs(pixels[at + channel]! - converted[at + channel]!);
        if (error > maxError) [maxError, worstOffset] = [error, at];
        if (!isClear) squares[channel]! += error * error;
        else if (error > 0) isHiddenColourKept = false;
      }
    }
    worstMeanSquare = Math.max(worstMeanSquare, Math.max(...squares) / (visibleCount || 1));
  }
  // Equal pictures would give Infinity, which JSON cannot hold.
  const psnrDb = worstMeanSquare === 0 ? 99 : 10 * Math.log10(255 ** 2 / worstMeanSquare);
  const [x, y] = [(worstOffset / 4) % width, Math.floor(worstOffset / 4 / width)];
  return { psnrDb, maxError, x, y, isAlphaKept, isHiddenColourKept };
}

/** The byte offsets of each block's pixels. Blocks at the right and the bottom may be smaller. */
export function* blocksOf(width: number, height: number): Generator<number[]> {
  for (let top = 0; top < height; top += BLOCK_SIDE) {
    for (let left = 0; left < width; left += BLOCK_SIDE) {
      const [right, bottom] = [Math.min(left + BLOCK_SIDE, width), Math.min(top + BLOCK_SIDE, height)];
      const offsets: number[] = [];
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) offsets.push(4 * (y * width + x));
      yield offsets;
    }
  }
}
