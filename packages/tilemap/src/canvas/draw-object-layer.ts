import type { ObjectLayer } from "../model/layer.ts";
import type { MapObject } from "../model/map-object.ts";
import type { TileMap } from "../model/tile-map.ts";
import { projectPoint } from "../space/object-bounds.ts";
import { grow, intersects, type Rect } from "../space/rect.ts";
import type { Surface } from "./surface.ts";
import type { Sprite, TilePainter } from "./tile-painter.ts";

/** Along one axis: which stretch of the tile is drawn over which stretch of the layer. */
type Span = readonly [from: number, length: number, to: number, size: number];

/** One axis of an entity, of its tile, and of the view. */
interface Axis {
  readonly start: number;
  readonly size: number;
  readonly pivot: number;
  readonly tileSize: number;
  readonly borders: readonly [near: number, far: number];
  readonly view: readonly [start: number, end: number];
}

/** Draws tile objects. Other shapes are the game's data, not its art. */
export function drawObjectLayer(surface: Surface, painter: TilePainter, map: TileMap, layer: ObjectLayer): void {
  const { context, view } = surface;
  const worldView = { ...view, x: view.x + layer.totalOffsetX, y: view.y + layer.totalOffsetY };
  const shows = ({ gid, visible, bounds, width, height }: MapObject): boolean => {
    const sprite = gid !== 0 && visible && painter.sprite(gid);
    if (!sprite) return false;
    // The tileset's offset, a turning flag and an entity's render mode can all carry the picture out of the object's box.
    const { source, tileset } = sprite.frame;
    const offset = Math.hypot((tileset.offsetX * width) / source.width, (tileset.offsetY * height) / source.height);
    const margin = offset + Math.max(width, height, source.width, source.height);
    return intersects(grow(bounds, margin, margin), worldView);
  };

  const shown = layer.objects.filter(shows).map((object) => ({ object, pivot: projectPoint(map, object) }));
  if (layer.drawOrder === "topdown") shown.sort((a, b) => a.pivot.y - b.pivot.y);

  const layerAlpha = context.globalAlpha;
  for (const { object, pivot } of shown) {
    const { gid, width, height, rotationDegrees } = object;
    const left = pivot.x - object.pivotX * width;
    const bottom = pivot.y + (1 - object.pivotY) * height;
    const paint = (target: Surface): void =>
      painter.paint(target, painter.sprite(gid)!, gid, left, bottom, width, height);
    context.globalAlpha = layerAlpha * object.opacity;
    if ((object.tileRenderMode ?? "Stretch") !== "Stretch") {
      drawEntityTile(surface, painter.sprite(gid)!, object, { x: left, y: bottom - height, width, height });
    } else if (rotationDegrees === 0) paint(surface);
    else surface.rotated(pivot, rotationDegrees, paint);
  }
}

/** Draws an LDtk entity's tile in its box, as its render mode says. */
function drawEntityTile(surface: Surface, { picture, frame }: Sprite, entity: MapObject, box: Rect): void {
  const { source } = frame;
  const { view } = surface;
  const { tileRenderMode: mode, borders: { left, top, right, bottom } = { left: 0, top: 0, right: 0, bottom: 0 } } =
    entity;
  const ratios = [box.width / source.width, box.height / source.height];
  const scale = mode === "FitInside" ? Math.min(...ratios) : mode === "Cover" ? Math.max(...ratios) : 1;
  const spans = (axis: Axis): Span[] =>
    mode === "Repeat" || mode === "NineSlice" ? sliced(axis) : [pivoted(axis, scale, mode !== "FullSizeUncropped")];

  const columns = spans({
    start: box.x,
    size: box.width,
    pivot: entity.pivotX,
    tileSize: source.width,
    borders: [left, right],
    view: [view.x, view.x + view.width],
  });
  const rows = spans({
    start: box.y,
    size: box.height,
    pivot: entity.pivotY,
    tileSize: source.height,
    borders: [top, bottom],
    view: [view.y, view.y + view.height],
  });
  for (const [fromY, height, y, down] of rows) {
    for (const [fromX, width, x, across] of columns) {
      surface.fill(picture, { x: source.x + fromX, y: source.y + fromY, width, height }, x, y, across, down);
    }
  }
}

/** One copy, whose pivot lies on the entity's. */
function pivoted({ start, size, pivot, tileSize }: Axis, scale: number, crops: boolean): Span {
  const length = crops ? Math.min(tileSize, size / scale) : tileSize;
  return [pivot * (tileSize - length), length, start + pivot * (size - length * scale), length * scale];
}

/** The two borders, and between them the copies of the middle that are in view. The last copy is cut short. */
function sliced({ start, size, tileSize, borders: [near, far], view }: Axis): Span[] {
  const spans: Span[] = [[0, near, start, near]];
  const middle = tileSize - near - far;
  const first = start + near;
  const end = start + size - far;
  if (middle >= 1) {
    const skipped = Math.max(0, Math.floor((view[0] - first) / middle));
    const count = (Math.min(end, view[1]) - first) / middle - skipped;
    for (let copy = 0; copy < count; copy++) {
      const to = first + (skipped + copy) * middle;
      const length = Math.min(middle, end - to);
      spans.push([near, length, to, length]);
    }
  }
  spans.push([tileSize - far, far, end, far]);
  return spans.filter(([, length]) => length > 0);
}
