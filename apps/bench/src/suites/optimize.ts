import { execFileSync } from "node:child_process";
import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../driver/scratch-folder.ts";
import { defineSuite, randomSprites } from "../harness/index.ts";

export default defineSuite({
  // These run the command's sources as they are. It cannot be bundled, since the converter is a process of its own.
  runtimes: ["deno", "bun"],
  async run(bench) {
    const main = fileURLToPath(new URL("../../../../packages/cli/src/main.ts", import.meta.url));
    const corpus = await bench.corpus();
    const [assets, cache, output] = [scratchFolder(corpus), scratchFolder(), join(scratchFolder(), "game.cart")];

    /** Gives the pack's size. */
    function pack(mode?: string): number {
      const flags = mode ? ["--optimize", mode, "--cache-folder", cache] : [];
      const runtimeFlags = bench.runtime === "deno" ? ["run", "-A"] : [];
      execFileSync(process.execPath, [...runtimeFlags, main, "pack", assets, "-o", output, ...flags]);
      return statSync(output).size;
    }

    const sprites = randomSprites(corpus);
    for (const [mode, atMostTimes] of Object.entries({ exact: 0.89, lossy: 0.7 })) {
      const start = performance.now();
      const bytes = pack(mode);
      bench.figures(`Pack with an empty cache, ${mode}`, { Cartouche: performance.now() - start }, { unit: "ms" });
      bench.figures(
        `The pack, ${mode}`,
        { Cartouche: bytes, Plain: pack() },
        { unit: "bytes", target: { atMostTimes } },
      );
      // A zero after a PNG's end changes no pixel, and the cache sees a new file.
      const edit = (): void => appendFileSync(join(assets, sprites.pop()!), "\0");
      await bench.time(
        `Pack again after one edit, ${mode}`,
        { Cartouche: { before: edit, run: () => pack(mode) }, Plain: { run: () => pack() } },
        { check: (size) => size > 1e6, target: { atMostTimes: 1.5 }, rounds: 5, warmUpRounds: 0 },
      );
    }
  },
});
