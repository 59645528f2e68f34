import type { AtlasFrame } from "./atlas.ts";

/** How `drawFrame` sizes and mirrors a picture. */
export interface DrawFrameOptions {
  /** The width of the untrimmed picture on the canvas; `sourceWidth` by default. */
  width?: number;
  /** The height of the untrimmed picture on the canvas; `sourceHeight` by default. */
  height?: number;
  /** Mirrors left and right, in place. */
  flipX?: boolean;
  /** Mirrors top and bottom, in place. */
  flipY?: boolean;
}

/**
 * Draws a frame as `drawImage` would draw the picture it was packed from: upright, and with the top left corner of
 * its untrimmed size at `x`, `y`. The context's transform applies, and is left as it was.
 *
 * @param sprite What `AssetLoader.getFrame` gives, or `{ ...frame, image }`.
 */
export function drawFrame(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  sprite: AtlasFrame & { readonly image: CanvasImageSource },
  x: number,
  y: number,
  { width = sprite.sourceWidth, height = sprite.sourceHeight, flipX, flipY }: DrawFrameOptions = {},
): void {
  if (!sprite.sourceWidth || !sprite.sourceHeight) return;
  sprite = withoutPadding(sprite);
  const scaleX = (flipX ? -width : width) / sprite.sourceWidth;
  const scaleY = (flipY ? -height : height) / sprite.sourceHeight;
  const left = x + (flipX ? width : 0) + sprite.offsetX * scaleX;
  const top = y + (flipY ? height : 0) + sprite.offsetY * scaleY;

  const degrees = sprite.rotationDegrees ?? (sprite.rotated ? 90 : 0);
  if (degrees === 0 && !flipX && !flipY) {
    // biome-ignore format: the source rectangle, then the target
    context.drawImage(
      sprite.image,
      sprite.x, sprite.y, sprite.width, sprite.height,
      left, top, sprite.width * scaleX, sprite.height * scaleY,
    );
    return;
  }
  context.save();
  try {
    context.transform(scaleX, 0, 0, scaleY, left, top);
    if (degrees === 90) context.transform(0, -1, 1, 0, 0, sprite.width);
    if (degrees === 180) context.transform(-1, 0, 0, -1, sprite.width, sprite.height);
    if (degrees === 270) context.transform(0, 1, -1, 0, sprite.height, 0);
    context.drawImage(sprite.image, sprite.x, sprite.y, sprite.width, sprite.height, 0, 0, sprite.width, sprite.height);
  } finally {
    context.restore();
  }
}

/** The frame of the picture alone. */
export function withoutPadding<Frame extends AtlasFrame>(frame: Frame): Frame {
  const { x, y, width, height, padding } = frame;
  if (!padding) return frame;
  return {
    ...frame,
    x: x + padding,
    y: y + padding,
    width: width - 2 * padding,
    height: height - 2 * padding,
    padding: 0,
  };
}
