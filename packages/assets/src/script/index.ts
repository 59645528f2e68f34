// What the files for a script tag hold. `bundle-scripts.js` builds them, and docs/script-tag.md lists these names.
import { openCart as openPlainCart } from "@cartouche/archive";
import type { ArchiveOrPromise } from "../adapter/connection.ts";
import type { LiveOptions } from "../adapter/live-reload.ts";
import { withLateSounds } from "../late-sounds/index.ts";
import { connectPixi as connectBoundPixi } from "../pixi/index.ts";
import { bindPixi } from "./pixi-global.ts";

export { indexedDbCache } from "@cartouche/archive/cache";
export { connectPage } from "../page/index.ts";
export { connectPhaser } from "../phaser/index.ts";
export { connectServiceWorker, serveArchive } from "../service-worker/index.ts";

/** Opens a pack, and lets its sounds be late if it was built so. */
export const openCart: typeof openPlainCart = async (...args) => withLateSounds(await openPlainCart(...args));

/** The Pixi adapter, for the engine that is in the global `PIXI` at the time of the call. */
export function connectPixi(archive: ArchiveOrPromise, options?: LiveOptions): () => void {
  bindPixi();
  return connectBoundPixi(archive, options);
}
