import { times } from "./picture.ts";
import { sine, synthesizer } from "./synthesizer.ts";

const RATE = 16_000;
const { sound, harp, doum, tek } = synthesizer(RATE);

/** Samples, and the second at which they begin. */
type Note = readonly [samples: number[], start: number];

/** What rings past the end comes round to the start. */
function mix(seconds: number, notes: Note[]): number[] {
  const track = times(Math.round(seconds * RATE), () => 0);
  for (const [samples, start] of notes) {
    for (const [index, sample] of samples.entries())
      track[(Math.round(start * RATE) + index) % track.length]! += sample;
  }
  return track;
}

function arpeggio(degrees: number[], step: number, ring: number): number[] {
  const notes = degrees.map((degree, index): Note => [harp(degree, 0.25, ring), index * step]);
  return mix(degrees.length * step + ring, notes);
}

/** Mono, 16 bits. */
function encodeWav(samples: number[]): Uint8Array {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write("RIFF....WAVEfmt ....................data");
  const fields = {
    4: wav.length - 8,
    16: 16,
    20: 0x1_0001,
    24: RATE,
    28: 2 * RATE,
    32: 0x10_0002,
    40: wav.length - 44,
  };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  for (const [index, sample] of samples.entries())
    wav.writeInt16LE(Math.round(32_767 * Math.tanh(sample)), 44 + 2 * index);
  return wav;
}

export const soundFiles: [string, Uint8Array][] = Object.entries({
  "sounds/jump.wav": sound(0.14, (time) => 0.2 * sine(260 * time + 1500 * time ** 2) * Math.exp(-12 * time)),
  "sounds/scarab.wav": arpeggio([11, 14], 0.06, 0.35),
  "sounds/stomp.wav": mix(0.3, [
    [doum, 0],
    [tek, 0],
    [tek, 0.06],
  ]),
  "sounds/hurt.wav": arpeggio([1, -1, -3, -6], 0.08, 0.5),
  "sounds/ankh.wav": arpeggio([4, 7, 9], 0.09, 0.7),
  "sounds/win.wav": arpeggio([0, 2, 4, 7, 9, 11, 14], 0.08, 1),
}).map(([path, samples]) => [path, encodeWav(samples)]);
