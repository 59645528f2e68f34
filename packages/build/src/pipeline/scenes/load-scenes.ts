import { readFile, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { ArchiveError, type Scene } from "@cartouche/archive";
import type { AssetFolder } from "../asset-folder.ts";
import { type FileLookup, findReferences } from "../references/index.ts";
import { recognize } from "../references/recognize.ts";
import { scenesOfBundles } from "./bundle-scenes.ts";
import { splitName } from "./match-recording.ts";
import { type ListedScene, parseScenes, type ScenesFile } from "./parse-scenes.ts";
import { type ResolveOptions, SceneResolver } from "./scene-resolver.ts";

/** Room for 200,000 paths. */
const MAX_FILE_BYTES = 8 << 20;

/** The scenes that a file describes, with the exact paths of files that exist. */
export async function loadScenes(
  file: string,
  folder: Pick<AssetFolder, "pathOf">,
  files: FileLookup,
  options: ResolveOptions,
): Promise<ListedScene[]> {
  const { from, scenes } = await readScenesFile(file);

  async function withBundlesOf(manifest: string): Promise<ListedScene[]> {
    // A manifest that the game's code imports may lie outside the folder.
    const ownPath = folder.pathOf(manifest);
    const path = ownPath ?? basename(manifest);
    const bytes = await readSmallFile(manifest);
    const read: FileLookup["read"] = async (each) => (each === path ? bytes : files.read(each));
    const referrer = isManifest(bytes) && (await findReferences(path, { ...files, read }, options));
    if (!referrer) {
      throw new SyntaxError(`${file}: "from" names ${manifest}, which is no AssetPack manifest or Phaser pack file`);
    }
    if (referrer.problem) throw new SyntaxError(referrer.problem.message);
    return scenesOfBundles(referrer.references, scenes, ownPath, options.onWarning);
  }

  const listed = from === undefined ? scenes : await withBundlesOf(resolve(dirname(file), from.replaceAll("\\", "/")));
  const resolved = await new SceneResolver(files, options).resolveAll(listed);
  warnOfSplitStart(resolved, options.onWarning);
  return resolved;
}

/** Marking two screens in a row looks as if it would hurry both. Two devices' forms of one may well share nothing. */
function warnOfSplitStart(scenes: readonly Scene[], warn: (message: string) => void): void {
  const starts = scenes.filter(({ start }) => start);
  const screens = new Set(starts.map(({ name }) => JSON.stringify(splitName(name).base)));
  if (screens.size < 2) return;
  const held = starts.map(({ files }) => new Set(files));
  if (starts[0]!.files.some((path) => held.every((paths) => paths.has(path)))) return;
  warn(
    `The start scenes ${[...screens].join(" and ")} share no file, so the page asks early for none. ` +
      "If one follows the other, make them one scene",
  );
}

/** Reads `scenes.json`. A manifest in its place stands for a file that takes its scenes from there. */
export async function readScenesFile(file: string): Promise<ScenesFile> {
  const bytes = await readSmallFile(file);
  if (isManifest(bytes)) return { from: basename(file), scenes: [] };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SyntaxError(`${file} is not UTF-8: save it in that encoding`, { cause });
  }
  return parseScenes(text, file);
}

function isManifest(bytes: Uint8Array): boolean {
  const kind = recognize("manifest.json", bytes);
  return kind === "assetpack-manifest" || kind === "phaser-pack";
}

async function readSmallFile(file: string): Promise<Uint8Array> {
  const fail = (cause: NodeJS.ErrnoException): never => {
    if (cause.code === "ENOENT")
      throw new ArchiveError("not-found", `There is no file of scenes at ${file}`, { cause });
    throw new ArchiveError("io", `Cannot read the scenes in ${file}: ${cause.message}`, { cause });
  };
  const { size } = await stat(file).catch(fail);
  if (size > MAX_FILE_BYTES) {
    throw new ArchiveError("limit", `${file} has ${size} bytes, and the limit for scenes is ${MAX_FILE_BYTES}`);
  }
  return readFile(file).catch(fail);
}
