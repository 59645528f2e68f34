import { expectSameBytes, noise } from "@cartouche/testing";
import { expect, test } from "vitest";
import { wav, withWavChunks } from "../testing/media.ts";
import { optimized } from "../testing/optimized.ts";
import { convertSound } from "./convert-sound.ts";
import { decodeMp3 } from "./decode-mp3.ts";
import { decodeWav } from "./decode-wav.ts";
import { encodeMp3 } from "./encode-mp3.ts";
import { isJoinKept } from "./loops.ts";

const toFlac = (bytes) => convertSound(bytes, { kind: "sound", formats: ["flac"] });

test("a WAV is converted by lossy, and by exact only with flac", async () => {
  const files = { "a.wav": wav(), "listed.wav": wav(), "b.ogg": noise(9000) };
  const resultsOf = async (options) => (await optimized(files, options)).results;
  expect(await resultsOf({ mode: "exact" })).toEqual({});
  expect(await resultsOf({ mode: "lossy", exact: ["listed.wav"] })).toEqual({ "a.wav": "lossy" });
  expect(await resultsOf({ mode: "lossy", exact: ["listed.wav"], flac: true })).toEqual({
    "a.wav": "lossy",
    "listed.wav": "exact",
  });
});

// A result is exact only once libFLAC has decoded it to the same samples.
test.each([
  { channels: 2 },
  { bits: 8, rate: 11_025 },
  { bits: 24, channels: 2, rate: 96_000 },
  { count: 4096 + 1 },
  { count: 4096 + 16 },
  { count: 135 * 4096, silentUpTo: 129 * 4096 + 5 },
])("FLAC keeps every sample of %j", async (format) => {
  expect(await toFlac(wav(format))).toMatchObject({ result: "exact" });
});

test("FLAC keeps full-scale noise and square waves beside an ordinary sound", async () => {
  const file = wav({ channels: 2, count: 40_000 });
  file.set(noise(4 * 4096), 44);
  for (let i = 0; i < 2 * 4096; i++)
    file.writeInt16LE((i >> 6) % 2 === i % 2 ? 32_767 : -32_768, 44 + 4 * 4096 + 2 * i);
  expect(await toFlac(file)).toMatchObject({ result: "exact" });
});

test("chunks before the samples, and a length that was never filled in, change nothing", async () => {
  const plain = wav();
  const withList = Buffer.concat([plain.subarray(0, 36), Buffer.from("LIST\x03\0\0\0abc\0"), plain.subarray(36)]);
  const piped = Buffer.from(plain).fill(0xff, 40, 44);
  for (const file of [withList, piped]) expectSameBytes((await toFlac(file)).bytes, (await toFlac(plain)).bytes);
});

test("a sound that does not decode, or is compressed already, keeps its bytes", async () => {
  const cases = {
    "empty.wav": [Buffer.alloc(0), "is empty"],
    "page.wav": [Buffer.from("<!doctype html>"), "does not start as a WAV"],
    "cut.wav": [wav().subarray(0, 999), "cut short"],
    "no-data.wav": [wav().subarray(0, 36), 'no "data" chunk'],
    "no-rate.wav": [wav({ rate: 0 }), "at 0 Hz"],
    "not-a-number.wav": [wav({ format: 3, bits: 32 }).fill(0xff, 44, 48), "not a number"],
    "surround.wav": [wav({ channels: 6 }), "6 channels"],
    "adpcm.wav": [wav({ format: 2 }), "no-gain"],
    "vorbis.wav": [Buffer.from("OggS and so on"), "no-gain"],
    "no-samples.wav": [wav({ count: 0 }), "no-gain"],
    "click.wav": [wav({ count: 3 }), "no-gain"],
  };
  const files = Object.fromEntries(Object.entries(cases).map(([path, [bytes]]) => [path, bytes]));
  const { archive, results } = await optimized(files, { mode: "lossy" });
  for (const [path, [bytes, reason]] of Object.entries(cases)) {
    expect(results[path], path).toContain(reason);
    expectSameBytes(await archive.read(path), bytes, path);
  }
});

/** A hum that fits its length exactly, and is far from zero where it joins. */
const loop = (rate, channels, count) =>
  wav({ rate, channels, count, wave: (at, channel) => 0.6 * Math.cos(channel + (2 * Math.PI * 20 * at) / count) });

test.each([
  [48_000, 1, 24_000],
  [44_100, 2, 10_001],
  [22_050, 1, 7777],
  [16_000, 2, 9000],
])("a loop at %i Hz in %i channels keeps its join, its length and its loudness", async (rate, channels, count) => {
  const file = loop(rate, channels, count);
  const { archive, results } = await optimized({ "hum.wav": file }, { mode: "lossy" });
  expect(results).toEqual({ "hum.wav": "lossy" });
  const [before, after] = [decodeWav(file), await decodeMp3(await archive.read("hum.wav"), channels)];
  for (const [channel, samples] of after.channels.entries()) {
    expect(samples.length).toBe(count);
    expect(Math.max(...samples.map((sample, at) => Math.abs(sample - before.channels[channel][at])))).toBeLessThan(
      0.02,
    );
  }
});

test.each([44_100, 37_800, 96_000])("at %i Hz, the check of a join tells a click from none", async (rate) => {
  const sound = decodeWav(loop(rate, 1, 20_000));
  const isKept = async (isLoop) => isJoinKept(sound, await decodeMp3(await encodeMp3(sound, { isLoop }), 1));
  expect([await isKept(false), await isKept(true)]).toEqual([false, true]);
});

test("a loop whose join MP3 cannot keep stays exact, as FLAC if that is allowed", async () => {
  // The whistle around its join is above what MP3 keeps.
  const wave = (at) => 0.3 * Math.cos(at / (20 / Math.PI)) + (at < 99 || at > 8900 ? 0.1 * (-1) ** at : 0);
  const files = { "a.wav": wav({ wave }) };
  expect((await optimized(files, { mode: "lossy" })).results["a.wav"]).toContain("would click");
  expect((await optimized(files, { mode: "lossy", flac: true })).results["a.wav"]).toBe("exact");
});

const counting = (offset, count) => Buffer.alloc(offset + 4 + 24 * count).fill(count, offset, offset + 1);

test.each([{ mode: "lossy" }, { mode: "exact", flac: true }])(
  "with %j, loop points, cues and unknown chunks keep a sound as it is, and editors' notes do not",
  async (options) => {
    const converted = options.mode;
    const cases = {
      "sampler.wav": [{ smpl: counting(28, 1) }, "loop points"],
      "marked.wav": [{ "cue ": counting(0, 1) }, "cues"],
      "marked-in-logic.wav": [{ "cue ": counting(0, 2), LIST: "adtllablTempo: 120.0" }, "cues"],
      "tagged.wav": [{ LIST: "INFOICMTLOOPSTART=4410" }, "mark a loop"],
      "tagged-in-utf-16.wav": [{ "id3 ": Buffer.from("TXXXLoopStart", "utf16le") }, "mark a loop"],
      "lip-sync.wav": [{ VDAT: "phonemes" }, '"VDAT" chunk'],
      "no-loops.wav": [{ smpl: counting(28, 0), "cue ": counting(0, 0), LIST: "INFOISFTFL Studio" }, converted],
      "logic.wav": [{ "cue ": counting(0, 1), LIST: "adtllablTempo: 120.0", bext: "Logic", LGWV: "1" }, converted],
    };
    const files = Object.entries(cases).map(([path, [chunks]]) => [path, withWavChunks(wav(), chunks)]);
    const { archive, results } = await optimized(Object.fromEntries(files), options);
    for (const [path, bytes] of files) {
      expect(results[path], path).toContain(cases[path][1]);
      if (cases[path][1] !== converted) expectSameBytes(await archive.read(path), bytes, path);
    }
  },
);
