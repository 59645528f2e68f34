import { expect, test } from "vitest";
import { checkHost } from "./check-host.ts";

const MiB = 2 ** 20;
const many = (count, size = 1) => Array.from({ length: count }, (_, i) => ({ path: `${i}.png`, size }));
const check = (target, files, rest = {}) => checkHost({ files, packs: [], ...rest }, target);
const faults = (target, files) => check(target, files).filter(({ severity }) => severity === "fault");

/** Files of 10 MB at most that come to exactly this much. */
const filling = (bytes) => [...many(Math.floor(bytes / 1e7), 1e7), { path: "rest", size: bytes % 1e7 }];
const single = (size) => [{ path: "a", size }];
const named = (length) => [{ path: `🐍/${"a".repeat(length - 2)}`, size: 1 }];

test.each([
  ["itch", "file-count", 1000, many],
  ["itch", "file-size", 200e6, single],
  ["itch", "total-size", 500e6, filling],
  ["itch", "path-length", 240, named],
  ["crazygames", "file-count", 1500, many],
  ["crazygames", "total-size", 250e6, filling],
  ["youtube-playables", "file-count", 8000, many],
  ["youtube-playables", "file-size", 30 * MiB - 1, single],
  ["youtube-playables", "total-size", 250 * MiB - 1, filling],
  ["cloudflare-pages", "file-count", 20_000, many],
  ["cloudflare-pages", "file-size", 25 * MiB, single],
])("on %s, %s passes at %d and fails one above", (target, code, limit, filesOf) => {
  expect(faults(target, filesOf(limit))).toEqual([]);
  expect(faults(target, filesOf(limit + 1))).toMatchObject([{ code, target, figure: limit + 1, limit }]);
});

test("a size is given in the host's unit, and in full", () => {
  expect(faults("youtube-playables", single(30 * MiB))[0].message).toBe(
    '"a" has 30.0 MiB (31,457,280 bytes), and the limit for one file is under 30 MiB',
  );
  expect(faults("itch", single(210e6))[0].message).toMatch(/210.0 MB .* is 200 MB$/);
});

test("too many volumes call for larger ones, not for a pack", () => {
  const packs = [{ path: "game.cart", volumeBytes: Array(1001).fill(1) }];
  expect(check("itch", many(1001), { packs })[0].remedy).toContain("--volume-size");
  expect(check("itch", many(1001))[0].remedy).toContain("cartouche wrap");
});

test("names with other characters make one finding, which lists them all", () => {
  const bad = ["a b.png", "ui/+30s.png", "é.png", "my art/a.png", "@2x.png"];
  const files = [...bad, "ui/Fine_name-1.png"].map((path) => ({ path, size: 1 }));
  expect(check("youtube-playables", files)).toMatchObject([{ paths: bad, message: expect.stringContaining("2 more") }]);
  expect(check("itch", files)).toEqual([]);
});

test("a game that is larger than the first download gets a warning, since it may load less", () => {
  expect(check("crazygames", filling(50e6))).toEqual([]);
  expect(check("crazygames", filling(50e6 + 1))).toMatchObject([{ severity: "warning", code: "first-download" }]);
});

test("large volumes get a warning only where Range is ignored", () => {
  const packs = (bytes) => ({ packs: [{ path: "game.cart", volumeBytes: [10, bytes] }] });
  expect(check("cloudflare-pages", [], packs(MiB))).toEqual([]);
  expect(check("cloudflare-pages", [], packs(MiB + 1))).toMatchObject([{ severity: "warning", code: "ignores-range" }]);
  expect(check("youtube-playables", [], packs(40 * MiB))).toEqual([]);
});

test("a portal needs index.html at the top, with relative URLs", () => {
  const nested = [{ path: "dist/index.html", size: 1 }];
  expect(check("itch", nested, { page: null })).toMatchObject([{ code: "no-index", paths: ["dist/index.html"] }]);
  const page = '<script src="/assets/a.js"></script><script src="//cdn.test/b.js"></script><link href="./c.css">';
  expect(check("itch", [], { page })).toMatchObject([{ code: "absolute-url", paths: ["/assets/a.js"] }]);
  expect(check("cloudflare-pages", [], { page })).toEqual([]);
});

test("a URL from the root is found in a minified page and in <base>, but not in a comment or a link", () => {
  const page = '<BASE HREF="/"><script src=/a.js></script><!-- <script src="/old.js"> --><a href="/privacy">';
  expect(check("itch", [], { page })).toMatchObject([{ code: "absolute-url", paths: ["/", "/a.js"] }]);
});

test("an icon from the root is nothing to a portal's frame, and is never blamed on a bundler's base", () => {
  const page = '<link rel="icon" href="/favicon.png"><script type="module" src="./a.js"></script>';
  expect(check("itch", [], { page })).toEqual([]);
  const remedy = expect.stringMatching(/^Use relative URLs, such as "\.\/favicon\.png"/);
  expect(check("youtube-playables", [], { page })).toMatchObject([{ severity: "fault", code: "absolute-url", remedy }]);
  expect(check("itch", [], { page: '<script type="module" src="/a.js"></script>' })[0].remedy).toContain("base");
});

const SDK = '<script src="https://www.youtube.com/game_api/v1"></script>';
const onYouTube = (page) => check("youtube-playables", [], { page }).map((found) => `${found.severity} ${found.code}`);

test("YouTube takes nothing from another site but its SDK and Google's fonts", () => {
  expect(onYouTube(`${SDK}<script src="https://cdn.test/phaser.js"></script>`)).toEqual(["fault absolute-url"]);
  const fonts = '<link rel="stylesheet" href="https://fonts.googleapis.com/css2">';
  const unloaded = `<link rel="canonical" href="https://a.test/"><script>html = '<img src="/a.png">'</script>`;
  expect(onYouTube(SDK + fonts + unloaded)).toEqual([]);
});

test("YouTube's SDK must come before any code", () => {
  const game = '<script src="game.js"></script>';
  expect(onYouTube(`<!-- ${game} --><script type="importmap">{}</script>${SDK}${game}`)).toEqual([]);
  for (const page of [game + SDK, `<script>start()</script>${SDK}`, SDK.replace("src", "async src") + game]) {
    expect(onYouTube(page)).toEqual(["fault sdk-order"]);
    expect(check("itch", [], { page })).toEqual([]);
  }
});
