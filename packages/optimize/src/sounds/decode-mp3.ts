import { MPEGDecoder } from "mpg123-decoder";
import type { Sound } from "./decode-wav.ts";

/** Decodes with mpg123, which shares no code with the encoder, and drops what the first frame says to drop. */
export async function decodeMp3(bytes: Uint8Array, channelCount: number): Promise<Sound> {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  try {
    const { sampleRate, channelData } = decoder.decode(bytes);
    return { sampleRate, bitsPerSample: 32, channels: channelData.slice(0, channelCount) };
  } finally {
    decoder.free();
  }
}

/** What conversion added to each sample of a channel. If the sample rates differ, the original is interpolated. */
export function errorsOf(original: Float32Array, converted: Float32Array): Float32Array {
  const ratio = original.length / converted.length;
  return converted.map((sample, i) => {
    const [at, fraction] = [Math.floor(i * ratio), (i * ratio) % 1];
    return sample - (1 - fraction) * original[at]! - fraction * original[(at + 1) % original.length]!;
  });
}
