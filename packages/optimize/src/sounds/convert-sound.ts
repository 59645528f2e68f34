import { deflateSync } from "fflate";
import { type Conversion, NO_GAIN, type SoundRecipe, Unconvertible } from "../conversion.ts";
import { decodeMp3 } from "./decode-mp3.ts";
import { decodeWav, type Sound } from "./decode-wav.ts";
import { encodeMp3 } from "./encode-mp3.ts";
import { isJoinKept, isSeamlessLoop } from "./loops.ts";

/** A float WAV may pass full scale, and play cleanly at a lower gain. Slight overs are common, and do no harm. */
const MAX_PEAK = 2;

/** Takes the first of the recipe's formats that can hold the sound, if that is smaller. */
export async function convertSound(original: Uint8Array, { formats }: SoundRecipe): Promise<Conversion> {
  const sound = decodeWav(original);
  if (!sound) return NO_GAIN;
  const [format, ...fallbacks] = formats;
  try {
    const bytes = await (format === "mp3" ? toMp3(sound) : (await import("./encode-flac.ts")).encodeFlac(sound));
    // A pack would deflate the original. The runtimes' own deflate differs, and the choice must not.
    if (bytes.length >= Math.min(original.length, deflateSync(original, { level: 1 }).length)) return NO_GAIN;
    return { result: format === "mp3" ? "lossy" : "exact", bytes };
  } catch (error) {
    if (!(error instanceof Unconvertible) || fallbacks.length === 0) throw error;
    return convertSound(original, { kind: "sound", formats: fallbacks });
  }
}

/** An MP3 that has been decoded, and found to have the sound's length and, if it is a loop, a clean join. */
async function toMp3(sound: Sound): Promise<Uint8Array> {
  const { sampleRate, channels } = sound;
  if (channels.some((samples) => samples.some((sample) => Math.abs(sample) > MAX_PEAK))) {
    throw new Unconvertible("it peaks over 6 dB above full scale, which a decoder of MP3 may clip");
  }
  const isLoop = isSeamlessLoop(sound);
  for (const isBest of [false, true]) {
    const bytes = await encodeMp3(sound, { isLoop, isBest });
    const decoded = await decodeMp3(bytes, channels.length);
    const sampleCount = Math.round((channels[0]!.length * decoded.sampleRate) / sampleRate);
    if (decoded.channels[0]!.length !== sampleCount) throw new Unconvertible("MP3 would change its length");
    if (!isLoop || isJoinKept(sound, decoded)) return bytes;
  }
  throw new Unconvertible("it could be a seamless loop, and as MP3 it would click at the join");
}
