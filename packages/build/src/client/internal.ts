// What the code that runs on Node shares with the code that runs in a page.

export { type CacheNaming, cacheNameOf } from "./built-module.ts";
export type { BunSettings } from "./bun-module.ts";
export {
  type Changes,
  isImport,
  MAX_NAMED_MISSES,
  type RecordedPart,
  type Recording,
  type SceneLists,
  type Update,
} from "./protocol.ts";
export {
  type OfflineSettings,
  RECORDING_URL,
  type RecordingSettings,
  TAKE_RECORDING,
  type WrappedSettings,
} from "./wrap-settings.ts";
