import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder, usePages } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { painting, picture, wav } from "../testing/media.ts";
import { optimized } from "../testing/optimized.ts";

const newPage = usePages();

test("the review shows the worst picture first, at its worst spot, and plays each sound before and after", async () => {
  const roughCorner = (x, y, grain) => (x >= 160 && y >= 80 ? [grain, 99, 200 - (grain >> 1), 255] : [x, y, 9, 255]);
  const files = {
    "<img>&.png": await painting().png({ compressionLevel: 0 }).toBuffer(),
    "rough.png": await picture(240, 160, roughCorner).png({ compressionLevel: 0 }).toBuffer(),
    "broken.png": "no picture",
    "long.wav": wav({ rate: 22_050, count: 6 * 22_050, silentUpTo: 999 }),
    "hum.wav": wav({ count: 22_050, wave: (at) => 0.5 * Math.cos((Math.PI * at) / 105) }),
  };
  const review = join(await temporaryFolder(), "new/review.html");
  await optimized(files, { mode: "lossy", review });
  const page = await newPage();
  await page.setContent(await readFile(review, "utf8"));

  const names = await page.$$eval("h3", (titles) => titles.map((title) => title.firstChild.textContent.trim()));
  expect(names).toEqual(["rough.png", "<img>&.png", "long.wav", "hum.wav"]);
  const [, x, y] = (await page.textContent("figcaption")).match(/worst at (\d+), (\d+)/);
  expect([x >= 160, y >= 80]).toEqual([true, true]);
  const spots = await page.$$eval("img", (images) => images.map(({ src, naturalWidth }) => naturalWidth && src));
  expect(new Set(spots.filter(Boolean)).size).toBe(6);
  const durations = () => page.$$eval("audio", (players) => players.map(({ duration }) => duration));
  await expect.poll(durations).toEqual([4, 4, 0.5, 0.5, 1, 1]);
  expect(await page.textContent("table")).toMatch(/broken.png.*Left alone: it does not decode/);
});
