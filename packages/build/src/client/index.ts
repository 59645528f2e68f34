/**
 * The types of `virtual:cartouche`. The generated declaration file refers to them, so that a game's program takes in
 * neither a bundler's types nor Node's.
 *
 * @module
 */
export type { CartCache } from "@cartouche/archive";
export type { ReleaseConnection } from "@cartouche/assets/internal";
export type { Assets, CheckedPath, OpenAssetsOptions } from "./assets.ts";
