import { noise, times } from "./picture.ts";

/** The instruments of the sounds and the music. Each gives samples. */
export interface Synthesizer {
  sound(seconds: number, wave: (time: number, index: number) => number): number[];
  /** A plucked string: its higher partials die first. */
  harp(degree: number, volume?: number, seconds?: number): number[];
  readonly doum: number[];
  readonly tek: number[];
}

export const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);

/** The double harmonic scale on D. Degree 7 is the octave. */
function pitch(degree: number): number {
  const octave = Math.floor(degree / 7);
  return 293.66 * 2 ** (octave + [0, 1, 4, 5, 7, 8, 11][degree - 7 * octave]! / 12);
}

export function synthesizer(sampleRate: number): Synthesizer {
  const sound: Synthesizer["sound"] = (seconds, wave) =>
    times(Math.round(seconds * sampleRate), (index) => {
      const time = index / sampleRate;
      // Both ends fade, or they would click.
      return wave(time, index) * Math.min(1, time / 0.003, (seconds - time) / 0.03);
    });

  return {
    sound,
    harp(degree, volume = 0.22, seconds = 1.4) {
      const hertz = pitch(degree);
      const partial = (time: number, n: number): number =>
        (sine(n * hertz * time) * Math.exp((-time * (3 + 1.6 * n)) / seconds)) / n ** 1.4;
      return sound(seconds, (time) => volume * [1, 2, 3, 4].reduce((sum, n) => sum + partial(time, n), 0));
    },
    doum: sound(0.3, (time) => 0.3 * sine(70 * time - 2 * Math.exp(-30 * time)) * Math.exp(-13 * time)),
    tek: sound(
      0.08,
      (time, index) => (0.16 * (noise(index, 1) - 0.5) + 0.07 * sine(620 * time)) * Math.exp(-50 * time),
    ),
  };
}
