import type { Bytes, Cart, CartCache, FetchOptions, OpenCartOptions, ReadOptions } from "@cartouche/archive";

/** What `openAssets` takes. In development nothing is cached, signed or encrypted, so only `fetch` and `signal` count. */
export interface OpenAssetsOptions extends Omit<OpenCartOptions, "cache"> {
  /** A cache to use in place of `assetCache`, or `false` for none. */
  cache?: CartCache | false;
  /** With `lateSounds`, hears of each late sound that cannot be fetched or decoded. By default the console does. */
  onError?(error: Error & { readonly path: string | undefined }): void;
}

/** A path that is spelled out has to be one of `Path`. One that is put together at run time may be any string. */
export type CheckedPath<Given extends string, Path extends string> = Given extends Path
  ? Given
  : Record<never, never> extends Record<Given, true>
    ? Given
    : Path;

/** The game's assets: the pack in a build, and in development the folder, which also has `watch`. */
export interface Assets<Path extends string = string, Name extends string = string> extends Cart {
  /** The paths of a scene's files, the streamed ones last. A mistyped name does not compile. */
  scene<Given extends string>(name: CheckedPath<Given, Name>): Path[];
  /** Reads a file or a part of it. A mistyped name does not compile. */
  read<Given extends string>(path: CheckedPath<Given, Path>, options?: ReadOptions): Promise<Bytes>;
  /** Reads a file or a part of it, no faster than the stream is consumed. A mistyped name does not compile. */
  stream<Given extends string>(path: CheckedPath<Given, Path>, options?: ReadOptions): ReadableStream<Bytes>;
  /** Fetches files, or every file, into the cache. A mistyped name does not compile. */
  prefetch<Given extends string>(paths?: Iterable<CheckedPath<Given, Path>>, options?: FetchOptions): Promise<void>;
}

/** What `virtual:cartouche` exports, in development and in a build alike. */
export interface VirtualModule {
  readonly assetCache: CartCache;
  openAssets(options?: OpenAssetsOptions): Promise<Cart>;
}
