import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { quote } from "../terminal/format.ts";
import type { Frame } from "./film.ts";
import { FirstScreenFinder, STEADY_MS } from "./first-screen.ts";
import { type Probed, READ_PROBE } from "./probe.ts";

const POLL_MS = 250;
/** Once `until` has held, the page is still left to finish its downloads, as a player would leave it. */
const FINISHED_MS = 1000;
/** A page hangs once it has drawn nothing for this many times the patience. */
const HANG_FACTOR = 6;
/** Patience runs on the game's clock. This is the longest wait on the true one. */
const MAX_WAIT_MS = 120_000;

export interface WatchOptions {
  /** An expression that holds in the page once the first screen shows. Without it, the film decides. */
  readonly until?: string;
  /** How long to wait for a first screen once nothing is loading. */
  readonly patienceMs?: number;
}

/** A page that has begun to load. */
export interface Loading {
  readonly page: Page;
  readonly session: CDPSession;
  readonly frames: readonly Frame[];
  /** The start of the navigation, by `Date.now()`. */
  readonly startedAt: number;
  /** When, counted from that, the page last got something from the host. */
  loadedMs(): number;
}

interface Outcome extends Pick<Probed, "sounds"> {
  readonly firstScreenMs: number | undefined;
  readonly failure?: string;
}

/** Waits until the page has stopped loading and its first screen is known, or until there is no more hope of one. */
export async function awaitFirstScreen(loading: Loading, options: WatchOptions): Promise<Outcome> {
  const { page, session, frames, startedAt } = loading;
  const { until, patienceMs = 20_000 } = options;
  let probed: Probed = { busyAt: 0, drawnAt: startedAt, stalls: [], canvases: [], sounds: [] };
  const stalls: Probed["stalls"] = [];
  const gameMs = (ms: number): number =>
    stalls.reduce((rest, [from, to]) => rest - Math.max(0, Math.min(to, startedAt + ms) - from), ms);
  const finder = new FirstScreenFinder(frames, gameMs);
  const found = (firstScreenMs: number): Outcome => ({ firstScreenMs, sounds: probed.sounds });
  const failed = (failure: string): Outcome => ({ firstScreenMs: undefined, failure, sounds: probed.sounds });

  let hasCrashed = false;
  page.once("crash", () => {
    hasCrashed = true;
  });
  let isReading = false;
  async function readProbe(): Promise<void> {
    isReading = true;
    // Playwright's `evaluate` would count as a click, and let the page play sounds that it otherwise could not.
    const read = { expression: READ_PROBE, returnByValue: true };
    // It fails while one page gives way to another.
    const reply = await session.send("Runtime.evaluate", read).catch(() => undefined);
    probed = reply?.result.value ?? probed;
    stalls.push(...probed.stalls.splice(0));
    isReading = false;
  }

  for (;;) {
    // A page that hangs never answers, so the answer is not awaited.
    if (!isReading) void readProbe();
    await sleep(POLL_MS);
    if (page.isClosed()) throw new Error("The browser was closed");
    if (hasCrashed) return failed("The page crashed");
    if (page.url().startsWith("chrome-error:")) return failed("It went to a page that did not load");

    const nowMs = probed.drawnAt - startedAt;
    const loadedMs = Math.max(0, probed.busyAt - startedAt, loading.loadedMs());
    const quietMs = gameMs(nowMs) - gameMs(loadedMs);
    const waitedMs = Date.now() - startedAt - loadedMs;
    const isFinal = quietMs > patienceMs;
    const hangs = Math.min(waitedMs, Date.now() - probed.drawnAt) > HANG_FACTOR * patienceMs;
    const isOver = isFinal || hangs || waitedMs > MAX_WAIT_MS;
    const reached = probed.reachedAt && probed.reachedAt - startedAt;
    if (reached && (isOver || nowMs - Math.max(loadedMs, reached) > FINISHED_MS)) return found(reached);
    if (hangs) return failed("The page hangs");
    if (until === undefined && !probed.loadingText && (isFinal || quietMs > STEADY_MS)) {
      const frame = await finder.find({ nowMs, loadedMs, canvases: probed.canvases, isFinal });
      if (frame) return found(frame.ms);
    }
    // The game has had too little time to leave its loading screen, so the film cannot be trusted.
    if (isOver && !isFinal && until === undefined) return failed("It draws too slowly here to tell its first screen");
    if (isOver)
      return failed(`${Math.round(waitedMs / 1000)} s after it last loaded something, ${stateOf(probed, until)}`);
  }
}

function stateOf({ untilError, loadingText }: Probed, until: string | undefined): string {
  if (until !== undefined) return untilError ? `--until still threw ${untilError}` : "--until was still false";
  return loadingText ? `it still said ${quote(loadingText)}` : "it showed a blank, a bar, or no screen that stayed";
}
