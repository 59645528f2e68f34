import sharp, { type WebpOptions } from "sharp";
import { type Conversion, NO_GAIN, type PictureRecipe, Unconvertible } from "../conversion.ts";
import { decodePicture, type Picture, pixelsOf } from "./decode-picture.ts";
import { looksLikeData } from "./looks-like-data.ts";
import { isWithinFloor, measureDamage } from "./measure-damage.ts";
import { mergeColours } from "./merge-colours.ts";

// Each core has a process of its own, and no picture is seen twice.
sharp.concurrency(1);
sharp.cache(false);

/** The smallest of the original, lossless WebP and, if the recipe allows it, WebP that keeps to the floor. */
export async function convertPicture(original: Uint8Array, { floorDb }: PictureRecipe): Promise<Conversion> {
  const picture = await decodePicture(original);
  if (!picture) return NO_GAIN;
  const candidates = [
    // Browsers decode JPEG with small differences, so no copy of its pixels would be exact in all of them.
    picture.format === "png" ? await toLossless(picture) : undefined,
    floorDb !== undefined && !looksLikeData(picture) ? await toLossy(picture, floorDb) : undefined,
  ];
  let best = NO_GAIN;
  for (const candidate of candidates) {
    if (candidate && candidate.bytes!.length < (best.bytes ?? original).length) best = candidate;
  }
  return best;
}

async function toLossless(picture: Picture): Promise<Conversion> {
  const bytes = await encode(picture, { lossless: true });
  if (!picture.pixels.equals(await pixelsOf(sharp(bytes)))) throw new Unconvertible("WebP would change its pixels");
  return { result: "exact", bytes };
}

async function toLossy(picture: Picture, floorDb: number): Promise<Conversion | undefined> {
  for await (const bytes of lossyAttempts(picture, floorDb)) {
    const damage = measureDamage(picture, await pixelsOf(sharp(bytes)));
    if (!isWithinFloor(damage, floorDb)) continue;
    return { result: "lossy", bytes, psnrDb: Math.round(damage.psnrDb * 10) / 10, maxError: damage.maxError };
  }
  return undefined;
}

/** From the smallest to the largest, as a rule. */
async function* lossyAttempts(picture: Picture, floorDb: number): AsyncGenerator<Uint8Array> {
  // Lossy WebP smears colour into clear pixels, so with any of those it is not worth the time.
  if (floorDb === 0 || !hasClearPixels(picture)) {
    yield encode(picture, { quality: 80, smartSubsample: true });
    yield encode(picture, { quality: 90, smartSubsample: true });
  }
  // A JPEG is smaller than this would be.
  if (picture.format === "png")
    yield encode({ ...picture, pixels: mergeColours(picture, floorDb) }, { lossless: true });
}

function hasClearPixels({ pixels }: Picture): boolean {
  for (let at = 3; at < pixels.length; at += 4) if (pixels[at] === 0) return true;
  return false;
}

function encode({ pixels, width, height }: Picture, options: WebpOptions): Promise<Uint8Array> {
  // Without `exact`, the encoder gives clear pixels whichever colour is cheapest.
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .webp({ effort: 4, exact: true, ...options })
    .toBuffer();
}
