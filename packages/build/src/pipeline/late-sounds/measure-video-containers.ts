// M4A and WebM state a length only to the millisecond or so, and browsers differ on it by as much.
import type { SoundShape } from "@cartouche/assets/internal";

/** Measures an MP4 file with one track, which is sound. */
export function measureMp4(file: Buffer): SoundShape | undefined {
  const movie = boxIn(file, "moov");
  const [header, media] = [boxIn(movie, "mvhd"), boxIn(movie, "trak", "mdia", "mdhd")];
  const descriptions = boxIn(movie, "trak", "mdia", "minf", "stbl", "stsd");
  const description = boxIn(descriptions?.subarray(8), "mp4a");
  // RPG Maker would look for its loop points, and a stand-in has no room for the tables around them.
  if (!header || !media || !description || movie?.includes("LOOPSTART")) return undefined;
  const secondsOf = (box: Buffer): number =>
    box[0] === 1 ? Number(box.readBigUInt64BE(24)) / box.readUInt32BE(20) : box.readUInt32BE(16) / box.readUInt32BE(12);
  const sampleRate = description.readUInt16BE(24);
  // The movie is shorter than its track if an edit list takes off the encoder's delay.
  const frames = Math.round(Math.min(secondsOf(header), secondsOf(media)) * sampleRate);
  return { frames, sampleRate, channels: description.readUInt16BE(16) };
}

/** The content of the first box of each of these names, each inside the last. */
function boxIn(parent: Buffer | undefined, name?: string, ...inner: string[]): Buffer | undefined {
  if (!parent || !name) return parent;
  for (let at = 0, size = 0; at + 8 <= parent.length; at += Math.max(size, 8)) {
    size = parent.readUInt32BE(at) || parent.length - at;
    if (size === 1) size = Number(parent.readBigUInt64BE(at + 8));
    if (parent.toString("latin1", at + 4, at + 8) === name) return boxIn(parent.subarray(at + 8, at + size), ...inner);
  }
  return undefined;
}

/** Matroska's numbers for the elements that matter here. */
const ELEMENT = {
  cluster: 0x1f43b675,
  video: 0xe0,
  duration: 0x4489,
  timestampScale: 0x2ad7b1,
  codecDelay: 0x56aa,
  samplingFrequency: 0xb5,
  channels: 0x9f,
};
/** Segment, Info, Tracks, TrackEntry and Audio, which hold those. */
const PARENTS = [0x18538067, 0x1549a966, 0x1654ae6b, 0xae, 0xe1];

/** Measures a WebM file that has sound alone. */
export function measureWebm(file: Buffer): SoundShape | undefined {
  const elements = new Map<number, Buffer>();
  for (let at = 0; at < file.length; ) {
    const idBytes = Math.clz32(file.readUInt8(at)) - 23;
    const id = file.readUIntBE(at, idBytes);
    if (id === ELEMENT.cluster) break;
    // The number of leading zeros says how long the size is, and the first set bit is no part of it.
    const sizeBytes = Math.clz32(file.readUInt8(at + idBytes)) - 23;
    const [top = 0, ...rest] = file.subarray(at + idBytes, at + idBytes + sizeBytes);
    const size = PARENTS.includes(id) ? 0 : wholeNumber([top & (0xff >> sizeBytes), ...rest]);
    at += idBytes + sizeBytes + size;
    elements.set(id, file.subarray(at - size, at));
  }
  const whole = (id: number, otherwise: number): number => wholeNumber(elements.get(id) ?? [otherwise]);
  const real = (id: number, bytes = elements.get(id)): number =>
    (bytes?.length === 4 ? bytes.readFloatBE() : bytes?.readDoubleBE()) ?? 0;
  if (elements.has(ELEMENT.video)) return undefined;
  const nanoseconds = real(ELEMENT.duration) * whole(ELEMENT.timestampScale, 1e6) - whole(ELEMENT.codecDelay, 0);
  const sampleRate = real(ELEMENT.samplingFrequency);
  return { frames: Math.round((nanoseconds * sampleRate) / 1e9), sampleRate, channels: whole(ELEMENT.channels, 1) };
}

function wholeNumber(bytes: Iterable<number>): number {
  return [...bytes].reduce((value, byte) => 256 * value + byte, 0);
}
