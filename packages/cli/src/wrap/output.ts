import { createWriteStream, existsSync, realpathSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, rmdir, stat } from "node:fs/promises";
import { basename, dirname, join, posix, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import type { AbortOptions, Archive } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import { fileError, fileSource, replaceFile, temporaryPath } from "@cartouche/archive/node/internal";
import { openZip, streamZip } from "@cartouche/archive/zip";
import { contains } from "@cartouche/build/internal";
import { nameSome } from "../check/finding.ts";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";
import { pathsOf, withFiles } from "./archives.ts";

/** Marks an output as `wrap`'s own. It lists what was written, so that the next run replaces that and nothing else. */
export const MARK = "cartouche-wrap.json";

/** A game's files with their mark. */
export function marked(files: Archive, onlyInPack: readonly string[]): Promise<Archive> {
  return withFiles(files, [[MARK, formatMark({ onlyInPack, files: pathsOf(files) })]]);
}

/** Refuses an output that would change the game, or replace what `wrap` did not make. */
export async function checkOutput(output: string, gameFolder: string): Promise<void> {
  const [real, game] = [realPathOf(output), realPathOf(gameFolder)];
  if (contains(game, real) || contains(real, game)) {
    const message = `${quote(output)} and the game, ${quote(gameFolder)}, may not be the same or lie in one another`;
    throw new CommandError("usage", `${message}. Give -o a place beside the game`);
  }
  const found = await stat(output).catch((error) => {
    if (error.code !== "ENOENT") throw fileError(error, `write ${quote(output)}`);
  });
  if (!found) return;
  const isFree = isZip(output)
    ? found.isFile() && (found.size === 0 || (await isMarkedZip(output)))
    : found.isDirectory() && ((await readMark(output)) || (await readdir(output)).every(isTemporary));
  if (isFree) return;
  const message = `${quote(output)} ${found.isDirectory() && !isZip(output) ? "is not empty" : "exists"}`;
  throw new CommandError("input", `${message}, and wrap did not make it. Remove it, or give another -o`);
}

interface WriteOptions extends AbortOptions {
  /** For some paths, the name to give the file in a folder. */
  readonly spellings: ReadonlyMap<string, string>;
}

/** Writes a ZIP or a folder. Until all is written, the last output stays whole. */
export async function writeOutput(output: string, files: Archive, { spellings, signal }: WriteOptions): Promise<void> {
  const options = { signal };
  if (isZip(output)) return replaceFile(output, chunksOf(streamZip(files, options)), options);
  const staging = temporaryPath(join(output, MARK));
  try {
    const paths = pathsOf(files);
    await mkdir(output, { recursive: true });
    const old = await findOwnFiles(output, paths);
    for (const path of paths) {
      await mkdir(dirname(join(staging, path)), { recursive: true });
      await pipeline(chunksOf(files.stream(path, options)), createWriteStream(join(staging, path)));
    }
    // If this run is killed, the next one still knows every file for its own.
    await replaceFile(
      join(output, MARK),
      [Buffer.from(formatMark({ files: [...old, ...paths].map((path) => path.normalize()) }))],
      options,
    );
    for (const path of old) if (!files.stat(path)) await removeWithEmptyFolders(output, path);
    for (const path of [...paths.filter((path) => path !== MARK), MARK]) {
      const file = join(output, spellings.get(path) ?? path);
      await mkdir(dirname(file), { recursive: true });
      await rename(join(staging, path), file);
    }
  } catch (error) {
    throw fileError(error, `write ${quote(output)}`);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** The files in a folder that the last run wrote. Others, such as `.git`, stay: it refuses if one is in the way. */
async function findOwnFiles(output: string, paths: readonly string[]): Promise<string[]> {
  const listed = new Set([MARK, ...((await readMark(output)) ?? [])]);
  const [wanted, folders] = [new Set(paths), new Set([...listed, ...paths].flatMap(foldersAbove))];
  const [own, inTheWay]: [string[], string[]] = [[], []];
  const pending = [""];
  for (const folder of pending) {
    for (const entry of await readdir(join(output, folder), { withFileTypes: true })) {
      const onDisk = posix.join(folder, entry.name);
      const path = onDisk.normalize();
      if (entry.isFile() && listed.has(path)) own.push(onDisk);
      else if (entry.isDirectory() && folders.has(path)) pending.push(onDisk);
      else if (wanted.has(path) || folders.has(path)) inTheWay.push(path);
    }
  }
  if (inTheWay.length === 0) return own;
  throw new CommandError("input", `${quote(output)} has ${nameSome(inTheWay)} in the way, which wrap did not make`);
}

async function removeWithEmptyFolders(output: string, path: string): Promise<void> {
  await rm(join(output, path));
  for (const folder of foldersAbove(path)) await rmdir(join(output, folder)).catch(() => {});
}

/** The nearest first. */
function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index)).reverse();
}

function formatMark(lists: Record<string, readonly string[]>): string {
  return `${JSON.stringify(lists, undefined, 1)}\n`;
}

async function readMark(folder: string): Promise<string[] | undefined> {
  const mark = await readFile(join(folder, MARK), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return Array.isArray(mark?.files) ? mark.files.map(String) : undefined;
}

async function isMarkedZip(path: string): Promise<boolean> {
  const zip = await openZip(await fileSource(path)).catch(() => undefined);
  const isMarked = zip?.stat(MARK) !== undefined;
  await zip?.close();
  return isMarked;
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** What a run that was killed leaves. */
function isTemporary(name: string): boolean {
  return /^\.cartouche-.*\.tmp$/.test(name);
}

/** With links resolved, as far as the path exists. */
function realPathOf(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync.native(full);
  return dirname(full) === full ? full : join(realPathOf(dirname(full)), basename(full));
}
