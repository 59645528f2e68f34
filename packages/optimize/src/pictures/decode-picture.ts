import sharp, { type Metadata, type Sharp } from "sharp";
import { Unconvertible } from "../conversion.ts";
import { checkJpegExtras, checkPngExtras } from "./extras.ts";
import { checkPngChunks, splitPng } from "./png-chunks.ts";

/** WebP's own limit. */
const MAX_SIDE = 16_383;
/** Each copy of the pixels then takes 256 MiB. */
const MAX_PIXELS = 8192 * 8192;

export interface Picture {
  readonly format: "png" | "jpeg";
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, a byte each, not premultiplied. */
  readonly pixels: Buffer;
}

/**
 * Decodes a picture whose pixels are all that it holds, and all that a browser shows of it,
 * and refuses any other. Gives nothing for one that is neither PNG nor JPEG, whatever its name says.
 */
export async function decodePicture(bytes: Uint8Array): Promise<Picture | undefined> {
  const metadata = await decoding(() => sharp(bytes, { limitInputPixels: false }).metadata());
  const { format, width, height } = metadata;
  if (format !== "png" && format !== "jpeg") return undefined;
  checkMetadata(metadata);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (format === "png") {
    const { chunks, trailer } = splitPng(file);
    checkPngChunks(chunks, metadata.icc !== undefined);
    checkPngExtras(chunks, trailer);
  } else {
    checkJpegExtras(file);
  }

  const pixels = await decoding(() => pixelsOf(sharp(bytes, { ignoreIcc: true })));
  if (metadata.icc) {
    // Profiles of sRGB come in many spellings, so ask what this one does. Converting rounds, by up to 1.
    const managed = await decoding(() => pixelsOf(sharp(bytes).withIccProfile("srgb")));
    if (managed.some((value, i) => Math.abs(value - pixels[i]!) > 1)) {
      throw new Unconvertible("its colour profile is not sRGB");
    }
  }
  return { format, width, height, pixels };
}

export function pixelsOf(image: Sharp): Promise<Buffer> {
  return image.toColourspace("srgb").ensureAlpha().raw().toBuffer();
}

function checkMetadata({ width, height, depth, space, orientation = 1 }: Metadata): void {
  const size = `it has ${width} by ${height} pixels`;
  if (Math.max(width, height) > MAX_SIDE) throw new Unconvertible(`${size}, and WebP ends at ${MAX_SIDE} a side`);
  if (width * height > MAX_PIXELS) throw new Unconvertible(`${size}, and the limit is ${MAX_PIXELS} in all`);
  if (depth !== "uchar") throw new Unconvertible("it has 16 bits a channel, and WebP has 8");
  if (space === "cmyk") throw new Unconvertible("it is in CMYK");
  if (orientation !== 1) throw new Unconvertible("its EXIF data turns it");
}

async function decoding<T>(decode: () => Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (cause) {
    throw new Unconvertible(`it does not decode (${(cause as Error).message.replace(/[:\s]*(\n.*)?$/s, "")})`);
  }
}
