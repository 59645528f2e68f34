// What `wrap --offline` adds to its script. The build bundles it as dist/offline-script.js.
import { connectRelease } from "@cartouche/assets/internal";
import type { OfflineSettings } from "./wrap-settings.ts";

declare const SETTINGS: OfflineSettings;

/** A game that has loaded nothing for this long is taken to be showing its first screen. */
const QUIET_MS = 3000;

const { src } = document.currentScript as HTMLScriptElement;
const packUrl = new URL(SETTINGS.pack, src).href;

function download(): void {
  observer.disconnect();
  connectRelease(new URL("sw.js", src))
    .download()
    .catch(({ message }) => console.warn("[cartouche] %s", message));
}

// The worker and the rest of the game must stay out of the first screen's way. That is on the link until the first
// request for the pack has ended.
let hasStart = false;
let timer: ReturnType<typeof setTimeout> | undefined;
const observer = new PerformanceObserver((entries) => {
  hasStart ||= entries.getEntriesByName(packUrl).length > 0;
  clearTimeout(timer);
  if (hasStart) timer = setTimeout(download, QUIET_MS);
});
try {
  // A worker that is in charge already has to hear from the page at once which release it belongs to.
  if (navigator.serviceWorker.controller) download();
  else observer.observe({ type: "resource", buffered: true });
} catch {
  // The page can have no worker, as in a sandboxed frame. This warns of that, with the reason.
  connectRelease(new URL("sw.js", src));
}
