/**
 * Helps to read an archive's files, and to write an `Archive` of your own.
 *
 * @module
 */

export { asyncDispose } from "../archive.ts";
export { chunksOf } from "../content/content.ts";
export { type FilesOfOptions, filesOf } from "../content/files-of.ts";
