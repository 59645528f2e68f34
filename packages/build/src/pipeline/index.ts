// From a folder to a pack. It knows nothing of bundlers or servers.

export { AssetFolder, type Bounds, pathsIn } from "./asset-folder.ts";
export { type AssetNames, formatDeclarations, formatTypes, writeIfChanged } from "./asset-types.ts";
export { contains } from "./contains.ts";
export { addEarlyScript, firstScriptIndex } from "./early/add-early-script.ts";
export { earlyScript } from "./early/early-script.ts";
export { earlyScriptPath, writeEarlyScript } from "./early/write-early-script.ts";
export { formatBytes, formatCount, formatTable } from "./format.ts";
export { isSecret } from "./is-secret.ts";
export { findSigningKeys } from "./keys/find-signing-keys.ts";
export { type KeySources, loadKeyring, loadPublicKey, loadSeal, locateKey } from "./keys/load-keys.ts";
export { looseFolder } from "./loose-files.ts";
export { optimizeAssets } from "./optimize/optimize-assets.ts";
export { type OptimizeSettings, settingsOf } from "./optimize/optimize-settings.ts";
export { checkOptions, type PackOptions, type PluginOptions, unknownOptionWarnings } from "./options.ts";
export { isSingleOutput, type PackFolderOptions, packFolder, runPipeline, type Steps } from "./pack-folder.ts";
export { locatePrevious } from "./previous/load-previous.ts";
export { followPointer, pointerFile } from "./previous/pointer.ts";
export { printable } from "./printable.ts";
export { type Output, ProgressBar } from "./progress-bar.ts";
export {
  type Files,
  findReferences,
  isLfsPointer,
  mayBeLfsPointer,
  mayNameFiles,
  type Naming,
} from "./references/index.ts";
export { loadScenes, readScenesFile } from "./scenes/load-scenes.ts";
export { mergeRecording } from "./scenes/merge-recording.ts";
export { formatScenes } from "./scenes/parse-scenes.ts";
export { formatSceneCosts, measureScenes, type SceneCosts } from "./scenes/scene-costs.ts";
export { SceneResolver } from "./scenes/scene-resolver.ts";
