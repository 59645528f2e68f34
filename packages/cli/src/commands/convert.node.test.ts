import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeCart } from "@cartouche/archive/node";
import { buildZip } from "@cartouche/archive/zip";
import { startHost, temporaryFolder } from "@cartouche/testing/node";
import { openGff } from "@cartouche/vfs";
import { fileStore } from "@cartouche/vfs/node";
import { expect, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";
import { cartOf, gameFiles, gffOf, noise, treeOf } from "../testing/files.ts";

const infoOf = async (archive: string) => JSON.parse((await cartouche("info", archive, "--json")).stdout);
const DONE = { status: 0, stderr: "" };

test("a game survives folder → JGDAT → CCP → ZIP → GFF → .cart → folder", async () => {
  const folder = await temporaryFolder([...gameFiles(), ["intro.webm", noise(4_500_000, "streamed")]]);
  const output = await temporaryFolder();
  const names = { jgdat: "data.dat", ccp: "data.bin.zip", zip: "data.zip", gff: "data.gff", cart: "data.cart" };
  let input = folder;
  for (const [format, name] of Object.entries(names)) {
    const archive = join(output, name);
    expect(await cartouche(input === folder ? "pack" : "convert", input, "-o", archive)).toMatchObject(DONE);
    expect(await infoOf(archive)).toMatchObject({
      format,
      fileCount: 126,
      archiveBytes: (await readFile(archive)).length,
    });
    expect(await cartouche("verify", archive)).toMatchObject(DONE);
    input = archive;
  }
  expect((await readdir(output)).sort()).toEqual(Object.values(names).sort());
  expect(await cartouche("extract", input, "-o", join(output, "files"))).toMatchObject(DONE);
  expect(await treeOf(join(output, "files"))).toEqual(await treeOf(folder));
});

test.each([
  [["jgdat"], 12 + 308],
  [["jgdat", "--layout", "320"], 12 + 320],
  [["ccp", "--no-gzip"], 8 + 176],
  [["ccp", "--no-gzip", "--layout", "key"], 40 + 176],
  [["ccp", "--no-gzip", "--layout", "final"], 8 + 144],
])("--format %j has a table of %d bytes, whatever the extension", async (flags, tableBytes) => {
  const output = join(await temporaryFolder(), "misleading.cart");
  await cartouche("convert", await cartOf([["a", "text"]]), "-o", output, "--format", ...flags);
  expect(await infoOf(output)).toMatchObject({ format: flags[0], archiveBytes: tableBytes + 4 });
});

test.each([
  ["a.dat", ["x".repeat(300), "y".repeat(4097)]],
  ["a.ccp", ["x".repeat(300), "y".repeat(4097), "../up", "é".repeat(64)]],
  ["a.zip", ["../up"]],
  ["a.gff", ["x".repeat(300), "y".repeat(4097)]],
])("lists every name that %s cannot hold, and writes nothing", async (name, unfit) => {
  // No writer makes a name that leaves the folder, so one is patched in.
  const zip = await buildZip(["ok", "x".repeat(300), "y".repeat(4097), "__/up", "é".repeat(64)].map((p) => [p, ""]));
  const patched = Buffer.from(Buffer.from(zip).toString("latin1").replaceAll("__/up", "../up"), "latin1");
  const folder = await temporaryFolder([["in.zip", patched]]);
  const { status, stderr } = await cartouche("convert", join(folder, "in.zip"), "-o", join(folder, "new", name));
  expect(status).toBe(1);
  expect(stderr.match(/(?<=^ {2}").*?(?=": )/gm).sort()).toEqual(unfit.sort());
  expect(await readdir(folder)).toEqual(["in.zip"]);
});

test("a pack refuses names that leave the folder or that come to the same path", async () => {
  const gff = await gffOf(["../up", "a//b", "ui/a", "ui\\a"].map((path) => [path, ""]));
  const { stderr } = await cartouche("convert", gff, "-o", `${gff}.cart`);
  expect(stderr.split("\n")).toEqual([
    "error: The cart format cannot hold 3 files:",
    expect.stringContaining('"../up": a part of it'),
    expect.stringContaining('"a//b": a part of it'),
    '  "ui\\a": another file has the same name once stored: "ui/a"',
    "",
  ]);
});

test("a .DS_Store that a CCP leaves out is reported, and not counted", async () => {
  const cart = await cartOf(["a", "ui/.DS_Store"].map((path) => [path, "text"]));
  expect(await cartouche("convert", cart, "-o", `${cart}.ccp`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Packed 1 file, 4 B,/),
    stderr: expect.stringMatching(/^warning: Skipped "ui\/.DS_Store"/),
  });
  expect((await cartouche("ls", `${cart}.ccp`)).stdout).toBe("4  a\n");
});

test("--name-encoding writes and reads a JGDAT's names, and an error asks for it", async () => {
  const folder = await temporaryFolder([["cœur.txt", "x"]]);
  const [dat, cart] = [join(folder, "a.dat"), join(folder, "a.cart")];
  await cartouche("pack", folder, "-o", dat, "--name-encoding", "windows-1252");
  expect((await readFile(dat)).toString("latin1")).toContain("c\x9cur.txt\0");
  expect(await cartouche("ls", dat)).toMatchObject({ status: 1, stderr: expect.stringContaining("--name-encoding") });
  await cartouche("convert", dat, "-o", cart, "--name-encoding", "windows-1252");
  expect((await cartouche("ls", cart)).stdout).toBe("1  cœur.txt\n");
});

test("a full GFF store can be converted onto itself, to make room", async () => {
  const gff = await gffOf(["a", "b"].map((path) => [path, path]));
  const extra = await temporaryFolder(["c", "d"].map((path) => [path, path]));
  expect((await cartouche("add", gff, extra)).stderr).toContain("--max-files");
  expect((await cartouche("convert", gff, "-o", gff, "--max-files", "1")).stderr).toContain("there are 2 files");
  expect(await cartouche("convert", gff, "-o", gff, "--max-files", "50")).toMatchObject(DONE);
  await using store = await openGff(await fileStore(gff));
  expect([store.fileCount, store.maxFileCount]).toEqual([2, 50]);
});

test("compacting a GFF store leaves it as much room as it had", async () => {
  const gff = await gffOf([["a", "a"]]);
  await cartouche("convert", gff, "-o", gff, "--max-files", "5000");
  expect(await cartouche("convert", gff, "-o", gff)).toMatchObject(DONE);
  await using store = await openGff(await fileStore(gff));
  expect(store.maxFileCount).toBe(5000);
});

test.each(["a.cart", "a.zip", "a.dat", "a.ccp", "a.gff"])("%s costs few requests to read whole", async (name) => {
  const folder = await temporaryFolder();
  await cartouche("convert", await cartOf(gameFiles()), "-o", join(folder, name));
  await using host = await startHost({ folder });
  const { length } = await readFile(join(folder, name));
  for (const args of [["verify"], ["extract", "-o", join(folder, "files")], ["convert", "-o", join(folder, "b.zip")]]) {
    host.requests = [];
    expect(await cartouche(...args, host.url + name)).toMatchObject(DONE);
    expect(host.requests.length).toBeLessThanOrEqual(6);
    expect(host.requests.reduce((bytes, { sentBytes }) => bytes + sentBytes, 0)).toBeLessThan(1.2 * length);
  }
});

test("a pack that is cut into other volumes keeps its scenes", async () => {
  const path = join(await temporaryFolder(), "game.cart");
  const scenes = [{ name: "title", files: ["levels/7.txt", "art/1/31.png"], start: true, maxBytes: 9000 }];
  await writeCart(path, gameFiles(), { scenes });
  expect(await cartouche("convert", path, "-o", path, "--volume-size", "200kB")).toMatchObject(DONE);
  expect((await infoOf(path)).cart.scenes).toMatchObject(scenes);
});
