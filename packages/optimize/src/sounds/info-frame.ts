/** The silence that LAME puts before what it is given. */
const DELAY_SAMPLES = 576;
/** The offsets of the fields from "Info", with all four of its optional ones present. */
const FIELDS = {
  flags: 4,
  frameCount: 8,
  byteCount: 12,
  seekTable: 16,
  encoder: 120,
  method: 129,
  gaps: 141,
  length: 148,
  musicCrc: 152,
  crc: 154,
};

/** What LAME was given, in samples of its output. */
export interface Encoded {
  readonly sampleRate: number;
  readonly kilobits: number;
  /** How many samples came before the sound, and are not to be played. */
  readonly leadCount: number;
  readonly sampleCount: number;
}

/**
 * The silent frame that goes before LAME's frames. It says that their bit rate is constant, and how many samples a
 * decoder should drop at each end.
 */
export function encodeInfoFrame(frames: Buffer, { sampleRate, kilobits, leadCount, sampleCount }: Encoded): Buffer {
  const isMpeg1 = sampleRate >= 32_000;
  const frameSamples = isMpeg1 ? 1152 : 576;
  const meanFrameBytes = (frameSamples * 125 * kilobits) / sampleRate;
  const frameCount = Math.round(frames.length / meanFrameBytes);

  const frame = Buffer.concat([frames.subarray(0, 4)], Math.floor(meanFrameBytes));
  frame[2]! &= ~0b10; // It has no padding byte.
  const isMono = frame[3]! >> 6 === 3;
  // The tag follows the frame's header and its side information.
  const tagOffset = 4 + (isMpeg1 ? (isMono ? 17 : 32) : isMono ? 9 : 17);
  const fileBytes = frame.length + frames.length;
  const delay = DELAY_SAMPLES + leadCount;
  const padding = frameCount * frameSamples - delay - sampleCount;
  // Chromium spreads the sound's length over this many bytes when it seeks. Counting those that are not played would
  // make it land late. It distrusts the frame if the count is a sixteenth short of the file.
  const seekBytes = Math.round(Math.max((sampleCount / frameSamples) * meanFrameBytes, 0.95 * fileBytes));

  const tag = frame.subarray(tagOffset);
  tag.write("Info");
  tag.writeUInt32BE(0b1111, FIELDS.flags);
  tag.writeUInt32BE(frameCount, FIELDS.frameCount);
  tag.writeUInt32BE(seekBytes, FIELDS.byteCount);
  for (let percent = 0; percent < 100; percent++) tag[FIELDS.seekTable + percent] = Math.floor(2.56 * percent);
  tag.write("LAME3.100", FIELDS.encoder);
  tag[FIELDS.method] = 1; // Constant bit rate.
  tag.writeUIntBE((delay << 12) | padding, FIELDS.gaps, 3);
  tag.writeUInt32BE(fileBytes, FIELDS.length);
  tag.writeUInt16BE(crc16(frames), FIELDS.musicCrc);
  tag.writeUInt16BE(crc16(frame.subarray(0, tagOffset + FIELDS.crc)), FIELDS.crc);
  return frame;
}

/** CRC-16/ARC. */
function crc16(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xa001 : 0);
  }
  return crc;
}
