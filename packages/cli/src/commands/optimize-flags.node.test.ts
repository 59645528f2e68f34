import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { expectSameBytes, readFixture } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche } from "../testing/cartouche.ts";

const fixture = async (name) => openCart(await readFixture(`packages/optimize/testdata/${name}.cart`));

test("pack converts as its flags say, sums it up, and makes a pack that passes check", async () => {
  const [originals, exact, lossy] = await Promise.all(["originals", "exact", "lossy"].map(fixture));
  const expected = {
    "pictures/rgba.png": lossy,
    "pictures/srgb-gamma.png": exact,
    "pictures/grey.png": originals,
    "sounds/22050.wav": lossy,
    "sounds/11000.wav": exact,
  };
  const files = await Promise.all(Object.keys(expected).map(async (path) => [path, await originals.read(path)]));
  const [folder, out] = [await temporaryFolder([...files, ["broken.png", "no picture"]]), await temporaryFolder()];
  const [pack, cache] = [join(out, "game.cart"), join(out, "cache")];
  const flags = "--optimize lossy --exact *gamma.png --exact 11000.wav --untouched grey.png --flac";
  const { stdout, status } = await cartouche("pack", folder, "-o", pack, "--cache-folder", cache, ...flags.split(" "));

  expect([status, ...stdout.split("\n").slice(0, 4)]).toEqual([
    0,
    expect.stringMatching(/^Optimised 5 files: 46.1 kB to 1\d.\d kB$/),
    expect.stringMatching(/^ {2}2 lossy: 25.6 kB to /),
    expect.stringMatching(/^ {2}2 exact: 20.5 kB to /),
    expect.stringMatching(/^ {2}Left "broken.png" alone: it does not decode/),
  ]);
  const cart = await openCart(await readFile(pack));
  for (const [path, source] of Object.entries(expected))
    expectSameBytes(await cart.read(path), await source.read(path), path);
  expect(await readdir(cache)).toHaveLength(5);
  expect((await cartouche("check", pack)).stdout).not.toMatch(/pictures|sounds/);
});

test("a picture stays exact though the file that calls it data is loose", async () => {
  const picture = await (await fixture("originals")).read("pictures/rgba.png");
  const files = Object.entries({ "a.png": picture, "b.png": picture, "hero.atlas": "a.png\npma: true" });
  const [folder, out] = [await temporaryFolder(files), await temporaryFolder()];
  const flags = ["--optimize", "lossy", "--cache-folder", join(out, "cache"), "--loose", "*.atlas"];
  expect((await cartouche("pack", folder, "-o", join(out, "game.cart"), ...flags)).stdout).toMatch(/1 lossy.*1 exact/s);
});

test("a glob that spares no file is warned of, and a cache among the assets is refused", async () => {
  const [folder, out] = [await temporaryFolder([["tiles/a.txt", "a"]]), await temporaryFolder()];
  const pack = (...flags) => cartouche("pack", folder, "-o", join(out, "game.cart"), "--optimize", "lossy", ...flags);
  const { stderr } = await pack("--exact", "assets/tiles", "--exact", "tiles", "--untouched", "*.pgn");
  expect(stderr).toMatch(/^warning: The exact glob "assets\/tiles" .*\nwarning: The untouched glob "\*.pgn" .*\n$/);

  const cache = ["--cache-folder", join(folder, ".cache")];
  expect(await pack(...cache)).toMatchObject({ status: 1, stderr: expect.stringContaining("among the assets") });
  expect(await pack(...cache, "--exclude", ".cache")).toMatchObject({ status: 0 });
});

test("--review writes its page and says where, but not among the assets", async () => {
  const picture = await (await fixture("originals")).read("pictures/rgba.png");
  const [folder, out] = [await temporaryFolder([["hero.png", picture]]), await temporaryFolder()];
  const flags = ["-o", join(out, "game.cart"), "--optimize", "lossy", "--cache-folder", join(out, "cache"), "--review"];
  expect((await cartouche("pack", folder, ...flags, join(out, "review.html"), "--floor-db", "42.5")).stdout).toContain(
    "review.html",
  );
  expect(await readFile(join(out, "review.html"), "utf8")).toMatch(/<h3>hero.png.*worst part 4[2-9]/);
  expect((await cartouche("pack", folder, ...flags, join(folder, "review.html"))).stderr).toContain("among the assets");
});

test.each([
  [["--optimize", "exact", "--cache-folder", ""], "Give a path"],
  [["--optimize", "best"], "exact, lossy"],
  [["--floor-db", "30"], "--floor-db does nothing without --optimize"],
  [["--optimize", "lossy", "--floor-db", "33,5"], "such as 33 or 37.5"],
])("%j is bad usage", async (flags, message) => {
  const folder = await temporaryFolder();
  const { status, stderr } = await cartouche("pack", folder, "-o", join(folder, "game.cart"), ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
