import type { Archive } from "@cartouche/archive";
import { globMatcher } from "@cartouche/archive/node";
import { pathsIn } from "./asset-folder.ts";

/**
 * A glob that takes nothing is most likely mistyped, and the file that it meant then misses what the option is for.
 * @param globs By the names of their options.
 */
export function warnOfIdleGlobs(
  archive: Archive,
  globs: Record<string, readonly string[] | undefined>,
  warn: (message: string) => void,
): void {
  const paths = pathsIn(archive);
  for (const [option, list = []] of Object.entries(globs)) {
    for (const glob of list.filter((glob) => !paths.some(globMatcher([glob])))) {
      warn(`The ${option} glob ${JSON.stringify(glob)} takes no file. Globs start inside the folder`);
    }
  }
}
