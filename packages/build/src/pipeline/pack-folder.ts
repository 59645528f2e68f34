import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type AbortOptions, ArchiveError, type Entry } from "@cartouche/archive";
import { isOutputFile, replaceFile, saveCart } from "@cartouche/archive/node/internal";
import { formatTypes, writeIfChanged } from "./asset-types.ts";
import { type BuiltPack, buildPack } from "./build-pack.ts";
import { contains, isSameFile, realPath } from "./file-paths.ts";
import { checkOptions, type PackOptions, type RunOptions } from "./options.ts";
import type { OutputFile } from "./step.ts";

/** What {@link packFolder} takes. Paths start at the working directory. */
export interface PackFolderOptions extends PackOptions, RunOptions {
  /** A TypeScript file to write, which exports `AssetPath` and `SceneName`, the unions of all such names. */
  types?: string;
}

/**
 * Packs a folder, as `cartouche pack` and the plugins do. A failure leaves the old pack whole.
 *
 * @returns The files written, the first volume first.
 *
 * @example
 * ```ts
 * import { packFolder } from "@cartouche/build";
 *
 * await packFolder("assets", "dist/game.cart", { exclude: ["*.psd"], onWarning: console.warn });
 * ```
 */
export async function packFolder(folder: string, output: string, options: PackFolderOptions = {}): Promise<Entry[]> {
  checkOptions(folder, options, ["types", "signal", "onWarning", "onInfo", "onProgress"]);
  return (await writePack(folder, output, options)).written;
}

/** Builds a pack and puts it on the disk, with its loose files, its types and, if asked, the script that asks early. */
export async function writePack(
  folder: string,
  output: string,
  options: PackFolderOptions & { early?: boolean },
): Promise<{ pack: BuiltPack; written: Entry[] }> {
  const pack = await buildPack(folder, {
    ...options,
    skip: (file) => isWrittenBy(output, options, file),
    fileName: () => basename(output),
    scratchFolder: dirname(output),
  });
  try {
    if (options.encrypt) refuseOpenCopies(pack, folder, output);
    await copyLoose(pack.loose, folder, output, options);
    const written = await saveCart(output, pack, options);
    // The page names the game's cache in this attribute of the script's tag.
    if (options.early) await writeIfChanged(`${output}.js`, `${pack.earlyScript({ attribute: "data-cache" })}\n`);
    if (options.types) await writeIfChanged(options.types, formatTypes(pack.names));
    return { pack, written };
  } finally {
    pack.close();
  }
}

/** A run without `encrypt` puts copies of streamed media beside the pack, and they would be uploaded with this one. */
function refuseOpenCopies({ description }: BuiltPack, folder: string, output: string): void {
  const target = looseFolder(folder, output);
  if (realPath(target) === realPath(folder)) return;
  const streamed = description.scenes.flatMap((scene) => scene.streamed);
  const copy = streamed.map((path) => join(target, path)).find(existsSync);
  if (copy) throw new ArchiveError("exists", `${copy} would ship in the open, beside the encrypted pack. Delete it`);
}

/** Whether {@link writePack} has made a file, which is then no asset. */
export function isWrittenBy(output: string, { types }: PackFolderOptions, file: string): boolean {
  return isOutputFile(output, file) || isSameFile(file, `${output}.js`) || isSameFile(file, types);
}

/** Where a folder's loose files ship: beside the pack, under the folder's name, unless the pack lies in the folder. */
export function looseFolder(folder: string, output: string): string {
  const [root, beside] = [resolve(folder), resolve(output, "..")];
  return beside === root ? root : join(beside, basename(root));
}

/** Copies loose files to where they ship, unless they are there already. It refuses before it writes any. */
export async function copyLoose(
  files: readonly OutputFile[],
  folder: string,
  output: string,
  options: AbortOptions,
): Promise<void> {
  const target = looseFolder(folder, output);
  if (realPath(target) === realPath(folder)) return;
  const name = files.find(({ name }) => contains(resolve(folder), join(target, name)))?.name;
  if (name !== undefined) {
    const message = `The loose file ${JSON.stringify(name)} would be copied among the assets, to ${join(target, name)}`;
    throw new ArchiveError("io", message);
  }
  for (const { name, chunks } of files) await replaceFile(join(target, name), chunks(), options);
}
