import { resolve } from "node:path";

/** How pictures and sounds are made smaller. It needs the package `@cartouche/optimize`. */
export interface OptimizeSettings {
  /** `"exact"` keeps every pixel and every sample. `"lossy"` gives up a little of both for far fewer bytes. */
  mode: "exact" | "lossy";
  /** The least peak signal-to-noise ratio, in decibels, that a lossy picture may have. The default is 33. */
  floorDb?: number;
  /** Makes FLAC of the WAV files that have to stay exact. */
  flac?: boolean;
  /** Globs of files that stay exact, also in lossy mode. */
  exact?: readonly string[];
  /** Globs of files that keep their bytes. */
  untouched?: readonly string[];
  /** Where converted files are kept between builds. The default is in the user's cache folder. */
  cacheFolder?: string;
  /** Serves the converted files in development too, so that an artist can judge them. */
  preview?: boolean;
}

/** Spells the option out, with `cacheFolder` starting at `root`. */
export function settingsOf(option: OptimizeSettings["mode"] | OptimizeSettings, root = "."): OptimizeSettings {
  if (typeof option !== "object") return { mode: option };
  return { ...option, cacheFolder: option.cacheFolder ? resolve(root, option.cacheFolder) : undefined };
}
