import { createMp3Encoder } from "wasm-media-encoders";
import type { Sound } from "./decode-wav.ts";
import { encodeInfoFrame } from "./info-frame.ts";

const MPEG_1_RATES = [32_000, 44_100, 48_000] as const;
const MPEG_2_RATES = [16_000, 22_050, 24_000] as const;
/**
 * Chromium lands early by the encoder's delay when it seeks, which at low sample rates is over 60 ms. So a sound that is
 * long enough to be sought in gets one of the higher rates.
 */
const SEEKABLE_SECONDS = 4;
/**
 * In kbit/s, by the sound's own sample rate. They are constant, since Chromium seeks in a file of variable rate by a
 * table of rough offsets.
 */
const BIT_RATES = { low: { mono: 64, stereo: 96, best: 160 }, high: { mono: 96, stereo: 160, best: 320 } } as const;
/** LAME turns a sound down by this much at constant rates up to 160 kbit/s. */
const LAME_GAIN = 0.95;
/** How far one sample's influence reaches through MP3's filters. */
const REACH_SAMPLES = 1152;
/** The encoder's memory grows to hold what it is given at once, and never shrinks. */
const CHUNK_SAMPLES = 65_536;

export interface Mp3Options {
  /** Lets the encoder hear the end before the start, and the start after the end, where it would hear silence. */
  readonly isLoop?: boolean;
  /** Takes the highest bit rate. */
  readonly isBest?: boolean;
}

/** An MP3 that decodes to the sound's length. A sound of another sample rate than those above is resampled. */
export async function encodeMp3({ sampleRate, channels }: Sound, { isLoop, isBest }: Mp3Options): Promise<Uint8Array> {
  const count = channels[0]!.length;
  const rates = count < SEEKABLE_SECONDS * sampleRate ? [...MPEG_2_RATES, ...MPEG_1_RATES] : [...MPEG_1_RATES];
  const outputSampleRate =
    rates.find((rate) => rate % sampleRate === 0) ?? rates.find((rate) => rate > sampleRate) ?? 48_000;
  const { mono, stereo, best } = BIT_RATES[sampleRate < 32_000 ? "low" : "high"];
  const bitrate = isBest ? best : channels.length === 1 ? mono : stereo;
  const gain = bitrate <= 160 ? 1 / LAME_GAIN : 1;
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate, outputSampleRate, channels: channels.length as 1 | 2, bitrate });

  const ratio = outputSampleRate / sampleRate;
  const margin = isLoop ? Math.round(REACH_SAMPLES / ratio) : 0;
  const parts: Uint8Array[] = [];
  for (let at = -margin; at < count + margin; at += CHUNK_SAMPLES) {
    const blank = new Float32Array(Math.min(CHUNK_SAMPLES, count + margin - at));
    const chunk = channels.map((samples) => blank.map((_, i) => gain * samples.at((at + i) % count)!));
    // Its output is valid only until its next call.
    parts.push(encoder.encode(chunk).slice());
  }
  const frames = Buffer.concat([...parts, encoder.finalize()]);
  const [leadCount, sampleCount] = [Math.round(margin * ratio), Math.round(count * ratio)];
  const info = encodeInfoFrame(frames, { sampleRate: outputSampleRate, kilobits: bitrate, leadCount, sampleCount });
  return Buffer.concat([info, frames]);
}
