import { execFile } from "node:child_process";
import { open, readdir, stat, truncate, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { archiveContract, createSite, noise } from "@cartouche/testing";
import { bunPath, temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { buildCcp } from "../formats/ccp/index.ts";
import { textsOf } from "../formats/flat/testing/all-of.ts";
import { expectFailure } from "../formats/flat/testing/failure.ts";
import { urlSource } from "../index.ts";
import { expandCcp } from "./expand-ccp.ts";
import { temporaryPath } from "./temporary-files.ts";

/** Without MD5s, so that nothing but the expansion can notice a fault. */
const packOf = (text: string) => buildCcp([["a.txt", text]], { layout: "final" });

async function setUp(bytes: Promise<Uint8Array> = packOf("one")) {
  const root = await temporaryFolder([["data.bin.zip", await bytes]]);
  const [pack, folder] = [join(root, "data.bin.zip"), join(root, "new", "folder")];
  const copies = async () => (await readdir(folder)).map((name) => join(folder, name));
  return { pack, folder, copies, texts: () => textsOf(expandCcp(pack, folder)) };
}

archiveContract("An expanded CCP pack", async (files) => {
  const { pack, folder } = await setUp(buildCcp(files));
  return expandCcp(pack, folder);
});

test("a pack is expanded once", async () => {
  const { copies, texts } = await setUp();
  expect(await texts()).toEqual({ "a.txt": "one" });
  const { ino, ctimeMs } = await stat((await copies())[0]!);
  expect(await texts()).toEqual({ "a.txt": "one" });
  expect(await Promise.all((await copies()).map((copy) => stat(copy)))).toMatchObject([{ ino, ctimeMs }]);
});

test("a changed pack is noticed though its size and date are the same, and the old copy goes", async () => {
  const { pack, copies, texts } = await setUp();
  await utimes(pack, 1000, 1000);
  await texts();
  await writeFile(pack, await packOf("two"));
  await utimes(pack, 1000, 1000);
  expect(await texts()).toEqual({ "a.txt": "two" });
  expect(await copies()).toHaveLength(1);
});

test("a copy that was cut short or written to is made again", async () => {
  const { copies, texts } = await setUp();
  await texts();
  const [copy] = (await copies()) as [string];
  const { size, mtime } = await stat(copy);
  await truncate(copy, size - 1);
  await utimes(copy, mtime, mtime);
  expect(await texts()).toEqual({ "a.txt": "one" });

  const file = await open(copy, "r+");
  await file.write("X", size - 1).finally(() => file.close());
  expect(await texts()).toEqual({ "a.txt": "one" });
});

test("what a dead process left is removed, and what belongs to others is not", async () => {
  const { folder, copies, texts } = await setUp();
  await texts();
  const alive = temporaryPath(join(folder, "copy"));
  const [dead, saves] = [alive.replace(/\d+_/, `${2 ** 30}_`), join(folder, "saves")];
  for (const path of [dead, alive, saves]) await writeFile(path, "");
  await textsOf(expandCcp((await setUp()).pack, folder));
  await texts();
  expect(await copies()).toHaveLength(4);
  expect(await copies()).not.toContain(dead);
});

test("several processes may start at once", async () => {
  const { pack, folder, copies } = await setUp(buildCcp([["big", noise(4_000_000)]]));
  const script = `const { expandCcp } = await import(${JSON.stringify(new URL("expand-ccp.ts", import.meta.url))});
    const archive = await expandCcp(${JSON.stringify(pack)}, ${JSON.stringify(folder)});
    console.log(String((await archive.read("big")).length));`;
  const runs = await Promise.all([1, 2, 3].map(() => promisify(execFile)(bunPath, ["-e", script])));
  expect(runs.map(({ stdout }) => stdout)).toEqual(Array(3).fill("4000000\n"));
  expect(await copies()).toHaveLength(1);
});

test("a pack on a host is not downloaded again while it is the same", async () => {
  const site = await createSite({ pack: await buildCcp([["big", noise(300_000)]]) });
  const folder = await temporaryFolder();
  await (await expandCcp(urlSource(site.url("pack")), folder)).close();
  await site.takeRequests();
  await using archive = await expandCcp(urlSource(site.url("pack")), folder);
  expect(await archive.read("big")).toHaveLength(300_000);
  expect((await site.requests()).map(({ sentBytes }) => sentBytes)).toEqual([4096, 4096]);
});

test("a bad pack leaves no copy, and one without gzip needs none", async () => {
  const cut = await setUp(buildCcp([["big", noise(600_000)]]).then((bytes) => bytes.subarray(0, 500_000)));
  await expectFailure(cut.texts(), "truncated", /"big"/);
  expect(await cut.copies()).toEqual([]);
  await expectFailure(expandCcp(`${cut.pack}.missing`, cut.folder), "not-found");

  const plain = await setUp(buildCcp([["a.txt", "one"]], { gzip: false }));
  expect(await plain.texts()).toEqual({ "a.txt": "one" });
  await expect(plain.copies()).rejects.toMatchObject({ code: "ENOENT" });
});

test("a wrong MD5 is blamed on the pack, not on its copy", async () => {
  const plain = await buildCcp([["a.txt", "one"]], { gzip: false });
  const { texts } = await setUp(Promise.resolve(gzipSync(plain.fill(0, -1))));
  await expectFailure(texts(), "damaged", /data.bin.zip \(unpacked\) is damaged: the MD5/);
  await expectFailure(texts(), "damaged", /data.bin.zip \(unpacked\) is damaged: the MD5/);
});
