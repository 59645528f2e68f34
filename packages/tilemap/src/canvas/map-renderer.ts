import type { GroupLayer, ImageLayer, Layer } from "../model/layer.ts";
import type { TileMap } from "../model/tile-map.ts";
import { clamp, grow, intersects, type Rect } from "../space/rect.ts";
import { drawObjectLayer } from "./draw-object-layer.ts";
import { drawTileLayer, tileReach } from "./draw-tile-layer.ts";
import { type Context2D, LayerBuffer, Surface } from "./surface.ts";
import { TilePainter } from "./tile-painter.ts";
import { type MapImages, type Picture, TintCache } from "./tint-cache.ts";

/** What to show. A `Camera` is one. */
export interface Viewpoint {
  /** The part of the world to draw. Its top left corner falls on the context's origin. */
  readonly view: Rect;
  /** Pixels of the context for each world pixel. */
  readonly zoom: number;
}

/** How to draw one frame. */
export interface DrawOptions {
  /** The clock that animations follow. 0 by default. */
  readonly timeMs?: number;
  /** Whether scaled pictures are smoothed. Off by default, which suits pixel art. */
  readonly smoothing?: boolean;
  /** Whether layers scroll by their parallax factors. On by default; turn it off for an overview. */
  readonly parallax?: boolean;
  /** Draws only the layers that pass. A group that fails takes its layers with it. */
  readonly filter?: (layer: Layer) => boolean;
  /**
   * Called after each layer, even a hidden one, and after the last layer of each group. The context is set to world
   * pixels, so sprites drawn here go between the layers. Its state is restored afterwards.
   */
  readonly afterLayer?: (layer: Layer) => void;
}

/** What a layer has from itself and from the groups around it. */
interface Look {
  readonly opacity: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  readonly tints: readonly string[];
  readonly blendMode: string;
}

/** Past this many copies, one fill with a pattern is quicker, however small the picture is. */
const maxCopies = 256;

/** Draws the visible part of a map, so a frame costs the same on a map of any size. */
export class MapRenderer {
  readonly #map: TileMap;
  readonly #pictures: TintCache;
  readonly #reach: number;
  readonly #buffer = new LayerBuffer();

  /** `images` usually comes from {@link loadMapImages}. */
  constructor(map: TileMap, images: MapImages) {
    this.#map = map;
    this.#pictures = new TintCache(images);
    this.#reach = tileReach(map);
  }

  /**
   * Draws tile layers, image layers and tile objects over what the canvas holds. The context's transform (such as a
   * scale by `devicePixelRatio`), alpha and clip apply, and its state is left as it was. Tiles at the edge of the
   * view are drawn whole, so clip a view that is smaller than the canvas.
   *
   * @throws RangeError if a picture that must be drawn is not among the images.
   */
  draw(context: Context2D, { view, zoom }: Viewpoint, options: DrawOptions = {}): void {
    const { timeMs = 0, smoothing = false, parallax = true, filter = () => true, afterLayer } = options;
    if (!(zoom > 0) || !Number.isFinite(view.x + view.y + view.width + view.height + zoom)) {
      throw new RangeError(`Cannot draw ${view.width} by ${view.height} at ${view.x}, ${view.y} with zoom ${zoom}`);
    }
    // Edges are rounded to the canvas's own pixels, so a plain scale is taken out of the transform and into the zoom.
    const { a, b, c, d, e, f } = context.getTransform();
    const isPlain = a > 0 && d > 0 && b === 0 && c === 0;
    const scale = isPlain ? { x: zoom * a, y: zoom * d } : { x: zoom, y: zoom };
    const corner = isPlain ? { x: e, y: f } : { x: 0, y: 0 };

    /** Runs `draw` for something whose origin is at `x`, `y` in the world. */
    const placed = (x: number, y: number, draw: (originX: number, originY: number) => void): void => {
      context.save();
      try {
        if (isPlain) context.resetTransform();
        context.imageSmoothingEnabled = smoothing;
        draw(Math.round(corner.x + (x - view.x) * scale.x), Math.round(corner.y + (y - view.y) * scale.y));
      } finally {
        context.restore();
      }
    };

    const drawLayers = ({ layers }: Pick<GroupLayer, "layers">, outer: Look): void => {
      for (const layer of layers.filter(filter)) {
        const look = combine(outer, layer);
        if (layer.type === "group") drawLayers(layer, look);
        else if (look.opacity > 0) {
          const size = (parallax && layer.parallaxScale) || 1;
          // A scaled layer shrinks towards the world's origin, so that is where it lags by nothing.
          const { parallaxOriginX, parallaxOriginY } =
            size === 1 ? this.#map : { parallaxOriginX: 0, parallaxOriginY: 0 };
          const lagX = parallax ? (1 - look.parallaxX) * (view.x + view.width / 2 - parallaxOriginX) : 0;
          const lagY = parallax ? (1 - look.parallaxY) * (view.y + view.height / 2 - parallaxOriginY) : 0;
          const x = layer.totalOffsetX * size + lagX;
          const y = layer.totalOffsetY * size + lagY;
          const layerScale = { x: scale.x * size, y: scale.y * size };
          const inView = {
            x: (view.x - x) / size,
            y: (view.y - y) / size,
            width: view.width / size,
            height: view.height / size,
          };
          // Rounding can bring in up to a pixel from beyond the view.
          const shown = grow(inView, 1 / layerScale.x, 1 / layerScale.y);
          placed(x, y, (originX, originY) => {
            this.#drawLayer(new Surface(context, shown, layerScale, { x: originX, y: originY }), layer, look, timeMs);
          });
        }
        if (!afterLayer) continue;
        placed(0, 0, (originX, originY) => {
          context.transform(scale.x, 0, 0, scale.y, originX, originY);
          afterLayer(layer);
        });
      }
    };
    drawLayers(this.#map, { opacity: 1, parallaxX: 1, parallaxY: 1, tints: [], blendMode: "normal" });
  }

  #drawLayer(surface: Surface, layer: Exclude<Layer, GroupLayer>, look: Look, timeMs: number): void {
    const map = this.#map;
    const { context } = surface;
    context.globalAlpha *= look.opacity;
    // The canvas knows Tiled's other modes by the same names, and ignores a name that it does not know.
    context.globalCompositeOperation = (
      look.blendMode === "add" ? "lighter" : look.blendMode
    ) as GlobalCompositeOperation;

    const painter = new TilePainter(map, this.#pictures, look.tints, timeMs);
    if (layer.type === "objects") drawObjectLayer(surface, painter, map, layer);
    else if (layer.type === "image") {
      if (layer.image) drawImageLayer(surface, this.#pictures.get(layer.image, look.tints), layer);
    } else if (map.orientation === "orthogonal" && !context.imageSmoothingEnabled) {
      drawTileLayer(surface, painter, map, layer, this.#reach);
    } else this.#buffer.draw(surface, (buffered) => drawTileLayer(buffered, painter, map, layer, this.#reach));
  }
}

function combine(outer: Look, layer: Layer): Look {
  return {
    opacity: layer.visible ? outer.opacity * clamp(layer.opacity, 0, 1) : 0,
    parallaxX: outer.parallaxX * layer.parallaxX,
    parallaxY: outer.parallaxY * layer.parallaxY,
    tints: layer.tintColor && layer.tintColor !== "#ffffff" ? [...outer.tints, layer.tintColor] : outer.tints,
    blendMode: layer.blendMode === "normal" ? outer.blendMode : layer.blendMode,
  };
}

function drawImageLayer(surface: Surface, picture: Picture, layer: ImageLayer): void {
  const { view } = surface;
  const source = layer.source ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  const width = source.width * layer.scaleX;
  const height = source.height * layer.scaleY;
  if (!(width > 0 && height > 0)) return;

  const copies = (repeats: boolean, start: number, length: number, size: number): [first: number, count: number] => {
    const first = Math.floor(start / size);
    return repeats ? [first, Math.ceil((start + length) / size) - first] : [0, 1];
  };
  const [left, columns] = copies(layer.repeatX, view.x, view.width, width);
  const [top, rows] = copies(layer.repeatY, view.y, view.height, height);
  const area = { x: left * width, y: top * height, width: columns * width, height: rows * height };
  if (!intersects(area, view)) return;

  if (columns * rows > maxCopies && source.width === picture.width && source.height === picture.height) {
    surface.repeat(picture, area, layer.scaleX, layer.scaleY);
    return;
  }
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      surface.fill(picture, source, column * width, row * height, width, height);
    }
  }
}
