/**
 * Archives on a disk, and what build tools need around them. For Deno, Bun and Node.
 *
 * @module
 */

export { loadPreviousCart, type PreviousCart } from "../cart/previous-cart.ts";
export { firstVolumeName, updateName, volumeName } from "../cart/volume-names.ts";
export { directoryCache } from "./directory-cache.ts";
export { expandCcp } from "./expand-ccp.ts";
export { fileSource } from "./file-source.ts";
export { findCaseClashes } from "./find-case-clashes.ts";
export { type FolderGlobs, folderFilter, globMatcher } from "./folder-filter.ts";
export { formatAssetTypes } from "./format-asset-types.ts";
export { type HostLimits, type HostName, hosts } from "./hosts.ts";
export { openFolder } from "./open-folder.ts";
export { type PreparedCart, type PreparedFile, prepareCart, type WriteCartOptions } from "./prepare-cart.ts";
export { type Chunks, replaceFile } from "./replace-file.ts";
export { temporaryPath } from "./temporary-files.ts";
export type { FolderOptions } from "./walk-folder.ts";
export { isOutputFile, saveCart, writeCart } from "./write-cart.ts";
