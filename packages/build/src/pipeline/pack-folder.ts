import { basename, join } from "node:path";
import type { AbortOptions, Archive, Entry } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { hosts, isOutputFile, type WriteCartOptions, writeCart } from "@cartouche/archive/node";
import { AssetFolder, pathsIn } from "./asset-folder.ts";
import { type AssetNames, formatTypes, writeIfChanged } from "./asset-types.ts";
import { refuseSigningKeys } from "./keys/find-signing-keys.ts";
import { loadSeal } from "./keys/load-keys.ts";
import { copyLoose } from "./loose-files.ts";
import { formatSummary } from "./optimize/format-summary.ts";
import { optimizeAssets } from "./optimize/optimize-assets.ts";
import { type OptimizeSettings, settingsOf } from "./optimize/optimize-settings.ts";
import { checkOptions, type PackOptions } from "./options.ts";
import { loadPrevious } from "./previous/load-previous.ts";
import type { Files } from "./references/index.ts";
import { loadScenes } from "./scenes/load-scenes.ts";
import { warnOfIdleGlobs } from "./warn-of-idle-globs.ts";
import { warnOfLfsPointers } from "./warn-of-lfs-pointers.ts";

/** What {@link packFolder} takes. Paths start at the working directory. */
export interface PackFolderOptions extends PackOptions, AbortOptions {
  /** A TypeScript file to write, which exports `AssetPath` and `SceneName`, the unions of all such names. */
  types?: string;
  /** Hears of what is doubtful but does not stop the build, such as two names that differ only in case. */
  onWarning?(message: string): void;
  /** Hears what a step has done, a line at a time, such as what `optimize` saved. */
  onInfo?(line: string): void;
}

/** The steps that a front may carry out in its own way. */
export interface Steps {
  /** Whether an earlier run wrote this file, so that it is no asset. */
  isOutput?(file: string): boolean;
  /** Writes the pack, or an archive in another format, and gives the files that it made. */
  write?(archive: Archive, options: WriteCartOptions): Promise<Entry[]>;
  /** Ships the files that stay out of the pack. */
  shipLoose?(files: Archive): Promise<void>;
  /** Writes the types. */
  writeTypes?(names: AssetNames): Promise<void>;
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
export function packFolder(folder: string, output: string, options: PackFolderOptions = {}): Promise<Entry[]> {
  return runPipeline(folder, output, options, {});
}

/** The one line of steps from a folder to a pack. Every option takes effect here, so no front can differ from another. */
export async function runPipeline(
  folder: string,
  output: string,
  options: PackFolderOptions,
  steps: Steps,
): Promise<Entry[]> {
  checkOptions(folder, options);
  const { target, volumeBytes = target && hosts[target].volumeBytes, types, signal, onWarning = () => {} } = options;
  const {
    isOutput = (file) => isOutputFile(output, file),
    write = (archive, options) => writeCart(output, filesOf(archive, options), options),
    shipLoose = (files) => copyLoose(files, folder, output, { signal }),
    writeTypes = async (names) => void (types && (await writeIfChanged(types, formatTypes(names)))),
  } = steps;

  const seal = await loadSeal(options);

  // Select.
  const skip = (file: string): boolean => isOutput(file) || (types !== undefined && isSingleOutput(types, file));
  const assets = new AssetFolder(folder, options, onWarning);
  const selected = await assets.select({ skip, signal });
  await refuseSigningKeys(selected, { signal });
  const loose = await assets.loose?.select({ skip, signal });
  if (loose) {
    await refuseSigningKeys(loose, { signal });
    await warnOfLfsPointers(loose, onWarning, { signal });
    warnOfIdleGlobs(loose, { loose: options.loose }, onWarning);
  }

  // Optimise.
  const settings = options.optimize ? settingsOf(options.optimize) : undefined;
  if (settings) checkCacheFolder(settings, assets);
  const optimized = settings && (await optimizeAssets(selected, settings, { signal }));
  if (settings) warnOfIdleGlobs(selected, { exact: settings.exact, untouched: settings.untouched }, onWarning);
  for (const line of optimized ? formatSummary(optimized.report) : []) options.onInfo?.(line);
  const archive = optimized || selected;
  await warnOfLfsPointers(archive, onWarning, { signal });

  // Resolve scenes.
  const files = filesIn(archive, { signal });
  const scenes = options.scenes ? await loadScenes(options.scenes, assets, files, { signal, onWarning }) : [];

  // Lay out, cut volumes, and gather the update file.
  const previous = options.previous ? await loadPrevious(options.previous, onWarning, { signal }) : undefined;
  if (loose) await shipLoose(loose);
  const written = await write(archive, { scenes, volumeBytes, previous, seal, signal });

  await writeTypes({ paths: files.paths(), sceneNames: scenes.map(({ name }) => name) });
  return written;
}

/** Refuses a cache that the next build would pack. */
function checkCacheFolder({ cacheFolder }: OptimizeSettings, assets: AssetFolder): void {
  if (cacheFolder && assets.pathOf(join(cacheFolder, "entry"))) {
    throw new TypeError(`The cache, ${cacheFolder}, lies among the assets. Choose another folder, or exclude it`);
  }
}

function filesIn(archive: Archive, options: AbortOptions): Files {
  return {
    has: (path) => archive.stat(path)?.path === path,
    read: (path) => archive.read(path, options),
    paths: () => pathsIn(archive),
  };
}

/** Like `isOutputFile`, for an output that has no volumes: beside `data.dat`, a `data.1.dat` is an asset. */
export function isSingleOutput(outputPath: string, path: string): boolean {
  return (basename(path) === basename(outputPath) || path.endsWith(".tmp")) && isOutputFile(outputPath, path);
}
