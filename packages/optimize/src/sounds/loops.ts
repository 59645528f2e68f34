import { errorsOf } from "./decode-mp3.ts";
import type { Sound } from "./decode-wav.ts";

/** How far the join reaches to each side, and how far the stretch that it is compared with. */
const [JOIN_SECONDS, NEARBY_SECONDS] = [0.005, 0.1];
/** About −54 dB of full scale. Nothing smaller counts as sound, or as a click. */
const INAUDIBLE = 0.002;
/** An end that is this many times as loud as the other hides the join, as a drum's attack does. */
const MASKING_RATIO = 10;
/** Nearby errors excuse one at the join that is up to this many times as large. */
const MAX_RATIO = 1.5;

/**
 * Whether the sound is audible at both ends, and goes from its last sample to its first with no step that stands out.
 * Only the game knows if it repeats a sound, so any that could be a seamless loop is taken for one.
 */
export function isSeamlessLoop({ sampleRate, channels }: Sound): boolean {
  const [joinCount, nearbyCount] = countsAt(sampleRate, channels[0]!.length);
  const levelIn = (from: number, to: number): number =>
    Math.max(...channels.map((samples) => peakOf(levelsOf(samples), from, to)));
  const levels = [levelIn(-joinCount, 0), levelIn(0, joinCount)];
  if (Math.min(...levels) <= Math.max(INAUDIBLE, Math.max(...levels) / MASKING_RATIO)) return false;
  const isSmooth = (samples: Float32Array): boolean => {
    const stepAt = stepsOf(samples);
    const nearby = Math.max(peakOf(stepAt, -nearbyCount, 0), peakOf(stepAt, 1, nearbyCount));
    return Math.abs(stepAt(0)) <= Math.max(INAUDIBLE, MAX_RATIO * nearby);
  };
  return channels.every(isSmooth);
}

/** Whether conversion left the join no worse than what is around it, both in level and in steps from sample to sample. */
export function isJoinKept(original: Sound, converted: Sound): boolean {
  const [joinCount, nearbyCount] = countsAt(converted.sampleRate, converted.channels[0]!.length);
  return original.channels.every((samples, channel) => {
    const errors = errorsOf(samples, converted.channels[channel]!);
    return [levelsOf(errors), stepsOf(errors)].every((errorAt) => {
      const nearby = Math.max(peakOf(errorAt, -nearbyCount, -joinCount), peakOf(errorAt, joinCount, nearbyCount));
      return peakOf(errorAt, -joinCount, joinCount) <= Math.max(INAUDIBLE, MAX_RATIO * nearby);
    });
  });
}

/** In a very short sound, neither stretch may reach round to the join again. */
function countsAt(sampleRate: number, sampleCount: number): [join: number, nearby: number] {
  return [
    Math.ceil(Math.min(JOIN_SECONDS * sampleRate, sampleCount / 4)),
    Math.ceil(Math.min(NEARBY_SECONDS * sampleRate, sampleCount / 2)),
  ];
}

/** Gives a value by its distance from the join, in samples. Those before the join are negative. */
type Curve = (at: number) => number;

function levelsOf(samples: Float32Array): Curve {
  return (at) => samples.at(at % samples.length)!;
}

function stepsOf(samples: Float32Array): Curve {
  const levelAt = levelsOf(samples);
  return (at) => levelAt(at) - levelAt(at - 1);
}

function peakOf(curve: Curve, from: number, to: number): number {
  let peak = 0;
  for (let at = from; at < to; at++) peak = Math.max(peak, Math.abs(curve(at)));
  return peak;
}
