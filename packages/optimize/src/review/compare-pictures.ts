import sharp, { type Sharp } from "sharp";
import { decodePicture, pixelsOf } from "../pictures/decode-picture.ts";
import { measureDamage } from "../pictures/measure-damage.ts";
import { dataUrl, type Html, html } from "./html.ts";

/** In pixels of the picture. */
const SPOT_SIDE = 48;
const OVERVIEW_SIDE = 480;
const DIFFERENCE_GAIN = 8;

/** The whole picture with its worst spot marked, then that spot before, after, and as the difference of the two. */
export async function comparePictures(original: Uint8Array, converted: Uint8Array): Promise<Html> {
  const picture = (await decodePicture(original))!;
  const { width, height, pixels: before } = picture;
  const after = await pixelsOf(sharp(converted));
  const { x, y } = measureDamage(picture, after);

  const [left, spotWidth] = spanAround(x, width);
  const [top, spotHeight] = spanAround(y, height);
  const open = (pixels: Buffer): Sharp => sharp(pixels, { raw: { width, height, channels: 4 } });
  const cut = (pixels: Buffer): Promise<Buffer> =>
    pixelsOf(open(pixels).extract({ left, top, width: spotWidth, height: spotHeight }));
  const [spotBefore, spotAfter] = [await cut(before), await cut(after)];
  const difference = spotBefore.map((value, i) =>
    i % 4 === 3 ? 255 : Math.min(255, DIFFERENCE_GAIN * Math.abs(value - spotAfter[i]!)),
  );

  async function spot(caption: string, pixels: Uint8Array): Promise<Html> {
    const url = await urlOf(sharp(pixels, { raw: { width: spotWidth, height: spotHeight, channels: 4 } }));
    return html`<figure><img class="spot" alt="" src="${url}"><figcaption>${caption}</figcaption></figure>`;
  }

  const overview = await urlOf(open(after).resize(OVERVIEW_SIDE, OVERVIEW_SIDE, { fit: "inside", kernel: "mitchell" }));
  return html`
    <figure>
      <svg viewBox="0 0 ${width} ${height}">
        <image width="${width}" height="${height}" href="${overview}"/>
        <rect x="${left}" y="${top}" width="${spotWidth}" height="${spotHeight}"/>
      </svg>
      <figcaption>${width} × ${height}, worst at ${x}, ${y}</figcaption>
    </figure>
    ${await spot("Before", spotBefore)}
    ${await spot("After", spotAfter)}
    ${await spot(`Difference × ${DIFFERENCE_GAIN}`, difference)}`;
}

function spanAround(centre: number, limit: number): [start: number, length: number] {
  const length = Math.min(SPOT_SIDE, limit);
  return [Math.max(0, Math.min(limit - length, centre - SPOT_SIDE / 2)), length];
}

async function urlOf(image: Sharp): Promise<string> {
  return dataUrl("image/png", await image.png().toBuffer());
}
