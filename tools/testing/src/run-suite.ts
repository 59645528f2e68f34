// Runs the one vitest suite on several runtimes, side by side. Arguments: `--all` or the names of runtimes, and filters
// for vitest. With neither, each test file runs once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser } from "./browsers.ts";
import { findProgram } from "./chromium.ts";
import { bunPath, denoPath, repositoryRoot } from "./runtimes.ts";

interface Runtime {
  readonly command: readonly [string, ...string[]];
  readonly project: string;
  /** When each file runs once: a glob of the files that it leaves to others. Without one it does not run then. */
  readonly leaves?: string;
  /** What it needs and this machine lacks. */
  readonly lacks?: string | false;
}

interface Counts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

const noChromium = !findBrowser("chromium") && "no Chromium is on the PATH or in CARTOUCHE_CHROMIUM";
const noFirefox = !findBrowser("firefox") && "they need firefox-esr, xvfb-run and pulseaudio";
const noWebKit = !findBrowser("webkit") && "they need WebKitGTK's MiniBrowser and xvfb-run";

/** In the order in which they start. */
const RUNTIMES: Record<string, Runtime> = {
  deno: { command: [denoPath, "run", "-A"], project: "runtime", leaves: "**/*.node.test.ts" },
  bun: { command: [bunPath, "--bun"], project: "runtime", leaves: "**/!(*.node).test.ts" },
  e2e: { command: ["node"], project: "e2e", leaves: "", lacks: noChromium },
  firefox: { command: ["node"], project: "firefox", lacks: noFirefox },
  webkit: { command: ["node"], project: "webkit", lacks: noWebKit },
  chromium: { command: ["node"], project: "chromium", leaves: "**/!(*.browser).test.ts", lacks: noChromium },
  node: { command: ["node"], project: "runtime" },
};

const args = process.argv.slice(2).filter((arg) => arg !== "--");
const named = args.includes("--all") ? Object.keys(RUNTIMES) : args.filter((arg) => Object.hasOwn(RUNTIMES, arg));
const filters = args.filter((arg) => arg !== "--all" && !named.includes(arg));
const runsEachOnce = named.length === 0;
const chosen = Object.entries(RUNTIMES).filter(([name, { leaves }]) =>
  runsEachOnce ? leaves !== undefined : named.includes(name),
);

const noSamples = "the tests on other programs' files: CARTOUCHE_SAMPLES is not set";
const skipReasons = [
  ...chosen.map(([name, { lacks }]) => lacks && `the ${name} tests: ${lacks}`),
  !process.env.CARTOUCHE_SAMPLES && noSamples,
  !existsSync(`${repositoryRoot}tools/testing/engines/node_modules`) &&
    "the tests on old engines: run .ci/install-engines",
  ...["nginx", "python3", "zip", "unzip", "7z"].map((name) => !findProgram(name) && `the tests that need ${name}`),
].filter(Boolean);

function formatCounts({ passed, failed, skipped }: Counts): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/** Runs vitest. What that prints is shown only if it fails. */
async function run(name: string, { command: [program, ...flags], project, leaves }: Runtime): Promise<Counts> {
  const startMs = Date.now();
  const folder = mkdtempSync(join(tmpdir(), "cartouche-tests-"));
  const reportPath = join(folder, "report.json");
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--passWithNoTests", "--project", project];
  const reporters = ["--reporter=dot", "--reporter=json", `--outputFile.json=${reportPath}`];
  // These take longest by far, and mostly wait. The whole matrix fills the cores by itself.
  const workers = project === "e2e" && runsEachOnce ? [`--maxWorkers=${availableParallelism() + 1}`] : [];
  const child = spawn(program, [...flags, ...vitest, ...reporters, ...workers, ...filters], {
    cwd: repositoryRoot,
    env: { ...process.env, CARTOUCHE_TESTS_LEFT_OUT: runsEachOnce ? leaves : "" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
  const [status] = await once(child, "close");
  const report = existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, "utf8")) : {};
  rmSync(folder, { recursive: true });

  const { numPassedTests: passed = 0, numFailedTests = 0, numPendingTests: skipped = 0 } = report;
  // A file that does not load, or an error outside any test, fails the run and no test.
  const counts = { passed, failed: status === 0 ? 0 : Math.max(numFailedTests, 1), skipped };
  if (status !== 0) console.log(Buffer.concat(output).toString());
  console.log(`${name.padEnd(9)}${formatCounts(counts)}, in ${Math.round((Date.now() - startMs) / 1000)} s`);
  return counts;
}

const waiting = chosen.filter(([, { lacks }]) => !lacks);
const results: Counts[] = [];
async function takeTurns(): Promise<void> {
  for (let next = waiting.shift(); next; next = waiting.shift()) results.push(await run(...next));
}
console.log(`Testing on ${waiting.map(([name]) => name).join(", ")}`);
// One more than there are cores, since a run also waits for servers, disks and other programs.
await Promise.all(Array.from({ length: availableParallelism() + 1 }, takeTurns));

for (const reason of skipReasons) console.log(`Skipped ${reason}.`);
const total = (key: keyof Counts): number => results.reduce((sum, counts) => sum + counts[key], 0);
console.log(formatCounts({ passed: total("passed"), failed: total("failed"), skipped: total("skipped") }));
const rule = process.env.CARTOUCHE_SKIP_NOTHING;
const skippedTooMuch = rule && skipReasons.some((reason) => reason !== noSamples || rule !== "but-samples");
process.exitCode = total("failed") > 0 || total("passed") === 0 || skippedTooMuch ? 1 : 0;
