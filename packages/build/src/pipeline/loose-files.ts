import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type AbortOptions, type Archive, ArchiveError } from "@cartouche/archive";
import { replaceFile } from "@cartouche/archive/node";
import { pathsIn } from "./asset-folder.ts";
import { contains } from "./contains.ts";

/** Where a folder's loose files ship: beside the pack, under the folder's name, unless the pack lies in the folder. */
export function looseFolder(folder: string, output: string): string {
  const [root, beside] = [resolve(folder), resolve(output, "..")];
  return beside === root ? root : join(beside, basename(root));
}

/** Copies loose files to where they ship, unless they are there already. It refuses before it writes any. */
export async function copyLoose(loose: Archive, folder: string, output: string, options: AbortOptions): Promise<void> {
  const target = looseFolder(folder, output);
  if (existsSync(target) && realpathSync(target) === realpathSync(folder)) return;
  for (const path of pathsIn(loose)) {
    const copy = join(target, path);
    if (contains(resolve(folder), copy)) {
      throw new ArchiveError(
        "io",
        `The loose file ${JSON.stringify(path)} would be copied among the assets, to ${copy}`,
      );
    }
  }
  for (const path of pathsIn(loose)) await replaceFile(join(target, path), [await loose.read(path, options)], options);
}
