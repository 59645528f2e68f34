import type { PageMessage } from "../handshake.ts";
import { NO_RELEASE, OpenPages } from "../open-pages.ts";
import { changedError, commonReply, errorReply } from "../replies.ts";
import { HOST_TIMEOUT_MS, within } from "../waiting.ts";
import { type Client, type FetchEvent, type WorkerEvents, worker } from "../worker-scope.ts";
import { Downloads } from "./downloads.ts";
import { KnownReleases, type PackAccess } from "./known-releases.ts";
import type { DownloadStatus, Join, ReleaseMessage } from "./messages.ts";
import { openPage } from "./open-page.ts";
import { fileAt, pathsOf, type Release } from "./release.ts";
import { releaseReply } from "./release-reply.ts";

const NO_PAGE = { code: "not-found", message: "its page is no file of the build" };

/** For a worker that shares its script with another, such as Workbox's, which then has the pages and their files. */
export interface Sharing {
  /** The path that the pack's root stands for, from the worker's folder. */
  readonly basePath: string;
  /** The paths of the site's own files below that. */
  readonly sitePaths: readonly string[];
}

/**
 * The service worker of a build. Its script is the same for every release: a page names its release, and the host's
 * manifest describes that. Each page gets the files of its own release for as long as it is open.
 */
export function serveReleases(access: PackAccess, sharing?: Sharing): void {
  const pages = new OpenPages();
  const releases = new KnownReleases(pages, access);
  const downloads = new Downloads(releases);
  const sitePaths = new Set(sharing?.sitePaths);
  /** By client: the search for the release of a page that names none. */
  const guesses = new Map<string, Promise<string>>();

  /** A page that names no release, and has not connected yet, has most likely just come from the host. */
  async function guessRelease(clientId: string): Promise<string> {
    const asking = releases.fetchLatest().then((latest) => latest?.id ?? NO_RELEASE);
    const guess = (await within(HOST_TIMEOUT_MS, asking).catch(() => {})) ?? (await releases.chooseOffline())?.id;
    const id = (await pages.releaseOf(clientId)) ?? guess ?? NO_RELEASE;
    await pages.bind(clientId, id);
    guesses.delete(clientId);
    return id;
  }

  async function answer(event: FetchEvent): Promise<Response> {
    const { request, clientId } = event;
    let ids = await pages.releasesBehind(event);
    if (request.mode === "navigate") {
      const known = await releases.all();
      const isPage = (url: string): boolean => known.some((release) => fileAt(release, url)?.role === "page");
      // A page of the game is a visit of its own in any frame but the game's.
      const isVisit = ids.length === 0 || (isPage(request.url) && !isPage(request.referrer));
      if (isVisit) return sharing ? fetch(request) : openPage(event, releases, pages);
    } else if (ids.length === 0) {
      if (!guesses.has(clientId)) guesses.set(clientId, guessRelease(clientId));
      ids = [await guesses.get(clientId)!];
    }
    await pages.inherit(event, ids);
    const replies = ids.map(async (id) => {
      if (id === NO_RELEASE) return fetch(request);
      const release = await releases.get(id);
      return release ? releaseReply(releases, release, request) : errorReply(request, changedError());
    });
    return pages.withPolicy(request, await commonReply(request, replies));
  }

  function onFetch(event: FetchEvent): void {
    const { url, method, cache, destination } = event.request;
    const paths = pathsOf(url);
    const [path] = paths;
    // The last is a reader asking for a range of a pack, which has a cache of its own.
    if (path === undefined || !/^(GET|HEAD)$/.test(method) || (cache === "no-store" && path.endsWith(".cart"))) return;
    // Only one listener can answer a request.
    const isOthers = destination === "document" || paths.some((each) => sitePaths.has(each));
    if (!sharing || (path.startsWith(sharing.basePath) && !isOthers)) event.respondWith(answer(event));
  }

  async function releaseOfPage({ id, pack }: Join, client: Client): Promise<Release | undefined> {
    const fits = (release: Release | undefined): boolean => (id ? release?.id === id : release?.pack.url === pack?.url);
    const bound = await releases.get(await pages.releaseOf(client.id));
    if (bound && fits(bound)) return bound;
    await within<unknown>(HOST_TIMEOUT_MS, id ? releases.find(id) : releases.fetchLatest()).catch(() => {});
    return (await releases.all()).find(fits) ?? (pack && releases.addPack(pack));
  }

  async function join(message: Join, event: WorkerEvents["message"]): Promise<boolean> {
    const { source } = event;
    const release = await releaseOfPage(message, source);
    await pages.setPolicy(message.policy);
    await pages.bind(source.id, release?.id ?? NO_RELEASE);
    await worker.clients.claim();
    if (!release) return true;
    // The browser's cache has these, so the page can start offline from now on at no cost in requests.
    const loaded = message.loaded.flatMap((url) => fileAt(release, url) ?? []);
    const keeping = Promise.allSettled(loaded.map((file) => releases.files.keep(release, file)));
    const rest = keeping.then(() => Promise.allSettled([downloads.keepFiles(release)]));
    event.waitUntil(Promise.all([releases.tidy(), rest.then(() => releases.tidy())]));
    await within(HOST_TIMEOUT_MS, keeping);
    return !sharing && access.canOpen(release.pack);
  }

  async function onMessage(event: WorkerEvents["message"]): Promise<void> {
    const { source, ports } = event;
    const message: ReleaseMessage | PageMessage = Object(event.data);
    const reply = (answer: boolean | DownloadStatus): void => ports[0]!.postMessage(answer);
    if (message.cartouche === "join") return reply(await join(message, event));
    if (message.cartouche === "adopt") return pages.adopt(message.url, source.id);

    const release = await releases.get(await pages.releaseOf(source.id));
    const hasPage = release && (sharing !== undefined || release.files.some(({ path }) => /\.html?$/i.test(path)));
    // Of a release that the host no longer describes, at most the pack is known.
    const error = release?.files.length ? NO_PAGE : { code: "changed", message: changedError().message };
    if (message.cartouche === "plays-offline") reply(!!hasPage && (await releases.isComplete(release)));
    if (message.cartouche === "download") reply(hasPage ? await downloads.download(release) : { error });
    if (message.cartouche === "update") reply(release ? await downloads.update(release) : { error });
    if (message.cartouche === "stop" && release) downloads.stop(release);
  }

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("message", (event) => event.waitUntil(onMessage(event)));
  worker.addEventListener("fetch", onFetch);
}
