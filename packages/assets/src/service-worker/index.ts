/**
 * Answers a page's requests from an archive, whatever makes them: `<img>`, `<audio>`, CSS, `fetch` or any engine.
 * The worker calls `serveArchive`, and the page `connectServiceWorker`.
 *
 * @module
 */
export type { ConnectOptions } from "../adapter/pack-urls.ts";
export { connectServiceWorker, type ServiceWorkerOptions } from "./connect-service-worker.ts";
export { type ServeOptions, serveArchive } from "./serve-archive.ts";
