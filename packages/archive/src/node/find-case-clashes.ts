import { comparePaths } from "../paths/paths.ts";

/**
 * Finds the files and folders whose names differ only in case, which Windows and macOS cannot keep apart.
 * Each group has two spellings or more, in order. A folder's ends in `/`.
 *
 * @example
 * ```ts
 * import { findCaseClashes } from "@cartouche/archive/node/internal";
 *
 * console.log(findCaseClashes(["Hero.png", "hero.png", "UI/a.png", "ui/b.png"]));
 * // [["Hero.png", "hero.png"], ["UI/", "ui/"]]
 * ```
 */
export function findCaseClashes(paths: Iterable<string>): string[][] {
  const spellings = new Map<string, Set<string>>();
  const add = (name: string, ending = ""): void => {
    const key = name.toLowerCase();
    spellings.set(key, (spellings.get(key) ?? new Set<string>()).add(name + ending));
  };
  for (const path of paths) {
    add(path);
    for (const { index } of path.matchAll(/\//g)) add(path.slice(0, index), "/");
  }
  return [...spellings.values()]
    .filter((group) => group.size > 1)
    .map((group) => [...group].sort(comparePaths))
    .filter((group) => !isInherited(group))
    .sort((a, b) => comparePaths(a[0]!, b[0]!));
}

/** `UI/icons/` and `ui/icons/` say nothing that `UI/` and `ui/` do not. */
function isInherited(group: readonly string[]): boolean {
  return group.every((name) => name.endsWith("/")) && new Set(group.map((name) => name.split("/").at(-2))).size === 1;
}
