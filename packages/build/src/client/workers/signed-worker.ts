// The service worker of a game whose pack is signed. The build bundles it as dist/signed-worker.js.
import { keyring } from "@cartouche/archive/keys";
import { startWorker } from "./start-worker.ts";

startWorker((publicKey) => keyring({ signedBy: [publicKey] }));
