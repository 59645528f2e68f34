import { posix } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import type { FileLookup } from "./reference.ts";

/** Deeper than any site's folders. It bounds the search for a base. */
const MAX_DEPTH = 8;

/** Whether a name is for another host, or holds its content itself. A drive letter is no scheme. */
export function isExternal(url: string): boolean {
  return /^([a-z][a-z\d+.-]+:|\/\/)/i.test(url);
}

/** The file that a host would give for a URL that is relative to a folder. */
export function resolveUrl(folder: string, url: string, files: FileLookup): string {
  const written = posix.join(folder, url.replaceAll("\\", "/"));
  return files.has(written) ? written : decodePercents(written.replace(/[?#].*/s, ""));
}

/**
 * Resolves the URLs of a file whose base only the game's code knows. The base is taken to be the file's folder or one
 * above it, possibly outside the pack: whichever finds the most files.
 */
export function resolveFromBestBase(path: string, urls: readonly string[], files: FileLookup): string[] {
  const folders = path.split("/").slice(0, -1);
  const split = urls.map((url) => url.replace(/^(\.?\/)+/, "").split("/"));
  const resolve = (depth: number, skipped: number): string[] =>
    split.map((names) => resolveUrl(folders.slice(0, depth).join("/"), names.slice(skipped).join("/"), files));

  const bases: [depth: number, skipped: number][] = [[0, 0]];
  for (let depth = folders.length; depth > 0 && bases.length <= MAX_DEPTH; depth--) bases.splice(-1, 0, [depth, 0]);
  // A base outside the pack shows as folders that all URLs start with, as in "assets/hero.png".
  const isShared = (i: number): boolean => split.every((names) => names.length > i + 1 && names[i] === split[0]![i]);
  for (let i = 0; i < MAX_DEPTH && isShared(i); i++) bases.push([0, i + 1]);

  const tries = bases.map((base) => resolve(...base));
  const scores = tries.map((paths) => paths.filter((each) => files.has(each)).length);
  return tries[scores.indexOf(Math.max(...scores))]!;
}
