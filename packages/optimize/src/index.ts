/**
 * Makes an archive's pictures and sounds smaller, under the paths that they already have.
 *
 * @module
 */
export { optimize } from "./optimize.ts";
export type { OptimizedArchive, OptimizedFile } from "./optimized-archive.ts";
export type { OptimizeOptions } from "./options.ts";
