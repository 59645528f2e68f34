import type { TileLayer } from "../model/layer.ts";
import { stacksOf, standingStack } from "../model/stacks.ts";
import type { TileMap } from "../model/tile-map.ts";
import { layerLayout } from "../space/coordinates.ts";
import { grow } from "../space/rect.ts";
import type { Surface } from "./surface.ts";
import type { TilePainter } from "./tile-painter.ts";

/** How far from its cell's corner a tile of this map can reach, whichever way it is turned. */
export function tileReach({ tilesets, tileWidth, tileHeight, orientation }: TileMap): number {
  let reach = Math.max(tileWidth, tileHeight);
  for (const tileset of tilesets) {
    const offset = Math.max(Math.abs(tileset.offsetX), Math.abs(tileset.offsetY));
    const extend = (width: number, height: number): void => {
      const scaled = tileset.renderSize === "grid";
      const scale = scaled ? Math.max(tileWidth / (width || 1), tileHeight / (height || 1)) : 1;
      const [across, down] = scaled ? [tileWidth, tileHeight] : [width, height];
      const size = orientation === "hexagonal" ? Math.hypot(across, down) : Math.max(across, down);
      reach = Math.max(reach, size + offset * scale);
    };
    extend(tileset.tileWidth, tileset.tileHeight);
    for (const { source } of tileset.tiles.values()) extend(source.width, source.height);
  }
  return reach;
}

export function drawTileLayer(
  surface: Surface,
  painter: TilePainter,
  map: TileMap,
  layer: TileLayer,
  reach: number,
): void {
  const { cells, placedTiles, tileWidth, tileHeight } = layer;
  const layout = layerLayout(map, layer);
  const stacks = stacksOf(layer);
  const placedInView: number[] = [];
  const margin = reach + (stacks?.stray ?? 0);

  layout.forEach(grow(surface.view, margin, margin), cells.bounds, map.renderOrder, (column, row) => {
    const gid = cells.get(column, row);
    if (gid === 0) return;
    const stack = stacks && standingStack(layer, stacks, column, row);
    if (stack) {
      for (const index of stack) placedInView.push(index);
      return;
    }
    const sprite = painter.sprite(gid);
    if (!sprite) return;
    const { source, tileset } = sprite.tile;
    const width = tileset.renderSize === "grid" ? tileWidth : source.width;
    const height = tileset.renderSize === "grid" ? tileHeight : source.height;
    painter.paint(surface, sprite, gid, layout.anchorX(column, row), layout.anchorY(column, row), width, height);
  });

  const { context } = surface;
  const layerAlpha = context.globalAlpha;
  for (const index of Uint32Array.from(placedInView).sort()) {
    const { gid, x, y, opacity } = placedTiles![index]!;
    const sprite = painter.sprite(gid);
    if (!sprite) continue;
    const { width, height } = sprite.tile.source;
    if (opacity !== 1) context.globalAlpha = layerAlpha * opacity;
    painter.paint(surface, sprite, gid, x, y + height, width, height);
    if (opacity !== 1) context.globalAlpha = layerAlpha;
  }
}
