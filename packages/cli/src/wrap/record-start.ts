import { type ListedScene, RECORDING_URL, type Recording, TAKE_RECORDING } from "@cartouche/build/internal";
import {
  type BrowserOptions,
  type LinkShape,
  openHost,
  type Visit,
  type VisitOptions,
  visit,
  withPage,
} from "../browser/index.ts";
import { withFiles } from "./archives.ts";
import { type Preload, SCRIPT } from "./connect-pages.ts";
import type { Game } from "./game.ts";
import { recordingFiles } from "./recording-files.ts";
import { isLongMedia } from "./sort-files.ts";

/**
 * On a fast link, what a game loads in the background is in before its first screen shows, and looks as if it were
 * needed. On this one it is not.
 */
const SLOW_LINK: LinkShape = { roundTripMs: 150, bitsPerSecond: 9_000_000 };

/** How a game is loaded in the browser. */
export type LoadOptions = BrowserOptions & Pick<VisitOptions, "until" | "patienceMs">;

/** What a game did when it was loaded and left alone. */
export interface RecordedStart {
  readonly visit: Visit;
  /** The first screen, and what the game goes on to load without being asked. */
  readonly scenes: readonly ListedScene[];
  /** The files that were fetched in a way that a pack cannot answer. */
  readonly fetchedLoose: ReadonlySet<string>;
  /** Those that the game's own service worker stores. They must stay, but the page can take them from the pack. */
  readonly precached: ReadonlySet<string>;
  /** The page that showed the first screen, which `index.html` may have led on to. */
  readonly page: string;
  /** The pages that it has in frames. */
  readonly frames: ReadonlySet<string>;
  readonly preloads: readonly Preload[];
}

/** What the page itself knows at the end. */
interface PageNotes {
  readonly recording: Recording | undefined;
  /** The URLs that it fetched, as opposed to its workers and frames. */
  readonly resources: string[];
  /** Those of its scripts that are not modules. */
  readonly classicScripts: string[];
}

const READ_NOTES = `(async () => ({
  recording: await globalThis.${TAKE_RECORDING}?.(),
  resources: performance.getEntriesByType("resource").map(({ name }) => name),
  classicScripts: [...document.scripts].filter(({ type }) => type !== "module").map(({ src }) => src),
}))()`;

/** Loads a game in the installed browser, and watches until its first screen has settled. */
export async function recordStart(game: Game, options: LoadOptions): Promise<RecordedStart> {
  const site = await withFiles(game.files, await recordingFiles(game, { isPosted: false }));
  site.mount(game.files, { at: RECORDING_URL });
  const corsUrls = new Set<string>();
  const serviceWorkers = new Set<string | undefined>();
  /** For each request, in order. */
  const isByServiceWorker: boolean[] = [];
  const host = await openHost(site, {
    link: SLOW_LINK,
    middleware({ url, headers }, _response, next) {
      // A game may fetch the text of a script too, which says nothing of how its tag loads it.
      const isCors = headers["sec-fetch-mode"] === "cors" && headers["sec-fetch-dest"] !== "empty";
      if (isCors) corsUrls.add(new URL(url, host.url).href);
      if (headers["sec-fetch-dest"] === "serviceworker") serviceWorkers.add(new URL(url, host.url).href);
      isByServiceWorker.push(serviceWorkers.has(headers.referer));
      next();
    },
  });
  const [seen, notes] = await withPage(
    host,
    options,
    async (page) => [await visit(page, host, options), await page.evaluate<PageNotes>(READ_NOTES)] as const,
  ).finally(() => host.close());

  const { firstScreenMs = Infinity } = seen;
  const requests = seen.requests.filter(({ status }, i) => status < 300 && !isByServiceWorker[i]);
  const inTime = requests.filter(({ ms, arrivals }) => (arrivals.at(-1)?.ms ?? ms) <= firstScreenMs);
  const pathsTo = (wanted: string): string[] =>
    requests.filter(({ destination }) => destination === wanted).map(({ path }) => path);
  const page = pathsTo("document").at(-1)!;

  const { namedFiles = [] } = game.pages.find(({ path }) => path === page) ?? {};
  const preloads = inTime.flatMap(({ path, destination: as }): Preload | [] => {
    // A URL with a query is not among the resources, and may be another one next time.
    const url = new URL(path, host.url).href;
    if (path === SCRIPT || !notes.resources.includes(url)) return [];
    if (as !== "font" && ((as !== "script" && as !== "style") || namedFiles.includes(path))) return [];
    const isCors = corsUrls.has(url);
    return { path, as: as === "script" && isCors && !notes.classicScripts.includes(url) ? "module" : as, isCors };
  });

  const needed = new Set(inTime.map(({ path }) => path));
  return {
    visit: seen,
    scenes: scenesOf(notes.recording, game, (path) => needed.has(RECORDING_URL + path)),
    fetchedLoose: new Set(requests.map(({ path }) => path)),
    precached: new Set(seen.requests.filter((_, i) => isByServiceWorker[i]).map(({ path }) => path)),
    page,
    frames: new Set([...pathsTo("iframe"), ...pathsTo("frame")]),
    preloads,
  };
}

/** The recorder divides at quiet moments, which a splash screen or a slow machine also makes. Here the screen decides. */
function scenesOf(recording: Recording | undefined, game: Game, isNeeded: (path: string) => boolean): ListedScene[] {
  const { parts = [], sounds, readBack: exact = [] } = recording ?? {};
  const isRead = new Set(parts.flatMap(({ files }) => files));
  const late = new Set(sounds?.late.filter((path) => isRead.has(path)));
  // Music that no screen waits for is best left where it is.
  const isBackdrop = (path: string): boolean =>
    !isNeeded(path) && !late.has(path) && isLongMedia(game.files.stat(path)!);
  const read = [...isRead].filter((path) => !isBackdrop(path));
  const listsOf = (isOwn: (path: string) => boolean) => ({
    files: read.filter((path) => isOwn(path) && !late.has(path)),
    late: [...late].filter(isOwn),
  });
  const streamed = [...new Set(parts.flatMap((part) => part.streamed))].filter((path) => !isRead.has(path));
  streamed.push(...[...isRead].filter(isBackdrop));
  const start = { name: "start", start: true, ...listsOf(isNeeded), streamed, ...(exact.length > 0 && { exact }) };
  return read.every(isNeeded) ? [start] : [start, { name: "background", ...listsOf((path) => !isNeeded(path)) }];
}
