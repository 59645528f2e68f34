// Games time their loops by a sound's length, so it must be the length that browsers decode, with the encoder's delay
// and padding taken off. mediabunny 1.66 leaves those in, which made Ogg and MP3 files up to 31 ms too long.
import type { SoundShape } from "@cartouche/assets/internal";
import { measureMp3 } from "./measure-mp3.ts";
import { measureOgg } from "./measure-ogg.ts";
import { measureMp4, measureWebm } from "./measure-video-containers.ts";

/** A sound's shape, and the part of the file that is not samples, as far as a game may look at it. */
export interface MeasuredSound extends SoundShape {
  readonly head?: Buffer;
}

/** Enough for a game to tell the format. */
const SIGNATURE_BYTES = 32;
/** More than loop points and cues take, and less than a cover picture. */
const MAX_CHUNK_BYTES = 2048;

/** What a WAV, FLAC, Ogg, MP3, M4A or WebM file decodes to, by its content. Anything else, or a broken one, is nothing. */
export function measureSound(bytes: Uint8Array): Required<MeasuredSound> | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const sound = measureAny(file);
    const isSound = sound && sound.frames > 0 && sound.sampleRate > 0 && sound.channels > 0 && sound.channels <= 32;
    return isSound ? { head: file.subarray(0, SIGNATURE_BYTES), ...sound } : undefined;
  } catch (error) {
    // A header that points past the end of the file.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function measureAny(file: Buffer): MeasuredSound | undefined {
  const start = file.toString("latin1", 0, 12);
  if (/^RIFF....WAVE/s.test(start)) return measureWav(file);
  if (start.startsWith("OggS")) return measureOgg(file);
  if (start.startsWith("fLaC")) return measureFlac(file);
  if (start.startsWith("ftyp", 4)) return measureMp4(file);
  if (start.startsWith("\x1aE\xdf\xa3")) return measureWebm(file);
  return measureMp3(file);
}

function measureWav(file: Buffer): MeasuredSound | undefined {
  const head = [file.subarray(0, 12)];
  let format: Buffer | undefined;
  let dataBytes = 0;
  for (let at = 12, size = 0; at + 8 <= file.length && head.length < 32; at += 8 + size + (size % 2)) {
    const name = file.toString("latin1", at, at + 4);
    // A file that was written as a stream says that its data never ends.
    size = Math.min(file.readUInt32LE(at + 4), file.length - at - 8);
    if (name === "fmt ") format = file.subarray(at + 8, at + 8 + size);
    if (name === "data") dataBytes = size;
    if (name === "data") head.push(Buffer.from("data\0\0\0\0"));
    else if (size <= MAX_CHUNK_BYTES) head.push(file.subarray(at, at + 8 + size + (size % 2)));
  }
  // Integers, floats, A-law, µ-law and the extensible form. In any other, a block is not one frame.
  if (!format || ![1, 3, 6, 7, 0xfffe].includes(format.readUInt16LE(0))) return undefined;
  const frames = Math.floor(dataBytes / format.readUInt16LE(12));
  if (!Number.isFinite(frames)) return undefined;
  return { frames, sampleRate: format.readUInt32LE(4), channels: format.readUInt16LE(2), head: Buffer.concat(head) };
}

/** STREAMINFO packs 20 bits of rate, 3 of channels, 5 of depth and 36 of frames. */
function measureFlac(file: Buffer): MeasuredSound {
  const packed = file.readUInt32BE(18);
  const frames = (packed & 15) * 2 ** 32 + file.readUInt32BE(22);
  return { frames, sampleRate: packed >>> 12, channels: ((packed >> 9) & 7) + 1 };
}
