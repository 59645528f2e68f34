// What a PNG or a JPEG holds besides its pixels, all of which conversion drops. Only what is known to be of no use to
// a game may go.
import { inflateSync } from "node:zlib";
import { Unconvertible } from "../conversion.ts";
import type { PngChunk } from "./png-chunks.ts";

const KNOWN_CHUNKS = new Set([
  ...["IHDR", "PLTE", "tRNS", "IDAT", "IEND", "gAMA", "cHRM", "sRGB", "iCCP", "cICP"],
  // Hints and notes that the standard defines.
  ...["sBIT", "bKGD", "hIST", "sPLT", "pHYs", "tIME", "eXIf"],
  // Those of ImageMagick, Fireworks, TexturePacker, macOS, Office and Content Credentials.
  ...["vpAg", "caNv", "orNT", "mkBF", "mkBS", "mkBT", "mkTS", "prVW", "tpNG", "iDOT", "msOG", "cmPP", "caBX"],
]);
const TEXT_CHUNKS = new Set(["tEXt", "zTXt", "iTXt"]);
const KNOWN_KEYWORDS = [
  /^(title|author|description|copyright|creation time|software|disclaimer|warning|source|comment|creator)$/i,
  // Copies of EXIF and XMP, and the dates that ImageMagick adds.
  /^(XML:com\.adobe\.xmp|Raw( profile type .*)?|(date|exif|exifEX|icc|jpeg|png|tiff|xmp|dc|photoshop|Thumb):.*)$/,
  // Blender's stamp.
  /^(File|Date|Time|Frame|Camera|Lens|Scene|Marker|Note|Memory|Hostname|RenderTime|cycles\..*)$/,
];
/** JSON, or BYOND's list of a sheet's frames, in a place that is meant for prose. */
const DATA_IN_TEXT = /^\s*(\{\s*"|\[\s*[[{"\d-]|# BEGIN DMI)/;
const MAX_TEXT_BYTES = 2 ** 24;

/** How the application segments of JPEG start that hold only colour, thumbnails and notes. */
const KNOWN_SEGMENT =
  /^(JFIF|JFXX|Exif|ICC_PROFILE|Adobe|Ducky|Photoshop|AROT|JP|http:\/\/ns\.adobe\.com\/xap\/1\.0\/)/;
const JPEG = { firstApp: 0xe0, lastApp: 0xef, comment: 0xfe, firstRestart: 0xd0, startOfImage: 0xd8, end: 0xd9 };

export function checkPngExtras(chunks: readonly PngChunk[], trailer: Buffer): void {
  for (const { type, data } of chunks) {
    if (KNOWN_CHUNKS.has(type)) continue;
    if (!TEXT_CHUNKS.has(type)) throw holds(`a ${JSON.stringify(type)} chunk`);
    const keyword = data.toString("latin1", 0, data.indexOf(0));
    const isNote = KNOWN_KEYWORDS.some((known) => known.test(keyword)) && !DATA_IN_TEXT.test(textOf(type, data));
    if (!isNote) throw holds(`a text named ${JSON.stringify(keyword.slice(0, 79))}`);
  }
  checkTrailer(trailer);
}

export function checkJpegExtras(jpeg: Buffer): void {
  for (let at = 0; at !== -1 && at + 2 <= jpeg.length; at = jpeg.indexOf(0xff, at + 1)) {
    const marker = jpeg[at + 1]!;
    if (marker === JPEG.end) {
      checkTrailer(jpeg.subarray(at + 2));
      return;
    }
    // These have no segment: an escaped byte among the pixels, filler, a restart and the file's start.
    if (marker === 0 || marker === 0xff || (marker >= JPEG.firstRestart && marker <= JPEG.startOfImage)) continue;
    const end = at + 2 + 256 * jpeg[at + 2]! + jpeg[at + 3]!;
    const text = jpeg.toString("latin1", at + 4, end);
    if (marker === JPEG.comment && DATA_IN_TEXT.test(text)) throw holds("a comment in JSON");
    if (marker >= JPEG.firstApp && marker <= JPEG.lastApp && !KNOWN_SEGMENT.test(text)) {
      throw holds(text.startsWith("MPF\0") ? "a second picture" : `an APP${marker - JPEG.firstApp} segment`);
    }
    at = end - 1;
  }
}

/** Some editors, and transfers as text, leave a few zeros or a newline at the end. */
function checkTrailer(trailer: Buffer): void {
  if (!/^[\0\r\n]*$/.test(trailer.toString("latin1"))) throw holds(`${trailer.length} bytes after its end`);
}

/** Gives nothing of a text that does not inflate, since no program could read that. */
function textOf(type: string, data: Buffer): string {
  let at = data.indexOf(0) + 1;
  const isDeflated = type === "zTXt" || (type === "iTXt" && data[at] === 1);
  if (type === "zTXt") at++;
  // Two flags, a language, and the keyword in that language.
  if (type === "iTXt") at = data.indexOf(0, data.indexOf(0, at + 2) + 1) + 1;
  try {
    const text = data.subarray(at);
    return (isDeflated ? inflateSync(text, { maxOutputLength: MAX_TEXT_BYTES }) : text).toString("latin1");
  } catch {
    return "";
  }
}

function holds(what: string): Error {
  return new Unconvertible(`it holds ${what}, which the game may need`);
}
