/**
 * What Cartouche's own command and plugins share. It is no part of the public API, and may change in any release.
 *
 * @module
 */

export {
  AssetModule,
  type BuiltPack,
  checkOneWorker,
  checkWorkerOrigin,
  DevServer,
  type DevServerOptions,
  type Front,
  type ListenOptions,
  listen,
  moduleIdOf,
  refuse,
  ServedAssets,
  ServiceWorkerScript,
  watchInputs,
} from "../module/index.ts";
export {
  addEarlyScript,
  checkOptions,
  contains,
  earlyScriptPath,
  type Files,
  findReferences,
  findSigningKeys,
  followPointer,
  formatBytes,
  formatCount,
  formatSceneCosts,
  formatTable,
  isLfsPointer,
  isSecret,
  isSingleOutput,
  type KeySources,
  loadKeyring,
  mayBeLfsPointer,
  mayNameFiles,
  measureScenes,
  type Naming,
  type Output,
  ProgressBar,
  pointerFile,
  printable,
  runPipeline,
  type SceneCosts,
  type Steps,
  unknownOptionWarnings,
  writeEarlyScript,
} from "../pipeline/index.ts";
