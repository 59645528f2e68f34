import { quote } from "../load-errors.ts";
import type { Download } from "./download-queue.ts";
import type { SoundEntry } from "./sound-table.ts";

/** The buffers that games hold in place of sounds. */
export const lateBuffers: WeakMap<AudioBuffer, LateBuffer> = /* @__PURE__ */ new WeakMap();

let lastDecoding: Promise<unknown> | undefined;

/**
 * A sound that a game has "decoded" before it arrived. The game gets a placeholder, which holds no samples and speaks
 * for the real buffer once there is one. Nothing is copied, so no frame is held up, and every sample is the browser's
 * own, though browsers differ on the length of an MP3.
 */
export class LateBuffer {
  readonly placeholder: AudioBuffer;
  /** Resolves once `real` is there. If the sound fails, it never does. */
  readonly arrival: Promise<AudioBuffer>;
  real: AudioBuffer | undefined;
  readonly #path: string;
  #hurries: (() => void)[] = [];
  #silence: AudioBuffer | undefined;
  #hasWarned = false;

  /** @param sampleRate That of the context which was to decode it. */
  constructor(entry: SoundEntry, sampleRate: number, download: Download, onUndecodable: (cause: unknown) => void) {
    this.#path = entry.path;
    this.placeholder = this.#createPlaceholder(entry, sampleRate);
    lateBuffers.set(this.placeholder, this);

    this.#hurries.push(download.hurry);
    const hurried = new Promise<void>((skipQueue) => this.#hurries.push(skipQueue));
    this.arrival = decodeInTurn(download.bytes, sampleRate, hurried, onUndecodable).then((real) => {
      this.real = real;
      // They would keep the file's bytes in memory.
      this.#hurries = [];
      this.#silence = undefined;
      return real;
    });
  }

  /** Has the sound fetched and decoded ahead of those that are not playing. */
  hurry(): void {
    for (const hurry of this.#hurries) hurry();
  }

  /** For a use that needs the samples now. */
  warn(): void {
    this.hurry();
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    console.warn(
      "[cartouche] The game used the samples of %s before they arrived, and got silence. " +
        'In scenes.json, move it from "late" to "files"',
      quote(this.#path),
    );
  }

  #createPlaceholder({ frames, channels, sampleRate: fileRate }: SoundEntry, sampleRate: number): AudioBuffer {
    const length = Math.max(1, Math.floor((frames * sampleRate) / fileRate));
    const expected = { length, duration: length / sampleRate, numberOfChannels: channels, sampleRate };
    const placeholder = new AudioBuffer({ ...expected, length: 1 });
    for (const key of ["length", "duration", "numberOfChannels"] as const) {
      Object.defineProperty(placeholder, key, { get: () => (this.real ?? expected)[key] });
    }
    const samples = (): AudioBuffer => {
      if (this.real) return this.real;
      this.warn();
      this.#silence ??= new AudioBuffer(expected);
      return this.#silence;
    };
    for (const key of ["getChannelData", "copyFromChannel", "copyToChannel"] as const) {
      const value = (...args: unknown[]): unknown => Reflect.apply(AudioBuffer.prototype[key], samples(), args);
      Object.defineProperty(placeholder, key, { value });
    }
    return placeholder;
  }
}

/** Browsers decode on other threads. Taking turns leaves the game its cores when many sounds come at once. */
function decodeInTurn(
  arriving: Promise<Uint8Array<ArrayBuffer>>,
  sampleRate: number,
  hurried: Promise<void>,
  onUndecodable: (cause: unknown) => void,
): Promise<AudioBuffer> {
  return new Promise((resolve) => {
    const decode = (bytes: Uint8Array<ArrayBuffer>): void => {
      // The game's own context may be closed by now. Decoding takes the bytes away, and others may share them.
      lastDecoding = Promise.race([lastDecoding, hurried])
        .then(() => new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.slice().buffer))
        .then(resolve, onUndecodable);
    };
    arriving.then(decode, () => {});
  });
}
