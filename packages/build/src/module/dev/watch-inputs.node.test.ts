import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { packFolder } from "../../pipeline/pack-folder.ts";
import { watchInputs } from "./watch-inputs.ts";

test("neither packing into the watched folder nor an excluded file is a change, but a loose one is", async () => {
  const root = await temporaryFolder([["a.bin", noise(300_000, 1)]]);
  const output = join(root, "out/game.cart");
  const options = { exclude: ["*.psd"], loose: ["*.css"], types: join(root, "names.ts"), volumeBytes: 140_000 };
  const [onChange, onLast] = [vi.fn(), vi.fn()];
  onTestFinished(watchInputs(root, output, options, onChange));
  onTestFinished(watchInputs(root, output, { include: ["last.psd"] }, onLast));

  await packFolder(root, output, options);
  await writeFile(join(root, "last.psd"), "");
  await expect.poll(() => onLast.mock.calls).not.toEqual([]);
  expect(onChange).not.toHaveBeenCalled();
  await writeFile(join(root, "b.css"), "");
  await expect.poll(() => onChange.mock.calls).not.toEqual([]);
});
