import { deflateSync } from "node:zlib";
import { crc32 } from "@cartouche/archive/internal";
import { expectSameBytes } from "@cartouche/testing";
import sharp from "sharp";
import { expect, test } from "vitest";
import { painting, picture, withChunk } from "../testing/media.ts";
import { optimized } from "../testing/optimized.ts";

const pixels = (bytes) => sharp(bytes).toColourspace("srgb").ensureAlpha().raw().toBuffer();
const png = (image = painting()) => image.png({ compressionLevel: 0 }).toBuffer();
const SRGB_PRIMARIES = [31_270, 32_900, 64_000, 33_000, 30_000, 60_000, 15_000, 6000];
const withGammaAndPrimaries = (bytes) => withChunk(withChunk(bytes, "gAMA", [45_455]), "cHRM", SRGB_PRIMARIES);

test("exact keeps every pixel of every kind of PNG, also where it is clear", async () => {
  const files = {
    "rgba.png": await png(),
    "rgb.PNG": await png(painting().removeAlpha()),
    "grey.png": await png(painting().toColourspace("b-w")),
    "indexed.png": await painting().png({ palette: true, compressionLevel: 0 }).toBuffer(),
    "interlaced.png": await painting().png({ progressive: true, compressionLevel: 0 }).toBuffer(),
    "srgb-profile.png": await png(painting().withIccProfile("srgb")),
    "srgb-gamma.png": withChunk(await png(), "gAMA", [45_455]),
    "srgb-thrice.png": withChunk(withGammaAndPrimaries(await png()), "sRGB", Buffer.of(0)),
  };
  const { archive, results } = await optimized(files, { mode: "exact" });
  for (const [path, original] of Object.entries(files)) {
    const converted = await archive.read(path);
    expect([path, results[path], (await sharp(converted).metadata()).format]).toEqual([path, "exact", "webp"]);
    expectSameBytes(await pixels(converted), await pixels(original), path);
  }
});

test("lossy reaches the floor that is set, and keeps alpha", async () => {
  const files = { "a.png": await png(), "b.jpg": await painting().jpeg({ quality: 100 }).toBuffer() };
  const sizes = [];
  for (const floorDb of [undefined, 43, 80]) {
    const { archive, results } = await optimized(files, { mode: "lossy", floorDb });
    const [before, after] = [await pixels(files["a.png"]), await pixels(await archive.read("a.png"))];
    const errors = [...before].flatMap((value, i) =>
      i % 4 < 3 && before[i | 3] === 255 ? (value - after[i]) ** 2 : [],
    );
    const meanError = errors.reduce((a, b) => a + b) / errors.length;
    expect(10 * Math.log10(255 ** 2 / meanError)).toBeGreaterThan(floorDb ?? 33);
    expect(after.filter((_, i) => i % 4 === 3)).toEqual(before.filter((_, i) => i % 4 === 3));
    if (floorDb === 80) expect(results).toEqual({ "a.png": "exact", "b.jpg": "no-gain" });
    else expect(results["a.png"]).toBe("lossy");
    sizes.push(archive.stat("a.png").size);
  }
  expect(new Set(sizes).size).toBe(3);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
});

/** The largest root mean square error of any channel in any square of 8 by 8. */
function worstErrorOf(before, after, width) {
  const squares = new Map();
  for (const [i, value] of before.entries()) {
    const key = `${((i >> 2) % width) >> 3} ${((i >> 2) / width) >> 3} ${i % 4}`;
    squares.set(key, (squares.get(key) ?? 0) + (value - after[i]) ** 2);
  }
  return Math.sqrt(Math.max(...squares.values()) / 64);
}

const calm = (x, y, grain) => [90 + (x >> 2) + (grain & 7), 120 + (y >> 2) + ((grain >> 3) & 7), 150, 255];

test.each([
  ["thin red strokes", (x, y) => x < 8 && y < 4 && x % 3 === 0 && [255, 0, 0, 255]],
  ["strokes that differ in blue alone", (x, y) => x < 16 && y < 8 && x % 2 === 0 && [95, 125, 250, 255]],
  ["strokes that are nearly clear", (x, y) => x < 16 && y < 8 && [x % 2 ? 255 : 0, 0, x % 2 ? 0 : 255, 1]],
  ["one green pixel", (x, y) => x === 77 && y === 50 && [0, 255, 0, 255]],
])("a calm ground does not hide the damage to %s", async (_, detail) => {
  const original = await png(picture(192, 128, (x, y, grain) => detail(x, y) || calm(x, y, grain)));
  const { archive } = await optimized({ "title.png": original }, { mode: "lossy" });
  const [before, after] = [await pixels(original), await pixels(await archive.read("title.png"))];
  expect(worstErrorOf(before, after, 192)).toBeLessThanOrEqual(255 / 10 ** (33 / 20));
  const maxError = before.reduce((max, value, i) => Math.max(max, Math.abs(value - after[i])), 0);
  expect(maxError).toBeLessThanOrEqual(22);
  expect(archive.report[0]).toMatchObject({ result: "lossy", maxError });
});

test("lossy keeps the colour of each clear pixel, whether it is bled or black", async () => {
  const isClear = (x, y) => Math.hypot(x - 30, y - 30) > 25;
  const disc = (hidden) => png(picture(64, 64, (x, y, grain) => (isClear(x, y) ? hidden(x, y) : calm(x, y, grain))));
  const files = { "bled.png": await disc((x, y) => [90 + x, y, 150, 0]), "black.png": await disc(() => [0, 0, 0, 0]) };
  const { archive, results } = await optimized(files, { mode: "lossy" });
  const hidden = async (bytes) => (await pixels(bytes)).filter((_, i, all) => all[i | 3] === 0);
  for (const [path, original] of Object.entries(files)) {
    expect(results[path]).toBe("lossy");
    expectSameBytes(await hidden(await archive.read(path)), await hidden(original), path);
  }
});

test.each(["exact", "lossy"])(
  "%s leaves a file with more than pixels alone, but not for an editor's notes",
  async (mode) => {
    const [plain, jpeg] = [await png(), await painting().jpeg({ quality: 100, progressive: true }).toBuffer()];
    const withText = (type, ...parts) => withChunk(plain, type, Buffer.concat(parts.map((part) => Buffer.from(part))));
    const withSegment = (marker, text) =>
      Buffer.concat([
        jpeg.subarray(0, 2),
        Buffer.of(0xff, marker, 0, text.length + 2),
        Buffer.from(text),
        jpeg.subarray(2),
      ]);
    const lastChunk = withChunk(plain, "lvLs", [7]).subarray(33, 49);
    const kept = {
      "private.png": [withChunk(plain, "npTc", [1, 2]), '"npTc" chunk'],
      "private-last.png": [Buffer.concat([plain.subarray(0, -12), lastChunk, plain.subarray(-12)]), '"lvLs" chunk'],
      "card.png": [withText("tEXt", "hitbox\x001,2,3,4"), '"hitbox"'],
      "json.png": [withText("iTXt", 'Comment\0\0\0en\0\0{"level":1}'), '"Comment"'],
      "byond.png": [withText("zTXt", "Description\0\0", deflateSync("# BEGIN DMI")), '"Description"'],
      "zipped.png": [Buffer.concat([plain, Buffer.from("PK\x03\x04")]), "4 bytes after its end"],
      "twins.jpg": [Buffer.concat([jpeg, jpeg]), `${jpeg.length} bytes after its end`],
      "stereo.jpg": [withSegment(0xe2, "MPF\0"), "a second picture"],
      "private.jpg": [withSegment(0xe9, "mask"), "APP9"],
    };
    const noted = {
      "gimp.png": withText("tEXt", "Comment\0Created with GIMP"),
      "photoshop.png": withText("iTXt", "XML:com.adobe.xmp\0\0\0\0\0<?xpacket?>"),
      "fireworks.png": withChunk(plain, "mkBF", [0]),
      "padded.png": Buffer.concat([plain, Buffer.alloc(2)]),
      "thumbnail.jpg": withSegment(0xed, "Photoshop 3.0\0").fill(Buffer.of(0xff, 0xd9), 16, 18),
    };
    const files = { ...noted, ...Object.fromEntries(Object.entries(kept).map(([path, [bytes]]) => [path, bytes])) };
    const { archive, results } = await optimized(files, { mode });
    for (const [path, [bytes, reason]] of Object.entries(kept)) {
      expect(results[path], path).toContain(reason);
      expectSameBytes(await archive.read(path), bytes, path);
    }
    for (const path of Object.keys(noted)) expect(results[path], path).toMatch(/^(exact|lossy|no-gain)$/);
  },
);

test("lossy spares data and pixel art, as their pixels, their names or other files show them", async () => {
  const plain = await png();
  const normal = (x, y, grain) => {
    const [u, v] = [(x - 32 + (grain & 3)) / 60, (y - 32 + (grain >> 6)) / 60];
    return [...[u, v, Math.sqrt(1 - u * u - v * v)].map((value) => Math.round(127.5 * (value + 1))), 255];
  };
  const spared = {
    "wall.png": await png(picture(64, 64, normal)),
    "mask.png": await png(picture(64, 64, (x, y, grain) => [...Array(3).fill(2 * x + y + (grain & 7)), 255])),
    "ramp.png": await png(picture(1024, 2, (x, _, grain) => [x >> 2, 90 + (grain & 7), 40 + (grain >> 5), 255])),
    "sprite.png": await png(picture(64, 64, (_x, _y, grain) => [200 + (grain & 7), 50, 40 + (grain >> 6), 255])),
    "fonts/titleMsdf.png": plain,
    "fonts/page one.png": plain,
    "fonts/body.png": plain,
    "keyed.png": plain,
    "track/height.png": plain,
    "tiles/listed.png": plain,
  };
  const others = {
    "fonts/a.fnt": '<font><page file="page one.png"/><distanceField fieldType="msdf"/></font>',
    "fonts/body.json": '{ "atlas": { "type": "msdf", "distanceRange": 4 } }',
    "maps/a.tsx": '<tileset><image source="../keyed.png" trans="ff00ff"/></tileset>',
    "button_normal.png": plain,
    "salute.png": plain,
    "raw/skipped.png": plain,
  };
  const options = { mode: "lossy", floorDb: 0, exact: ["tiles"], untouched: ["raw"] };
  const { archive, results } = await optimized({ ...spared, ...others }, options);
  expect(results).toEqual({
    ...Object.fromEntries(Object.keys(spared).map((path) => [path, "exact"])),
    "button_normal.png": "lossy",
    "salute.png": "lossy",
  });
  expectSameBytes(await archive.read("raw/skipped.png"), plain);
});

test("a picture that does not decode, or that would change, keeps its bytes and says why", async () => {
  const plain = await png();
  const claiming = (width, height) => {
    const forged = Buffer.from(plain);
    forged.writeUInt32BE(width, 16);
    forged.writeUInt32BE(height, 20);
    forged.writeUInt32BE(crc32(forged.subarray(12, 29)), 29);
    return forged;
  };
  const cases = {
    "empty.png": [Buffer.alloc(0), "is empty"],
    "text.png": [Buffer.from("version https://git-lfs"), "does not decode"],
    "cut.png": [plain.subarray(0, 5000), "does not decode"],
    "wide.png": [claiming(16_384, 1), "WebP ends at 16383"],
    "huge.png": [claiming(16_000, 16_000), "the limit is"],
    "animated.png": [withChunk(plain, "acTL", [2, 0]), "animated"],
    "linear.png": [withChunk(plain, "gAMA", [100_000]), "gAMA"],
    "linear-in-firefox.png": [withChunk(withChunk(plain, "gAMA", [100_000]), "sRGB", Buffer.of(0)), "gAMA"],
    "bad-profile.png": [withChunk(withChunk(plain, "gAMA", [100_000]), "iCCP", Buffer.from("a\0\0bad")), "gAMA"],
    "imagemagick.png": [withGammaAndPrimaries(plain), "gAMA and cHRM"],
    "primaries.png": [withChunk(plain, "cHRM", [31_270, 32_900, 68_000, 32_000, 26_500, 69_000, 15_000, 6000]), "cHRM"],
    "hdr.png": [withChunk(plain, "cICP", Buffer.of(9, 16, 0, 1)), "cICP"],
    "p3.png": [await png(painting().withIccProfile("p3")), "profile"],
    "deep.png": [await png(painting().toColourspace("rgb16")), "16 bits"],
    "turned.jpg": [await painting().withMetadata({ orientation: 6 }).jpeg({ quality: 100 }).toBuffer(), "EXIF"],
    "turned.png": [await png(painting().withMetadata({ orientation: 3 })), "EXIF"],
    "print.jpg": [await painting().toColourspace("cmyk").jpeg().toBuffer(), "CMYK"],
    "already.png": [await painting().webp({ lossless: true }).toBuffer(), "no-gain"],
  };
  const files = Object.fromEntries(Object.entries(cases).map(([path, [bytes]]) => [path, bytes]));
  const { archive, results } = await optimized(files, { mode: "lossy" });
  for (const [path, [bytes, reason]] of Object.entries(cases)) {
    expect(results[path], path).toContain(reason);
    expectSameBytes(await archive.read(path), bytes, path);
  }
});
