import { inflate } from "../../reading/inflate.ts";
import { grouped, limits } from "../../reading/limits.ts";
import type { Cel, Frame, Sprite, SpriteLayer, SpriteTileset } from "./decode-sprite.ts";

/** One item for each pixel, in the sprite's colour depth. */
type StoredPixels = Uint8Array | Uint16Array | Uint32Array;

/** Turns the cels of one sprite into RGBA. The limit on pixels holds for all of them together. */
export class CelPixels {
  readonly #sprite: Sprite;
  readonly #sheets = new Map<SpriteTileset, StoredPixels>();
  #pixelCount = 0;

  constructor(sprite: Sprite) {
    this.#sprite = sprite;
  }

  async of(cel: Cel, layer: SpriteLayer, frame: Frame): Promise<ImageData> {
    const { width, height, tileMasks, data } = cel;
    const { pixelBytes, tilesets } = this.#sprite;
    const count = this.#spend(width * height);
    const size = count * (tileMasks ? 4 : pixelBytes);
    const stored = cel.isCompressed ? await inflateExactly(data, size) : data;
    if (stored.length < size) throw new Error("it is cut short");
    if (!tileMasks) return new ImageData(this.#toRgba(stored, count, layer, frame), width);

    const tileset = tilesets.get(layer.tilesetId ?? -1);
    if (!tileset) throw new Error("a layer's tileset is missing");
    const { tileWidth, tileHeight } = tileset;
    const source = await this.#sheetOf(tileset);
    const target = this.#blank(count * tileWidth * tileHeight);
    const tiles = new DataView(stored.buffer, stored.byteOffset);
    const rowLength = width * tileWidth;
    for (let index = 0; index < target.length; index++) {
      const [x, y] = [index % rowLength, Math.floor(index / rowLength)];
      const tile = tiles.getUint32(4 * (Math.floor(y / tileHeight) * width + Math.floor(x / tileWidth)), true);
      const across = tile & tileMasks.flipX ? tileWidth - 1 - (x % tileWidth) : x % tileWidth;
      const down = tile & tileMasks.flipY ? tileHeight - 1 - (y % tileHeight) : y % tileHeight;
      const [column, row] = tile & tileMasks.flipDiagonal ? [down, across] : [across, down];
      if (column >= tileWidth || row >= tileHeight) continue;
      const pixel = source[((tile & tileMasks.id) * tileHeight + row) * tileWidth + column];
      if (pixel !== undefined) target[index] = pixel;
    }
    return new ImageData(this.#toRgba(new Uint8Array(target.buffer), target.length, layer, frame), rowLength);
  }

  /** Not as RGBA, since each frame may have another palette. */
  async #sheetOf(tileset: SpriteTileset): Promise<StoredPixels> {
    let sheet = this.#sheets.get(tileset);
    if (!sheet) {
      sheet = this.#blank(tileset.tileCount * tileset.tileWidth * tileset.tileHeight);
      new Uint8Array(sheet.buffer).set(await inflateExactly(tileset.compressed, sheet.byteLength));
      this.#sheets.set(tileset, sheet);
    }
    return sheet;
  }

  #blank(count: number): StoredPixels {
    const { pixelBytes, transparentIndex } = this.#sprite;
    this.#spend(count);
    if (pixelBytes === 1) return new Uint8Array(count).fill(transparentIndex);
    return pixelBytes === 2 ? new Uint16Array(count) : new Uint32Array(count);
  }

  #toRgba(
    stored: Uint8Array,
    count: number,
    { isBackground }: SpriteLayer,
    { palette }: Frame,
  ): Uint8ClampedArray<ArrayBuffer> {
    const { pixelBytes, transparentIndex } = this.#sprite;
    if (pixelBytes === 4) return new Uint8ClampedArray(stored.subarray(0, 4 * count));
    const rgba = new Uint8ClampedArray(4 * count);
    const [pixels, colors] = [new Uint32Array(rgba.buffer), new Uint32Array(palette.buffer)];
    for (let i = 0; i < count; i++) {
      const value = stored[i * pixelBytes]!;
      if (pixelBytes === 2) rgba.fill(value, 4 * i, 4 * i + 3)[4 * i + 3] = stored[2 * i + 1]!;
      else if (isBackground || value !== transparentIndex) pixels[i] = colors[value]!;
    }
    return rgba;
  }

  #spend(count: number): number {
    this.#pixelCount += count;
    if (this.#pixelCount <= limits.drawnPixels) return count;
    throw new Error(`its layers have more pixels than the limit of ${grouped(limits.drawnPixels)}`);
  }
}

async function inflateExactly(compressed: Uint8Array<ArrayBuffer>, size: number): Promise<Uint8Array> {
  const bytes = await inflate(compressed, size);
  if (bytes?.length !== size) throw new Error("a layer's pixels do not match its size");
  return bytes;
}
