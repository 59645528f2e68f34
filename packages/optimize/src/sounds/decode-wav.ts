import { Unconvertible } from "../conversion.ts";
import { checkWavChunks, type WavChunk } from "./wav-chunks.ts";

const [PCM, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
/** What Chromium decodes, in Hz. */
const [MIN_RATE, MAX_RATE] = [3000, 768_000];

export interface Sound {
  readonly sampleRate: number;
  readonly bitsPerSample: number;
  /** One or two, with samples from −1 to 1. They are exact up to 24 bits. */
  readonly channels: readonly Float32Array[];
}

/** By a WAV's format and bits per sample. */
const SAMPLE_READERS: Record<string, (data: Buffer, at: number) => number> = {
  [`${PCM} 8`]: (data, at) => (data[at]! - 128) / 2 ** 7,
  [`${PCM} 16`]: (data, at) => data.readInt16LE(at) / 2 ** 15,
  [`${PCM} 24`]: (data, at) => data.readIntLE(at, 3) / 2 ** 23,
  [`${PCM} 32`]: (data, at) => data.readInt32LE(at) / 2 ** 31,
  [`${FLOAT} 32`]: (data, at) => data.readFloatLE(at),
  [`${FLOAT} 64`]: (data, at) => data.readDoubleLE(at),
};

/** Refuses a WAV that holds more than samples. Gives nothing for one that is compressed already, or is empty. */
export function decodeWav(bytes: Uint8Array): Sound | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("latin1", 0, 12);
  if (/^(OggS|fLaC|ID3|\xff[\xe0-\xff]|.{4}ftyp)/s.test(start)) return undefined;
  if (!/^RIFF.{4}WAVE/s.test(start)) throw undecodable("it does not start as a WAV does");
  const chunks = chunksOf(file);
  const [format, data] = [findChunk(chunks, "fmt "), findChunk(chunks, "data")];
  if (format.length < 16) throw undecodable("its format is cut short");

  const tag = format.readUInt16LE(format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26 ? 24 : 0);
  const [channelCount, sampleRate] = [format.readUInt16LE(2), format.readUInt32LE(4)];
  const [frameBytes, bitsPerSample] = [format.readUInt16LE(12), format.readUInt16LE(14)];
  if (tag !== PCM && tag !== FLOAT) return undefined;
  const readSample = SAMPLE_READERS[`${tag} ${bitsPerSample}`];
  if (
    !readSample ||
    sampleRate < MIN_RATE ||
    sampleRate > MAX_RATE ||
    !channelCount ||
    frameBytes !== (channelCount * bitsPerSample) / 8
  ) {
    throw undecodable(`it claims ${channelCount} channels of ${bitsPerSample} bits at ${sampleRate} Hz`);
  }
  if (channelCount > 2) throw new Unconvertible(`it has ${channelCount} channels`);
  checkWavChunks(chunks);

  const channels = Array.from({ length: channelCount }, (_, channel) =>
    new Float32Array(Math.floor(data.length / frameBytes)).map((_, i) =>
      readSample(data, i * frameBytes + (channel * bitsPerSample) / 8),
    ),
  );
  if (!channels.every((samples) => samples.every(Number.isFinite))) throw undecodable("a sample is not a number");
  return channels[0]!.length > 0 ? { sampleRate, bitsPerSample, channels } : undefined;
}

function chunksOf(file: Buffer): WavChunk[] {
  const chunks: WavChunk[] = [];
  for (let at = 12; at + 8 <= file.length; ) {
    const [type, length] = [file.toString("latin1", at, at + 4), file.readUInt32LE(at + 4)];
    // A program that writes to a pipe cannot go back to state the length.
    if (type === "data" && length < 0x7fff_0000 && at + 8 + length > file.length) throw undecodable("it is cut short");
    // Some files end in zeros.
    if (type !== "\0\0\0\0") chunks.push({ type, data: file.subarray(at + 8, at + 8 + length) });
    at += 8 + length + (length % 2);
  }
  return chunks;
}

function findChunk(chunks: readonly WavChunk[], type: string): Buffer {
  const chunk = chunks.find((chunk) => chunk.type === type);
  if (!chunk) throw undecodable(`it has no "${type}" chunk`);
  return chunk.data;
}

function undecodable(why: string): Error {
  return new Unconvertible(`it does not decode (${why})`);
}
