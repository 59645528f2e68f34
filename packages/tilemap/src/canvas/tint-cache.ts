import type { MapImage } from "../model/tileset.ts";
import { quote } from "../reading/place.ts";

/** Decoded pictures by the `path` that the map gives them. A `Map` will do. */
export interface MapImages {
  /** Asked on every frame, so a picture can be swapped during play. */
  get(path: string): ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | undefined;
}

export type Picture = NonNullable<ReturnType<MapImages["get"]>>;

/** Gives pictures with their colour key and tints applied. Each variant is made once. */
export class TintCache {
  readonly #images: MapImages;
  readonly #variants = new WeakMap<Picture, Map<string, OffscreenCanvas>>();

  constructor(images: MapImages) {
    this.#images = images;
  }

  get({ path, transparentColor }: MapImage, tints: readonly string[]): Picture {
    const original = this.#images.get(path);
    if (!original) throw new RangeError(`The map needs the picture ${quote(path, 300)}, which is not among the images`);
    // An <img> that is still loading has no size yet.
    if ((!transparentColor && tints.length === 0) || original.width === 0) return original;

    const variants = this.#variants.get(original) ?? new Map<string, OffscreenCanvas>();
    const key = `${transparentColor} ${tints}`;
    const variant = variants.get(key) ?? recolor(original, transparentColor, tints);
    this.#variants.set(original, variants.set(key, variant));
    return variant;
  }
}

function channels(color: string): number[] {
  return [1, 3, 5, 7].map((start) => Number.parseInt(color.slice(start, start + 2) || "ff", 16));
}

function recolor(picture: Picture, transparentColor: string | undefined, tints: readonly string[]): OffscreenCanvas {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = canvas.getContext("2d")!;
  context.drawImage(picture, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;

  const [red, green, blue] = transparentColor ? channels(transparentColor) : [];
  const factors = tints
    .map(channels)
    .reduce((product, tint) => product.map((factor, index) => (factor * tint[index]!) / 255), [1, 1, 1, 1]);
  for (let index = 0; index < data.length; index += 4) {
    if (data[index] === red && data[index + 1] === green && data[index + 2] === blue) data[index + 3] = 0;
    if (tints.length === 0) continue;
    // Tiled multiplies as a painter does: where the picture is see-through, the tint's own colour shows.
    const cover = data[index + 3]! / 255;
    for (let channel = 0; channel < 3; channel++) {
      data[index + channel] = (data[index + channel]! * cover + 255 * (1 - cover)) * factors[channel]!;
    }
    data[index + 3]! *= factors[3]!;
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}
