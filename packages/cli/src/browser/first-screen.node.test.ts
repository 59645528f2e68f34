import { encode } from "jpeg-js";
import { expect, test } from "vitest";
import { FRAME_HEIGHT, FRAME_WIDTH } from "./film.ts";
import { FirstScreenFinder, STEADY_MS } from "./first-screen.ts";

/** A drawing is a list of grey rectangles. */
const box = (left, top, width, height, shade = 255) => [{ left: Math.floor(left), top, width, height, shade }];
const chance = (i, seed) => (Math.abs(Math.sin(i * 127.1 + seed * 74.7)) * 43758.5) % 1;
const tiles = (left, top, width, height, size, shadeOf) =>
  Array.from({ length: (width / size) * (height / size) }, (_, i) =>
    box(left + ((i * size) % width), top + size * Math.floor((i * size) / width), size, size, shadeOf(i)),
  ).flat();
const words = (left, top, width, height, seed) =>
  tiles(left, top, width, height, 4, (i) => 255 * Math.round(chance(i, seed))).filter(({ shade }) => shade > 0);
const bar = (share) => box(100, 150, 4 + Math.floor(120 * Math.min(1, share)), 6);
const art = (left = 0) => tiles(left, 0, 640, 200, 20, (i) => 40 + 100 * chance(i, 9));
const LOGO = words(60, 40, 200, 40, 1);
const MENU = words(130, 110, 60, 12, 2);

/** Films a scene at five frames a second, and asks as a visit does: from when the last load has settled. */
async function firstScreenOf(scene, { loadedMs = 0, patienceMs = 12_000, canvases = [], slowdown = 1 } = {}) {
  const frames = [];
  const finder = new FirstScreenFinder(frames, (ms) => ms / slowdown);
  for (let ms = 0; ; ms += 200) {
    const data = Buffer.alloc(FRAME_WIDTH * FRAME_HEIGHT * 4);
    const offset = (x, y) => 4 * (y * FRAME_WIDTH + Math.max(0, Math.min(FRAME_WIDTH, x)));
    for (const { left, top, width, height, shade } of scene(ms).filter(Boolean).flat()) {
      for (let y = top; y < top + height; y++) data.fill(Math.round(shade), offset(left, y), offset(left + width, y));
    }
    if (!frames.at(-1)?.data.equals(data)) {
      const { data: jpeg } = encode({ data, width: FRAME_WIDTH, height: FRAME_HEIGHT }, 70);
      frames.push({ ms: ms * slowdown, jpeg, data });
    }
    if (ms <= loadedMs + STEADY_MS) continue;
    const isFinal = ms > loadedMs + patienceMs;
    const found = await finder.find({ nowMs: ms * slowdown, loadedMs, canvases, isFinal });
    if (found || isFinal) return found?.ms;
  }
}

const afterBar = (title) => (ms) => (ms < 2000 ? [bar(ms / 2000)] : title(ms - 2000));

test.each([
  ["stands still", () => [LOGO, MENU]],
  ["blinks", (ms) => [LOGO, ms % 1200 < 600 && MENU]],
  ["has clouds that drift", (ms) => [words(Math.floor(ms / 600), 4, 88, 24, 3), LOGO]],
  ["scrolls", (ms) => [art(-ms / 40), LOGO]],
  ["is all noise", (ms) => [tiles(0, 0, 320, 200, 8, (i) => 255 * chance(i, ms))]],
  ["builds up", (ms) => [LOGO, box(ms / 20, 180, 12, 12), ms > 1500 && MENU]],
  ["has a bar of its own for a download", (ms) => [LOGO, MENU, ms < 3000 && bar(ms / 3000)]],
])("a title that %s begins when the loading bar ends", async (_, title) => {
  expect(await firstScreenOf(afterBar(title), { loadedMs: 1800 })).toBe(2000);
});

test("downloads that go on behind a title do not move it", async () => {
  const scene = afterBar((ms) => [LOGO, ms % 1200 < 600 && MENU]);
  expect(await firstScreenOf(scene, { loadedMs: 7000 })).toBe(2000);
});

test("a splash and the blank behind it are passed over", async () => {
  const scene = (ms) => (ms < 3600 ? [words(60, 40, 200, 40, 7)] : ms < 4600 ? [] : [LOGO]);
  expect(await firstScreenOf(scene)).toBe(4600);
});

test("a loading screen with the title's own picture and logo is not the title", async () => {
  expect(await firstScreenOf((ms) => [art(), LOGO, ms < 3000 ? bar(ms / 3000) : MENU])).toBe(3000);
  expect(await firstScreenOf((ms) => [art(), ms >= 3000 && MENU])).toBe(3000);
});

test("a title that fades in counts from when it can be made out", async () => {
  const fade = (ms) => [LOGO.map((part) => ({ ...part, shade: 255 * Math.min(1, ms / 1000) }))];
  expect(await firstScreenOf(afterBar(fade))).toBe(2200);
});

test("a slide show begins with its first slide", async () => {
  const slides = afterBar((ms) => [words(60, 40, 200, 40, Math.floor(ms / 3000))]);
  expect(await firstScreenOf(slides, { loadedMs: 1800 })).toBe(2000);
});

test("on a slow machine, a splash is given the time that the game takes over it", async () => {
  const scene = (ms) => (ms < 3000 ? [words(60, 40, 200, 40, 7)] : [LOGO]);
  expect(await firstScreenOf(scene, { slowdown: 4 })).toBe(12_000);
});

test("a blank canvas and a bar that never ends are no screen, but one line of text is", async () => {
  const canvas = box(40, 20, 240, 160);
  const canvases = [{ left: 40 / 320, right: 280 / 320, top: 20 / 200, bottom: 180 / 200 }];
  expect(await firstScreenOf(() => [canvas], { canvases, patienceMs: 6000 })).toBeUndefined();
  expect(await firstScreenOf((ms) => [bar(ms / 1000)], { patienceMs: 6000 })).toBeUndefined();
  expect(await firstScreenOf((ms) => [ms >= 600 && words(60, 90, 200, 8, 4)])).toBe(600);
});
