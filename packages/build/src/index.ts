/**
 * From a folder of assets to a pack. The command and the plugins are fronts on it, and share its options.
 *
 * @module
 */
export {
  type OptimizeSettings,
  type PackFolderOptions,
  type PackOptions,
  type PluginOptions,
  packFolder,
} from "./pipeline/index.ts";
