import { isAbsolute, relative, sep } from "node:path";

/** Whether a path is a folder's own, or below it. Both are resolved. */
export function contains(folder: string, path: string): boolean {
  if (path.startsWith(folder + sep)) return true;
  // Windows spells one path in several ways.
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
