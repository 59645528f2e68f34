/**
 * All of `/node`, and what Cartouche's own tools share besides. It is no part of the public API, and may change in any
 * release.
 *
 * @module
 */

export { firstVolumeName, updateName, volumeName } from "../../cart/volume-names.ts";
export { fileError, systemReason } from "../file-error.ts";
export { readAt } from "../file-source.ts";
export { findCaseClashes } from "../find-case-clashes.ts";
export { folderFilter, globMatcher } from "../folder-filter.ts";
export * from "../index.ts";
export { type PreparedCart, prepareCart } from "../prepare-cart.ts";
export { ownerOf, processTag } from "../process-tag.ts";
export { temporaryPath } from "../temporary-files.ts";
export { isOutputFile, saveCart } from "../write-cart.ts";
