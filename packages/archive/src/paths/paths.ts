import type { Entry } from "../archive.ts";
import { bisect } from "../bisect.ts";

/** Puts a path in the form that archives store: NFC, `/` for `\`, and no leading `./` or `/`. */
export function normalizePath(path: string): string {
  // Most paths are printable ASCII and already in that form, which is far quicker to see than to make sure of.
  if (!/[^ -[\]-~]|^\.?\//.test(path)) return path;
  // Firefox's `normalize` replaces half a surrogate pair, which would make a bad path into another, good one.
  return path
    .replace(/\P{Cs}+/gu, (text) => text.normalize())
    .replaceAll("\\", "/")
    .replace(/^(\.?\/)+/, "");
}

/** Whether a path, or any of several joined by NUL, has a backslash or a name that is empty, `.` or `..`. */
export function hasBadName(paths: string): boolean {
  return paths.includes("\\") || /[\0/]\.{0,2}[\0/]/.test(`/${paths}/`);
}

/** What the paths below a folder start with: `"ui/"` for `"ui"` or `"./ui/"`, and `""` for the root. */
export function folderPrefix(folder = ""): string {
  const path = normalizePath(`${folder}/`);
  return path.endsWith("//") ? path.slice(0, -1) : path;
}

/** Orders paths by their UTF-8 bytes, as `list` does. `<` compares UTF-16 units, which misplaces emoji. */
export function comparePaths(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return a.codePointAt(i)! - b.codePointAt(i)!;
  }
  return a.length - b.length;
}

/** Implements `list` over entries that are sorted by `comparePaths`. */
export function listBelow<T extends Entry>(sorted: readonly T[], folder?: string): T[] {
  const startingWith = (prefix: string): T[] => {
    const start = bisect(sorted.length, (i) => comparePaths(sorted[i]!.path, prefix) < 0);
    const end = bisect(sorted.length, (i) => i < start || sorted[i]!.path.startsWith(prefix));
    return sorted.slice(start, end);
  };
  const asGiven = folder ? startingWith(folder.replace(/\/?$/, "/")) : [];
  return asGiven.length > 0 ? asGiven : startingWith(folderPrefix(folder));
}
