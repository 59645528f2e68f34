// A folder as `virtual:cartouche`: a pack in a build, and the live files in development.

export { AssetModule, type BundledPack, clientCode, clientPath, moduleIdOf } from "./asset-module.ts";
export { DevServer } from "./dev/dev-server.ts";
export { type ListenOptions, listen } from "./dev/listen.ts";
export { ENDPOINT, openLiveEndpoint } from "./dev/live-endpoint.ts";
export { LiveScenes } from "./dev/live-scenes.ts";
export { assetAtEnd, describeMiss } from "./dev/misses.ts";
export { receiveRecording } from "./dev/receive-recording.ts";
export { type Middleware, refuse } from "./dev/serve-folder.ts";
export { ServedAssets } from "./dev/served-assets.ts";
export { watchInputs } from "./dev/watch-inputs.ts";
export { pageScript, pageScriptLicenses } from "./page-scripts.ts";
export { releaseFiles } from "./release-files.ts";
export { checkOneWorker, checkWorkerOrigin, ServiceWorkerScript } from "./service-worker.ts";
