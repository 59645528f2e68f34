import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { expectSameBytes, readFixture } from "@cartouche/testing";
import { expect, test, vi } from "vitest";
import { serveProject } from "./testing/dev-server.ts";

const fixture = async (name) => openCart(await readFixture(`packages/optimize/testdata/${name}.cart`));
const [FIRST, SECOND] = ["pictures/rgba.png", "pictures/srgb-gamma.png"];

test.each([
  ["originals", undefined],
  ["lossy", true],
])("development serves the %s files if preview is %s, also after an edit", async (name, preview) => {
  const [originals, expected] = [await fixture("originals"), await fixture(name)];
  const optimize = { mode: "lossy", preview, cacheFolder: "cache" };
  const { root, open } = await serveProject({ "game/assets/hero.png": await originals.read(FIRST) }, { optimize });
  const assets = await open();
  expectSameBytes(await assets.read("hero.png"), await expected.read(FIRST));

  await writeFile(join(root, "game/assets/hero.png"), await originals.read(SECOND));
  await vi.waitFor(() => expect(assets.stat("hero.png").size).toBe(expected.stat(SECOND).size), { timeout: 30_000 });
  expectSameBytes(await assets.read("hero.png", { offset: 5 }), await expected.read(SECOND, { offset: 5 }));
});
