/**
 * What Cartouche's own packages share on every runtime. It is no part of the public API, and may change in any release.
 *
 * @module
 */

export { followSignals, onAbort, unlessAborted } from "../abort/on-abort.ts";
export { clampRange } from "../archive.ts";
export { PinnedPacks } from "../cache/pinned-packs.ts";
export { looseCopyTag } from "../cart/loose-copy-tag.ts";
export { crc32 } from "../codec/crc32.ts";
export { streamFrom } from "../content/stream-from.ts";
export { notFound } from "../paths/not-found.ts";
export { comparePaths, folderPrefix, listBelow, normalizePath } from "../paths/paths.ts";
export { measure } from "../sources/measure.ts";
