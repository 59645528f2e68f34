import { Gid } from "../model/gid.ts";
import type { TileMap } from "../model/tile-map.ts";
import { getTile, type Tile, tileById } from "../model/tileset.ts";
import type { Surface, Turn } from "./surface.ts";
import type { Picture, TintCache } from "./tint-cache.ts";

/** A tile as it looks in this frame. */
export interface Sprite {
  /** The tile in the cell, which gives the size. */
  readonly tile: Tile;
  /** The same tile, or the one that its animation has reached. */
  readonly frame: Tile;
  readonly picture: Picture;
}

/** Indexed by a gid's top three bits: flipped across, down and diagonally. */
const turns = Array.from({ length: 8 }, (_, flags): Turn | undefined => {
  const [x, y] = [flags & 4 ? -1 : 1, flags & 2 ? -1 : 1];
  return flags === 0 ? undefined : flags & 1 ? [0, y, x, 0] : [x, 0, 0, y];
});

/** Paints the tiles of one layer in one frame. */
export class TilePainter {
  readonly #map: TileMap;
  readonly #pictures: TintCache;
  readonly #tints: readonly string[];
  readonly #timeMs: number;
  readonly #sprites = new Map<number, Sprite | null>();

  constructor(map: TileMap, pictures: TintCache, tints: readonly string[], timeMs: number) {
    this.#map = map;
    this.#pictures = pictures;
    this.#tints = tints;
    this.#timeMs = timeMs;
  }

  /** Null where there is nothing to draw. */
  sprite(gid: number): Sprite | null {
    const number = gid & Gid.TileMask;
    let sprite = this.#sprites.get(number);
    if (sprite === undefined) {
      const tile = getTile(this.#map, number);
      const frame = tile && frameAt(tile, this.#timeMs);
      const picture = frame?.image && this.#pictures.get(frame.image, this.#tints);
      sprite = tile && picture ? { tile, frame: fitted(frame, picture), picture } : null;
      this.#sprites.set(number, sprite);
    }
    return sprite;
  }

  /** Paints a sprite in a box, given by its bottom left corner, as the flags of its gid say. */
  paint(
    surface: Surface,
    sprite: Sprite,
    gid: number,
    left: number,
    bottom: number,
    width: number,
    height: number,
  ): void {
    const { picture } = sprite;
    const { source, tileset } = sprite.frame;
    const hexagonal = this.#map.orientation === "hexagonal";
    const swapsAxes = !hexagonal && (gid & Gid.FlipDiagonal) !== 0;

    let scaleX = width / source.width;
    let scaleY = height / source.height;
    const fits = tileset.fillMode === "preserve-aspect-fit";
    if (fits) scaleX = scaleY = Math.min(scaleX, scaleY);
    const drawnWidth = fits ? source.width * scaleX : width;
    const drawnHeight = fits ? source.height * scaleY : height;
    // A tile that lies on its side keeps its bottom left corner.
    const across = swapsAxes ? drawnHeight : drawnWidth;
    const down = swapsAxes ? drawnWidth : drawnHeight;
    const x = left + ((swapsAxes ? height : width) - across) / 2 + tileset.offsetX * scaleX;
    const y = bottom - ((swapsAxes ? width : height) + down) / 2 + tileset.offsetY * scaleY;

    const turn = turns[(gid >>> 29) & (hexagonal ? 6 : 7)];
    const degrees = hexagonal ? (gid & Gid.FlipDiagonal ? 60 : 0) + (gid & Gid.Rotate120 ? 120 : 0) : 0;
    const { view } = surface;
    if (degrees !== 0) {
      const center = { x: x + across / 2, y: y + down / 2 };
      surface.rotated(center, degrees, (turned) => turned.fill(picture, source, x, y, across, down, turn));
    } else if (x < view.x + view.width && x + across > view.x && y < view.y + view.height && y + down > view.y) {
      surface.fill(picture, source, x, y, across, down, turn);
    }
  }
}

/** A tile that is the whole of its own picture stays so when that is swapped for one of another size. */
function fitted(tile: Tile, { width, height }: Picture): Tile {
  const { image, source, tileset } = tile;
  const isWhole = image !== tileset.image && source.width === image?.width && source.height === image.height;
  return isWhole && width > 0 ? { ...tile, source: { x: 0, y: 0, width, height } } : tile;
}

function frameAt(tile: Tile, timeMs: number): Tile | undefined {
  const periodMs = tile.animation.reduce((sum, { durationMs }) => sum + durationMs, 0);
  let remainingMs = periodMs > 0 ? ((timeMs % periodMs) + periodMs) % periodMs : -1;
  for (const { tileId, durationMs } of tile.animation) {
    remainingMs -= durationMs;
    if (remainingMs < 0) return tileById(tile.tileset, tileId);
  }
  return tile;
}
