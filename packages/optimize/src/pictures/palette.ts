/** Colours are filed in cubes of 16 levels a side. */
const CUBE_BITS = 4;
/** How many of the latest answers are remembered. It is a power of two. */
const MEMO_SIZE = 2 ** 14;

interface Entry {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** How many pixels have taken it, and the sums of the colours that they had. */
  count: number;
  redSum: number;
  greenSum: number;
  blueSum: number;
  /** About how many bits a pixel saves by taking it rather than a colour that is used once. */
  savedBits: number;
}

/** A set of colours that grows when a pixel has none near enough. */
export class Palette {
  readonly #cubes: Entry[][] = Array.from({ length: 2 ** (3 * (8 - CUBE_BITS)) }, () => []);
  readonly #memoKeys = new Int32Array(MEMO_SIZE);
  readonly #memoEntries = new Array<Entry | undefined>(MEMO_SIZE);
  readonly #allowedError: number;

  /** @param allowedError An error of this size in one channel is thought worth one bit. */
  constructor(allowedError: number) {
    this.#allowedError = allowedError;
  }

  /** Writes a colour to `to` that is within `tolerance`, in each channel, of the pixel at that offset in `from`. */
  replace(from: Uint8Array, to: Uint8Array, at: number, tolerance: number): void {
    const red = from[at]!;
    const green = from[at + 1]!;
    const blue = from[at + 2]!;
    const key = (tolerance << 24) | (red << 16) | (green << 8) | blue;
    const slot = (Math.imul(key, 0x9e3779b1) >>> 16) % MEMO_SIZE;
    const entry =
      (this.#memoKeys[slot] === key && this.#memoEntries[slot]) ||
      this.#cheapest(red, green, blue, tolerance) ||
      this.#add(red, green, blue);
    this.#memoKeys[slot] = key;
    this.#memoEntries[slot] = entry;

    entry.count++;
    entry.redSum += red;
    entry.greenSum += green;
    entry.blueSum += blue;
    entry.savedBits = Math.max(entry.savedBits, 31 - Math.clz32(entry.count));
    to[at] = entry.red;
    to[at + 1] = entry.green;
    to[at + 2] = entry.blue;
  }

  /** A new palette, with each colour that was taken more than once moved to the mean of the pixels that took it. */
  centred(): Palette {
    const palette = new Palette(this.#allowedError);
    for (const { count, redSum, greenSum, blueSum, savedBits } of this.#cubes.flat()) {
      const mean = (sum: number): number => Math.round(sum / count);
      if (count > 1) palette.#add(mean(redSum), mean(greenSum), mean(blueSum)).savedBits = savedBits;
    }
    return palette;
  }

  /** Weighs a colour's error against how common it is. */
  #cheapest(red: number, green: number, blue: number, tolerance: number): Entry | undefined {
    const errorPerBit = Math.round(this.#allowedError ** 2);
    let best: Entry | undefined;
    let bestCost = Infinity;
    for (let r = cubeOf(red - tolerance); r <= cubeOf(red + tolerance); r++) {
      for (let g = cubeOf(green - tolerance); g <= cubeOf(green + tolerance); g++) {
        for (let b = cubeOf(blue - tolerance); b <= cubeOf(blue + tolerance); b++) {
          for (const entry of this.#cube(r, g, b)) {
            const dr = Math.abs(entry.red - red);
            const dg = Math.abs(entry.green - green);
            const db = Math.abs(entry.blue - blue);
            const cost = dr * dr + dg * dg + db * db - errorPerBit * entry.savedBits;
            if (cost >= bestCost || dr > tolerance || dg > tolerance || db > tolerance) continue;
            best = entry;
            bestCost = cost;
          }
        }
      }
    }
    return best;
  }

  #add(red: number, green: number, blue: number): Entry {
    const entry = { red, green, blue, count: 0, redSum: 0, greenSum: 0, blueSum: 0, savedBits: 0 };
    this.#cube(cubeOf(red), cubeOf(green), cubeOf(blue)).push(entry);
    return entry;
  }

  #cube(r: number, g: number, b: number): Entry[] {
    return this.#cubes[(((r << (8 - CUBE_BITS)) | g) << (8 - CUBE_BITS)) | b]!;
  }
}

function cubeOf(level: number): number {
  return Math.max(0, Math.min(255, level)) >> CUBE_BITS;
}
