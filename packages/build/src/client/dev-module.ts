import { indexedDbCache } from "@cartouche/archive/cache";
import type { VirtualModule } from "./assets.ts";
import { openAsFirstVisit, slowLinkMbits } from "./first-visit.ts";
import { LiveArchive } from "./live-archive.ts";
import type { Channel, Subscribe, Update } from "./protocol.ts";
import { deviceToRecord, recorderFor } from "./recorder.ts";
import { relayToPages, relayToWorker } from "./worker-relay.ts";

/** The endpoint's path is also the name of the event that brings its changes. */
export function createModule(endpoint: string, channel: Channel | undefined): VirtualModule {
  const subscribe = subscribeTo(channel, endpoint);
  // The page may come from a backend on another origin. This module comes from the dev server.
  const url = new URL(endpoint, import.meta.url).href;
  // Read at once, before a router can rewrite the address.
  const device = deviceToRecord();
  const mbits = device === undefined ? slowLinkMbits() : undefined;
  const recorder = device === undefined ? undefined : recorderFor(url, device);
  if (globalThis.document) {
    showWarnings(url, subscribe);
    relayToWorker(url, subscribe, recorder);
  }
  // A worker cannot see the page's address, so it tells the page of every read.
  const notes = recorder ?? ("WorkerGlobalScope" in globalThis ? relayToPages(url).notes : undefined);
  return {
    // It stays empty, but a settings screen that shows or clears it needs no special case.
    assetCache: indexedDbCache(endpoint),
    openAssets: async (options) =>
      mbits ? openAsFirstVisit(url, mbits) : LiveArchive.open(url, subscribe, options, notes),
  };
}

export function subscribeTo(channel: Channel | undefined, event: string): Subscribe {
  return (listener) => {
    channel?.on(event, listener);
    return () => channel?.off(event, listener);
  };
}

/** Shows each of the server's warnings once: those that it has already, and those to come. */
function showWarnings(url: string, subscribe: Subscribe): void {
  const shown = new Set<string>();
  const show = ({ warnings = [] }: Update): void => {
    for (const warning of warnings) if (!shown.has(warning)) console.warn("[cartouche] %s", warning);
    for (const warning of warnings) shown.add(warning);
  };
  subscribe(show);
  // If the server does not answer, opening the assets says so.
  fetch(`${url}?warnings`)
    .then((response) => response.json())
    .then(show, () => {});
}
