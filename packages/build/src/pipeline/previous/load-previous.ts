import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { ArchiveError } from "@cartouche/archive";
import { loadPreviousCart, type PreviousCart } from "@cartouche/archive/node";
import type { RunOptions } from "../options.ts";
import { followPointer, isUrl, pathOf, pointerName, sourceAt } from "./pointer.ts";

/**
 * Reads the index of the last release, at the path or URL of a pack or of its pointer. The pack works without an update
 * file, so a release that cannot be had is a warning. On a disk, only one that is missing is: a wrong file is a mistake.
 */
export async function loadPrevious(
  location: string,
  { signal, onWarning }: RunOptions,
): Promise<PreviousCart | undefined> {
  try {
    return await loadPreviousCart(sourceAt(await followPointer(location, { signal })), { signal });
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    if (!isUrl(location) && error.code !== "not-found") {
      throw new ArchiveError(error.code, `Cannot use the previous release. ${error.message}`, { cause: error });
    }
    onWarning?.(`There is no update file, since the previous release could not be read. ${error.message}`);
    return undefined;
  }
}

/** A plugin's `previous`, made absolute. A folder that a build wrote, or its URL with a last `/`, stands for its pointer. */
export function locatePrevious(previous: string, root: string, packName: string | undefined): string {
  if (isUrl(previous)) {
    const url = new URL(previous);
    if (url.pathname.endsWith("/")) url.pathname += pointerName(packName);
    return url.href;
  }
  const path = resolve(root, pathOf(previous));
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, pointerName(packName)) : path;
}
