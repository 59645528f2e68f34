import { existsSync } from "node:fs";
import { mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { temporaryFolder } from "@cartouche/testing/node";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cartouche } from "../testing/cartouche.ts";
import { noise, treeOf } from "../testing/files.ts";

// These tests need no browser, so they are given none.
beforeEach(() => void vi.stubEnv("CARTOUCHE_CHROMIUM", "/no/such/browser"));
afterEach(() => void vi.unstubAllEnvs());

const PAGE = '<!doctype html><meta charset="utf-8"><script src="main.js"></script>';

async function setUp(files = {}, start = {}) {
  const game = { "index.html": PAGE, "main.js": "", "art/title.png": noise(100, 1), ...files };
  const scenes = { scenes: [{ name: "start", start: true, files: ["art/title.png"], ...start }] };
  const root = await temporaryFolder([
    ...Object.entries(game).map(([path, content]) => [`game/${path}`, content]),
    ["scenes.json", JSON.stringify(scenes)],
  ]);
  const at = (path) => join(root, path);
  const wrap = (output = "out", ...flags) =>
    cartouche("wrap", at("game"), "-o", at(output), "--scenes", at("scenes.json"), ...flags);
  const text = (path) => readFile(at(path), "utf8");
  async function packed() {
    const { pack } = JSON.parse(await text("out/game.cart.json"));
    const { stdout } = await cartouche("ls", at(`out/${pack}`), "--json");
    return JSON.parse(stdout).map(({ path }) => path);
  }
  return { at, wrap, text, packed };
}

const many = (count, pathOf) => Object.fromEntries(Array.from({ length: count }, (_, i) => [pathOf(i), `${i}`]));

test("every file stays where it was, the input is untouched, and only what can gain is packed", async () => {
  const { at, wrap, packed } = await setUp(
    {
      "style.css": "body { background: url(art/back.png) }",
      "art/back.png": "back",
      "art/later.png": "later",
      "music.ogg": noise(300_000, 2),
      "theme.ogg": "theme",
      CNAME: "example.com",
    },
    { streamed: ["theme.ogg"] },
  );
  const before = await treeOf(at("game"));
  const { status, stderr } = await wrap();
  expect([status, stderr]).toEqual([0, expect.stringContaining("the result is not checked")]);
  expect(await treeOf(at("game"))).toEqual(before);
  expect(await treeOf(at("out"))).toMatchObject({ ...before, "index.html": expect.anything() });
  expect(await packed()).toEqual(["art/later.png", "art/title.png"]);
});

test("what is added to a page is within 36 KB, gzipped", async () => {
  const { wrap, text } = await setUp();
  expect((await wrap()).status).toBe(0);
  const [page, script] = [await text("out/index.html"), await text("out/cartouche.js")];
  expect(gzipSync(page).length + gzipSync(script).length).toBeLessThan(36_000);
  expect(page + script).toMatch(/^[\0-\x7f]+$/);
});

test("without a browser or scenes, it says how to get one and how to do without", async () => {
  const { at } = await setUp();
  const { status, stderr } = await cartouche("wrap", at("game"), "-o", at("out"));
  expect([status, existsSync(at("out"))]).toEqual([1, false]);
  expect(stderr).toMatch(/Install Chrome.*cartouche record/s);
});

test("it replaces its own files in a folder, and leaves the user's", async () => {
  const { at, wrap, text } = await setUp({ "old/a.txt": "old" });
  await wrap();
  await writeFile(at("out/notes.txt"), "mine");
  await rm(at("game/old"), { recursive: true });
  expect((await wrap()).status).toBe(0);
  const paths = Object.keys(await treeOf(at("out")));
  expect(paths.filter((path) => path.endsWith(".cart"))).toHaveLength(1);
  expect([existsSync(at("out/old")), await text("out/notes.txt")]).toEqual([false, "mine"]);

  await writeFile(at("game/notes.txt"), "the game's");
  expect((await wrap()).stderr).toContain('"notes.txt" in the way');
  expect(await text("out/notes.txt")).toBe("mine");
});

test("it refuses an output that is not its own, or that would change the game", async () => {
  const { at, wrap } = await setUp();
  await mkdir(at("full"));
  await Promise.all(["full/a.txt", "other.zip", "file"].map((path) => writeFile(at(path), "mine")));
  await symlink(at("game"), at("link"));
  const before = await treeOf(at("."));
  for (const output of ["full", "other.zip", "file"]) expect((await wrap(output)).stderr).toContain("did not make it");
  for (const output of ["game", "game/fast", "game/a.zip", "link/fast", "."]) {
    expect((await wrap(output)).stderr).toContain("lie in one another");
  }
  expect(await treeOf(at("."))).toEqual(before);
});

test("a ZIP has the same files as a folder, and is replaced by the next run", async () => {
  const { at, wrap } = await setUp();
  for (const output of ["out", "game.zip", "game.zip"]) expect((await wrap(output)).status).toBe(0);
  await cartouche("extract", at("game.zip"), "-o", at("unzipped"));
  expect(await treeOf(at("unzipped"))).toEqual(await treeOf(at("out")));
});

test("--previous takes the folder of the last release, even if that is the output", async () => {
  const { at, wrap } = await setUp({ "art/same.png": noise(200_000, 3) });
  await wrap();
  await writeFile(at("game/art/title.png"), noise(100, 2));
  expect((await wrap("out", "--previous", at("out"))).status).toBe(0);
  expect(Object.keys(await treeOf(at("out")))).toContainEqual(expect.stringMatching(/\.update1\.cart$/));
});

test("a game that is wrapped already is told so", async () => {
  const { at, wrap } = await setUp();
  await wrap();
  const { status, stderr } = await cartouche("wrap", at("out"), "-o", at("again"));
  expect([status, stderr]).toEqual([1, expect.stringContaining("is wrapped already")]);
});

test("an engine with one big file is copied unchanged", async () => {
  const { at } = await setUp({ "index.pck": noise(500_000, 1), "index.wasm": noise(900_000, 2) });
  const { stdout } = await cartouche("wrap", at("game"), "-o", at("out"));
  expect(stdout).toContain('"index.pck", so a pack gains nothing');
  expect(await treeOf(at("out"))).toEqual({ ...(await treeOf(at("game"))), "cartouche-wrap.json": expect.anything() });
});

test("a game with nothing to pack is copied unchanged", async () => {
  const { wrap, text } = await setUp();
  expect((await wrap("out", "--loose", "art")).stdout).toContain("a pack gains nothing");
  expect(await text("out/index.html")).toBe(PAGE);
});

test("a name keeps its spelling of an accent, through a second run too", async () => {
  const path = "é/é.ogg".normalize("NFD");
  const { at, wrap } = await setUp({ [path]: noise(300_000, 1) });
  for (let run = 0; run < 2; run++) expect((await wrap()).status).toBe(0);
  expect(Object.keys(await treeOf(at("out"))).filter((name) => name.endsWith(".ogg"))).toEqual([path]);
});

test("secrets do not ship, loose or packed", async () => {
  const { at, wrap, packed } = await setUp({ ".env": "TOKEN=1", ".nojekyll": "" });
  await wrap();
  expect([existsSync(at("out/.env")), existsSync(at("out/.nojekyll"))]).toEqual([false, true]);
  expect(await packed()).toEqual(["art/title.png"]);
});

test("the key of --sign is looked for in the files that stay loose too", async () => {
  const { at, wrap, text } = await setUp();
  await cartouche("keygen", "signing", "-o", at("studio"));
  await writeFile(at("game/main.js"), `const key = "${(await text("studio.key")).trim().split("-").at(-1)}"`);
  const { status, stderr } = await wrap("out", "--sign", at("studio.key"));
  expect([status, stderr]).toEqual([1, expect.stringContaining('"main.js" holds a private signing key')]);
  expect(existsSync(at("out/main.js"))).toBe(false);
});

test("--target takes out no more than the host needs, safest first, and never what markup names", async () => {
  const { at, wrap, text, packed } = await setUp({
    ...many(20, (i) => `art/${i}.png`),
    ...many(500, (i) => `maps/${i}.json`),
    ...many(500, (i) => `odd/${i}.xyz`),
    "index.html": `${PAGE}<img srcset="maps/0.json 1x, maps/1.json 2x"><p style="background:url('maps/2.json')">`,
    "main.js": 'document.body.innerHTML = "<img src=\\"maps/3.json\\">"',
    "css/a.css": '@import "../maps/4.json"; a { b: url(/my-game/maps/5.json?v=1#x) }',
    ...many(10, (i) => `levels/${i}.json`),
  });
  const { stdout } = await wrap("out", "--target", "itch");
  const left = await treeOf(at("out"));
  const { onlyInPack } = JSON.parse(await text("out/cartouche-wrap.json"));
  expect(Object.keys(left)).toHaveLength(1000);
  expect(onlyInPack.slice(0, 31).map((path) => path.split("/")[0])).toEqual([
    ...Array(21).fill("art"),
    ...Array(10).fill("levels"),
  ]);
  expect(await packed()).toEqual(expect.arrayContaining(onlyInPack));
  for (let i = 0; i < 6; i++) expect(left).toHaveProperty([`maps/${i}.json`]);
  expect(stdout).toMatch(/Took out \d+ files to fit itch.io.*"art\/\*.png".*would miss it/s);
});

test("--target takes out the names that a host refuses, and fails if that is not enough", async () => {
  const { at, wrap } = await setUp({ "art/a b.png": "a" });
  expect((await wrap("out", "--target", "youtube-playables")).status).toBe(0);
  expect([existsSync(at("out/art/a b.png")), existsSync(at("out/art/title.png"))]).toEqual([false, true]);
  await writeFile(at("game/a b.js"), "");
  expect((await wrap("no", "--target", "youtube-playables")).stderr).toMatch(/does not fit YouTube.*"a b.js"/s);
  expect(existsSync(at("no"))).toBe(false);
});

test("a page keeps every byte of its own, and a piece of markup gets no script", async () => {
  const page = Buffer.from(
    "\xef\xbb\xbf<!DOCTYPE html>\r\n<!-- <script> --><title>\xe9</title><SCRIPT>1</SCRIPT>",
    "latin1",
  );
  const piece = "<div><script>1</script></div>";
  const { at, wrap, text } = await setUp({ "sub/two.html": page, "piece.html": piece });
  await wrap();
  const edited = await readFile(at("out/sub/two.html"), "latin1");
  const tag = /(?<=<\/title>)<script src="\.\.\/cartouche\.js\?v=\w+"><\/script>/;
  expect(edited.split(tag)).toHaveLength(2);
  expect(edited.replace(tag, "")).toBe(page.toString("latin1"));
  expect(await text("out/piece.html")).toBe(piece);
});

test("the encoding is still named within a page's first 1,024 bytes", async () => {
  const { wrap, text } = await setUp({ "index.html": '<script src="main.js"></script><meta charset="shift_jis">' });
  await wrap();
  expect((await text("out/index.html")).slice(0, 1024)).toMatch(/<meta charset="shift_jis"><script>/);
});

test.for([
  ['<base href="art/">', '<base href="art/"><script src="../cartouche.js'],
  ['<base href="/">', '<script src="./cartouche.js'],
  ['<base href="/my-game/">', '<script src="./cartouche.js'],
  ['<base href="https://cdn.example.com/a/">', /<script src="\.\/cartouche\.js[^<]*<\/script><base/],
  ['<script src="https://www.youtube.com/game_api/v1"></script>', /game_api.*cartouche\.js.*main\.js/s],
])("the script finds its place beside %s", async ([tag, expected]) => {
  const { wrap, text } = await setUp({ "index.html": `<!doctype html>${tag}<script src="main.js"></script>` });
  await wrap();
  expect((await text("out/index.html")).replace(" data-start", "").replace(/<script>.*?<\/script>/s, "")).toMatch(
    expected,
  );
});

test.for([
  ["default-src * blob: data:", "default-src * blob: data:"],
  ["script-src 'nonce-abc'", /'nonce-abc'">.*nonce="abc"/],
  ["default-src 'none'; script-src 'self'", "default-src 'none'; script-src 'self'; connect-src 'self'\""],
  ["default-src 'self'", "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:\""],
  ["script-src 'sha256-abc'", /'sha256-abc' '(sha256-[^']+)'">.*integrity="\1"/],
])("the policy %s gains only what the pack needs", async ([policy, expected]) => {
  const meta = `<meta http-equiv="content-security-policy" content="${policy}">`;
  const { wrap, text } = await setUp({ "index.html": `<!doctype html>${meta}<script src="main.js"></script>` });
  await wrap();
  expect(await text("out/index.html")).toMatch(expected);
  expect(await text("out/index.html")).not.toContain("<script>");
});
