import { realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import type { AbortOptions, Entry } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { VOLUME_MAGIC } from "../cart/header.ts";
import { firstVolumeName, updateName, volumeName } from "../cart/volume-names.ts";
import type { Files } from "../content/content.ts";
import { startsWith } from "../unknown-format.ts";
import { fileError } from "./file-error.ts";
import { fileSource } from "./file-source.ts";
import { type PreparedCart, prepareCart, type WriteCartOptions } from "./prepare-cart.ts";
import { replaceFiles } from "./replace-file.ts";

/**
 * Writes a `.cart` pack to disk, with the same bytes as `buildCart` gives. The data waits in a temporary file beside
 * it, so memory does not grow with the data, and the disk needs room for the pack twice. A failure leaves the old
 * pack whole.
 *
 * @returns The files written, the first volume first and any update files last.
 */
export async function writeCart(path: string, files: Files, options: WriteCartOptions = {}): Promise<Entry[]> {
  const cart = await prepareCart(files, dirname(path), options);
  return saveCart(path, cart, options).finally(() => cart.close());
}

/** Gives a prepared pack's files their names on the disk, and lists them as {@link writeCart} does. */
export async function saveCart(
  path: string,
  { volumes, updateFiles }: Pick<PreparedCart, "volumes" | "updateFiles">,
  options: AbortOptions = {},
): Promise<Entry[]> {
  const outputs = [
    ...volumes.map((volume, i) => ({ ...volume, path: volumeName(path, i) })),
    ...updateFiles.map((file, i) => ({ ...file, path: updateName(path, i + 1) })),
  ];
  try {
    for (const { path } of outputs.slice(1)) {
      if ((await holdsVolume(path)) === false) {
        throw new ArchiveError("exists", `${path} is in the way of a volume, and is not one: move it`);
      }
    }
    // The first volume goes last: until then, no reader is sent to volumes that are not there.
    await replaceFiles(outputs.map(({ path, chunks }) => [path, chunks()] as const).reverse(), options);
    await removeVolumes((number) => volumeName(path, number), volumes.length);
    await removeVolumes((number) => updateName(path, number), updateFiles.length + 1);
    return outputs.map(({ path, size }) => ({ path, size }));
  } catch (error) {
    throw fileError(error, `write ${path}`);
  }
}

/** Whether a path is that of an archive being written, of one of its volumes or update files, or of one of their temporary files. */
export function isOutputFile(outputPath: string, path: string): boolean {
  // A temporary file is named after no output, but those of earlier releases were.
  const name = basename(path).replace(/^\.(.+)\.[\da-f]{8}\.tmp$/, "$1");
  const isNamedSo = [name, firstVolumeName(name)].includes(basename(outputPath));
  return (isNamedSo || /^\.cartouche-[\da-f]{12}\.tmp$/.test(name)) && realFolderOf(path) === realFolderOf(outputPath);
}

/** Links give one folder several paths. One that does not exist yet has only the path that it is given. */
function realFolderOf(path: string): string {
  try {
    return realpathSync.native(dirname(path));
  } catch {
    return dirname(resolve(path));
  }
}

/** Removes the volumes that a longer, earlier pack left, and nothing else that has such a name. */
async function removeVolumes(pathOf: (number: number) => string, from: number): Promise<void> {
  for (let number = from; await holdsVolume(pathOf(number)); number++) await rm(pathOf(number));
}

/** Undefined where there is no file, or an empty one. */
async function holdsVolume(path: string): Promise<boolean | undefined> {
  const source = fileSource(path);
  const head = await source.read(0, VOLUME_MAGIC.length).catch(() => undefined);
  await source.close();
  return head?.length ? startsWith(head, VOLUME_MAGIC) : undefined;
}
