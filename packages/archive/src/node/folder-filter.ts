import picomatch from "picomatch";
import { normalizePath } from "../paths/paths.ts";
import { isTemporary } from "./temporary-files.ts";

/** What systems, version control and editors leave in folders. */
const CLUTTER =
  /(^|\/)(\.DS_Store|\._[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|\.git|\.gitkeep|\.gitignore|\.gitattributes|\.svn|\.hg|\.[^/]*\.sw[op]|[^/]*\.[^/]*~)(\/|$)/i;

/**
 * Chooses files by globs, relative to the folder. A glob without a `/` matches at any depth, and one that matches a
 * folder matches all that is in it.
 */
export interface FolderGlobs {
  /** Takes only the files that match one of these. */
  include?: readonly string[];
  /** Leaves out the files that match one of these. */
  exclude?: readonly string[];
}

/** Parentheses are common in names, as in "hero (1).png". They group only in `(a|b)`, `@(a)` and `!(a)`. */
const PARENTHESES = /([!@]\([^()]*\)|\([^()]*\|[^()]*\))|[()]/g;

/** Tells whether a path in a folder is taken: it passes the globs, and is not clutter such as `.DS_Store`. */
export function folderFilter({ include = [], exclude = [] }: FolderGlobs = {}): (path: string) => boolean {
  const [isIncluded, isExcluded] = [globMatcher(include), globMatcher(exclude)];
  const isClutter = (path: string): boolean => CLUTTER.test(path) || isTemporary(path);
  return (path) => !isClutter(path) && !isExcluded(path) && (include.length === 0 || isIncluded(path));
}

/**
 * Tells whether a path matches any of the globs. A glob without a `/` matches at any depth, and one that matches a
 * folder matches all that is in it.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const trimmed = normalizePath(glob)
      .replace(/\/+$/, "")
      .replace(PARENTHESES, (found, group) => group ?? `[${found}]`);
    const pattern = /[/\\]./.test(glob) ? trimmed : `**/${trimmed}`;
    return [pattern, `${pattern}/**`];
  });
  return patterns.length > 0 ? picomatch(patterns, { dot: true, nonegate: true, flags: "s" }) : () => false;
}
