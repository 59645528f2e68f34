import type { Point, Rect } from "../space/rect.ts";
import type { Picture } from "./tint-cache.ts";

/** The 2D context of a canvas on a page or off it. */
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The linear part of a canvas transform: `a`, `b`, `c` and `d`. */
export type Turn = readonly [number, number, number, number];

const everywhere: Rect = { x: -(2 ** 52), y: -(2 ** 52), width: 2 ** 53, height: 2 ** 53 };

/** The largest canvas that every browser will make. */
const maxPixels = 4096 * 4096;

/**
 * A context, and the mapping from a layer's pixels to its own.
 *
 * Every edge is rounded to a whole pixel of the canvas. Neighbours round their shared edge alike, so neither a gap
 * nor a half-covered pixel can come between them.
 */
export class Surface {
  readonly context: Context2D;
  /** The part of the layer that shows. */
  readonly view: Rect;
  readonly scale: Point;
  readonly #originX: number;
  readonly #originY: number;
  readonly #base: DOMMatrix;

  /**
   * `origin` is the whole pixel of the canvas on which the layer's origin falls. A tile then keeps its rounded size
   * while the view scrolls, and does not shimmer.
   */
  constructor(context: Context2D, view: Rect, scale: Point, origin: Point) {
    this.context = context;
    this.view = view;
    this.scale = scale;
    this.#originX = origin.x;
    this.#originY = origin.y;
    this.#base = context.getTransform();
  }

  /** Draws part of a picture into an upright box, turned within it by flips or quarter turns. */
  fill(picture: Picture, source: Rect, x: number, y: number, width: number, height: number, turn?: Turn): void {
    const { context, scale } = this;
    const left = Math.round(x * scale.x) + this.#originX;
    const top = Math.round(y * scale.y) + this.#originY;
    const across = Math.round((x + width) * scale.x) + this.#originX - left;
    const down = Math.round((y + height) * scale.y) + this.#originY - top;
    if (!turn) {
      context.drawImage(picture, source.x, source.y, source.width, source.height, left, top, across, down);
      return;
    }
    const [w, h] = turn[0] === 0 ? [down, across] : [across, down];
    context.transform(turn[0], turn[1], turn[2], turn[3], left + across / 2, top + down / 2);
    context.drawImage(picture, source.x, source.y, source.width, source.height, -w / 2, -h / 2, w, h);
    context.setTransform(this.#base);
  }

  /** Fills an area with copies of a picture, one of which has its corner on the layer's origin. */
  repeat(picture: Picture, { x, y, width, height }: Rect, scaleX: number, scaleY: number): void {
    const { context, scale } = this;
    context.transform(scale.x * scaleX, 0, 0, scale.y * scaleY, this.#originX, this.#originY);
    context.fillStyle = context.createPattern(picture, "repeat") ?? "transparent";
    context.fillRect(x / scaleX, y / scaleY, width / scaleX, height / scaleY);
    context.setTransform(this.#base);
  }

  /** Runs `draw` with the layer's space turned about a point. */
  rotated(pivot: Point, degrees: number, draw: (surface: Surface) => void): void {
    const { context, scale } = this;
    const x = pivot.x * scale.x + this.#originX;
    const y = pivot.y * scale.y + this.#originY;
    context.translate(x, y);
    context.scale(scale.x, scale.y);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(1 / scale.x, 1 / scale.y);
    context.translate(-x, -y);
    // The view is no longer upright in this space, so nothing is left out for lying beyond it.
    draw(new Surface(context, everywhere, scale, { x: this.#originX, y: this.#originY }));
    context.setTransform(this.#base);
  }
}

/**
 * Draws tiles at their own size, and scales the finished layer.
 *
 * Scaled one by one, diamonds and hexagons no longer interlock pixel by pixel, and a smoothed tile takes on the
 * colours of its neighbours on the sheet. Either would show as lines.
 */
export class LayerBuffer {
  #context: OffscreenCanvasRenderingContext2D | undefined;

  draw(target: Surface, draw: (surface: Surface) => void): void {
    const { view, scale } = target;
    const x = Math.floor(view.x) - 1;
    const y = Math.floor(view.y) - 1;
    const width = Math.ceil(view.width) + 3;
    const height = Math.ceil(view.height) + 3;
    const { imageSmoothingEnabled: smoothing } = target.context;
    const isExact = [scale.x, scale.y].every((factor) => (smoothing ? factor === 1 : Number.isInteger(factor)));
    if (isExact || width * height > maxPixels) {
      target.context.imageSmoothingEnabled = smoothing && isExact;
      draw(target);
      return;
    }

    this.#context ??= new OffscreenCanvas(width, height).getContext("2d")!;
    const context = this.#context;
    const { canvas } = context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = smoothing;
    context.globalAlpha = target.context.globalAlpha;
    draw(new Surface(context, view, { x: 1, y: 1 }, { x: -x, y: -y }));
    target.context.globalAlpha = 1;
    target.fill(canvas, { x: 0, y: 0, width, height }, x, y, width, height);
  }
}
