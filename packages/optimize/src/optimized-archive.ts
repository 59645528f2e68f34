import type { Archive, Entry } from "@cartouche/archive";

/** What became of a picture or a sound. */
export interface OptimizedFile extends Entry {
  /** Its size before, in bytes. */
  readonly originalSize: number;
  /** `"exact"` and `"lossy"` files were converted. The others keep their bytes. */
  readonly result: "exact" | "lossy" | "no-gain" | "left-alone";
  /** Why it was left alone, as in `it is animated`. */
  readonly reason?: string;
  /** For a lossy picture, the peak signal-to-noise ratio of its worst part, in decibels. Higher is closer. */
  readonly psnrDb?: number;
  /** For a lossy picture, the most that any channel of any pixel is off, out of 255. */
  readonly maxError?: number;
}

/** An archive with the same paths as another, and smaller files. Closing it leaves the other open. */
export interface OptimizedArchive extends Archive {
  /** Each file that the options asked to convert, in path order. */
  readonly report: readonly OptimizedFile[];
}
