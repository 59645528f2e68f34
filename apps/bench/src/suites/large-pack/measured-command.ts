import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { scratchFolder } from "../../driver/scratch-folder.ts";
import type { Runtime } from "../../harness/bench.ts";

const CLI = fileURLToPath(new URL("../../../../../packages/cli/", import.meta.url));

/** Runs `cartouche` with these arguments in a process of its own, and throws if it fails. */
export type MeasuredCommand = (...args: string[]) => { ms: number; peakBytes: number };

/** The real command on this runtime, bundled because Node 20 cannot run its sources. */
export async function measuredCommand(runtime: Runtime): Promise<MeasuredCommand> {
  const folder = scratchFolder();
  const [main, statusCopy] = [join(folder, "dist/main.js"), join(folder, "status")];
  copyFileSync(join(CLI, "package.json"), join(folder, "package.json"));
  await build({
    entryPoints: [join(CLI, "src/main.ts")],
    outfile: main,
    bundle: true,
    format: "esm",
    target: "es2022",
    platform: "node",
    external: ["@cartouche/optimize", "playwright-core"],
    conditions: ["source", runtime],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    // The kernel's own record of the peak. `getrusage` would also count what this process had when it forked.
    footer: {
      js: `require("node:fs").writeFileSync(${JSON.stringify(statusCopy)}, require("node:fs").readFileSync("/proc/self/status"));`,
    },
  });

  return (...args) => {
    const start = performance.now();
    execFileSync(process.execPath, [...(runtime === "deno" ? ["run", "-A"] : []), main, ...args]);
    const ms = performance.now() - start;
    return { ms, peakBytes: 1024 * Number(/^VmHWM:\s*(\d+) kB/m.exec(readFileSync(statusCopy, "utf8"))?.[1]) };
  };
}
