import type { Entry } from "@cartouche/archive";
import type { LinkShape } from "../browser/index.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import { type Download, downloadsOf, type Kind, kindOf, type Started, sumBytes } from "./traffic.ts";

/** A smaller share of the wait is not worth the reader's time. */
const MIN_SHARE = 0.15;
/** A page, its scripts and its pack: no build has fewer round trips. */
const FEW_REQUESTS = 5;
/** A sound that starts this soon after the first screen belongs to it. */
const PLAYS_WITHIN_MS = 1000;

/** What a game's upload holds. */
export interface Contents {
  readonly files: readonly Entry[];
  readonly hasLateSounds: boolean;
}

/** Some of the wait, and what it is. */
type Cause = readonly [ms: number, text: string];

/** What a game's wait consists of and what would shorten it, the largest part first. */
export function advise(visit: Started, { files, hasLateSounds }: Contents, link: LinkShape): string[] {
  const downloads = downloadsOf(visit);
  const linkMs = (bytes: number): number => (8000 * bytes) / link.bitsPerSecond;
  const ofKind = (kind: Kind): Download[] => downloads.filter((each) => each.kind === kind);
  const isPacked = ofKind("packs").length > 0;
  const waitingMs = timeInFlight(downloads, visit.firstScreenMs, link);

  function kindCause(kind: Kind, remedy: string): Cause {
    const own = ofKind(kind).sort((a, b) => b.bytes - a.bytes);
    const largest = own.length > 1 ? `, of which ${quote(own[0]!.path)} is the largest` : "";
    return [linkMs(sumBytes(own)), `${formatBytes(sumBytes(own))} of ${kind}${largest}. ${remedy}`];
  }

  // In a pack, a sound's bytes cannot be seen on the link, but can when it is decoded.
  const sounds = visit.sounds.filter(({ decodedMs }) => decodedMs <= visit.firstScreenMs);
  const soundMs = linkMs(Math.min(sumBytes(sounds), sumBytes([...ofKind("sounds"), ...ofKind("packs")])));
  // Late sounds use the link while the game is busy with other things, and nothing waits for them.
  const lateMs = hasLateSounds ? soundMs : 0;
  const causes: Cause[] = [
    soundMs > lateMs
      ? [soundMs, `${describeSounds(sounds, files, visit.firstScreenMs)}. Let sounds come later: wrap --late-sounds`]
      : kindCause("sounds", "Load them after the first screen, or at a lower bit rate"),
    kindCause("pictures", "Make them smaller: wrap --optimize exact, or lossy"),
    kindCause("scripts", "Minify them, and import() what the first screen does not need"),
    kindCause("fonts", "Keep only the letters that the game uses, as WOFF2"),
    kindCause("videos", "Load them after the first screen"),
    kindCause("data", "Load only what the first screen needs"),
    [
      linkMs(sumBytes(ofKind("packs"))) - soundMs,
      "the pack. Make its pictures smaller with --optimize, or load fewer before the first screen",
    ],
    [
      downloads.length > FEW_REQUESTS ? waitingMs - linkMs(sumBytes(downloads)) : 0,
      `round trips, for ${formatCount(downloads.length, "request")}. ${
        isPacked
          ? "Bundle scripts that load one another, and record the scenes again if the game has changed"
          : "A pack asks for the files at once: cartouche wrap"
      }`,
    ],
    [
      visit.firstScreenMs - waitingMs + lateMs,
      "the game's own work and timers, not its downloads. Look for a splash or a fade, or profile its start",
    ],
  ];
  return causes
    .filter(([ms]) => ms / visit.firstScreenMs >= MIN_SHARE)
    .sort(([a], [b]) => b - a)
    .map(([ms, text]) => `${Math.round((100 * ms) / visit.firstScreenMs)}% of the wait is ${text}`);
}

function describeSounds(sounds: Started["sounds"], files: readonly Entry[], firstScreenMs: number): string {
  const played = sounds.filter(({ playedMs = Infinity }) => playedMs <= firstScreenMs + PLAYS_WITHIN_MS);
  const largest = sounds.reduce((a, b) => (b.bytes > a.bytes ? b : a));
  const named = files.filter(({ path, size }) => size === largest.bytes && kindOf(path) === "sounds");
  const label = `${named.length === 1 ? `${quote(named[0]!.path)}, ` : ""}${formatBytes(largest.bytes)}`;
  if (sounds.length === 1) {
    return `one sound (${label}) that the first screen ${played.length > 0 ? "plays" : "does not play"}`;
  }
  const all = `${formatCount(sounds.length, "sound")} (${formatBytes(sumBytes(sounds))})`;
  return `${all}, of which the first screen plays ${played.length || "none"}. The largest is ${label}`;
}

/** For how long before the first screen at least one request was under way. */
function timeInFlight(downloads: readonly Download[], endMs: number, { roundTripMs }: LinkShape): number {
  let [total, coveredMs] = [0, 0];
  for (const [i, { ms, arrivals }] of downloads.entries()) {
    // The first also waited for the connection to be made.
    const from = i === 0 ? 0 : Math.max(coveredMs, ms - roundTripMs / 2);
    const to = Math.min(endMs, arrivals.at(-1)?.ms ?? ms + roundTripMs / 2);
    total += Math.max(0, to - from);
    coveredMs = Math.max(coveredMs, to);
  }
  return total;
}
