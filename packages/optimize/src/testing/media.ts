import { crc32 } from "@cartouche/archive/internal";
import { noise } from "@cartouche/testing";
import sharp from "sharp";

type Paint = (x: number, y: number, grain: number) => number[];

/** A picture of RGBA pixels. `grain` is seeded noise from 0 to 255. */
export function picture(width: number, height: number, paint: Paint) {
  const grains = noise(width * height);
  const pixels = Buffer.from([...grains].flatMap((grain, i) => paint(i % width, Math.floor(i / width), grain)));
  return sharp(pixels, { raw: { width, height, channels: 4 } });
}

/** Soft, grainy colours in a disc that fades out, with colour under the clear corners. */
export const painting = () =>
  picture(64, 64, (x, y, grain) => [
    160 + x + (grain & 3),
    40 + y + ((grain >> 2) & 3),
    30 + ((x + y) >> 1) + ((grain >> 4) & 3),
    Math.max(0, Math.min(255, Math.round(32 * (31 - Math.hypot(x - 32, y - 32))))),
  ]);

/** A PNG with one more chunk after its header. Numbers take four bytes each. */
export function withChunk(png: Buffer, type: string, data: number[] | Buffer): Buffer {
  const u32 = (value: number) => Buffer.from([value >>> 24, value >> 16, value >> 8, value]);
  const body = Buffer.concat([Buffer.from(type), ...(Array.isArray(data) ? data.map(u32) : [data])]);
  return Buffer.concat([png.subarray(0, 33), u32(body.length - 4), body, u32(crc32(body)), png.subarray(33)]);
}

/** A WAV with more chunks after its samples. */
export function withWavChunks(wav: Buffer, chunks: Record<string, Buffer | string>): Buffer {
  const parts = Object.entries(chunks).map(([type, content]) => {
    const data = Buffer.from(content);
    const chunk = Buffer.concat([Buffer.from(`${type}....`), data, Buffer.alloc(data.length % 2)]);
    chunk.writeUInt32LE(data.length, 4);
    return chunk;
  });
  const file = Buffer.concat([wav, ...parts]);
  file.writeUInt32LE(file.length - 8, 4);
  return file;
}

const triangle = (phase: number) => 4 * Math.abs((phase % 1) - 0.5) - 1;

/** A WAV with a little noise. By default it has two triangle waves, which every runtime computes alike. */
export function wav({
  rate = 44_100,
  channels = 1,
  bits = 16,
  count = 9000,
  format = 1,
  silentUpTo = 0,
  wave = (at: number, channel: number) => 0.5 * triangle(at / 50.3) + 0.2 * triangle(at / (171.7 + channel)),
} = {}): Buffer {
  const [grains, bytes] = [noise(count * channels), bits / 8];
  const file = Buffer.alloc(44 + grains.length * bytes);
  file.write("RIFF....WAVEfmt \x10\0\0\0");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt16LE(format, 20);
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(rate * channels * bytes, 28);
  file.writeUInt16LE(channels * bytes, 32);
  file.writeUInt16LE(bits, 34);
  file.write("data", 36);
  file.writeUInt32LE(file.length - 44, 40);
  for (const [i, grain] of grains.entries()) {
    const at = Math.floor(i / channels);
    const sample = at < silentUpTo ? 0 : wave(at, i % channels) + grain / 30_000;
    if (format === 3) file.writeFloatLE(sample, 44 + 4 * i);
    else if (bits === 8) file[44 + i] = 128 + Math.round(sample * 128);
    else file.writeIntLE(Math.round(sample * 2 ** (bits - 1)), 44 + i * bytes, bytes);
  }
  return file;
}
