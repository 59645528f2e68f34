import { serveArchive } from "@cartouche/assets/service-worker";
import { LiveArchive } from "../live-archive.ts";
import { isImport } from "../protocol.ts";
import { relayToPages } from "../worker-relay.ts";

declare const registration: ServiceWorkerRegistration;
/** The dev server puts these before the script. */
declare const cartoucheSettings: [baseUrl: string, endpoint: string];

/** What is used of a fetch event. TypeScript cannot have the workers' library beside the DOM's. */
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
}

/** The service worker in development. It answers from the live folder, and keeps nothing. */
function startWorker(baseUrl: string, endpoint: string): void {
  const url = new URL(endpoint, location.href).href;
  const { subscribe, notes } = relayToPages(url);
  // Under an id, the worker would keep its old listing, and miss what changed while no page was open.
  const open = async () => Object.assign(await LiveArchive.open(url, subscribe, {}, notes), { id: undefined });

  // A browser keeps a worker whose script is gone, and this one would go on hiding what goes round the pack.
  async function leaveIfUnwanted(): Promise<void> {
    const response = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
    if (!response || response.headers.get("Content-Type")?.includes("javascript")) return;
    stop();
    await registration.unregister();
  }

  function onFetch(event: WorkerEvent): void {
    const { url, destination, mode } = event.request;
    if (mode === "navigate") event.waitUntil(leaveIfUnwanted());
    // Only the dev server can make a module of a file.
    if (isImport(url, destination, mode)) event.stopImmediatePropagation();
  }

  addEventListener("fetch", onFetch as EventListener);
  const stop = serveArchive(open, { baseUrl, ignore: (asked) => asked.startsWith(url) });
}

startWorker(...cartoucheSettings);
