import type { LinkShape } from "../browser/index.ts";
import { formatBytes, formatCount } from "../terminal/format.ts";
import { advise } from "./advice.ts";
import type { Measured } from "./measure-games.ts";
import { KINDS, type Started, type Traffic, trafficOf } from "./traffic.ts";

/** Times that are closer than this share, or than a few frames, differ by chance even when a few runs all agree. */
const NOISE = { share: 0.03, ms: 50 };

/** The figures of the median run. */
export interface Figures extends ReturnType<typeof trafficOf> {
  readonly firstScreenMs: number;
  /** The time of each run. */
  readonly runsMs: readonly number[];
}

/** What `--json` prints for a game. */
export interface Result extends Figures {
  readonly game: string;
  readonly secondVisit: Figures;
  /** The first game's time over this one's. The first game itself has neither this nor `isWithinNoise`. */
  readonly timesAsSoon?: number;
  readonly isWithinNoise?: boolean;
  readonly advice: readonly string[];
  readonly errors: readonly string[];
  readonly missing: readonly string[];
  readonly stopped: readonly string[];
}

/** Of an even number, the slower of the two in the middle. */
export function medianOf(visits: readonly Started[]): Started {
  return visits.toSorted((a, b) => a.firstScreenMs - b.firstScreenMs)[visits.length >> 1]!;
}

export function resultsOf(games: readonly Measured[], link: LinkShape): Result[] {
  const base = figuresOf(games[0]!.first);
  return games.map(({ game, contents, first, second }, i) => {
    const figures = figuresOf(first);
    const ever = (field: "errors" | "missing" | "stopped"): string[] => [
      ...new Set([...first, ...second].flatMap((visit) => visit[field])),
    ];
    return {
      game,
      ...figures,
      secondVisit: figuresOf(second),
      ...(i > 0 && compare(base, figures)),
      advice: advise(medianOf(first), contents, link),
      errors: ever("errors"),
      missing: ever("missing"),
      stopped: ever("stopped"),
    };
  });
}

function figuresOf(visits: readonly Started[]): Figures {
  const median = medianOf(visits);
  return { firstScreenMs: median.firstScreenMs, ...trafficOf(median), runsMs: visits.map((run) => run.firstScreenMs) };
}

function compare(base: Figures, other: Figures): Pick<Result, "timesAsSoon" | "isWithinNoise"> {
  const spreads = [base, other].map(({ runsMs }) => Math.max(...runsMs) - Math.min(...runsMs));
  const noiseMs = Math.max(...spreads, NOISE.ms, NOISE.share * base.firstScreenMs);
  return {
    timesAsSoon: Number((base.firstScreenMs / other.firstScreenMs).toFixed(2)),
    isWithinNoise: Math.abs(base.firstScreenMs - other.firstScreenMs) <= noiseMs,
  };
}

export function formatSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}

/** One game's table, with a column for each visit, and its advice. */
export function formatResult(result: Result): string[] {
  const visits = [result, result.secondVisit];
  const traffic = (own: Traffic | undefined): string =>
    own ? `${formatBytes(own.bytes).padStart(7)} in ${formatCount(own.requests, "request")}` : "";
  const time = ({ firstScreenMs, runsMs }: Figures): string => {
    const range = [Math.min(...runsMs), Math.max(...runsMs)].map((ms) => (ms / 1000).toFixed(2));
    return formatSeconds(firstScreenMs).padStart(7) + (runsMs.length > 1 ? ` (${range.join(" to ")})` : "");
  };
  const kinds = KINDS.filter((kind) => visits.some((visit) => visit.kinds[kind]));
  const rows = [
    ["", "First visit", "Second visit"],
    ["First screen", ...visits.map(time)],
    ["Until then", ...visits.map(traffic)],
    ...kinds.map((kind) => [`  ${kind}`, ...visits.map((visit) => traffic(visit.kinds[kind]))]),
  ];
  const table = rows.map(([label, first, second]) => `  ${label!.padEnd(14)}${first!.padEnd(28)}${second}`.trimEnd());
  return [result.game, ...table, ...result.advice.map((line) => `  - ${line}.`)];
}

export function formatComparison(base: Result, { game, timesAsSoon, isWithinNoise, ...own }: Result): string {
  const isSooner = own.firstScreenMs <= base.firstScreenMs;
  const ratio = isSooner
    ? `starts ${timesAsSoon!.toFixed(2)} times as soon as`
    : `takes ${(own.firstScreenMs / base.firstScreenMs).toFixed(2)} times as long as`;
  const doubt = own.runsMs.length === 1 ? " One run cannot show the noise." : "";
  return `${game} ${ratio} ${base.game}${isWithinNoise ? ", which is within the noise." : `.${doubt}`}`;
}
