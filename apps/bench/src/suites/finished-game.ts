import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../driver/index.ts";
import { defineSuite, randomSprites } from "../harness/index.ts";
import { makeGame } from "./finished-game/make-game.ts";

const [LATE, WRAPPED, LOOSE] = ["With late sounds", "Wrapped", "Loose files"];
const COMMAND = fileURLToPath(new URL("../../../../packages/cli/bin/cartouche.js", import.meta.url));

interface Measured {
  firstScreenMs: number;
  bytes: number;
  requests: number;
  secondVisit: Measured;
}

/** Runs the built command as a user would, and gives what it prints. */
function cartouche(...args: string[]): string {
  return execFileSync(process.execPath, [COMMAND, ...args, "--until", "window.titleIsDrawn"], { encoding: "utf8" });
}

export default defineSuite({
  runtimes: ["node"],
  async run(bench) {
    const corpus = await bench.corpus();
    const loose = await makeGame(new Map(randomSprites(corpus, 60).map((path) => [path, corpus.get(path)!])));
    const out = scratchFolder();
    const games = { [LATE]: join(out, "late"), [WRAPPED]: join(out, "wrapped"), [LOOSE]: loose };
    cartouche("wrap", loose, "-o", games[LATE]!, "--late-sounds");
    cartouche("wrap", loose, "-o", games[WRAPPED]!);

    const flags = ["--runs", bench.quick ? "1" : "5", "--filmstrip", join(out, "filmstrip.html"), "--json"];
    const results: Measured[] = JSON.parse(cartouche("measure", ...Object.values(games), ...flags));
    const each = (figureOf: (result: Measured) => number): Record<string, number> =>
      Object.fromEntries(Object.keys(games).map((name, i) => [name, figureOf(results[i]!)]));
    const work = "A Phaser game with sounds, at 150 ms, 9 Mbit/s";
    const ms = each(({ firstScreenMs }) => firstScreenMs);
    bench.figures(work, ms, { unit: "ms", target: { timesBetter: 1.8, peer: LOOSE } });
    const plain = { [WRAPPED]: ms[WRAPPED]!, [LOOSE]: ms[LOOSE]! };
    bench.figures(`${work}, with no flag`, plain, { unit: "ms", target: { atMostTimes: 1.03 } });
    for (const unit of ["bytes", "requests"] as const) {
      const figures = each((result) => result[unit]);
      bench.figures(work, figures, { unit });
    }
    const returning = each(({ secondVisit }) => secondVisit.firstScreenMs);
    bench.figures(`${work}, on a second visit`, returning, { unit: "ms" });
  },
});
