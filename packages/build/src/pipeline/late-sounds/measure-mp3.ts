import type { SoundShape } from "@cartouche/assets/internal";

const MPEG_1_KBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_KBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
/** What a decoder adds in front of the delay that the encoder declares. */
const DECODER_DELAY_FRAMES = 529;
/** Taggers leave padding that their tag's size does not count. */
const MAX_JUNK_BYTES = 8192;

/** One MPEG frame, which is called a block here, since a frame is one sample of each channel. */
interface Block extends SoundShape {
  readonly size: number;
  /** Where a Xing header would be, from the block's start. */
  readonly tagOffset: number;
}

/** Measures an MP3 by walking its blocks, since the count in its header may be missing or stale. */
export function measureMp3(file: Buffer): SoundShape | undefined {
  let start = 0;
  while (file.toString("latin1", start, start + 3) === "ID3") {
    start += 10 + file.subarray(start + 6, start + 10).reduce((size, byte) => 128 * size + (byte & 127), 0);
  }
  start = findBlock(file, start);
  const first = blockAt(file, start);
  if (!first) return undefined;

  let frames = 0;
  for (let at = start, block: Block | undefined = first; block; block = blockAt(file, at)) {
    frames += block.frames;
    at += block.size;
    if (!blockAt(file, at)) at = findBlock(file, at);
  }
  const { sampleRate, channels } = first;
  return { frames: frames - trimmedFrames(file.subarray(start, start + first.size), first), sampleRate, channels };
}

/** The next block that another follows, since two bytes alone often look like a header. */
function findBlock(file: Buffer, from: number): number {
  for (let at = from; at < from + MAX_JUNK_BYTES; at++) {
    const block = blockAt(file, at);
    if (block && blockAt(file, at + block.size)) return at;
  }
  return file.length;
}

function blockAt(file: Buffer, at: number): Block | undefined {
  const header = at + 4 <= file.length ? file.readUInt32BE(at) : 0;
  const bits = (shift: number, count: number): number => (header >>> shift) & (2 ** count - 1);
  const isMpeg1 = bits(19, 2) === 3;
  const kbits = (isMpeg1 ? MPEG_1_KBITS : MPEG_2_KBITS)[bits(12, 4)];
  const sampleRate = ([44_100, 48_000, 32_000][bits(10, 2)] ?? 0) * [1 / 4, 0, 1 / 2, 1][bits(19, 2)]!;
  const isLayer3 = bits(21, 11) === 0x7ff && bits(17, 2) === 1;
  if (!isLayer3 || !kbits || !sampleRate) return undefined;
  const [frames, channels] = [isMpeg1 ? 1152 : 576, bits(6, 2) === 3 ? 1 : 2];
  const size = Math.floor((125 * frames * kbits) / sampleRate) + bits(9, 1);
  const sideBytes = (isMpeg1 ? [17, 32] : [9, 17])[channels - 1]!;
  return { frames, sampleRate, channels, size, tagOffset: 4 + sideBytes };
}

/** A first block with a Xing header is not played, and LAME's part of that header says what else to leave out. */
function trimmedFrames(bytes: Buffer, { frames, tagOffset }: Block): number {
  if (bytes.toString("latin1", 36, 40) === "VBRI") return frames;
  if (!/^(Xing|Info)/.test(bytes.toString("latin1", tagOffset, tagOffset + 4))) return 0;
  const flags = bytes.readUInt32BE(tagOffset + 4);
  const lameOffset = [4, 4, 100, 4].reduce((at, size, bit) => at + ((flags >> bit) & 1) * size, tagOffset + 8);
  if (!/^(LAME|Lav[cf])/.test(bytes.toString("latin1", lameOffset, lameOffset + 4))) return frames;
  const gaps = bytes.readUIntBE(lameOffset + 21, 3);
  return frames + (gaps >> 12) + Math.max(gaps & 0xfff, DECODER_DELAY_FRAMES);
}
