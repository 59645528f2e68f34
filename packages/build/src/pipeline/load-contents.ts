import { join } from "node:path";
import { isNamed, pathsIn } from "./asset-folder.ts";
import type { AssetNames } from "./asset-types.ts";
import { observeReads } from "./derived-archives.ts";
import { lateSoundsStep } from "./late-sounds/late-sounds-step.ts";
import { optimizeStep } from "./optimize/optimize-assets.ts";
import { settingsOf } from "./optimize/optimize-settings.ts";
import type { PackOptions } from "./options.ts";
import type { FileLookup } from "./references/index.ts";
import { loadScenes } from "./scenes/load-scenes.ts";
import type { ListedScene } from "./scenes/parse-scenes.ts";
import { SceneResolver } from "./scenes/scene-resolver.ts";
import { type OwnKeys, secretGuard } from "./secrets.ts";
import { type Selection, type SelectOptions, selectFiles } from "./select-files.ts";
import { type Contents, outputFilesOf, type Step } from "./step.ts";

/** In order. */
const STEPS: readonly Step[] = [optimizeStep, lateSoundsStep];

/** What {@link loadContents} takes. */
export interface ContentsOptions extends Omit<PackOptions, "scenes">, SelectOptions {
  /** The path of their file, or the scenes as that file would list them. */
  scenes?: string | readonly ListedScene[];
}

/**
 * Selects the files, resolves the scenes, and runs the steps. Reading a file that holds a signing key fails, and so
 * does reading one that holds another secret, unless the options name that very file.
 *
 * @param input A folder, or files that are selected already.
 */
export async function loadContents(
  input: string | Selection,
  { scenes: givenScenes = [], ...options }: ContentsOptions,
  keys?: OwnKeys,
): Promise<Contents & { readonly names: AssetNames }> {
  const { signal, onWarning = () => {} } = options;
  const {
    archive,
    loose,
    beside = loose,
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

  let contents: Contents = { archive, scenes, beside, loose: loose ? outputFilesOf(loose, options) : [] };
  for (const step of STEPS) contents = await step(contents, options);

  const refuseKeys = (path: string) => secretGuard(path, keys, () => isNamed(path, options));
  // Loose files are read once for this alone, so that a front has copied none by the time that one is refused.
  for (const { name, chunks } of contents.loose) {
    const guard = refuseKeys(name);
    for await (const chunk of chunks()) guard(chunk);
  }
  const names = { paths: files.paths(), sceneNames: scenes.map(({ name }) => name) };
  return { ...contents, archive: observeReads(contents.archive, refuseKeys), names };
}
