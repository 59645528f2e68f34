import { buildCart, openCart } from "@cartouche/archive";
import { createSite, noise } from "@cartouche/testing";
import { onTestFinished } from "vitest";
import { type LateSoundsOptions, withLateSounds } from "../late-sounds/index.ts";
import { lateBuffers } from "../late-sounds/late-buffer.ts";
import { SOUND_TABLE_PATH, type SoundTable } from "../late-sounds/sound-table.ts";
import { wav } from "./media.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * A WAV whose samples rise evenly from 0 to nearly 1, so that a sample tells how far it has played. It is stereo, which
 * panners leave at its level.
 */
export function ramp(seconds: number): Bytes {
  const bytes = wav(2 * seconds);
  new Uint32Array(bytes.buffer, 20, 4).set([0x2_0001, 48_000, 192_000, 0x10_0004]);
  const samples = new Int16Array(bytes.buffer, 44);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.round((32_000 * i) / samples.length);
  return bytes;
}

/**
 * A host with a pack of late WAVs, in the order given. The link carries no sound until `release` is
 * called.
 */
export async function latePack(sounds: Record<string, Bytes>, options?: LateSoundsOptions & { isHeld?: boolean }) {
  const table: SoundTable = {
    start: ["title.txt"],
    sounds: Object.entries(sounds).map(([path, bytes]) => {
      const [size, channels] = [bytes.length, bytes[22]!];
      return { path, size, frames: (size - 44) / 2 / channels, sampleRate: 48_000, channels, head: btoa("RIFF") };
    }),
  };
  const files = { [SOUND_TABLE_PATH]: JSON.stringify(table), "title.txt": "Title", "level.bin": noise(99_000) };
  const scenes = [
    // The first request takes more than the index, and must not reach a sound.
    { name: "title", start: true, files: [SOUND_TABLE_PATH, "title.txt", "filler"], streamed: Object.keys(sounds) },
  ];
  const pack = await buildCart(Object.entries({ ...files, filler: noise(70_000, 7), ...sounds }), { scenes });
  const site = await createSite({ "game.cart": pack });
  const base = Object.assign(document.createElement("base"), { href: site.url() });
  document.head.append(base);

  let gate: Promise<void> | undefined;
  let release = (): void => {};
  const { fetch } = globalThis;
  const opened = await openCart(site.url("game.cart"), {
    fetch: async (...args) => {
      await gate;
      return fetch(...args);
    },
  });
  const cart = await withLateSounds(opened, { onError() {}, ...options });
  await cart.read("filler");
  if (options?.isHeld !== false) gate = new Promise((resolve) => (release = resolve));
  onTestFinished(() => {
    base.remove();
    return cart.close();
  });
  const decode = async (context: BaseAudioContext, path: string): Promise<AudioBuffer> =>
    context.decodeAudioData((await cart.standIn!(path)!).buffer);
  return { site, cart, pack, release, decode };
}

/** Whether the sound behind a placeholder has been decoded. */
export function hasArrived(buffer: AudioBuffer): boolean {
  return lateBuffers.get(buffer)?.real !== undefined;
}

/** Gives the last 2,048 samples that were rendered into `input`. */
export function tap(context: BaseAudioContext) {
  const input = new AnalyserNode(context, { fftSize: 2048 });
  input.connect(new GainNode(context, { gain: 0 })).connect(context.destination);
  const samples = (): Float32Array => {
    const block = new Float32Array(input.fftSize);
    input.getFloatTimeDomainData(block);
    return block;
  };
  return { input, samples, peak: () => Math.max(...samples().map(Math.abs)) };
}
