import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { type Frame, startFilm } from "./film.ts";
import { findFirstScreen, STEADY_MS } from "./first-screen.ts";
import type { Exchange, Host } from "./host.ts";
import { type Probed, probeScript, READ_PROBE } from "./probe.ts";

const POLL_MS = 250;

export interface VisitOptions {
  /** The page to open, relative to the game. */
  readonly path?: string;
  /** An expression that holds in the page once the first screen shows. Without it, the film decides. */
  readonly until?: string;
  /** How long to wait for a first screen once nothing is loading. */
  readonly patienceMs?: number;
}

/** What happened in one load of a game. Each time in `ms` counts from the start of the navigation. */
export interface Visit {
  /** The start of the navigation, as `Date.now()` gives it here and in the page. */
  readonly startedAt: number;
  /** Undefined if the game never started. */
  readonly firstScreenMs: number | undefined;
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
  readonly sounds: readonly { readonly bytes: number; readonly playedMs: number | undefined }[];
  /** What `until` threw when it was last tried. */
  readonly untilError: string | undefined;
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
  const { path = "", until, patienceMs = 20_000 } = options;
  const [errors, stopped] = [new Set<string>(), new Set<string>()];
  page.context().on("weberror", (thrown) => errors.add(String(thrown.error()).replace(/^Error: (?=\w*Error)/, "")));
  page.context().on("requestfailed", (request) => {
    if (request.failure()?.errorText === "net::ERR_NAME_NOT_RESOLVED") stopped.add(request.url());
  });
  await page.addInitScript(probeScript(until));
  const session = await page.context().newCDPSession(page);
  let startedAt = Infinity;
  const frames = await startFilm(session, () => startedAt);

  const earlier = host.exchanges.length;
  startedAt = Date.now();
  const zero = performance.now();
  await page.goto(new URL(path, host.url).href, { waitUntil: "commit", timeout: 0 });

  let probed: Probed = { busyAt: 0, sounds: [] };
  let firstScreenMs: number | undefined;
  for (let quietMs = 0; firstScreenMs === undefined && quietMs < patienceMs; ) {
    await sleep(POLL_MS);
    // Playwright's `evaluate` would count as a click, and let the page play sounds that it otherwise could not.
    const { result } = await session.send("Runtime.evaluate", { expression: READ_PROBE, returnByValue: true });
    probed = result.value ?? probed;
    const nowMs = performance.now() - zero;
    quietMs = nowMs - Math.max(0, probed.busyAt - startedAt, lastLoadedAt(host.exchanges.slice(earlier)) - zero);
    if (until === undefined) {
      if (quietMs > STEADY_MS) firstScreenMs = await findFirstScreen([...frames], nowMs);
    } else if (probed.reachedAt && quietMs > 1000) firstScreenMs = probed.reachedAt - startedAt;
  }
  await session.detach();

  const requests = host.exchanges.slice(earlier).map(({ at, arrivals, ...rest }) => ({
    ...rest,
    ms: at - zero,
    arrivals: arrivals.map(({ at, bytes }) => ({ ms: at - zero, bytes })),
  }));
  const missing = requests.filter(({ path, status }) => status === 404 && !/^\/?favicon\.ico$/.test(path));
  return {
    startedAt,
    firstScreenMs,
    requests,
    errors: [...errors],
    missing: [...new Set(missing.map(({ path }) => path))],
    stopped: [...stopped],
    frames,
    sounds: probed.sounds.map(({ bytes, playedAt }) => ({ bytes, playedMs: playedAt && playedAt - startedAt })),
    untilError: probed.untilError,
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
