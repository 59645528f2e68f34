import type { Bytes } from "@cartouche/archive";
import { override, overrideAccessor, overrideConstructor } from "@cartouche/assets/internal";
import type { RecordedSounds } from "./protocol.ts";

/** A sound that is started this soon after it was decoded was loaded in order to be played. */
const AT_ONCE_MS = 250;
/** Late, a sound of up to this length could be over before it arrived. */
const EFFECT_SECONDS = 5;

/** What has been seen of a sound. Files with the same content are one sound. */
interface Sound {
  readonly paths: Set<string>;
  readonly size: number;
  /** Whether its stand-in has all the tags that a game could look for. */
  readonly keepsTags: boolean;
  /** How many of its reads have not gone to `decodeAudioData`. */
  undecodedReads: number;
  decodedAt?: number;
  /** The game has done something with it that takes the real file. */
  isNeeded?: boolean;
}

/** Hears of a file that the game plays as soon as it is decoded, and says whether that forbids it to be late. */
type OnPlayedAtOnce = (path: string, isEffect: boolean) => boolean;

/** Sees what a page does with the sounds that it is given whole, to tell which of them a stand-in would do for. */
export class SoundWatcher {
  readonly #byContent = new Map<string, Sound>();
  readonly #byBuffer = new WeakMap<AudioBuffer, Sound>();
  /** In the order in which they were first started. */
  readonly #played = new Set<Sound>();
  readonly #onChange: () => void;

  constructor(onChange: () => void, onPlayedAtOnce: OnPlayedAtOnce) {
    this.#onChange = onChange;
    this.#watchDecoding();
    this.#watchPlaying(onPlayedAtOnce);
    this.#watchSamples();
    this.#watchBytes();
  }

  /** The game is about to get these bytes. */
  add(path: string, bytes: Bytes): void {
    const key = contentKey(bytes);
    const keepsTags = /^(OggS|RIFF)/.test(String.fromCharCode(...bytes.subarray(0, 4)));
    const sound = this.#byContent.get(key) ?? { paths: new Set(), size: bytes.length, keepsTags, undecodedReads: 0 };
    sound.paths.add(path);
    sound.undecodedReads++;
    this.#byContent.set(key, sound);
  }

  /** A sound that has not been decoded yet may still be, so it is in neither list. */
  verdicts(): RecordedSounds {
    const sounds = [...new Set([...this.#played, ...this.#byContent.values()])];
    const pathsOf = (isListed: (sound: Sound) => unknown): string[] =>
      sounds.filter(isListed).flatMap(({ paths }) => [...paths]);
    return {
      late: pathsOf(({ isNeeded, decodedAt, undecodedReads }) => !isNeeded && decodedAt && undecodedReads <= 0),
      needed: pathsOf(({ isNeeded }) => isNeeded),
    };
  }

  #find(data: unknown): Sound | undefined {
    if (!(data instanceof ArrayBuffer) || this.#ofSize(data.byteLength).length === 0) return undefined;
    return this.#byContent.get(contentKey(new Uint8Array(data)));
  }

  #ofSize(size: number | undefined): Sound[] {
    return [...this.#byContent.values()].filter((sound) => sound.size === size);
  }

  #need(sound: Sound | undefined): void {
    if (!sound || sound.isNeeded) return;
    sound.isNeeded = true;
    this.#onChange();
  }

  #watchDecoding(): void {
    const watcher = this;
    override(
      BaseAudioContext.prototype,
      "decodeAudioData",
      (decode) =>
        function (this: BaseAudioContext, ...args) {
          const [data, onDecoded, onFailed] = args;
          const sound = watcher.#find(data);
          if (!sound) return decode.apply(this, args);
          const note = (buffer: AudioBuffer): void => {
            watcher.#byBuffer.set(buffer, sound);
            sound.undecodedReads--;
            sound.decodedAt = performance.now();
            watcher.#onChange();
          };
          const decoding = decode.call(this, data, undefined, onFailed);
          decoding.then(note, () => watcher.#need(sound));
          decoding.then(onDecoded, () => {});
          return decoding;
        },
    );
  }

  #watchPlaying(onPlayedAtOnce: OnPlayedAtOnce): void {
    after(AudioBufferSourceNode.prototype, "start", ({ buffer, context, loop }: AudioBufferSourceNode) => {
      const sound = buffer && this.#byBuffer.get(buffer);
      if (!sound) return;
      // What is rendered ahead of time stays as it was rendered.
      if (context instanceof OfflineAudioContext) this.#need(sound);
      if (this.#played.has(sound)) return;
      this.#played.add(sound);
      if (performance.now() - sound.decodedAt! < AT_ONCE_MS) {
        const isEffect = !loop && buffer.duration <= EFFECT_SECONDS;
        for (const path of sound.paths) if (onPlayedAtOnce(path, isEffect)) this.#need(sound);
      }
      this.#onChange();
    });
  }

  #watchSamples(): void {
    const need = (buffer: AudioBuffer | null): void => this.#need(buffer ? this.#byBuffer.get(buffer) : undefined);
    for (const key of ["getChannelData", "copyFromChannel", "copyToChannel"] as const) {
      after(AudioBuffer.prototype, key, need);
    }
    overrideAccessor(ConvolverNode.prototype, "buffer", (original) => ({
      set(buffer) {
        original.set.call(this, buffer);
        need(buffer);
      },
    }));
    overrideConstructor(globalThis, "ConvolverNode", (args, construct) => {
      need((args[1] as ConvolverOptions | undefined)?.buffer ?? null);
      return construct(...args);
    });
  }

  /** Sees the uses of a file that a game may have beside decoding it. */
  #watchBytes(): void {
    overrideConstructor(globalThis, "DataView", (args, construct) => {
      const sound = this.#find(args[0]);
      if (!sound?.keepsTags) this.#need(sound);
      return construct(...args);
    });
    // A blob's bytes cannot be had at once, and its size errs on the safe side.
    const sizes = new Map<string, number>();
    override(URL, "createObjectURL", (create) => (object) => {
      const url = create(object);
      if (object instanceof Blob && this.#ofSize(object.size).length > 0) sizes.set(url, object.size);
      return url;
    });
    const onElement = (url: string): void => {
      for (const sound of this.#ofSize(sizes.get(url))) this.#need(sound);
    };
    after(HTMLMediaElement.prototype, "play", (media) => onElement(media.src || media.currentSrc));
  }
}

/** The size, and an FNV-1a hash. The library's CRC would make a `DataView`, and so seem to be the game parsing a file. */
function contentKey(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i]!, 0x1000193);
  return `${bytes.length} ${hash}`;
}

/** Calls the listener with the object, after each call of its method. */
function after<Target extends object>(prototype: Target, key: keyof Target, listener: (target: Target) => void): void {
  type Method = (this: Target, ...args: unknown[]) => unknown;
  override(
    prototype as Record<string, Method>,
    key as string,
    (method) =>
      function (...args) {
        const result = method.apply(this, args);
        listener(this);
        return result;
      },
  );
}
