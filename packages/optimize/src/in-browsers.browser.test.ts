import { openCart } from "@cartouche/archive";
import { expectSameBytes, readFixture } from "@cartouche/testing";
import { expect, test } from "vitest";

const fixture = async (name) => openCart(await readFixture(`packages/optimize/testdata/${name}.cart`));
const [originals, exact, lossy] = await Promise.all(["originals", "exact", "lossy"].map(fixture));
const pathsIn = (folder) => Array.from(originals.list(folder), ({ path }) => path);

/** Through WebGL, since a 2D canvas premultiplies, and so hides the colour of clear pixels. */
async function pixelsOf(archive, path) {
  const bitmap = await createImageBitmap(new Blob([await archive.read(path)]), { premultiplyAlpha: "none" });
  const gl = document.createElement("canvas").getContext("webgl");
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
  gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.getExtension("WEBGL_lose_context").loseContext();
  return pixels;
}

async function samplesOf(archive, path) {
  const rate = Number(path.match(/\d+/)[0]);
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData((await archive.read(path)).buffer);
  return sound.getChannelData(sound.numberOfChannels - 1);
}

const errorOf = (a, b) => Math.sqrt(a.reduce((sum, value, i) => sum + (value - (b[i] ?? 0)) ** 2, 0) / a.length);

test.each(pathsIn("pictures"))("%s has the same pixels when exact, and the same alpha when lossy", async (path) => {
  const original = await pixelsOf(originals, path);
  expect(new Set(original).size).toBeGreaterThan(16);
  expectSameBytes(await pixelsOf(exact, path), original);
  const alpha = (pixels) => pixels.filter((_, i) => i % 4 === 3);
  expectSameBytes(alpha(await pixelsOf(lossy, path)), alpha(original));
});

test.each(pathsIn("sounds"))("%s starts and ends where it did, so it loops without a gap", async (path) => {
  const original = await samplesOf(originals, path);
  for (const [archive, maxError] of [
    [exact, 0.005],
    [lossy, 0.05],
  ]) {
    const converted = await samplesOf(archive, path);
    expect(Math.abs(converted.length - original.length)).toBeLessThanOrEqual(1);
    expect(errorOf(original, converted)).toBeLessThan(maxError);
  }
});

test("a loop that is not at zero where it joins has no click there", async () => {
  const path = "sounds/48000-loop.wav";
  const [original, converted] = [await samplesOf(originals, path), await samplesOf(lossy, path)];
  expect(lossy.stat(path).size).toBeLessThan(originals.stat(path).size / 2);
  expect(Math.abs(original[0])).toBeGreaterThan(0.4);
  for (let at = -240; at < 240; at++) expect(Math.abs(converted.at(at) - original.at(at))).toBeLessThan(0.03);
});
