/**
 * Keeps a pack's blocks in the browser, for small updates and offline play.
 *
 * @module
 */

export type { CacheOptions } from "./block-cache.ts";
export { indexedDbCache } from "./indexed-db-cache.ts";
