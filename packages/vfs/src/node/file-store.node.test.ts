import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { mkdir, open, readdir, stat, symlink, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { utf8 } from "@cartouche/testing";
import { bunPath, denoPath, temporaryFolder } from "@cartouche/testing/node";
import { expect, test, vi } from "vitest";
import { openGff } from "../index.ts";
import { fileContract } from "../stores/testing/store-contract.ts";
import { fileStore } from "./index.ts";

fileContract("fileStore", async () => {
  const path = join(await temporaryFolder(), "new/folder/saves.gff");
  return (options) => fileStore(path, options);
});

test("closing leaves only the file, which a URL may name", async () => {
  const folder = await temporaryFolder();
  await (await fileStore(pathToFileURL(join(folder, "saves.gff")))).close();
  expect(await readdir(folder)).toEqual(["saves.gff"]);
});

test("a program that ends without closing leaves only the file", async () => {
  const folder = await temporaryFolder();
  const module = JSON.stringify(fileURLToPath(new URL("index.ts", import.meta.url)));
  execFileSync(bunPath, ["-e", `await (await import(${module})).fileStore("saves.gff")`], { cwd: folder });
  expect(await readdir(folder)).toEqual(["saves.gff"]);
});

test("a folder is refused, with its path", async () => {
  const folder = await temporaryFolder();
  for (const readOnly of [false, true]) {
    await expect(fileStore(folder, { readOnly })).rejects.toMatchObject({
      code: "io",
      message: expect.stringContaining(folder),
    });
  }
});

test("offsets pass 4 GiB", async () => {
  const store = await fileStore(join(await temporaryFolder(), "sparse"));
  await store.write(2 ** 32 + 5, utf8("far"));
  expect([await store.size(), await store.read(2 ** 32 + 5, 9)]).toEqual([2 ** 32 + 8, utf8("far")]);
  await store.truncate(2 ** 32 + 6);
  expect(await store.size()).toBe(2 ** 32 + 6);
  await store.close();
});

test("a link to the file shares its lock", async () => {
  const folder = await temporaryFolder();
  const store = await fileStore(join(folder, "saves.gff"));
  await symlink("saves.gff", join(folder, "link.gff"));
  await expect(fileStore(join(folder, "link.gff"))).rejects.toMatchObject({ code: "locked" });
  await store.close();
});

test("of writers that start together, never two get the lock", async () => {
  const path = join(await temporaryFolder(), "saves.gff");
  const outcomes = await Promise.all(Array.from({ length: 6 }, () => fileStore(path).catch((error) => error.code)));
  const winners = outcomes.filter((outcome) => outcome !== "locked");
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.close();
  await (await fileStore(path)).close();
});

test.skipIf(process.platform === "win32")("a writer makes the name of a renamed file last", async () => {
  const path = join(await temporaryFolder([["saves.gff", "compacted"]]), "saves.gff");
  const handle = await open(path);
  // Data is flushed with `datasync`, and only a folder with `sync`.
  const sync = vi.spyOn(Object.getPrototypeOf(handle), "sync");
  await handle.close();
  await (await fileStore(path)).close();
  expect(sync).toHaveBeenCalledOnce();
  sync.mockRestore();
});

test("a writer that waited for the lock gets the file that has the name by then", async () => {
  const folder = await temporaryFolder(Object.entries({ "saves.gff": "old", compacted: "new" }));
  const path = join(folder, "saves.gff");
  const first = await fileStore(path);
  // A writer that is turned away draws the length of its pause.
  const draw = vi.spyOn(Math, "random").mockImplementationOnce(() => {
    renameSync(join(folder, "compacted"), path);
    rmSync(`${path}.lock`, { recursive: true });
    return 0;
  });
  const second = await fileStore(path).finally(() => draw.mockRestore());
  expect(await second.read(0, 9)).toEqual(utf8("new"));
  await Promise.all([first.close(), second.close()]);
});

test.each([
  ["its start time", "0.1"],
  ["a restart", ""],
])("a dead writer whose process id is in use again is known by %s", async (_, birth) => {
  const folder = await temporaryFolder();
  const claim = join(folder, "saves.gff.lock", `${process.pid}_${birth}_0`);
  await mkdir(join(folder, "saves.gff.lock"));
  await writeFile(claim, "");
  if (!birth || process.platform !== "linux") await utimes(claim, 1000, 1000);
  await (await fileStore(join(folder, "saves.gff"))).close();
  expect(await readdir(folder)).toEqual(["saves.gff"]);
});

test("a writer on another machine, or in a container, keeps the lock for as long as it renews it", async () => {
  const path = join(await temporaryFolder(), "saves.gff");
  const claim = join(`${path}.lock`, `${2 ** 30}_0.1_0@elsewhere`);
  await mkdir(`${path}.lock`);
  await writeFile(claim, "");
  await utimes(claim, new Date(), new Date(Date.now() + 3_600_000));
  await expect(fileStore(path)).rejects.toMatchObject({ code: "locked" });
  await utimes(claim, 1000, 1000);
  const store = await fileStore(path);

  const own = join(`${path}.lock`, ...(await readdir(`${path}.lock`)));
  await utimes(own, 1000, 1000);
  await expect.poll(async () => (await stat(own)).mtimeMs).toBeGreaterThan(1e9);
  await store.close();
});

test.each([
  ["Bun", bunPath, []],
  ["Deno", denoPath, ["run", "-A"]],
])("a writer on %s locks others out, and killing it loses nothing and frees the lock", async (_, program, args) => {
  const path = join(await temporaryFolder(), "saves.gff");
  const script = fileURLToPath(new URL("testing/keep-writing.ts", import.meta.url));
  for (let round = 0; round < 4; round++) {
    const child = spawn(program, [...args, script, path], { stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(child, "close");
    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
    });
    await vi.waitUntil(() => output.split("\n").length > 3, { timeout: 40_000, interval: 10 });
    const refusal = await fileStore(path).catch((error) => error);
    // The child may be only a launcher.
    const pid = Number.parseInt(output, 10);
    process.kill(pid, "SIGKILL");
    await closed;
    expect(refusal).toMatchObject({ code: "locked", message: expect.stringContaining(`process ${pid}`) });

    const gff = await openGff(await fileStore(path));
    const count = Number(new TextDecoder().decode(await gff.read("count")));
    expect(count - Number(output.split("\n").at(-2))).toBeOneOf([0, 1]);
    for (const name of ["first", "last"]) {
      const bytes = await gff.read(name);
      expect([bytes.length, new Set(bytes)]).toEqual([1 + ((count * 7919) % 60_000), new Set([count & 255])]);
    }
    await gff.close();
  }
});
