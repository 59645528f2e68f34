import type { AtlasFrame } from "./atlas.ts";
import { drawFrame, withoutPadding } from "./draw-frame.ts";

/** A stretch of one axis of the picture, and where it goes on the canvas. */
interface Band {
  readonly start: number;
  readonly length: number;
  readonly targetStart: number;
  readonly targetLength: number;
}

/**
 * Draws a frame at any size, keeping its `borders` as they are: the corners keep their size, the edges stretch one
 * way and the centre both. Where the corners do not fit, they shrink alike, as in Pixi. A frame without borders is
 * stretched whole.
 *
 * @param sprite What `AssetLoader.getFrame` gives, or `{ ...frame, image }`.
 */
export function drawNineSlice(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  sprite: AtlasFrame & { readonly image: CanvasImageSource },
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const { left = 0, top = 0, right = 0, bottom = 0 } = sprite.borders ?? {};
  const scale = Math.min(1, width / (left + right), height / (top + bottom));
  if (!(scale > 0)) return;
  sprite = withoutPadding(sprite);
  for (const row of bands(sprite.sourceHeight, top, bottom, height, scale)) {
    for (const column of bands(sprite.sourceWidth, left, right, width, scale)) {
      const part = crop(sprite, column, row);
      const size = { width: column.targetLength, height: row.targetLength };
      if (part) drawFrame(context, { ...sprite, ...part }, x + column.targetStart, y + row.targetStart, size);
    }
  }
}

function bands(length: number, before: number, after: number, targetLength: number, scale: number): Band[] {
  const [first, last] = [before * scale, after * scale];
  // Borders that meet leave no centre, and engines then stretch the pixel at their seam.
  const centre = Math.max(1, length - before - after);
  return [
    { start: 0, length: before, targetStart: 0, targetLength: first },
    {
      start: Math.min(before, length - centre),
      length: centre,
      targetStart: first,
      targetLength: targetLength - first - last,
    },
    { start: length - after, length: after, targetStart: targetLength - last, targetLength: last },
  ];
}

/** What makes a frame of one part of the picture, unless all of that part was trimmed. */
function crop(frame: AtlasFrame, column: Band, row: Band): Partial<AtlasFrame> | undefined {
  const [fullWidth, fullHeight] = frame.rotated ? [frame.height, frame.width] : [frame.width, frame.height];
  const [left, top] = [Math.max(0, column.start - frame.offsetX), Math.max(0, row.start - frame.offsetY)];
  const right = Math.max(0, frame.offsetX + fullWidth - column.start - column.length);
  const bottom = Math.max(0, frame.offsetY + fullHeight - row.start - row.length);
  const [width, height] = [fullWidth - left - right, fullHeight - top - bottom];
  if (width <= 0 || height <= 0) return undefined;

  // Each quarter turn brings the next of the picture's edges to the left of the sheet.
  const cuts = [left, bottom, right, top];
  const turns = (frame.rotationDegrees ?? (frame.rotated ? 90 : 0)) / 90;
  return {
    x: frame.x + cuts[turns]!,
    y: frame.y + cuts[(turns + 3) % 4]!,
    width: frame.rotated ? height : width,
    height: frame.rotated ? width : height,
    sourceWidth: column.length,
    sourceHeight: row.length,
    offsetX: frame.offsetX + left - column.start,
    offsetY: frame.offsetY + top - row.start,
  };
}
