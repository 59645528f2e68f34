import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ownerOf, processTag } from "./process-tag.ts";

const tidiedFolders = new Set<string>();

/**
 * A new, hidden name in the same folder, where a rename is atomic. It is not made from the file's name, which may be as
 * long as a name can be. The first call for a folder also removes what killed processes left there.
 */
export function temporaryPath(path: string): string {
  const folder = dirname(path);
  if (!tidiedFolders.has(folder)) removeAbandoned(folder);
  return join(folder, `.cartouche-${processTag()}.tmp`);
}

/** A temporary GFF store has a lock beside it. */
export function isTemporary(path: string): boolean {
  return /^\.cartouche-[\w.-]+\.tmp(\.lock)?$/.test(basename(path));
}

/** Removes the temporary files in a folder whose processes have ended. */
export function removeAbandoned(folder: string): void {
  tidiedFolders.add(folder);
  try {
    for (const name of readdirSync(folder).filter(isTemporary)) {
      const path = join(folder, name);
      if (!ownerOf(path)?.isAlive) rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // The folder is yet to be made, or the write that follows will say what is wrong with it.
  }
}
