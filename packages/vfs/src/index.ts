/**
 * Mounts mods over a game's assets, and keeps saves in a file system that survives a crash.
 *
 * @module
 */

export type { Gff } from "./gff/gff.ts";
export { GffManager } from "./gff/gff-manager.ts";
export type { GffLimits } from "./gff/layout.ts";
export { compactGff, createGff, gffFormat, type OpenGffOptions, openGff } from "./gff/open-gff.ts";
export { checkGffFiles } from "./gff/records.ts";
export type { GffEntry } from "./gff/tables.ts";
export type { MountOptions } from "./mounts/layer.ts";
export { Mounts } from "./mounts/mounts.ts";
export type { ByteStore, StoreOptions } from "./stores/byte-store.ts";
export { memoryStore } from "./stores/memory-store.ts";
