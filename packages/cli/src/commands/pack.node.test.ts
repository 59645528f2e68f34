import { readdir, readFile, stat, symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { fileStore } from "@cartouche/vfs/node";
import { expect, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";
import { gameFiles, noise, treeOf } from "../testing/files.ts";

const folderOf = (...paths: string[]) => temporaryFolder(paths.map((path) => [path, path]));
const pathsIn = async (archive: string) =>
  JSON.parse((await cartouche("ls", archive, "--json")).stdout).map(({ path }) => path);
const sizesIn = async (folder: string) =>
  Promise.all((await readdir(folder)).map(async (name) => (await stat(join(folder, name))).size));

test("packs into a folder that does not exist yet, the same bytes each time", async () => {
  const [folder, output] = [await temporaryFolder(gameFiles()), await temporaryFolder()];
  for (const name of ["a/b/game.cart", "GAME.CART"]) {
    expect(await cartouche("pack", folder, "-o", join(output, name))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Packed 125 files, \d+ kB, into /),
      stderr: "",
    });
  }
  const tree = await treeOf(output);
  expect(tree).toEqual({ "a/b/game.cart": tree["GAME.CART"], "GAME.CART": expect.any(String) });
});

test("skips clutter, and all that it wrote itself the last time", async () => {
  const folder = await temporaryFolder([...["a/.DS_Store", ".git/HEAD"].map((path) => [path, ""]), ...gameFiles()]);
  const args = ["pack", folder, "-o", join(folder, "game.cart"), "--volume-size", "200kB", "--types", `${folder}/a.ts`];
  await cartouche(...args);
  expect(await readdir(folder)).toEqual(expect.arrayContaining(["game.2.cart", "a.ts"]));
  expect((await cartouche(...args)).stdout).toContain("Packed 125 files");
});

test("skips its own output when a link gives that another path", async () => {
  const [folder, link] = [await folderOf("a.png"), join(await temporaryFolder(), "link")];
  await symlink(folder, link);
  const args = ["pack", folder, "-o", join(link, "game.cart"), "--types", join(link, "assets.ts")];
  await cartouche(...args);
  await cartouche(...args);
  expect(await pathsIn(join(link, "game.cart"))).toEqual(["a.png"]);
});

test("a file that is named like a volume is packed, in a format that has none", async () => {
  const folder = await folderOf("data.1.dat", "data.dat");
  await cartouche("pack", folder, "-o", join(folder, "data.dat"));
  expect(await pathsIn(join(folder, "data.dat"))).toEqual(["data.1.dat"]);
});

test("include and exclude can be repeated, before or after the folder", async () => {
  const folder = await folderOf("a.png", "b.txt", "c.psd", "drafts/d.png", "ui/e.png", "ui/old.png");
  const cart = join(await temporaryFolder(), "game.cart");
  const flags = ["--include", "*.txt", "--exclude", "drafts", "--exclude", "ui\\old.png"];
  await cartouche("pack", "--include", "*.png", folder, "-o", cart, ...flags);
  expect(await pathsIn(cart)).toEqual(["a.png", "b.txt", "ui/e.png"]);
});

test("an include that takes nothing is a warning, and an error if nothing is left", async () => {
  const [folder, output] = [await folderOf("a.png"), await temporaryFolder([["game.cart", "old"]])];
  const args = ["pack", folder, "-o", join(output, "game.cart"), "--include", "*.pgn"];
  expect(await cartouche(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing to pack") });
  expect(await treeOf(output)).toEqual({ "game.cart": "old" });
  expect(await cartouche(...args, "--include", "*.png")).toMatchObject({
    status: 0,
    stderr: 'warning: The include glob "*.pgn" takes no file. Did you mean "*.png"?\n',
  });
});

test.runIf(process.platform === "linux")("reports a link that loops, and names that differ only in case", async () => {
  const folder = await folderOf("ui/Hero.png", "ui/hero.png");
  await symlink(folder, join(folder, "ui/loop"));
  const cart = join(await temporaryFolder(), "game.cart");
  const { status, stderr } = await cartouche("pack", folder, "-o", cart);
  expect(status).toBe(0);
  expect(stderr).toContain('Skipped "ui/loop"');
  expect(stderr).toContain('"ui/Hero.png" and "ui/hero.png" differ only in case');
  expect(await pathsIn(cart)).toEqual(["ui/Hero.png", "ui/hero.png"]);
});

test("a failure leaves the old file whole, and nothing beside it", async () => {
  const [folder, output] = [await temporaryFolder(gameFiles()), await temporaryFolder([["game.cart", "old"]])];
  const result = await cartouche("pack", folder, "-o", join(output, "game.cart"), "--volume-size", "10kB");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("too small") });
  expect(await treeOf(output)).toEqual({ "game.cart": "old" });
});

test("--volume-size bounds every file, and a later pack removes the volumes that it does not need", async () => {
  const [folder, output] = [await temporaryFolder(gameFiles()), await temporaryFolder()];
  const cart = join(output, "game.cart");
  const { stdout } = await cartouche("pack", folder, "-o", cart, "--volume-size", "150KiB");
  const sizes = await sizesIn(output);
  expect(sizes.length).toBeGreaterThan(4);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(150 * 1024);
  expect(stdout).toContain(`in ${sizes.length} volumes`);
  await cartouche("pack", folder, "-o", cart);
  expect(await readdir(output)).toEqual(["game.cart"]);
});

test("--target cuts the pack only where the host needs it", async () => {
  const folder = await temporaryFolder([["intro.webm", noise(2_500_000, 1)]]);
  const sizesFor = async (target: string) => {
    const output = await temporaryFolder();
    await cartouche("pack", folder, "-o", join(output, "game.cart"), "--target", target);
    return sizesIn(output);
  };
  expect(await sizesFor("itch")).toHaveLength(1);
  const sizes = await sizesFor("cloudflare-pages");
  expect(sizes).toHaveLength(4);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(2 ** 20);
});

test("--types writes the union of the packed paths", async () => {
  const output = await temporaryFolder();
  const types = join(output, "src/assets.d.ts");
  const folder = await folderOf("a.png", "b.psd", "ui/c.png");
  await cartouche("pack", folder, "-o", join(output, "game.cart"), "--exclude", "*.psd", "--types", types);
  expect(await readFile(types, "utf8")).toContain('export type AssetPath =\n  | "a.png"\n  | "ui/c.png";');
});

test("a missing folder, or an archive in its place, is the input's fault", async () => {
  const folder = await folderOf("mod.zip");
  const pack = (name: string) => cartouche("pack", join(folder, name), "-o", join(folder, "game.cart"));
  expect(await pack("asets")).toMatchObject({ status: 1, stderr: expect.stringContaining("There is no folder") });
  expect(await pack("mod.zip")).toMatchObject({ status: 1, stderr: expect.stringContaining("cartouche convert") });
});

test("a file in the way of the output's folder is an error", async () => {
  const folder = await folderOf("dist");
  const { status, stderr } = await cartouche("pack", folder, "-o", join(folder, "dist/game.cart"));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: Cannot write ".*game.cart": a file stands where a folder is expected\n$/);
});

test.each([
  ["game.pak", [], /names no format.*\.cart/],
  ["dist/", [], /is a folder/],
  [".", ["--format", "cart"], /is a folder/],
  ["game.cart", ["--format", "rar"], /Allowed choices are cart/],
  ["game.cart", ["--target", "steam"], /Allowed choices are itch/],
  ["game.cart", ["--volume-size", "25"], /Give it a unit/],
  ["game.cart", ["--volume-size", "30MB", "--target", "cloudflare-pages"], /Cloudflare Pages takes 26214400/],
  ["game.cart", ["--layout", "doc"], /--layout does not apply/],
  ["game.cart", ["--types", "types"], /end in .ts/],
  ["game.cart", ["--types", "--no-gzip"], /Give a path/],
  ["game.dat", ["--layout", "64"], /use 308, 320/],
  ["game.zip", ["--name-encoding", "gbk"], /--name-encoding does not apply/],
  ["game.gff", ["--volume-size", "1MB"], /--volume-size does not apply/],
  ["game.gff", ["--max-files", "many"], /whole number/],
])("-o %s %j is wrong usage, and writes nothing", async (name, flags, message) => {
  const folder = await folderOf("a.png");
  expect(await cartouche("pack", folder, "-o", join(folder, name), ...flags)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(await readdir(folder)).toEqual(["a.png"]);
});

test("an --exclude that repeats the folder's own path is refused, with a glob that works", async () => {
  const folder = await temporaryFolder(["a", "drafts/b"].map((path) => [path, ""]));
  const pack = (glob: string) => cartouche("pack", folder, "-o", join(folder, "a.cart"), "--exclude", glob);
  expect((await pack(join(folder, "drafts"))).stderr).toMatch(/^error: .*leaves nothing out.*write ".\/drafts"\n$/);
  expect(await pack("./drafts")).toMatchObject({ stderr: "", stdout: expect.stringMatching(/^Packed 1 file,/) });
});

test("a store that a game has open for writing is not replaced", async () => {
  const output = join(await temporaryFolder(), "saves.gff");
  await cartouche("pack", await folderOf("old.sav"), "-o", output);
  const store = await fileStore(output);
  const refused = await cartouche("pack", await folderOf("new.sav"), "-o", output);
  await store.close();
  expect(refused.status).toBe(1);
  expect(await pathsIn(output)).toEqual(["old.sav"]);
  await cartouche("pack", await folderOf("new.sav"), "-o", output);
  expect(await pathsIn(output)).toEqual(["new.sav"]);
});

test.each(["cart", "gff", "zip"])("a .%s may have a name of 245 bytes", async (extension) => {
  const output = join(await temporaryFolder(), `.${extension}`.padStart(245, "a"));
  expect(await cartouche("pack", await folderOf("a.txt"), "-o", output)).toMatchObject({ status: 0, stderr: "" });
  expect(await pathsIn(output)).toEqual(["a.txt"]);
});

test("--previous warns at a first release, and then gathers what changed in a file that check accepts", async () => {
  const site = await temporaryFolder();
  const output = join(site, "game.cart");
  const pack = async (files) => cartouche("pack", await temporaryFolder(files), "-o", output, "--previous", output);
  expect(await pack(gameFiles())).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*previous/) });
  expect(await pack([...gameFiles(), ["new.png", noise(5000, "new")]])).toMatchObject({
    stdout: expect.stringMatching(/kB\)\nGathered what changed into .*game\.update1\.cart \(5\.03 kB\)\n$/),
    stderr: "",
  });
  expect(await cartouche("check", site)).toMatchObject({ status: 0 });
  expect(await cartouche("pack", site, "-o", "a.zip", "--previous", output)).toMatchObject({ status: 2 });
});

test("--loose copies files beside the pack, under the folder's name, in place of packing them", async () => {
  const [folder, output] = [await folderOf("a.png", "ui/logo.png", "ui/logo.psd", "page.css"), await temporaryFolder()];
  const globs = ["--include", "*.png", "--exclude", "*.psd", "--loose", "ui", "--loose", "*.css", "--loose", "fnots"];
  const { status, stderr } = await cartouche("pack", folder, "-o", join(output, "game.cart"), ...globs);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('"fnots" takes no file') });
  expect(await pathsIn(join(output, "game.cart"))).toEqual(["a.png"]);
  const copies = join(output, basename(folder));
  expect(Object.keys(await treeOf(copies)).sort()).toEqual(["page.css", "ui/logo.png"]);
  expect(await readFile(join(copies, "ui/logo.png"), "utf8")).toBe("ui/logo.png");
});

test.each(["game.cart", "art/game.cart", "linked/game.cart"])("packing to %s copies no loose file", async (output) => {
  const root = await folderOf("art/a.png", "art/logo.png", "linked/index.html");
  await symlink(join(root, "art"), join(root, "linked/art"));
  const { ino } = await stat(join(root, "art/logo.png"));
  const { status } = await cartouche("pack", join(root, "art"), "-o", join(root, output), "--loose", "logo.png");
  expect(status).toBe(0);
  expect(await stat(join(root, "art/logo.png"))).toMatchObject({ ino });
  for (const path of ["logo.png", "art/art", "linked/logo.png"]) await expect(stat(join(root, path))).rejects.toThrow();
});

test.each([
  ["art", "art/out/game.cart", "a.png"],
  ["art/art", "game.cart", "art/a.png"],
])("packing %s to %s, --loose %s is refused, and nothing is written", async (folder, output, glob) => {
  const root = await folderOf("art/a.png", "art/art/a.png", "art/art/art/a.png", "art/art/b.png");
  const before = await treeOf(root);
  const { status, stderr } = await cartouche("pack", join(root, folder), "-o", join(root, output), "--loose", glob);
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining("among the assets")]);
  expect(await treeOf(root)).toEqual(before);
});

test("a link out of the folder is left out and named, unless --follow-links", async () => {
  const root = await folderOf("art/a.png", "private/contract.pdf");
  await symlink(join(root, "private"), join(root, "art/more"));
  const args = ["pack", join(root, "art"), "-o", join(root, "game.cart")];
  expect(await cartouche(...args)).toMatchObject({ status: 0, stderr: expect.stringContaining('Left out "more"') });
  expect(await pathsIn(join(root, "game.cart"))).toEqual(["a.png"]);
  expect(await cartouche(...args, "--follow-links")).toMatchObject({ status: 0, stderr: "" });
  expect(await pathsIn(join(root, "game.cart"))).toEqual(["a.png", "more/contract.pdf"]);
});
