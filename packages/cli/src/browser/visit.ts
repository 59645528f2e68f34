import type { Page } from "playwright-core";
import { type Frame, startFilm } from "./film.ts";
import type { Exchange, Host } from "./host.ts";
import { probeScript } from "./probe.ts";
import { awaitFirstScreen, type WatchOptions } from "./watch.ts";

const SCREENSHOT_MS = 10_000;

export interface VisitOptions extends WatchOptions {
  /** The page to open, relative to the game. */
  readonly path?: string;
  /** The least time to go on watching after the first screen. */
  readonly lingerMs?: number;
}

/** What happened in one load of a game. Each time in `ms` counts from the start of the navigation. */
export interface Visit {
  /** The start of the navigation, as `Date.now()` gives it here and in the page. */
  readonly startedAt: number;
  /** Undefined if the game never started. */
  readonly firstScreenMs: number | undefined;
  /** For how long it was watched after that. */
  readonly lingeredMs: number;
  /** Why there is no first screen, as a sentence. */
  readonly failure?: string;
  /** A PNG of the page at the end, if it never started or threw. */
  readonly screenshot?: Uint8Array;
  /** Those that reached the host, after the first screen too. */
  readonly requests: readonly VisitRequest[];
  /** What the page threw and did not catch, each once. */
  readonly errors: readonly string[];
  /** The paths that the host does not have, apart from the browser's own guess at an icon. */
  readonly missing: readonly string[];
  /** The URLs on other hosts whose requests were stopped. */
  readonly stopped: readonly string[];
  readonly frames: readonly Frame[];
  /** Those that went to `decodeAudioData`, by the sizes of their files. */
  readonly sounds: readonly { readonly bytes: number; readonly decodedMs: number; readonly playedMs?: number }[];
}

export interface VisitRequest extends Pick<Exchange, "path" | "range" | "destination" | "status"> {
  /** When it reached the host. */
  readonly ms: number;
  /** When each part of its body reached the browser. */
  readonly arrivals: readonly { readonly ms: number; readonly bytes: number }[];
}

/**
 * Loads a game in a new page of `withPage`, gives it no input, and watches until it has shown its first screen and
 * stopped loading. The page stays open.
 */
export async function visit(page: Page, host: Host, options: VisitOptions = {}): Promise<Visit> {
  const [errors, stopped] = [new Set<string>(), new Set<string>()];
  page.context().on("weberror", (thrown) => {
    const { name, message } = thrown.error();
    // Without a click the browser refuses sound and full screen, as it does to every player at first.
    if (name !== "NotAllowedError") errors.add(name ? `${name}: ${message}` : message);
  });
  page.context().on("requestfailed", (request) => {
    if (request.failure()?.errorText === "net::ERR_NAME_NOT_RESOLVED") stopped.add(request.url());
  });
  await page.addInitScript(probeScript(options.until));
  const session = await page.context().newCDPSession(page);
  let startedAt = Infinity;
  const frames = await startFilm(session, () => startedAt);

  const earlier = host.exchanges.length;
  startedAt = Date.now();
  const zero = performance.now();
  await page.goto(new URL(options.path ?? "", host.url).href, { waitUntil: "commit", timeout: 0 });
  const loadedMs = (): number => lastLoadedAt(host.exchanges.slice(earlier)) - zero;
  const { sounds, ...outcome } = await awaitFirstScreen({ page, session, frames, startedAt, loadedMs }, options);
  session.send("Page.stopScreencast").catch(() => {});
  const lingeredMs = (): number => Math.max(0, Date.now() - startedAt - (outcome.firstScreenMs ?? Infinity));
  if (options.lingerMs) await page.waitForTimeout(Math.max(0, options.lingerMs - lingeredMs()));

  // The game is not to blame for a file that the host could not read.
  for (const { error } of host.exchanges.slice(earlier)) if (error) throw error;
  const requests = host.exchanges.slice(earlier).map(({ at, arrivals, ...rest }) => ({
    ...rest,
    ms: at - zero,
    arrivals: arrivals.map(({ at, bytes }) => ({ ms: at - zero, bytes })),
  }));
  const missing = requests.filter(({ path, status }) => status === 404 && !/^\/?favicon\.ico$/.test(path));
  const isSound = !outcome.failure && errors.size === 0;
  return {
    startedAt,
    ...outcome,
    lingeredMs: lingeredMs(),
    screenshot: isSound ? undefined : await page.screenshot({ timeout: SCREENSHOT_MS }).catch(() => undefined),
    requests,
    errors: [...errors],
    missing: [...new Set(missing.map(({ path }) => path))],
    stopped: [...stopped],
    frames: [...frames],
    sounds: sounds.map(({ bytes, decodedAt, playedAt }) => ({
      bytes,
      decodedMs: decodedAt - startedAt,
      playedMs: playedAt && playedAt - startedAt,
    })),
  };
}

/** When the page last got something new. A request that it repeats, as one that polls does, is not new. */
function lastLoadedAt(exchanges: readonly Exchange[]): number {
  const counts = new Map<string, number>();
  return exchanges.reduce((last, { path, range, at, arrivals }) => {
    const key = `${range} ${path}`;
    const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
    return count > 2 ? last : Math.max(last, arrivals.at(-1)?.at ?? at);
  }, 0);
}
