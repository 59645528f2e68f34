import type { MapGrid } from "../../model/tile-map.ts";
import { clamp, intersects, type Rect } from "../../space/rect.ts";

/** A tile anywhere in a layer. The rectangle is in pixels. */
export interface LooseTile extends Rect {
  readonly gid: number;
  readonly opacity: number;
}

/** Tiles that one Tiled layer can hold: one to a cell, with the same offset from it and the same opacity. */
export interface Sublayer {
  readonly offsetX: number;
  readonly offsetY: number;
  readonly opacity: number;
  /** Gids by `row * width + column`. */
  readonly gids: Map<number, number>;
}

/** Randomly scattered tiles would each ask for a layer of their own. */
const maxSublayers = 64;
/** Kept free of scattered tiles, so that they cannot crowd out the plain ones. */
const reservedSublayers = 16;

/**
 * Spreads stacked and off-grid tiles over as few layers as come to hand, so that they look the same drawn in order.
 * What does not fit is left over, to be drawn last.
 */
export function spreadTiles(
  tiles: readonly LooseTile[],
  grid: MapGrid,
): { sublayers: Sublayer[]; leftOver: LooseTile[] } {
  const sublayers: Sublayer[] = [];
  const leftOver: LooseTile[] = [];
  const laid = new SpatialHash(tiles.reduce((size, { width, height }) => Math.max(size, width, height), 1));

  for (const tile of tiles) {
    // Tiled stands a tile on the bottom left corner of its cell.
    const column = clamp(Math.floor(tile.x / grid.tileWidth), 0, grid.width - 1);
    const row = clamp(Math.floor((tile.y + tile.height) / grid.tileHeight) - 1, 0, grid.height - 1);
    const offsetX = tile.x - column * grid.tileWidth;
    const offsetY = tile.y + tile.height - (row + 1) * grid.tileHeight;
    const { gid, opacity } = tile;

    const lowest = laid.levelUnder(tile) + 1;
    let level = sublayers.findIndex(
      (sublayer, index) =>
        index >= lowest && sublayer.offsetX === offsetX && sublayer.offsetY === offsetY && sublayer.opacity === opacity,
    );
    const room = offsetX === 0 && offsetY === 0 && opacity === 1 ? maxSublayers : maxSublayers - reservedSublayers;
    if (level < 0 && lowest <= sublayers.length && sublayers.length < room) {
      level = sublayers.push({ offsetX, offsetY, opacity, gids: new Map() }) - 1;
    }
    if (level < 0) leftOver.push(tile);
    else sublayers[level]!.gids.set(row * grid.width + column, gid);
    laid.add(tile, level < 0 ? maxSublayers : level);
  }
  return { sublayers, leftOver };
}

/** The tiles laid so far, filed by the square in which each one's corner lies. */
class SpatialHash {
  readonly #squareSize: number;
  readonly #squares = new Map<string, { tile: Rect; level: number }[]>();

  /** No tile may be larger than a square. */
  constructor(squareSize: number) {
    this.#squareSize = squareSize;
  }

  add(tile: Rect, level: number): void {
    const key = this.#key(tile, 0, 0);
    const square = this.#squares.get(key) ?? [];
    this.#squares.set(key, square);
    square.push({ tile, level });
    // However deep a stack is, a look-up stays short: one left-over block stands in for all of it.
    if (square.length > 4 * maxSublayers) {
      const size = this.#squareSize;
      const block = { x: Math.floor(tile.x / size) * size, y: Math.floor(tile.y / size) * size };
      this.#squares.set(key, [{ tile: { ...block, width: 2 * size, height: 2 * size }, level: maxSublayers }]);
    }
  }

  /** The highest level of any tile that this one would overlap, or -1. */
  levelUnder(tile: Rect): number {
    let highest = -1;
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        for (const laid of this.#squares.get(this.#key(tile, across, down)) ?? []) {
          if (laid.level > highest && intersects(laid.tile, tile)) highest = laid.level;
        }
      }
    }
    return highest;
  }

  #key({ x, y }: Rect, across: number, down: number): string {
    return `${Math.floor(x / this.#squareSize) + across},${Math.floor(y / this.#squareSize) + down}`;
  }
}
