import type { Archive } from "@cartouche/archive";
import { type ConnectOptions, PackUrls } from "../adapter/pack-urls.ts";
import { ArchiveOpener } from "./archive-opener.ts";
import type { PageMessage } from "./handshake.ts";
import { NO_RELEASE, OpenPages } from "./open-pages.ts";
import { archiveReply, changedError, commonReply, errorReply, isChanged } from "./replies.ts";
import { type FetchEvent, type WorkerEvents, worker } from "./worker-scope.ts";

/** What {@link serveArchive} can be given. */
export interface ServeOptions extends ConnectOptions {
  /** Picks URLs below `baseUrl` to leave to the browser, or to another `fetch` listener, such as the page's scripts. */
  ignore?(url: string): boolean;
}

/**
 * In a service worker, answers for the URLs below `baseUrl` (by default the script's folder) that the archive has a
 * file for, with content types and ranges. Other requests go to the network. Call it at the top level of the script.
 * A page keeps the version of a pack that it got when it opened or last connected.
 *
 * @param open Opens the archive: when it is first needed, when a page opens or connects, and when a read shows that the
 * pack has been replaced on its host. Until it has succeeded, requests go to the network.
 * @returns The function that undoes it and closes the archive.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { serveArchive } from "@cartouche/assets/service-worker";
 *
 * serveArchive(() => openCart("game.cart"), { baseUrl: "assets/" });
 * ```
 */
export function serveArchive(open: () => Promise<Archive>, { baseUrl, ignore }: ServeOptions = {}): () => void {
  if (typeof open !== "function") throw new TypeError("Expected a function that opens the archive");
  if (!worker.registration) throw new TypeError("serveArchive belongs in a service worker's script");
  const urls = new PackUrls(baseUrl);
  const opener = new ArchiveOpener(open);
  const pages = new OpenPages();
  const listening = new AbortController();

  async function answerFrom(release: string, request: Request, mayRetry = true): Promise<Response> {
    const archive = opener.archiveOf(release) ?? opener.archiveOf(await opener.latest());
    const own = opener.archiveOf(release);
    const path = archive && urls.find(request.url, archive);
    if (!path) return fetch(request);
    if (!own) return errorReply(request, changedError());
    const done = opener.retain(own);
    try {
      const onStream = (ended: Promise<void>): unknown =>
        ended.catch((error) => (isChanged(error) ? opener.refresh() : undefined)).finally(opener.retain(own));
      return await pages.withPolicy(request, await archiveReply(own, path, request, { onStream }));
    } catch (error) {
      if (isChanged(error)) await opener.refresh();
      const isReopened = opener.archiveOf(release) !== own;
      return mayRetry && isReopened ? answerFrom(release, request, false) : errorReply(request, error);
    } finally {
      done();
    }
  }

  async function answer(event: FetchEvent): Promise<Response> {
    const { request, clientId } = event;
    let releases = await pages.releasesBehind(event);
    if (releases.length === 0) {
      // A frame that no page of the game has opened is most likely the game itself, which must not wait for the archive.
      const fromHost = request.mode === "navigate" ? await fetch(request).catch(() => undefined) : undefined;
      if (fromHost && fromHost.status < 400) return fromHost;
      const latest = await opener.latest();
      if (latest === undefined) return fromHost ?? fetch(request);
      if (clientId) event.waitUntil(pages.bind(clientId, latest));
      releases = [latest];
    }
    await pages.inherit(event, releases);
    if (releases[0] === NO_RELEASE) return fetch(request);
    const replies = releases.map((release) => answerFrom(release, request));
    return commonReply(request, replies);
  }

  function onFetch(event: FetchEvent): void {
    const { request } = event;
    // The tags of a new page ask for files before its script can connect.
    if (request.mode === "navigate" && opener.isOpen) opener.refresh();
    if (request.destination === "document" || !/^(GET|HEAD)$/.test(request.method)) return;
    if (urls.covers(request.url) && !ignore?.(request.url)) event.respondWith(answer(event));
  }

  async function onMessage({ data, source, ports }: WorkerEvents["message"]): Promise<void> {
    const message: PageMessage = Object(data);
    if (message.cartouche === "adopt") await pages.adopt(message.url, source.id);
    if (message.cartouche === "disconnect") ports[0]!.postMessage(await pages.bind(source.id, NO_RELEASE));
    if (message.cartouche !== "connect") return;
    opener.refresh();
    const latest = opener.latest();
    await pages.setPolicy(message.policy);
    // Until the archive has opened, the page has no release, so that its requests wait for the latest.
    await Promise.all([pages.bind(source.id, undefined), worker.clients.claim()]);
    ports[0]!.postMessage(true);
    const release = await latest;
    if ((await pages.releaseOf(source.id)) === undefined) await pages.bind(source.id, release);
    opener.keepOnly(await pages.releasesInUse());
  }

  worker.addEventListener("install", () => worker.skipWaiting(), listening);
  worker.addEventListener("message", (event) => event.waitUntil(onMessage(event)), listening);
  worker.addEventListener("fetch", onFetch, listening);
  return () => {
    listening.abort();
    opener.close();
  };
}
