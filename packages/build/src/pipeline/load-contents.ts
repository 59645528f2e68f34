import { join } from "node:path";
import type { Archive } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import type { Chunks } from "@cartouche/archive/node";
import { pathsIn } from "./asset-folder.ts";
import type { AssetNames } from "./asset-types.ts";
import { observeReads } from "./derived-archives.ts";
import { lateSoundsStep } from "./late-sounds/late-sounds-step.ts";
import { optimizeStep } from "./optimize/optimize-assets.ts";
import { settingsOf } from "./optimize/optimize-settings.ts";
import type { PackOptions, RunOptions } from "./options.ts";
import type { FileLookup } from "./references/index.ts";
import { loadScenes } from "./scenes/load-scenes.ts";
import type { ListedScene } from "./scenes/parse-scenes.ts";
import { SceneResolver } from "./scenes/scene-resolver.ts";
import { SigningKeySearch } from "./secrets.ts";
import { type Selection, type SelectOptions, selectFiles } from "./select-files.ts";

/** A file for a front to put somewhere. */
export interface OutputFile {
  /** A pack's file has a bare name. A loose one has its path in the folder. */
  readonly name: string;
  /** In bytes. */
  readonly size: number;
  /** Its bytes from the start, as often as wanted. */
  chunks(): Chunks;
}

/** What a build ships, before it has a format. */
export interface Contents {
  /** The files of the pack. */
  readonly archive: Archive;
  /** Their paths are exact, and in `archive`. */
  readonly scenes: readonly ListedScene[];
  /** The files that ship beside the pack. */
  readonly loose: readonly OutputFile[];
}

/** Changes what ships, if the options ask it to. `withFile` adds a file to an archive. */
export type Step = (contents: Contents, options: PackOptions & RunOptions) => Promise<Contents>;

/** In order. */
const STEPS: readonly Step[] = [optimizeStep, lateSoundsStep];

/** What {@link loadContents} takes. */
export interface ContentsOptions extends Omit<PackOptions, "scenes">, SelectOptions {
  /** The path of their file, or the scenes as that file would list them. */
  scenes?: string | readonly ListedScene[];
}

/**
 * Selects the files, resolves the scenes, and runs the steps. Reading a file that holds a signing key fails.
 *
 * @param input A folder, or files that are selected already.
 * @param signingKey The text of the build's own key.
 */
export async function loadContents(
  input: string | Selection,
  { scenes: givenScenes = [], ...options }: ContentsOptions,
  signingKey?: string,
): Promise<Contents & { readonly names: AssetNames }> {
  const { signal, onWarning = () => {} } = options;
  const {
    archive,
    loose,
    pathOf = () => undefined,
  } = typeof input === "string" ? await selectFiles(input, options) : input;
  const { cacheFolder, review } = settingsOf(options.optimize || "exact");
  if (cacheFolder && pathOf(join(cacheFolder, "entry"))) {
    throw new TypeError(`The cache, ${cacheFolder}, lies among the assets. Choose another folder, or exclude it`);
  }
  if (review && pathOf(review)) {
    throw new TypeError(`The review, ${review}, lies among the assets. Choose another path, or exclude it`);
  }

  const files: FileLookup = {
    has: (path) => archive.stat(path)?.path === path,
    read: (path) => archive.read(path, { signal }),
    paths: () => pathsIn(archive),
  };
  const scenes =
    typeof givenScenes === "string"
      ? await loadScenes(givenScenes, { pathOf }, files, { signal, onWarning })
      : await new SceneResolver(files, { signal, onWarning }).resolveAll(givenScenes);

  let contents: Contents = { archive, scenes, loose: loose ? outputFilesOf(loose, options) : [] };
  for (const step of STEPS) contents = await step(contents, options);

  const refuseKeys = (path: string) => signingKeyGuard(path, signingKey);
  // Loose files are read once for this alone, so that a front has copied none by the time that one is refused.
  for (const { name, chunks } of contents.loose) {
    const guard = refuseKeys(name);
    for await (const chunk of chunks()) guard(chunk);
  }
  const names = { paths: files.paths(), sceneNames: scenes.map(({ name }) => name) };
  return { ...contents, archive: observeReads(contents.archive, refuseKeys), names };
}

/** An archive's files, or some of them, under their paths. */
export function outputFilesOf(archive: Archive, { signal }: RunOptions, paths = pathsIn(archive)): OutputFile[] {
  return paths.map((name) => ({
    name,
    size: archive.stat(name)!.size,
    chunks: () => chunksOf(archive.stream(name, { signal })),
  }));
}

/** Takes the chunks of a file that is to ship, and throws if they hold a private signing key. */
export function signingKeyGuard(path: string, knownKey?: string): (chunk: Uint8Array) => void {
  const search = new SigningKeySearch(knownKey);
  return (chunk) => {
    if (!search.finds(chunk)) return;
    throw new TypeError(`${JSON.stringify(path)} holds a private signing key, which must never ship. Take it out`);
  };
}
