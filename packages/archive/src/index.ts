/**
 * Packs a game's assets into one `.cart` file, and reads them back from memory, a Blob or a URL.
 *
 * @module
 */
export type { AbortOptions, Archive, Bytes, Entry, FetchOptions, Progress, ReadOptions } from "./archive.ts";
export { ArchiveError, type ArchiveErrorCode } from "./archive-error.ts";
export type { ArchiveFormat, OpenOptions } from "./archive-format.ts";
export { buildCart } from "./cart/build-cart.ts";
export type { Cart, Traffic } from "./cart/cart.ts";
export type { CacheUsage, CartCache } from "./cart/cart-cache.ts";
export { checkCartPaths } from "./cart/check-cart-paths.ts";
export { type CartDescription, describeCart, isCart } from "./cart/describe-cart.ts";
export type { SceneDescription } from "./cart/describe-scenes.ts";
export { type CartDiff, type DiffCartsOptions, diffCarts } from "./cart/diff-carts.ts";
export type { Keyring } from "./cart/keyring.ts";
export { cartFormat, type OpenCartOptions, openCart } from "./cart/open-cart.ts";
export type { Scene } from "./cart/scene.ts";
export { verifyCart } from "./cart/verify-cart.ts";
export type { BuildCartOptions } from "./cart/write/lay-out-cart.ts";
export type { Seal } from "./cart/write/seal.ts";
export type { Content, Files } from "./content/content.ts";
export { type OpenArchiveOptions, openArchive } from "./open-archive.ts";
export type { UnfitPath } from "./paths/unfit-paths.ts";
export type { ByteSource } from "./sources/byte-source.ts";
export { bytesSource } from "./sources/bytes-source.ts";
export type { UrlOptions } from "./sources/http/host.ts";
export { urlSource } from "./sources/http/url-source.ts";
export type { ArchiveInput } from "./sources/to-source.ts";
export { blobSource } from "./sources/to-source.ts";
export { storedSizes } from "./stored-sizes.ts";
