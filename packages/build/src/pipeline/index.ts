// From a folder to a pack. It knows nothing of bundlers or servers.

export { addEarlyScript, firstScriptIndex } from "./add-early-script.ts";
export { AssetFolder } from "./asset-folder.ts";
export { type AssetNames, formatDeclarations, formatTypes, writeIfChanged } from "./asset-types.ts";
export { type BuiltPack, buildPack } from "./build-pack.ts";
export { metered } from "./derived-archives.ts";
export { literal } from "./early-script.ts";
export { contains, isSameFile, realPath } from "./file-paths.ts";
export { formatBytes, formatCount, formatTable, nameSome, printable } from "./format.ts";
export { deferredSounds } from "./late-sounds/late-sounds-step.ts";
export { describeLfsPointers, isLfsPointer, mayBeLfsPointer } from "./lfs-pointers.ts";
export { loadContents } from "./load-contents.ts";
export { loadKeyring, loadPackKeys, loadSeal } from "./load-keys.ts";
export { optimizeAssets } from "./optimize/optimize-assets.ts";
export { type OptimizeSettings, settingsOf } from "./optimize/optimize-settings.ts";
export {
  checkOptions,
  type PackOptions,
  PLUGIN_NAMES,
  type PluginOptions,
  type RunOptions,
  resolveOptions,
} from "./options.ts";
export { copyLoose, isWrittenBy, looseFolder, type PackFolderOptions, packFolder, writePack } from "./pack-folder.ts";
export { followPointer, isUrl, locatePrevious, pointerFile } from "./previous-release.ts";
export {
  type FileLookup,
  findReferences,
  mayNameFiles,
  type Referrer,
  recognizeMap,
} from "./references/index.ts";
export { loadScenes, readScenesFile } from "./scenes/load-scenes.ts";
export { mergeRecording } from "./scenes/merge-recording.ts";
export { formatScenes, type ListedScene } from "./scenes/parse-scenes.ts";
export { formatSceneCosts, measureScenes, type SceneCosts } from "./scenes/scene-costs.ts";
export { SceneResolver } from "./scenes/scene-resolver.ts";
export { findSecrets, hasSecretName, refuseSigningKeysIn, secretGuard, secretIn } from "./secrets.ts";
export { selectFiles } from "./select-files.ts";
export type { OutputFile } from "./step.ts";
