import { globMatcher } from "./glob-matcher.ts";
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

/** Tells whether a path in a folder is taken: it passes the globs, and is not clutter such as `.DS_Store`. */
export function folderFilter({ include = [], exclude = [] }: FolderGlobs = {}): (path: string) => boolean {
  const [isIncluded, isExcluded] = [globMatcher(include), globMatcher(exclude)];
  const isClutter = (path: string): boolean => CLUTTER.test(path) || isTemporary(path);
  return (path) => !isClutter(path) && !isExcluded(path) && (include.length === 0 || isIncluded(path));
}
