import { readFixture } from "@cartouche/testing";
import { expect, test } from "vitest";
import { describeStream } from "./describe-stream.ts";

async function describeFile(name: string) {
  const bytes = await readFixture(`packages/build/testdata/sounds/${name}`);
  return describeStream(bytes, bytes.length);
}

test.each(["lame.mp3", "mpeg-2.mp3"])("%s lasts as long as the tone that ffmpeg encoded", async (name) => {
  expect(await describeFile(name)).toEqual({ type: "audio/mpeg", seconds: 0.3125, skippedSeconds: expect.any(Number) });
});

test("WebM names its codecs, and other formats are left to be fetched whole", async () => {
  expect(await Promise.all(["opus.webm", "loop.ogg", "aac.m4a", "8-bit.wav"].map(describeFile))).toEqual([
    { type: 'audio/webm; codecs="opus"' },
    ...Array(3).fill(undefined),
  ]);
});
