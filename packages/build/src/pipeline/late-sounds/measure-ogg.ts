import type { SoundShape } from "@cartouche/assets/internal";

const PAGE_HEADER_BYTES = 27;
/** Longer comments are pictures and lyrics. */
const MAX_COMMENT_BYTES = 256;
const MAX_COMMENTS = 64;

interface Page {
  readonly bytes: Buffer;
  readonly body: Buffer;
  readonly stream: number;
  /** How many frames the stream has by the end of the page, or -1. */
  readonly granule: number;
}

/** Measures Vorbis or Opus. The head is the first page, and a page with the comments, where RPG Maker finds its loops. */
export function measureOgg(file: Buffer): (SoundShape & { head: Buffer }) | undefined {
  const all = [...pagesOf(file)];
  // FFmpeg turns an MP3's cover picture into a stream of video, which browsers pass over.
  const cover = all.find(({ body }) => body.toString("latin1", 0, 7) === "\x80theora");
  const pages = all.filter(({ stream }) => stream !== cover?.stream);
  const [first, second] = pages;
  // They differ on a file of several sounds.
  if (!first || !second || pages.some(({ stream }) => stream !== first.stream)) return undefined;
  const granule = pages.findLast((page) => page.granule >= 0)?.granule ?? 0;
  const headOf = (magicBytes: number): Buffer => {
    const comments = shortComments(Buffer.concat(pages.slice(1).map(({ body }) => body)), magicBytes);
    const lacing = [...Array(Math.floor(comments.length / 255)).fill(255), comments.length % 255];
    const header = second.bytes.subarray(0, PAGE_HEADER_BYTES - 1);
    return Buffer.concat([first.bytes, header, Buffer.from([lacing.length, ...lacing]), comments]);
  };

  const { body } = first;
  const magic = body.toString("latin1", 0, 8);
  if (magic.startsWith("\x01vorbis")) {
    return { frames: granule, sampleRate: body.readUInt32LE(12), channels: body.readUInt8(11), head: headOf(7) };
  }
  if (magic !== "OpusHead") return undefined;
  return { frames: granule - body.readUInt16LE(10), sampleRate: 48_000, channels: body.readUInt8(9), head: headOf(8) };
}

function* pagesOf(file: Buffer): Generator<Page> {
  for (let at = 0; file.toString("latin1", at, at + 4) === "OggS"; ) {
    const bodyAt = at + PAGE_HEADER_BYTES + file.readUInt8(at + PAGE_HEADER_BYTES - 1);
    const end = file.subarray(at + PAGE_HEADER_BYTES, bodyAt).reduce((sum, size) => sum + size, bodyAt);
    if (end > file.length) return;
    const [granule, stream] = [Number(file.readBigInt64LE(at + 6)), file.readUInt32LE(at + 14)];
    yield { bytes: file.subarray(at, end), body: file.subarray(bodyAt, end), stream, granule };
    at = end;
  }
}

/** The comment packet at the start of these bytes, less its long comments: a magic, a vendor, a count, and the texts. */
function shortComments(packet: Buffer, magicBytes: number): Buffer {
  const textAt = (at: number): Buffer => packet.subarray(at, at + 4 + packet.readUInt32LE(at));
  const vendor = textAt(magicBytes);
  const kept: Buffer[] = [];
  let at = magicBytes + vendor.length + 4;
  for (let left = packet.readUInt32LE(at - 4); left > 0 && kept.length < MAX_COMMENTS; left--) {
    const comment = textAt(at);
    if (comment.length <= MAX_COMMENT_BYTES) kept.push(comment);
    at += comment.length;
  }
  const shortVendor = vendor.length <= MAX_COMMENT_BYTES ? vendor : Buffer.alloc(4);
  const [count, framingBit] = [Buffer.of(kept.length, 0, 0, 0), Buffer.of(1)];
  return Buffer.concat([packet.subarray(0, magicBytes), shortVendor, count, ...kept, framingBit]);
}
