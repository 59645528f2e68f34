import { DOMAdapter } from "pixi.js";
import { type ArchiveOrPromise, Connection } from "../adapter/connection.ts";
import { followChanges, type LiveOptions } from "../adapter/live-reload.ts";
import { override, undoAll } from "../adapter/override.ts";
import { contentType } from "../content-type.ts";
import { serveFonts } from "../page/serve-fonts.ts";
import { serveMedia } from "../page/serve-media.ts";
import { followFontUsers } from "./font-swap.ts";
import { serveCompressedTextures, serveTextures, tolerateHashes } from "./parsers.ts";
import { makeTexturesDynamic, planSwaps } from "./swaps.ts";

/**
 * From now on, `Assets.load` takes from the archive every URL that it has a file for. Other URLs go to the network.
 * When the archive changes, loaded textures and spritesheets change in place.
 *
 * @param archive An archive, or the promise of one, which loads then wait for.
 * @returns The function that undoes it. What is loaded stays loaded, and the archive stays open.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { connectPixi } from "@cartouche/assets/pixi";
 * import { Assets, Sprite } from "pixi.js";
 *
 * connectPixi(openCart("game.cart"), { baseUrl: "assets/" });
 * const hero = new Sprite(await Assets.load("assets/hero.png"));
 * ```
 */
export function connectPixi(archive: ArchiveOrPromise, options: LiveOptions = {}): () => void {
  const pack = new Connection(archive, options);
  const isLive = (): boolean => options.reload !== false && pack.archive?.watch !== undefined;
  return undoAll([
    serveFetch(pack),
    serveTextures(pack),
    serveCompressedTextures(pack),
    // Pixi hands these URLs straight to the browser. A worker has no elements.
    ...("document" in globalThis ? serveMedia(pack) : []),
    ...("FontFace" in globalThis ? serveFonts(pack) : []),
    ...tolerateHashes(pack),
    ...makeTexturesDynamic(isLive),
    followFontUsers(isLive),
    followChanges(pack, options, (affects) => planSwaps(pack, affects)),
  ]);
}

/** Covers data, spritesheets, bitmap fonts, SVG, @pixi/sound, and the other plugins that fetch as Pixi asks. */
function serveFetch(pack: Connection): () => void {
  const adapter = DOMAdapter.get();
  return override(adapter, "fetch", (original) => async (input, init) => {
    const request = typeof input === "string" ? undefined : input;
    const path =
      (init?.method ?? request?.method ?? "GET") === "GET" && (await pack.lookUp(request?.url ?? `${input}`));
    if (!path) return original.call(adapter, input, init);
    const bytes = await (pack.archive!.standIn?.(path) ?? pack.read(path, { signal: init?.signal ?? request?.signal }));
    return new Response(bytes, { headers: { "Content-Type": contentType(path, bytes) } });
  });
}
