import { expect, test } from "vitest";
import { CELL, pictureOf, png } from "../testing/pixels.ts";
import { type DrawFrameOptions, drawFrame, drawNineSlice } from "./index.ts";

/** By how far the picture is turned. */
const SHEETS = { 0: "bbbb/brgb/byw.", 90: "bbb/byr/bwg/b.b", 180: "bbbb/b.wy/bbgr", 270: "bbb/bb./bgw/bry" };
const TURNS = [0, 90, 180, 270] as const;

/** The picture `.rgb/.yw./....`, trimmed, and stored a cell into its sheet. */
async function sprite(degrees: keyof typeof SHEETS) {
  const image = await createImageBitmap(new Blob([await png(SHEETS[degrees])]));
  const turn = { rotated: degrees % 180 > 0, ...(degrees > 90 && { rotationDegrees: degrees }) };
  const [width, height] = turn.rotated ? [2 * CELL, 3 * CELL] : [3 * CELL, 2 * CELL];
  const source = { sourceWidth: 4 * CELL, sourceHeight: 3 * CELL, offsetX: CELL, offsetY: 0 };
  return { name: "", sheet: 0, image, x: CELL, y: CELL, width, height, ...turn, ...source };
}

const cases: [DrawFrameOptions, string][] = [
  [{}, ".rgb/.yw./...."],
  [{ flipX: true }, "bgr./.wy./...."],
  [{ flipY: true }, "..../.yw./.rgb"],
  [{ flipX: true, flipY: true }, "..../.wy./bgr."],
  [{ width: 8 * CELL }, "..rrggbb/..yyww../........"],
  [{ flipX: true, height: 6 * CELL }, "bgr./bgr./.wy./.wy./..../...."],
];

test.each(TURNS.flatMap((degrees) => cases.map((rest) => [degrees, ...rest] as const)))(
  "a trimmed frame turned by %d° with %j is drawn as its source picture",
  async (degrees, options, picture) => {
    const context = new OffscreenCanvas(options.width ?? 4 * CELL, options.height ?? 3 * CELL).getContext("2d")!;
    context.imageSmoothingEnabled = false;
    context.translate(-30, -50);
    drawFrame(context, await sprite(degrees), 30, 50, options);
    expect(pictureOf(context.canvas)).toBe(picture);
    expect(context.getTransform()).toEqual(new DOMMatrix().translate(-30, -50));
  },
);

test.each(TURNS)(
  "a nine-slice that is trimmed and turned by %d° stretches only between its borders",
  async (degrees) => {
    const context = new OffscreenCanvas(7 * CELL, 4 * CELL).getContext("2d")!;
    context.imageSmoothingEnabled = false;
    const borders = { left: 2 * CELL, top: CELL, right: CELL, bottom: CELL };
    drawNineSlice(context, { ...(await sprite(degrees)), borders }, CELL, 0, 6 * CELL, 4 * CELL);
    expect(pictureOf(context.canvas)).toBe("..rgggb/..ywww./..ywww./.......");
  },
);

test("a frame's padding neither shows nor shifts the art", async () => {
  const context = new OffscreenCanvas(4 * CELL, 6 * CELL).getContext("2d")!;
  const image = await createImageBitmap(new Blob([await png("bbbbb/brgbb/byw.b/bbbbb")]));
  const padded = { ...(await sprite(0)), image, x: 0, y: 0, width: 5 * CELL, height: 4 * CELL, padding: CELL };
  drawFrame(context, padded, 0, 0);
  drawNineSlice(context, padded, 0, 3 * CELL, 4 * CELL, 3 * CELL);
  expect(pictureOf(context.canvas)).toBe(".rgb/.yw./..../.rgb/.yw./....");
});

test("the corners of a nine-slice shrink where they do not fit", async () => {
  const context = new OffscreenCanvas(3 * CELL, CELL).getContext("2d")!;
  const image = await createImageBitmap(new Blob([await png("rrwgg/rrwgg")]));
  const [width, height] = [image.width, image.height];
  const whole = { image, x: 0, y: 0, width, height, sourceWidth: width, sourceHeight: height, offsetX: 0 };
  const borders = { left: 2 * CELL, top: 0, right: 2 * CELL, bottom: 0 };
  drawNineSlice(context, { ...(await sprite(0)), ...whole, borders }, 0, 0, 2 * CELL, CELL);
  expect(pictureOf(context.canvas)).toBe("rg.");
});

test("a nine-slice whose borders meet has no hole", async () => {
  const context = new OffscreenCanvas(6 * CELL, 3 * CELL).getContext("2d")!;
  context.imageSmoothingEnabled = false;
  const borders = { left: 2 * CELL, top: 0, right: 2 * CELL, bottom: 0 };
  drawNineSlice(context, { ...(await sprite(0)), borders }, 0, 0, 6 * CELL, 3 * CELL);
  expect(pictureOf(context.canvas)).toBe(".rgggb/.ywww./......");
});
