import type Phaser from "phaser";
import { type ArchiveOrPromise, Connection } from "../adapter/connection.ts";
import { followChanges, type LiveOptions } from "../adapter/live-reload.ts";
import { override, undoAll } from "../adapter/override.ts";
import { serveFonts } from "../page/serve-fonts.ts";
import { serveMedia } from "../page/serve-media.ts";
import { FileServer } from "./file-server.ts";
import { LoadedFiles } from "./loaded-files.ts";

/**
 * From now on, every scene's loader takes from the archive each URL that it has a file for. Other URLs go to the
 * network. When the archive changes, loaded textures and atlases change in place.
 *
 * @param archive An archive, or the promise of one, which loads then wait for.
 * @param phaser The `Phaser` namespace, of version 3 or 4, however the game got it.
 * @returns The function that undoes it. What is loaded stays loaded, and the archive stays open.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { connectPhaser } from "@cartouche/assets/phaser";
 * import Phaser from "phaser";
 *
 * connectPhaser(openCart("game.cart"), Phaser, { baseUrl: "assets/" });
 * new Phaser.Game({});
 * ```
 */
export function connectPhaser(
  archive: ArchiveOrPromise,
  phaser: { Loader: { LoaderPlugin: object; File: object } },
  options: LiveOptions = {},
): () => void {
  const pack = new Connection(archive, options);
  if (!phaser?.Loader?.LoaderPlugin) throw new TypeError("The second argument must be the Phaser namespace");
  const engine = phaser as typeof Phaser;
  const server = new FileServer(engine, pack);
  const loaded = new LoadedFiles(engine);

  function adopt(_key: string, _type: string, _loader: unknown, file: Phaser.Loader.File): void {
    // Phaser 4 notes the base URL in each file. A file that was given as data has no URL.
    const { url: name, baseURL = file.loader.baseURL } = file;
    if (typeof name !== "string") return;
    const url = /^(blob:|data:|([a-z]+:)?\/\/)/.test(name) ? name : baseURL + name;
    if (options.reload !== false && (pack.opening || pack.archive?.watch)) loaded.track(file, url);
    if (pack.claims(url)) server.serve(file, url);
  }

  // A scene's loader loses its listeners whenever the scene stops, so this one listens for the length of a call.
  const restore = override(
    engine.Loader.LoaderPlugin.prototype,
    "addFile",
    (addFile) =>
      function (this: Phaser.Loader.LoaderPlugin, files) {
        this.on("addfile", adopt);
        try {
          addFile.call(this, files);
        } finally {
          this.off("addfile", adopt);
        }
      },
  );
  return undoAll([
    restore,
    // Phaser hands these URLs straight to the browser.
    ...serveMedia(pack),
    ...serveFonts(pack),
    followChanges(pack, options, (affects) => loaded.planSwaps(pack, affects)),
  ]);
}
