/** All that a file's result depends on, apart from its bytes and the encoders. */
export type Recipe = PictureRecipe | SoundRecipe;

export interface PictureRecipe {
  readonly kind: "picture";
  /** Without it, every pixel is kept. */
  readonly floorDb?: number;
}

export interface SoundRecipe {
  readonly kind: "sound";
  /** In order of preference. */
  readonly formats: readonly ("mp3" | "flac")[];
}

export type Result = "exact" | "lossy" | "no-gain" | "left-alone";

/** What came of one file. Only `exact` and `lossy` have bytes. */
export interface Conversion {
  readonly result: Result;
  readonly reason?: string;
  readonly psnrDb?: number;
  readonly maxError?: number;
  readonly bytes?: Uint8Array;
}

export const NO_GAIN: Conversion = { result: "no-gain" };

/** Says why a file has to keep its bytes. Its message follows the file's name. */
export class Unconvertible extends Error {}
