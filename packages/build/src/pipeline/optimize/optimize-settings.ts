import { resolve } from "node:path";
// biome-ignore lint/suspicious/noTsIgnore: There is an error only in a project that lacks the optional package.
/** @ts-ignore In this form, the comment also reaches the published types. */
import type { OptimizeOptions } from "@cartouche/optimize";

/** How pictures and sounds are made smaller. It needs the package `@cartouche/optimize`. */
export interface OptimizeSettings extends Omit<OptimizeOptions, "signal" | "onProgress" | "beside"> {
  /** Serves the converted files in development too, so that an artist can judge them. */
  preview?: boolean;
}

/** Spells the option out, with its paths starting at `root`. */
export function settingsOf(option: OptimizeSettings["mode"] | OptimizeSettings, root = "."): OptimizeSettings {
  if (typeof option !== "object") return { mode: option };
  const locate = (path: string | undefined) => (path ? resolve(root, path) : undefined);
  return { ...option, cacheFolder: locate(option.cacheFolder), review: locate(option.review) };
}
