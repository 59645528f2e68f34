import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildCart } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { openFolder, writeCart } from "@cartouche/archive/node";
import { buildZip } from "@cartouche/archive/zip";
import { letters, noise } from "@cartouche/testing";
import { startHost, temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";

const PAGE = ["index.html", '<script>openCart("data/game.cart")</script>'];
const ATLAS = JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: "Hero.png" } });

async function check(...args) {
  const { status, stdout } = await cartouche("check", "--json", ...args);
  return { status, ...JSON.parse(stdout) };
}

async function zipOf(folder) {
  const path = join(await temporaryFolder(), "game.zip");
  await writeFile(path, await buildZip(filesOf(await openFolder(folder))));
  return path;
}

/** A game whose pack has three volumes of data. */
async function gameInVolumes(...files) {
  const folder = await temporaryFolder([PAGE]);
  const pack = join(folder, "data/game.cart");
  await writeCart(pack, [["theme.ogg", noise(390_000)], ...files], { volumeBytes: 140_000 });
  return { folder, pack };
}

test("a sound game passes on every host", async () => {
  const { folder } = await gameInVolumes(["sheet.json", ATLAS], ["Hero.png", ""]);
  const { status, stdout, stderr } = await cartouche("check", folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/: 5 files, 39\d kB, 1 pack\n/);
  expect(stdout.match(/^.*(?=: OK$)/gm)).toEqual([
    "itch.io",
    "CrazyGames",
    "YouTube Playables",
    "Cloudflare Pages",
    "Names, packs, maps and atlases",
  ]);
});

test("a page for a site of its own fails YouTube's rule on URLs only if that host is asked for", async () => {
  const page = '<link rel="icon" href="/favicon.png"><script src="https://cdn.test/a.js"></script><script src="/b.js">';
  const folder = await temporaryFolder([["index.html", page]]);
  const { status, findings } = await check(folder);
  expect([status, new Set(findings.map(({ code }) => code))]).toEqual([0, new Set(["absolute-url"])]);
  expect((await check(folder, "--target", "youtube-playables")).status).toBe(1);
});

test("a broken limit is told with its figure and remedy, and counts only for its own host", async () => {
  const zip = join(await temporaryFolder(), "game.zip");
  await writeFile(zip, await buildZip([PAGE, ...Array.from({ length: 1000 }, (_, i) => [`${i}.png`, ""])]));
  const { status, stdout, stderr } = await cartouche("check", zip);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "error: Found 1 fault\n" });
  expect(stdout).toMatch(
    /^itch.io:\n {2}fault: There are 1,001 files, and the limit is 1,000\n.*wrap.*--target itch$/m,
  );
  expect(await check(zip, "--target", "crazygames")).toMatchObject({ status: 0, ok: true, findings: [] });
  expect(await check(zip, "--target", "itch")).toMatchObject({
    status: 1,
    ok: false,
    fileCount: 1001,
    targets: ["itch"],
    findings: [{ severity: "fault", code: "file-count", target: "itch", figure: 1001, limit: 1000 }],
  });
});

test("the faults in a pack are found from the folder, its ZIP, the pack and its URL", async () => {
  const { folder, pack } = await gameInVolumes(["sheet.json", ATLAS], ["hero.png", ""], ["a b", ""], ["A B", ""]);
  const host = await startHost({ folder });
  onTestFinished(() => host.close());
  for (const input of [folder, await zipOf(folder), pack, `${host.url}data/game.cart?v=2`]) {
    const pack = expect.stringMatching(/game\.cart$/);
    expect(await check(input)).toMatchObject({
      status: 1,
      findings: [
        { code: "case-clash", pack, paths: ["A B", "a b"] },
        { code: "wrong-case", pack, paths: ["Hero.png", "sheet.json"] },
      ],
    });
  }
});

test.each([
  ["missing", "game.2.cart", (path) => rm(path)],
  ["cut short", "game.3.cart", async (path) => writeFile(path, (await readFile(path)).subarray(0, -1))],
  ["damaged", "game.1.cart", async (path) => writeFile(path, (await readFile(path)).fill(0, 999, 1100))],
])("a volume that is %s is named", async (_, name, spoil) => {
  const { folder, pack } = await gameInVolumes();
  await spoil(join(folder, "data", name));
  for (const input of [folder, await zipOf(folder), pack]) {
    const findings = [{ code: "bad-pack", message: expect.stringContaining(name) }];
    expect(await check(input)).toMatchObject({ status: 1, findings });
  }
});

test("volumes without their first, and a .cart that is none, are faults", async () => {
  const { folder, pack } = await gameInVolumes();
  await rm(pack);
  await writeFile(join(folder, "lfs.cart"), "version 1\noid sha256:0\n");
  const { findings } = await check(folder);
  expect(findings.map(({ code, paths }) => `${code} ${paths}`)).toEqual(
    ["data/game.1", "data/game.2", "data/game.3", "lfs"].map((name) => `bad-pack ${name}.cart`),
  );
});

test("a pack is found under another extension, and other data is left alone", async () => {
  const folder = await temporaryFolder([
    PAGE,
    ["assets.bin", await buildCart([["cave.tmx", "<map"]])],
    ["model.bin", noise(5000)],
    ["zeros.bin", new Uint8Array(5000)],
    ["words.dat", gzipSync(letters(5000))],
    ["empty.dat", ""],
  ]);
  expect(await check(folder)).toMatchObject({ packs: ["assets.bin"], findings: [{ code: "bad-map" }] });
});

test("a loose atlas without its sheet is a fault among assets, and a warning in a built game", async () => {
  const assets = await check(await temporaryFolder([["sheet.json", ATLAS]]), "--target", "cloudflare-pages");
  expect(assets).toMatchObject({ status: 1, findings: [{ severity: "fault", code: "missing-file" }] });
  const game = await check(await temporaryFolder([PAGE, ["sheet.json", ATLAS]]));
  expect(game).toMatchObject({ status: 0, findings: [{ severity: "warning", code: "missing-file" }] });
});

test("a file's name cannot write to the terminal", async () => {
  const zip = join(await temporaryFolder(), "game.zip");
  await writeFile(zip, await buildZip([PAGE, ["\x1b[2J.png", ""]]));
  expect((await cartouche("check", zip)).stdout).toContain('"\\u001b[2J.png"');
});

test("an unknown target is wrong usage, and a missing game is bad input", async () => {
  const folder = await temporaryFolder();
  expect(await cartouche("check", folder, "--target", "steam")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("crazygames"),
  });
  const { status, stderr } = await cartouche("check", join(folder, "dist"));
  expect([status, stderr]).toEqual([1, expect.stringContaining("dist")]);
});

test("Git LFS pointers are a warning of pack's, and a fault", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 18000\n`;
  const folder = await temporaryFolder([
    ["a.tmx", pointer],
    ["b.ogg", pointer],
    ["c.txt", letters(200)],
  ]);
  const pack = join(await temporaryFolder(), "game.cart");
  expect((await cartouche("pack", folder, "-o", pack)).stderr).toContain('"a.tmx" and "b.ogg" are Git LFS pointers');
  const findings = [{ code: "lfs-pointer", paths: ["a.tmx", "b.ogg"] }];
  expect(await check(pack)).toMatchObject({ status: 1, findings });
});

test("a finding is waived by its code, and by the file that is missing or all those that name it", async () => {
  const { pack } = await gameInVolumes(["ui/a.json", ATLAS], ["ui/b.json", ATLAS]);
  for (const waiver of ["missing-file", "missing-file:ui/Hero.png", "missing-file:ui/*.json"]) {
    expect(await check(pack, "--waive", waiver)).toMatchObject({
      status: 0,
      findings: [],
      waived: [{ code: "missing-file" }],
    });
  }
  for (const waiver of ["wrong-case", "missing-file:ui/a.json"]) {
    const stderr = expect.stringContaining("covers no finding");
    expect(await cartouche("check", pack, "--waive", waiver)).toMatchObject({ status: 1, stderr });
  }
  expect((await cartouche("check", pack, "--waive", "missing")).stderr).toContain("must start with one of");
});

test("files of no known kind are listed only in JSON, but not pictures, sounds or packs", async () => {
  const { folder } = await gameInVolumes(["levels.yaml", ""], ["sheet.json", ATLAS], ["Hero.png", ""]);
  expect((await check(folder)).notLookedInto).toEqual([{ path: "levels.yaml", pack: "data/game.cart" }]);
  expect((await cartouche("check", folder)).stdout).not.toContain("levels.yaml");
});

test.each([
  ["by its name", { "js/main.js": 'openCart(new URL("../game-0123abcd.cart", import.meta.url))' }, []],
  ["by a name that is put together", { "main.js": 'openCart(name + ".cart")' }, []],
  ["by nothing", { "main.js": 'shop.cart = []; load("hero.png")', "main.js.map": "game-0123abcd.cart" }, ["fault"]],
  [
    "only in a comment and a preload",
    { "a.html": "<!-- game-0123abcd.cart --><link href=game-0123abcd.cart>" },
    ["fault"],
  ],
  [
    "only by its early script",
    { "a.html": '<script src="game-0123abcd.cart.js"></script>', "game-0123abcd.cart.js": '"game-0123abcd.cart"' },
    ["fault"],
  ],
  ["in a later release", { "main.js": '"game-4567abcd.cart"', "game-4567abcd.cart": await buildCart([]) }, ["warning"]],
])("a game's pack that is opened %s", async (_, files, severities) => {
  const pack = ["game-0123abcd.cart", await buildCart([["hero.png", ""]])];
  const folder = await temporaryFolder([["index.html", ""], pack, ...Object.entries(files)]);
  const findings = severities.map((severity) => ({ severity, code: "unused-pack", paths: [pack[0]] }));
  for (const game of [folder, await zipOf(folder)]) expect(await check(game)).toMatchObject({ findings });
});
