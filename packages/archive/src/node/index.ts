/**
 * Archives on a disk. For Deno, Bun and Node.
 *
 * @module
 */

export { loadPreviousCart, type PreviousCart } from "../cart/previous-cart.ts";
export { directoryCache } from "./directory-cache.ts";
export { expandCcp } from "./expand-ccp.ts";
export { fileSource } from "./file-source.ts";
export type { FolderGlobs } from "./folder-filter.ts";
export { type HostLimits, type HostName, hosts } from "./hosts.ts";
export { openFolder } from "./open-folder.ts";
export type { WriteCartOptions } from "./prepare-cart.ts";
export { type Chunks, replaceFile } from "./replace-file.ts";
export type { FolderOptions } from "./walk-folder.ts";
export { writeCart } from "./write-cart.ts";
