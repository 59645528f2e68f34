import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Archive, openCart } from "@cartouche/archive";
import { SOUND_TABLE_PATH } from "@cartouche/assets/internal";
import {
  type BrowserOptions,
  type Host,
  type LinkShape,
  openGame,
  openHost,
  type Visit,
  visit,
  withPage,
} from "../browser/index.ts";
import { entrySource } from "../check/entry-source.ts";
import type { Contents } from "./advice.ts";
import type { Started } from "./traffic.ts";

export interface MeasureOptions extends Omit<BrowserOptions, "profile"> {
  readonly link: LinkShape;
  readonly until?: string;
  readonly runs: number;
  /** Called before each run of each game. */
  onVisit(game: string, run: number): void;
}

/** A game's visits, in the order of the runs. */
export interface Measured {
  /** As the user gave it. */
  readonly game: string;
  readonly contents: Contents;
  readonly first: Started[];
  /** Each from a browser that was started again, with the profile of the first. */
  readonly second: Started[];
}

/** A visit in which the game never started, or threw. Its message follows the game's name. */
export class FailedVisit extends Error {
  readonly game: string;
  readonly visit: Visit;

  constructor(game: string, visit: Visit, message: string) {
    super(message);
    this.game = game;
    this.visit = visit;
  }
}

/** Visits the games in turn, so that a change in the machine's load falls on all of them. */
export async function measureGames(locations: readonly string[], options: MeasureOptions): Promise<Measured[]> {
  const { link, until, runs, signal, onVisit } = options;
  const games: (Measured & { host: Host })[] = [];
  const archives: Archive[] = [];
  const profiles = await mkdtemp(join(tmpdir(), "cartouche-profiles-"));
  try {
    for (const game of locations) {
      const archive = await openGame(game, { signal });
      archives.push(archive);
      const contents = { files: [...archive.list()], hasLateSounds: await hasLateSounds(archive) };
      games.push({ game, contents, first: [], second: [], host: await openHost(archive, { link }) });
    }
    for (let run = 1; run <= runs; run++) {
      for (const { game, host, first, second } of games) {
        onVisit(game, run);
        const profile = await mkdtemp(join(profiles, "run-"));
        for (const visits of [first, second]) {
          const seen = await withPage(host, { ...options, profile }, (page) => visit(page, host, { until }));
          if (seen.firstScreenMs === undefined) {
            throw new FailedVisit(game, seen, `did not start${visits === second ? " on a second visit" : ""}`);
          }
          visits.push({ ...seen, firstScreenMs: seen.firstScreenMs });
        }
      }
    }
    return games;
  } finally {
    for (const { host } of games) host.close();
    for (const archive of archives) await archive.close();
    await rm(profiles, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function hasLateSounds(game: Archive): Promise<boolean> {
  for (const { path } of [...game.list()].filter(({ path }) => path.endsWith(".cart"))) {
    // A later volume does not open, nor does an encrypted pack.
    await using cart = await openCart(entrySource(game, path, true), { readAhead: false }).catch(() => undefined);
    if (cart?.stat(SOUND_TABLE_PATH)) return true;
  }
  return false;
}
