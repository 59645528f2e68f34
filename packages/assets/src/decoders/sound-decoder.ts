import type { Decoder } from "../loader/decoder.ts";

let context: OfflineAudioContext | undefined;

/** Sounds, as `AudioBuffer`s at 48 kHz, which any `AudioContext` plays. Decoding needs no gesture from the player. */
export const soundDecoder: Decoder<AudioBuffer> = {
  extensions: ["wav", "mp3", "ogg", "oga", "opus", "m4a", "aac", "flac", "weba"],
  takesStandIns: true,
  async decode(bytes) {
    context ??= new OfflineAudioContext(1, 1, 48_000);
    return context.decodeAudioData(bytes.buffer);
  },
};
