import type { AbortOptions, Archive, Progress } from "@cartouche/archive";

/** What {@link optimize} takes. */
export interface OptimizeOptions extends AbortOptions {
  /** `"exact"` keeps every pixel and every sample. `"lossy"` gives up a little of both for far fewer bytes. */
  mode: "exact" | "lossy";
  /** The least peak signal-to-noise ratio, in decibels, of every part of a lossy picture. The default is 33. */
  floorDb?: number;
  /** Makes FLAC of the WAV files that have to stay exact. It is off by default, as Safari's support is uncertain. */
  flac?: boolean;
  /** Globs of files that stay exact, also in lossy mode. */
  exact?: readonly string[];
  /** Globs of files that keep their bytes. */
  untouched?: readonly string[];
  /** Where converted files are kept between builds. The default is in the user's cache folder. */
  cacheFolder?: string;
  /** An HTML file to write, which shows the pictures and plays the sounds that changed most, before and after. */
  review?: string;
  /** @hidden The files that ship outside the archive. A model or an atlas there may call one of its pictures data. */
  beside?: Archive | undefined;
  /** Called after each picture or sound, with the sizes of the originals. */
  onProgress?(progress: Progress): void;
}

/** Options often come from a plain JavaScript config file, so nothing has checked them yet. */
export function checkOptions({ mode, floorDb, exact = [], untouched = [] }: OptimizeOptions): void {
  if (mode !== "exact" && mode !== "lossy") {
    throw new RangeError(`The mode of optimize must be "exact" or "lossy", but is ${JSON.stringify(mode)}`);
  }
  if (floorDb !== undefined && !(Number.isFinite(floorDb) && floorDb >= 0)) {
    throw new RangeError(`floorDb must be a number of decibels from 0 up, but is ${JSON.stringify(floorDb)}`);
  }
  if (![exact, untouched].every((globs) => Array.isArray(globs) && globs.every((glob) => typeof glob === "string"))) {
    throw new TypeError('exact and untouched must be lists of globs, such as ["ui/*.png"]');
  }
}
