/** What a `MediaSource` has to be told of a file. */
export interface StreamFormat {
  readonly type: string;
  /** Its duration, unless the browser finds that in the file. */
  readonly seconds?: number;
  /** The silence that its encoder put in front. */
  readonly skippedSeconds?: number;
}

/** Knows WebM and MP3 by their first bytes. A `MediaSource` takes no Ogg or WAV, and no MP4 as editors write it. */
export function describeStream(start: Uint8Array, size: number): StreamFormat | undefined {
  const text = new TextDecoder("latin1").decode(start);
  // WebM starts with this byte, and no MP3 does.
  if (start[0] !== 0x1a) return describeMp3(start, text, size);
  const names = text.slice(0, 16_384).match(/V_VP[89]|A_OPUS|A_VORBIS/g);
  const codecs = [...new Set(names)].map((name) => name.slice(2).toLowerCase()).join();
  return { type: `${codecs.includes("vp") ? "video" : "audio"}/webm; codecs="${codecs}"` };
}

/** In kbit/s, by a frame's index: for MPEG 1, and for the later versions with their lower sample rates. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];

function describeMp3(start: Uint8Array, text: string, size: number): StreamFormat | undefined {
  const frame = text.startsWith("ID3") ? 10 + start.subarray(6, 10).reduce((sum, byte) => 128 * sum + byte) : 0;
  const view = new DataView(start.buffer, start.byteOffset, start.length);
  const header = frame + 256 < start.length ? view.getUint32(frame) : 0;
  // Eleven bits of sync, and layer III.
  if (header >>> 21 !== 0x7ff || ((header >> 17) & 3) !== 1) return undefined;
  const version = (header >> 19) & 3;
  const sampleRate = ([44_100, 48_000, 32_000][(header >> 10) & 3] ?? 0) / 2 ** Math.min(3 - version, 2);
  const bitRate = 1000 * (BIT_RATES[version === 3 ? 0 : 1]![(header >> 12) & 15] ?? 0);
  if (!sampleRate || !bitRate) return undefined;

  // Most encoders count the frames in a first one that has no sound. Without that, the bit rate is constant.
  const tag = frame + text.slice(frame, frame + 40).search(/Xing|Info/);
  if (tag < frame) return { type: "audio/mpeg", seconds: (8 * (size - frame)) / bitRate };
  // With all four of its fields, it is followed by LAME's, which has the samples added in front and behind.
  const fields = view.getUint32(tag + 4);
  if (!(fields & 1)) return undefined;
  const added = fields === 15 ? view.getUint32(tag + 140) : 0;
  const [before, behind] = [(added >> 12) & 0xfff, added & 0xfff];
  const samples = view.getUint32(tag + 8) * (version === 3 ? 1152 : 576) - before - behind;
  return { type: "audio/mpeg", seconds: samples / sampleRate, skippedSeconds: before / sampleRate };
}
