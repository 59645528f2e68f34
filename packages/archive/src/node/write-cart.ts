import { realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { AbortOptions, Entry } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { VOLUME_MAGIC } from "../cart/header.ts";
import { firstVolumeName, updateName, volumeName } from "../cart/volume-names.ts";
import type { Files } from "../content/content.ts";
import { startsWith } from "../unknown-format.ts";
import { fileSource } from "./file-source.ts";
import { type PreparedCart, type PreparedFile, prepareCart, type WriteCartOptions } from "./prepare-cart.ts";
import { type Replacement, replaceFiles } from "./replace-file.ts";
import { isTemporary, removeAbandoned } from "./temporary-files.ts";

/**
 * Writes a `.cart` pack to disk, with the same bytes as `buildCart` gives. The data waits in a temporary file beside
 * it, so memory does not grow with the data, and the disk needs room for the pack twice, or three times to replace
 * volumes. A failure leaves the old pack whole. A process that is killed leaves the old one or the new one.
 *
 * @returns The files written, the first volume first and any update files last.
 */
export async function writeCart(path: string, files: Files, options: WriteCartOptions = {}): Promise<Entry[]> {
  const cart = await prepareCart(files, dirname(path), options, path);
  return saveCart(path, cart, options).finally(() => cart.close());
}

/** Gives a prepared pack's files their names on the disk, and lists them as {@link writeCart} does. */
export async function saveCart(path: string, cart: PreparedCart, options: AbortOptions = {}): Promise<Entry[]> {
  const volumePath = (number: number): string => volumeName(path, number);
  const updatePath = (number: number): string => updateName(path, number);
  const volumes = cart.volumes.map((file, i) => ({ ...file, path: volumePath(i) }));
  const updates = cart.updateFiles.map((file, i) => ({ ...file, path: updatePath(i + 1) }));
  const outputs = [...volumes, ...updates];
  for (const { path } of outputs.slice(1)) {
    if ((await holdsVolume(path)) === false) {
      throw new ArchiveError("exists", `${path} is in the way of a volume, and is not one: move it`);
    }
  }

  const replacement = ({ path, chunks }: PreparedFile & Entry): Replacement => [path, chunks()];
  const replacesVolumes = volumes.length > 1 && (await holdsVolume(volumePath(1)));
  // The process may be killed after any of these steps, so each leaves a whole pack: the old one or the new one.
  const steps: Replacement[] = [
    // A pack is whole without its update files, but not with another's.
    ...(await removalsFrom(1, updatePath)),
    // Volumes cannot be replaced all at once. Meanwhile the first holds all of the new pack, and needs no other.
    ...(replacesVolumes ? [[path, cart.uncut.chunks()] as const] : []),
    ...volumes.slice(1).map(replacement),
    replacement(volumes[0]!),
    ...updates.map(replacement),
    ...(await removalsFrom(volumes.length, volumePath)),
  ];
  removeAbandoned(dirname(path));
  await replaceFiles(steps, options);
  return outputs.map(({ path, size }) => ({ path, size }));
}

/** Whether a path is that of an archive being written, or of one of its volumes, update files or temporary files. */
export function isOutputFile(outputPath: string, path: string): boolean {
  const isNamedSo = [basename(path), firstVolumeName(basename(path))].includes(basename(outputPath));
  return (isNamedSo || isTemporary(path)) && realFolderOf(path) === realFolderOf(outputPath);
}

/** Links give one folder several paths. One that does not exist yet has only the path that it is given. */
function realFolderOf(path: string): string {
  try {
    return realpathSync.native(dirname(path));
  } catch {
    return dirname(resolve(path));
  }
}

/** Removes an earlier pack's numbered files, and no other of such a name. Last first, so a kill leaves no gap among them. */
async function removalsFrom(first: number, pathOf: (number: number) => string): Promise<Replacement[]> {
  const removals: Replacement[] = [];
  for (let number = first; await holdsVolume(pathOf(number)); number++) removals.push([pathOf(number), null]);
  return removals.reverse();
}

/** Undefined where there is no file, or an empty one. */
async function holdsVolume(path: string): Promise<boolean | undefined> {
  const source = fileSource(path);
  const head = await source.read(0, VOLUME_MAGIC.length).catch(() => undefined);
  await source.close();
  return head?.length ? startsWith(head, VOLUME_MAGIC) : undefined;
}
