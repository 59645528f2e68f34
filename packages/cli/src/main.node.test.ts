import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { copyFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { bunPath, startHost, temporaryFolder } from "@cartouche/testing/node";
import { beforeAll, expect, test, vi } from "vitest";
import { cartOf, noise, treeOf } from "./testing/files.ts";

const main = fileURLToPath(new URL("main.ts", import.meta.url));

/** Starts the command on the runtime under test. */
let launcher = [process.execPath, ...(process.versions.deno ? ["run", "-A"] : []), main];

beforeAll(async () => {
  if (process.versions.deno || process.versions.bun) return;
  // Node 20 cannot run TypeScript.
  const folder = await mkdtemp(join(tmpdir(), "cartouche-"));
  launcher = [process.execPath, join(folder, "dist/main.js")];
  execFileSync(bunPath, [
    "build",
    main,
    "--target=node",
    "--conditions=source",
    "--external=playwright-core",
    `--outfile=${launcher[1]}`,
  ]);
  await copyFile(join(main, "../../package.json"), join(folder, "package.json"));
  return () => rm(folder, { recursive: true });
});

/** Runs a line of `sh` in which "$@" is the command. */
function shell(line: string, cwd: string) {
  const child = spawn("sh", ["-c", line, "sh", ...launcher], { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  return { child, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

test("relative paths work, and the process ends with the command's status", async () => {
  const folder = await temporaryFolder([["assets/a.txt", "hello"]]);
  const line = 'cd assets; "$@" pack . -o ../a.cart >&2; "$@" cat ../a.cart a.txt; "$@" ls b.cart; echo " $?"; "$@" ls';
  expect(await shell(line, folder).ended).toMatchObject({ status: 2, stdout: "hello 1\n" });
});

test("a reader that leaves early ends it quietly, and a slow one gets everything", async () => {
  const names = Array.from({ length: 3000 }, (_, i): [string, string] => [`${"long/".repeat(20)}${i}`, ""]);
  const folder = join(await cartOf([["big.txt", "line\n".repeat(2e6)], ...names]), "..");
  for (const [args, reader, stdout] of [
    ["cat game.cart big.txt", "head -n 1", "line"],
    ["ls game.cart", "head -n 1", "10000000  big.txt"],
    ["ls game.cart", "(sleep 1; wc -l)", "3001"],
  ]) {
    const result = await shell(`("$@" ${args}; echo $? >&2) | ${reader}`, folder).ended;
    expect([result.stdout.trim(), result.stderr]).toEqual([stdout, "0\n"]);
  }
});

test.skipIf(!existsSync("/dev/full"))("a full disk behind stdout is an error", async () => {
  const folder = join(await cartOf([["a.txt", "hello"]]), "..");
  const { status, stderr } = await shell('"$@" cat game.cart a.txt > /dev/full', folder).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: Cannot write to stdout: the disk is full\n$/i);
});

const WRITES = [
  ["convert", "old.cart", "old.cart"],
  ["convert", "old.zip", "old.zip"],
  ["convert", "old.gff", "old.gff"],
  ["extract --force", ".", "big.ogg"],
];

test.each(WRITES)("%s -o %s, out of room, leaves the old file and no other", async (command, output, old) => {
  const cart = await cartOf([["big.ogg", noise(6e6, 1)]]);
  const folder = await temporaryFolder([[old, "old"]]);
  const line = `trap "" XFSZ; ulimit -f 4096; "$@" ${command} '${cart}' -o ${output}`;
  const { status, stderr } = await shell(line, folder).ended;
  expect(stderr).toMatch(/^error: Cannot .*too large.*\n$/i);
  expect(stderr).toContain(old);
  expect(stderr).not.toContain(".tmp");
  expect(status).toBe(1);
  expect(await treeOf(folder)).toEqual({ [old]: "old" });
});

test.each(WRITES)("%s -o %s, after Ctrl-C, leaves the old file and no other", async (command, output, old) => {
  await using host = await startHost({ quirks: { faults: ["none", ...Array(50).fill({ stallAfter: 1000 })] } });
  host.files.set("game.cart", await readFile(await cartOf([["big.ogg", noise(6e6, 1)]])));
  const folder = await temporaryFolder([[old, "old"]]);
  const { child, ended } = shell(`exec "$@" ${command} ${host.url}game.cart -o ${output}`, folder);
  // A pack's scratch file has no name.
  const isWriting = () => output.endsWith(".cart") || readdirSync(folder).length > 1;
  await vi.waitUntil(() => host.requests.length > 1 && isWriting(), { timeout: 50_000 });
  // Twice, as under npx.
  process.kill(child.pid, "SIGINT");
  process.kill(child.pid, "SIGINT");
  expect(await ended).toEqual({ status: 130, stdout: "", stderr: "error: Interrupted\n" });
  expect(readdirSync(folder)).toEqual([old]);
  expect(await treeOf(folder)).toEqual({ [old]: "old" });
});
