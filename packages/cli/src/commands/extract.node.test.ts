import { link, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";
import { cartOf, gameFiles, gffOf, noise, treeOf } from "../testing/files.ts";

const named = (...paths: string[]): [string, string][] => paths.map((path) => [path, path.slice(0, 50)]);

test("makes the folders that it needs, and writes every file", async () => {
  const output = join(await temporaryFolder(), "new", "folder");
  const result = await cartouche("extract", await cartOf(gameFiles()), "-o", output);
  expect(result).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Extracted 125 files") });
  expect(await treeOf(output)).toEqual(await treeOf(await temporaryFolder(gameFiles())));
});

test("takes only what the globs match, and with --force replaces those files and leaves others", async () => {
  const output = await temporaryFolder([
    ["a.txt", "old"],
    ["b.png", "old"],
  ]);
  await cartouche("extract", await cartOf(named("a.txt", "b.png", "c/d.txt")), "*.txt", "-o", output, "--force");
  expect(await treeOf(output)).toEqual({ "a.txt": "a.txt", "b.png": "old", "c/d.txt": "c/d.txt" });
});

test("keeps and reports each different file of the same name, and takes an equal one for extracted", async () => {
  const large = noise(5_000_000, 1);
  const packed = { same: "abc", edited: "abc", shorter: "abc", longer: "abc", empty: "", large, "large-same": large };
  const mine = {
    ...packed,
    edited: "abd",
    shorter: "ab",
    longer: "abcd",
    empty: "x",
    large: large.with(-1, ~large.at(-1)),
  };
  const output = await temporaryFolder(Object.entries(mine));
  const before = await treeOf(output);
  const archive = await cartOf(Object.entries({ ...packed, new: "new" }));

  const { status, stdout, stderr } = await cartouche("extract", archive, "-o", output);
  expect(await treeOf(output)).toEqual({ ...before, new: "new" });
  expect(stderr.match(/(?<=Skipped ").*(?=": .*--force)/g)).toEqual(["edited", "empty", "large", "longer", "shorter"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining("Extracted 3 files") });
});

test("skips and reports names that would leave the folder, extracts the rest, and exits 1", async () => {
  const root = await temporaryFolder();
  const leaving = ["../up", "a/../../up", "..\\up", join(root, "absolute"), "C:\\up"];
  const archive = await gffOf(named(...leaving, "ok", "old\\style", "..dots"));
  const { status, stderr } = await cartouche("extract", archive, "-o", join(root, "out"));
  expect(status).toBe(1);
  for (const path of leaving) expect(stderr).toContain(`Skipped "${path}": it would leave the folder`);
  expect(stderr).toContain("5 files could not be extracted");
  expect(await treeOf(root)).toEqual({ "out/ok": "ok", "out/old/style": "old\\style", "out/..dots": "..dots" });
});

test("never writes through a link that is already in the folder", async () => {
  const outside = await temporaryFolder(named("soft", "hard"));
  const output = await temporaryFolder();
  await mkdir(join(output, "deep"));
  await symlink(outside, join(output, "deep/folder"));
  await symlink(join(outside, "soft"), join(output, "file"));
  await symlink(join(outside, "missing"), join(output, "dangling"));
  await link(join(outside, "hard"), join(output, "twin"));

  const cart = await cartOf(named("deep/folder/a", "deep/folder/new/b", "file", "dangling", "twin", "z"));
  const { status, stderr } = await cartouche("extract", cart, "-o", output, "--force");
  expect(status).toBe(1);
  expect(stderr.match(/is a symbolic link/g)).toHaveLength(4);
  expect(await treeOf(outside)).toEqual({ soft: "soft", hard: "hard" });
  expect(await treeOf(output)).toEqual({ twin: "twin", z: "z" });
});

test("the output folder may itself be a link", async () => {
  const [real, root] = [await temporaryFolder(), await temporaryFolder()];
  await symlink(real, join(root, "out"));
  expect((await cartouche("extract", await cartOf(named("a/b")), "-o", join(root, "out"))).status).toBe(0);
  expect(await treeOf(real)).toEqual({ "a/b": "a/b" });
});

test("where a file and a folder have one name, it says which gave way", async () => {
  const output = await temporaryFolder(named("file", "folder/kept"));
  const cart = await cartOf(named("both", "both/a", "file/a", "folder"));
  const { status, stderr } = await cartouche("extract", cart, "-o", output);
  expect(status).toBe(1);
  expect(stderr).toMatch(/"both": .*also has a folder.*\n.*"file\/a": .* is a file.*\n.*"folder": .* is a folder/);
  expect(await treeOf(output)).toEqual({ "both/a": "both/a", file: "file", "folder/kept": "folder/kept" });
});

test("a name too long for the disk costs only its own file", async () => {
  const output = await temporaryFolder();
  const { status, stderr } = await cartouche(
    "extract",
    await cartOf(named("a".repeat(256), "b".repeat(255))),
    "-o",
    output,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/Skipped "a+": .*too long/);
  expect(Object.keys(await treeOf(output))).toEqual(["b".repeat(255)]);
});

test.each([
  ["small", 100_000],
  ["streamed", 5_000_000],
])("a damaged %s file leaves the old one whole, and the rest are extracted", async (_, size) => {
  const cart = await cartOf([...named("a.txt", "z.txt"), ["m.ogg", noise(size, 1)]]);
  const bytes = await readFile(cart);
  bytes[bytes.length - 50_000] ^= 1;
  await writeFile(cart, bytes);
  const output = await temporaryFolder([["m.ogg", "old"]]);
  const { status, stderr } = await cartouche("extract", cart, "-o", output);
  expect(status).toBe(1);
  expect(stderr).toMatch(/"m.ogg".*damaged/);
  expect(await treeOf(output)).toEqual({ "a.txt": "a.txt", "m.ogg": "old", "z.txt": "z.txt" });
});

test("a file in the output folder's place is an error", async () => {
  const cart = await cartOf(named("a"));
  expect(await cartouche("extract", cart, "-o", cart)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Cannot make the folder ".*game.cart": file (already )?exists\n$/i),
  });
});
