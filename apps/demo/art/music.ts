import { createMp3Encoder } from "wasm-media-encoders";
import { synthesizer } from "./synthesizer.ts";

const RATE = 44_100;
const EIGHTH = 0.27;
/** The last notes die away before the piece begins again. */
const REST = 1.8;

/** Eight bars of eighth notes each, as degrees of the scale, and a bass note for each bar. */
const VERSE = {
  melody: "0.124.32 1.210... 2.345.43 4.321.2. 4.567.65 4.543.2. 3.432.12 1.0.0...",
  bass: [-7, -7, -4, -6, -7, -4, -6, -7],
};
const BRIDGE = {
  melody: "7.789.87 8.765.4. 5.678.76 7.654... 9.878.76 5.654.3. 4.323.21 2.1.0...",
  bass: [-7, -6, -4, -7, -7, -4, -6, -7],
};
/** On the way back, a second harp follows the first two degrees below. */
const PARTS = [VERSE, BRIDGE, { ...VERSE, isDuet: true }, { ...BRIDGE, isDuet: true }];

/** The theme, over the maqsum rhythm: 71 seconds of stereo MP3 at 128 kbit/s. */
export async function encodeTheme(): Promise<Uint8Array> {
  const { harp, doum, tek } = synthesizer(RATE);
  const strings = new Map<string, number[]>();
  const pluck = (...note: Parameters<typeof harp>): number[] =>
    strings.get(`${note}`) ?? strings.set(`${note}`, harp(...note)).get(`${note}`)!;

  const length = Math.round((64 * PARTS.length * EIGHTH + REST) * RATE);
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  const play = (samples: number[], eighth: number, pan: number): void => {
    const start = Math.round(eighth * EIGHTH * RATE);
    for (let index = 0; index < samples.length; index++) {
      left[start + index]! += (1 - pan) * samples[index]!;
      right[start + index]! += (1 + pan) * samples[index]!;
    }
  };

  for (const [number, part] of PARTS.entries()) {
    for (const [index, sign] of [...part.melody.replaceAll(" ", "")].entries()) {
      const at = 64 * number + index;
      const drum = [doum, tek, undefined, tek, doum, undefined, tek, undefined][index % 8];
      if (drum) play(drum, at, drum === tek ? 0.4 : 0);
      if (index % 4 === 0) play(pluck(part.bass[index >> 3]!, 0.16, 1.8), at, 0);
      if (sign === ".") continue;
      play(pluck(Number(sign)), at, -0.25);
      if ("isDuet" in part) play(pluck(Number(sign) - 2, 0.12), at, 0.5);
    }
  }

  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, channels: 2, bitrate: 128 });
  // Its output is valid only until its next call.
  const body = encoder.encode([left.map(Math.tanh), right.map(Math.tanh)]).slice();
  return Buffer.concat([body, encoder.finalize()]);
}
