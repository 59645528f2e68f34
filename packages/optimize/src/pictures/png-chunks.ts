import { Unconvertible } from "../conversion.ts";

const SIGNATURE_BYTES = 8;
/** The length, the type and the CRC. */
const CHUNK_FRAME_BYTES = 12;

/** What each colour chunk holds when it means sRGB, from the PNG specification, and how far writers' rounding goes. */
const SRGB = {
  gAMA: { values: [45_455], tolerance: 5 },
  cHRM: { values: [31_270, 32_900, 64_000, 33_000, 30_000, 60_000, 15_000, 6000], tolerance: 100 },
};
/** BT.709 primaries, the sRGB curve, RGB, full range. */
const SRGB_CODE_POINTS = "010d0001";

export interface PngChunk {
  readonly type: string;
  readonly data: Buffer;
}

/** `trailer` is what follows the last chunk. */
export function splitPng(png: Buffer): { chunks: PngChunk[]; trailer: Buffer } {
  const chunks: PngChunk[] = [];
  let at = SIGNATURE_BYTES;
  while (at + CHUNK_FRAME_BYTES <= png.length && chunks.at(-1)?.type !== "IEND") {
    const length = png.readUInt32BE(at);
    chunks.push({ type: png.toString("latin1", at + 4, at + 8), data: png.subarray(at + 8, at + 8 + length) });
    at += length + CHUNK_FRAME_BYTES;
  }
  return { chunks, trailer: png.subarray(at) };
}

/**
 * Refuses a PNG with chunks that browsers obey and that sharp drops.
 * @param hasProfile Whether it has a colour profile that can be read. Browsers pass over any other.
 */
export function checkPngChunks(all: readonly PngChunk[], hasProfile: boolean): void {
  const pixelsIndex = all.findIndex(({ type }) => type === "IDAT");
  const chunks = new Map(all.slice(0, pixelsIndex).map(({ type, data }) => [type, data]));
  if (chunks.has("acTL")) throw new Unconvertible("it is animated");
  const notSrgb = (type: string): Error => new Unconvertible(`its ${type} chunk gives other colours than sRGB`);

  const codePoints = chunks.get("cICP")?.toString("hex") ?? SRGB_CODE_POINTS;
  if (codePoints !== SRGB_CODE_POINTS) throw notSrgb("cICP");
  // Either overrides the older two. So should an sRGB chunk, but in Firefox it leaves the gamma in force.
  if (hasProfile || chunks.has("cICP")) return;
  for (const [type, { values, tolerance }] of Object.entries(SRGB)) {
    const data = chunks.get(type);
    const isSrgb = (value: number, i: number): boolean => Math.abs(data!.readUInt32BE(4 * i) - value) <= tolerance;
    if (data && !(data.length === 4 * values.length && values.every(isSrgb))) throw notSrgb(type);
  }
  // Of the pair, Chromium and Firefox make a profile with a plain gamma of 2.2, which is up to 9 levels darker.
  if (chunks.has("gAMA") && chunks.has("cHRM") && !chunks.has("sRGB")) {
    throw new Unconvertible("its gAMA and cHRM chunks darken it in some browsers, so save it without them");
  }
}
