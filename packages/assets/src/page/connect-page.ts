import type { Archive } from "@cartouche/archive";
import { Connection } from "../adapter/connection.ts";
import { undoAll } from "../adapter/override.ts";
import type { ConnectOptions } from "../adapter/pack-urls.ts";
import type { AssetError } from "../asset-error.ts";
import { serveFetch } from "./serve-fetch.ts";
import { serveFonts } from "./serve-fonts.ts";
import { serveImages } from "./serve-images.ts";
import { serveMarkup } from "./serve-markup.ts";
import { serveMedia } from "./serve-media.ts";
import { serveWorkers } from "./serve-workers.ts";
import { serveXhr } from "./serve-xhr.ts";

/** What `connectPage` can be given. */
export interface PageOptions extends ConnectOptions {
  /**
   * Gets the reason when a file cannot be read for an element or an `XMLHttpRequest`, whose `error` event has no room
   * for one, and when the archive does not open. By default it goes to `reportError`.
   */
  onError?(error: AssetError): void;
}

/**
 * From now on, `fetch`, `XMLHttpRequest`, `FontFace`, and the images and media elements whose URL a script sets, take
 * from the archive each URL that it has a file for. Other URLs behave as before. It works in a worker too.
 *
 * @param archive Or the promise of one. Requests under `baseUrl` then wait for it, and go to the host if it fails.
 * @returns The function that undoes it. What is loaded or on its way stays, and the archive stays open.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { connectPage } from "@cartouche/assets/page";
 *
 * connectPage(openCart("game.cart"), { baseUrl: "assets/" });
 * await new Audio("assets/jump.mp3").play();
 * ```
 */
export function connectPage(archive: Archive | PromiseLike<Archive>, options: PageOptions = {}): () => void {
  const pack = new Connection(archive, options);
  return undoAll([
    serveFetch(pack),
    ...("XMLHttpRequest" in globalThis ? serveXhr(pack) : []),
    ...("Worker" in globalThis ? [serveWorkers(pack)] : []),
    ...("FontFace" in globalThis ? serveFonts(pack) : []),
    ...("document" in globalThis ? [...serveImages(pack), ...serveMedia(pack), ...serveMarkup(pack)] : []),
  ]);
}
