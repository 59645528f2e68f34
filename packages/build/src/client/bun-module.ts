import type { VirtualModule } from "./assets.ts";
import { createModule as createDevModule, subscribeTo } from "./dev-module.ts";
import { standInForHost } from "./host-stand-in.ts";
import { LiveArchive } from "./live-archive.ts";
import { MAX_NAMED_MISSES } from "./protocol.ts";
import { UpdateChannel } from "./update-channel.ts";

/** What Bun's plugin tells a page in development. */
export interface BunSettings {
  readonly port: number;
  readonly endpoint: string;
  /** Where the loose files are shown, if there are any. */
  readonly looseEndpoint?: string;
  /** Where a build has the loose files. Encoded. */
  readonly baseUrl: string;
}

/** The module under Bun's dev server. The folder is shown on another port of the host that the page came from. */
export function createModule({ port, endpoint, looseEndpoint, baseUrl }: BunSettings): VirtualModule {
  // `development: false` does not reach a plugin. Bun writes it into the code, under this name.
  if (process.env.NODE_ENV === "production") {
    throw new Error("In production Bun's server has no way to serve a pack. Use Bun.build, and serve what it writes");
  }
  const origin = `http://${location.hostname}:${port}`;
  const url = origin + endpoint;
  const channel = new UpdateChannel(url);
  const module = createDevModule(url, channel);
  reportRequests(url);
  const ready = Promise.all([
    channel.ready,
    looseEndpoint && standInForHost(() => openLoose(origin + looseEndpoint), baseUrl),
  ]);
  return { ...module, openAssets: (options) => ready.then(() => module.openAssets(options)) };
}

/** Their reads are not recorded, since they are in no scene. */
async function openLoose(url: string): Promise<LiveArchive> {
  const channel = new UpdateChannel(url);
  await channel.ready;
  return LiveArchive.open(url, subscribeTo(channel, url));
}

/**
 * Tells the endpoint what the page has asked Bun's server for, and shows the warnings that come back. A plugin sees none
 * of those requests, and Bun answers each with the page's HTML.
 */
function reportRequests(url: string): void {
  const reported = new Set<string>();
  let warningCount = 0;
  let lastReport = Promise.resolve();

  async function report(path: string): Promise<void> {
    if (warningCount === MAX_NAMED_MISSES) return;
    const response = await fetch(`${url}?asked=${path}`);
    const warning = await response.text();
    if (!response.ok || !warning) return;
    warningCount++;
    console.warn("[cartouche] %s", warning);
  }

  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      const { origin, pathname } = new URL(name);
      if (origin !== location.origin || pathname.startsWith("/_bun/") || reported.has(pathname)) continue;
      reported.add(pathname);
      // If the server does not answer, opening the assets says so.
      lastReport = lastReport.then(() => report(pathname)).catch(() => {});
    }
  }).observe({ type: "resource", buffered: true });
}
