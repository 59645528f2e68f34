import { DefaultLoadingManager } from "three";
import { type ArchiveOrPromise, Connection } from "../adapter/connection.ts";
import { override, undoAll } from "../adapter/override.ts";
import type { ConnectOptions } from "../adapter/pack-urls.ts";
import type { LoadOptions } from "../loader/asset-loader.ts";
import { serveLoaders } from "./serve-loaders.ts";
import { urlLoader } from "./url-loader.ts";

/** What `connectThree` can be given with files to read ahead. */
export interface ThreeOptions extends ConnectOptions, Omit<LoadOptions, "decoder"> {
  /** The `LoadingManager` of the game's loaders, if they do not use the default one. */
  manager?: { resolveURL(url: string): string };
}

/**
 * From now on, three's loaders take from the archive each URL that it has a file for. Other URLs go to the network.
 *
 * @param archive An archive, or the promise of one, which loads then wait for.
 * @returns The function that undoes it. What is loaded stays loaded, and the archive stays open.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { connectThree } from "@cartouche/assets/three";
 * import { TextureLoader } from "three";
 *
 * connectThree(openCart("game.cart"), { baseUrl: "assets/" });
 * const grass = new TextureLoader().load("assets/grass.png");
 * ```
 */
export function connectThree(archive: ArchiveOrPromise, options?: ConnectOptions): () => void;
/**
 * Connects at once, and also reads some files ahead, which it holds until it is undone.
 *
 * @param files A folder (`""` for everything), a path or a list of paths. A glTF model brings its buffers and images.
 * @returns Once the files are here, the function that undoes it and frees them.
 * @throws {AssetError} If a file cannot be read. Nothing is then held or connected.
 */
export function connectThree(
  archive: ArchiveOrPromise,
  files: string | Iterable<string>,
  options?: ThreeOptions,
): Promise<() => void>;
export function connectThree(
  archive: ArchiveOrPromise,
  second: string | Iterable<string> | ConnectOptions = {},
  options: ThreeOptions = {},
): (() => void) | Promise<() => void> {
  if (typeof second === "string" || Symbol.iterator in second) return connectAndHold(archive, second, options);
  return undoAll(serveLoaders(new Connection(archive, second)));
}

async function connectAndHold(
  archive: ArchiveOrPromise,
  files: string | Iterable<string>,
  { baseUrl, manager = DefaultLoadingManager, ...options }: ThreeOptions,
): Promise<() => void> {
  // A pack that does not open rejects the call, so it needs no report.
  const pack = new Connection(archive, { baseUrl, onError() {} });
  const undos = serveLoaders(pack);
  const disconnect = undoAll(undos);
  try {
    const opened = await archive;
    const assets = urlLoader(opened);
    undos.push(
      () => assets.close(),
      // `setURLModifier` would throw away the game's own modifier, which cannot be read back.
      override(manager, "resolveURL", (original) => (requested) => {
        const url = original.call(manager, requested);
        const path = pack.find(url);
        return path && assets.has(path) ? (assets.get(path) as string) : url;
      }),
    );
    if (typeof files !== "string") await assets.load(files, options);
    else if (opened.stat(files)) await assets.load(files, options);
    else await assets.loadFolder(files, options);
    return disconnect;
  } catch (error) {
    disconnect();
    throw error;
  }
}
