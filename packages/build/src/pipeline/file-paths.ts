import { realpathSync } from "node:fs";
import { basename, isAbsolute, relative, sep } from "node:path";

/** Whether a path is a folder's own, or below it. Both are resolved. */
export function contains(folder: string, path: string): boolean {
  if (path.startsWith(folder + sep)) return true;
  // Windows spells one path in several ways.
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** The path without links. What cannot be resolved cannot be read either, and is reported by whoever tries. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Whether a file is the one at another path, which may lead there through a linked folder. */
export function isSameFile(file: string, other: string | undefined): boolean {
  return other !== undefined && basename(file) === basename(other) && realPath(file) === realPath(other);
}
