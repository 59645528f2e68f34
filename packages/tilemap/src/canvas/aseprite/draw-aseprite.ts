import { grouped, limits } from "../../reading/limits.ts";
import { measureAseprite, type Size } from "../../reading/measure-image.ts";
import { errorAt, reasonOf } from "../../reading/place.ts";
import { CelPixels } from "./cel-pixels.ts";
import { type Cel, decodeSprite, type Frame, type Sprite } from "./decode-sprite.ts";

/** The blend modes that a canvas has, by Aseprite's numbers. */
// biome-ignore format: a table
const BLEND_MODES: readonly GlobalCompositeOperation[] = [
  "source-over", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light",
  "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity",
];

/** Addition, Subtract and Divide, which a canvas lacks: what each makes of one channel. */
const ARITHMETIC_MODES: Record<number, (below: number, above: number) => number> = {
  16: (below, above) => Math.min(below + above, 255),
  17: (below, above) => Math.max(below - above, 0),
  18: (below, above) => below && Math.min((255 * below) / above, 255),
};

/** Draws the visible layers of an Aseprite file: as many frames as fit in `room`, row by row, and at least the first. */
export async function drawAseprite(bytes: Uint8Array, path: string, room?: Size): Promise<ImageBitmap> {
  const { width, height } = measureAseprite(bytes)!;
  const columns = Math.floor((room?.width ?? 0) / width) || 1;
  const rows = Math.floor((room?.height ?? 0) / height) || 1;
  if (columns * width * rows * height > limits.drawnPixels) {
    throw errorAt(path, [], "limit", `it has more pixels than the limit of ${grouped(limits.drawnPixels)}`);
  }
  try {
    const sprite = decodeSprite(bytes, columns * rows);
    const pixels = new CelPixels(sprite);
    const canvas = new OffscreenCanvas(columns * width, rows * height);
    const context = canvas.getContext("2d")!;
    for (const [i, frame] of sprite.frames.entries()) {
      context.save();
      context.translate((i % columns) * width, Math.floor(i / columns) * height);
      await drawFrame(context, sprite, frame, pixels);
      context.restore();
    }
    return canvas.transferToImageBitmap();
  } catch (cause) {
    throw errorAt(path, [], "invalid", `cannot draw this Aseprite file: ${reasonOf(cause)}`, cause);
  }
}

async function drawFrame(
  context: OffscreenCanvasRenderingContext2D,
  { width, height, layers }: Sprite,
  frame: Frame,
  pixels: CelPixels,
): Promise<void> {
  // A cel may reach past the sprite's edge.
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  const cels = [...frame.cels].sort(([i, a], [j, b]) => i + a.zIndex - (j + b.zIndex) || a.zIndex - b.zIndex);
  for (const [index, cel] of cels) {
    const layer = layers[index];
    if (!layer?.opacity || cel.width * cel.height === 0) continue;
    const image = await pixels.of(cel, layer, frame);
    context.globalAlpha = layer.opacity * cel.opacity;
    const combine = ARITHMETIC_MODES[layer.blendMode];
    if (combine) blendWithCanvas(image, cel, context, combine);
    const bitmap = await createImageBitmap(image);
    context.globalCompositeOperation = BLEND_MODES[layer.blendMode] ?? "source-over";
    context.drawImage(bitmap, cel.x, cel.y);
    bitmap.close();
  }
}

/** Recolours a cel so that drawing it normally gives the blend. Where nothing lies below, it keeps its own colour. */
function blendWithCanvas(
  { data, width, height }: ImageData,
  { x, y }: Cel,
  context: OffscreenCanvasRenderingContext2D,
  combine: (below: number, above: number) => number,
): void {
  const corner = context.getTransform().transformPoint({ x, y });
  const below = context.getImageData(corner.x, corner.y, width, height).data;
  for (let i = 0; i < data.length; i += 4) {
    const cover = below[i + 3]! / 255;
    for (let j = i; j < i + 3; j++) data[j] = (1 - cover) * data[j]! + cover * combine(below[j]!, data[j]!);
  }
}
