import { decodeMp3, errorsOf } from "../sounds/decode-mp3.ts";
import { decodeWav, type Sound } from "../sounds/decode-wav.ts";
import { isSeamlessLoop } from "../sounds/loops.ts";
import { dataUrl, type Html, html } from "./html.ts";

const EXCERPT_SECONDS = 4;
/** How much of each side of a loop's join is played. */
const JOIN_SECONDS = 1;

export interface SoundComparison {
  /** How far the error is below the sound, over its whole length. */
  readonly snrDb: number;
  /** Players for the seconds around its largest error and, if it could be a loop, for its join. */
  readonly players: Html;
}

export async function compareSounds(original: Uint8Array, converted: Uint8Array): Promise<SoundComparison> {
  const before = decodeWav(original)!;
  const after = await decodeMp3(converted, before.channels.length);
  let [signal, noise, maxError, worstSecond] = [0, 0, 0, 0];
  for (const [channel, samples] of after.channels.entries()) {
    errorsOf(before.channels[channel]!, samples).forEach((error, at) => {
      signal += (samples[at]! - error) ** 2;
      noise += error ** 2;
      if (Math.abs(error) > maxError) [maxError, worstSecond] = [Math.abs(error), at / after.sampleRate];
    });
  }

  const pair = (what: string, start: number, length: number): Html[] =>
    Object.entries({ Before: before, After: after }).map(([when, sound]) => {
      const url = dataUrl("audio/wav", encodeExcerpt(sound, start, length));
      return html`<figure><audio controls src="${url}"></audio><figcaption>${when}${what}</figcaption></figure>`;
    });
  const seconds = before.channels[0]!.length / before.sampleRate;
  const length = Math.min(EXCERPT_SECONDS, seconds);
  const start = Math.max(0, Math.min(seconds - length, worstSecond - length / 2));
  const reach = Math.min(JOIN_SECONDS, seconds);
  return {
    snrDb: noise === 0 ? 99 : 10 * Math.log10(signal / noise),
    players: html`
      ${pair(length < seconds ? `, from ${start.toFixed(1)} s` : "", start, length)}
      ${isSeamlessLoop(before) ? pair(", across its join", -reach, 2 * reach) : []}`,
  };
}

/** A WAV of 16 bits. A negative start counts from the end, and runs on into the beginning. */
function encodeExcerpt({ sampleRate, channels }: Sound, startSeconds: number, seconds: number): Buffer {
  const [start, frameBytes] = [Math.round(startSeconds * sampleRate), 2 * channels.length];
  const wav = Buffer.alloc(44 + Math.round(seconds * sampleRate) * frameBytes);
  wav.write("RIFF....WAVEfmt \x10\0\0\0\x01\0");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt16LE(channels.length, 22);
  wav.writeUInt32LE(sampleRate, 24);
  wav.writeUInt32LE(sampleRate * frameBytes, 28);
  wav.writeUInt16LE(frameBytes, 32);
  wav.write("\x10\0data", 34);
  wav.writeUInt32LE(wav.length - 44, 40);
  for (let i = 0; 44 + 2 * i < wav.length; i++) {
    const samples = channels[i % channels.length]!;
    const sample = samples.at((start + Math.floor(i / channels.length)) % samples.length)!;
    wav.writeInt16LE(Math.max(-32_768, Math.min(32_767, Math.round(sample * 32_768))), 44 + 2 * i);
  }
  return wav;
}
