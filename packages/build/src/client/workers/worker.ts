// The service worker of a game whose pack is not signed. The build bundles it as dist/worker.js.
import { startWorker } from "./start-worker.ts";

startWorker();
