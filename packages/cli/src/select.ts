import type { Archive, Entry } from "@cartouche/archive";
import { normalizePath, notFound } from "@cartouche/archive/internal";
import { globMatcher } from "@cartouche/archive/node/internal";
import { CommandError } from "./command-error.ts";
import { quote } from "./terminal/format.ts";

/** Text with none of these is a mistyped name rather than a glob, and gets a suggestion. */
const WILDCARD = /[*?[{|]|[!@]\(/;

/** The files that any of the globs match, or all files when there is none. A glob that matches nothing is an error. */
export function select(archive: Archive, globs: readonly string[]): Entry[] {
  const entries = [...archive.list()];
  if (globs.length === 0) return entries;
  const chosen = new Set<string>();
  for (const glob of globs) {
    // A name such as "hero [old].png" means itself before it is taken for a pattern.
    const file = archive.stat(glob);
    let found = [...(file ? [file] : []), ...archive.list(glob)];
    if (found.length === 0 && !WILDCARD.test(glob)) throw notFound(glob, archive);
    if (found.length === 0) found = matching(entries, glob);
    if (found.length === 0) throw new CommandError("input", `No file in the archive matches ${quote(glob)}`);
    for (const { path } of found) chosen.add(path);
  }
  return entries.filter(({ path }) => chosen.has(path));
}

function matching(entries: readonly Entry[], glob: string): Entry[] {
  const matches = globMatcher([glob]);
  return entries.filter(({ path }) => matches(normalizePath(path)));
}
