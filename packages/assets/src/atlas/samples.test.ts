import { hasSamples, listSamples, readSample, readSampleJson } from "@cartouche/testing";
import { expect, test } from "vitest";
import { isAtlas, parseAtlas, sheetPaths } from "./index.ts";

interface Expected {
  image: string;
  frames: { name: string; duration?: number; colorRectOffset?: unknown }[];
  tags?: unknown[];
  animations?: Record<string, string[]>;
}

const paths = listSamples(/^atlas\/.*\.expected\.json$/).map((path) => path.replace(".expected.json", ""));
const sheets = listSamples(/^atlas\/.*\.png$/);

test.skipIf(!hasSamples).each(hasSamples ? paths : ["samples"])("%s is read as its tool meant it", async (path) => {
  const bytes = await readSample(path);
  const expected = await readSampleJson<Expected>(`${path}.expected.json`);
  const atlas = parseAtlas(bytes);

  expect(isAtlas(bytes)).toBe(true);
  expect([...atlas.frames.values()].map(({ sheet, pivot, borders, padding, ...frame }) => frame)).toEqual(
    expected.frames.map(({ duration, colorRectOffset, ...frame }) => ({ ...frame, durationMs: duration })),
  );
  expect(atlas.tags).toMatchObject(expected.tags ?? []);
  expect(Object.fromEntries(atlas.animations)).toEqual(expected.animations ?? {});
  expect(sheetPaths(atlas, path, (sheet) => sheets.includes(sheet))).toEqual([path.replace(/[^/]*$/, expected.image)]);
});
