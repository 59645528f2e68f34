import { CellGrid, type Chunk } from "../../model/cell-grid.ts";
import type { Tileset } from "../../model/tileset.ts";
import { copyCells, wrongCellCount } from "../../reading/copy-cells.ts";
import { decodeBase64 } from "../../reading/data-url.ts";
import type { Fields } from "../../reading/fields.ts";
import { inflate } from "../../reading/inflate.ts";
import { limits } from "../../reading/limits.ts";
import { reasonOf } from "../../reading/place.ts";
import type { Rect } from "../../space/rect.ts";
import { clearStaleCells } from "../stale-tiles.ts";
import type { TiledFiles } from "../tiled-files.ts";
import { parseCsv } from "./parse-csv.ts";

/** Cells that are not decoded yet: a whole finite layer, or one chunk. */
interface Block {
  readonly fields: Fields;
  readonly area: Rect;
}

export function blocksOf(layer: Fields, infinite: boolean): Block[] {
  const area = (fields: Fields): Rect => ({
    x: fields.size("x", -limits.coordinate, 0),
    y: fields.size("y", -limits.coordinate, 0),
    width: fields.size("width"),
    height: fields.size("height"),
  });
  if (layer.has("chunks")) {
    return layer
      .children("chunks")
      .map((chunk) => ({ fields: chunk.as("chunk", `${area(chunk).x},${area(chunk).y}`), area: area(chunk) }));
  }
  // An empty layer of an infinite map has a size, but no data.
  return infinite && isBlank(layer.raw.data) ? [] : [{ fields: layer, area: area(layer) }];
}

function isBlank(data: unknown): boolean {
  if (data instanceof Uint8Array) return data.every((byte) => byte <= 0x20);
  return typeof data === "string" ? data.trim() === "" : data == null || (Array.isArray(data) && data.length === 0);
}

export async function readCells(
  layer: Fields,
  infinite: boolean,
  tilesets: readonly Tileset[],
  files: TiledFiles,
): Promise<CellGrid> {
  const chunks: Chunk[] = [];
  for (const { fields, area } of blocksOf(layer, infinite)) {
    chunks.push({ ...area, data: await decodeCells(layer, fields, area.width, area.height) });
  }
  clearStaleCells(chunks, tilesets, files, layer);
  return new CellGrid(infinite || layer.has("chunks") ? chunks : chunks[0]!);
}

/** The gids in the `data` of `block`, which is a finite layer or one chunk of an infinite one. */
async function decodeCells(layer: Fields, block: Fields, width: number, height: number): Promise<Uint32Array> {
  const count = width * height;
  const { data } = block.raw;

  if (Array.isArray(data)) return copyCells(data, width, height, block);

  if (layer.choice("encoding", ["csv", "base64"]) === "csv") {
    const csv = data instanceof Uint8Array ? data : new TextEncoder().encode(block.string("data"));
    // Short data must not cost the memory that its size claims.
    const cells = new Uint32Array(Math.min(count, csv.length));
    const found = parseCsv(csv, cells, block);
    if (found !== count) throw wrongCellCount(width, height, found, block);
    return cells;
  }

  const text = block.string("data");
  const compression = layer.choice("compression", ["", "zlib", "gzip", "zstd"]);
  let bytes: Uint8Array<ArrayBuffer> | undefined;
  try {
    bytes = decodeBase64(text);
    // Imported on first use, so bundlers put the decoder in a chunk that most games never fetch.
    if (compression === "zstd") bytes = (await import("./unzstd.ts")).unzstd(bytes, count * 4);
    else if (compression) bytes = await inflate(bytes, count * 4);
  } catch (cause) {
    const problem = `the ${bytes ? compression : "base64"} data is damaged or cut short (${reasonOf(cause)})`;
    throw block.error("invalid", problem, cause);
  }
  if (bytes?.length !== count * 4) throw wrongCellCount(width, height, bytes ? bytes.length / 4 : "more", block);
  // The data is little-endian, as is every platform that runs a browser.
  return bytes.byteOffset === 0
    ? new Uint32Array(bytes.buffer, 0, count)
    : new Uint32Array(new Uint8Array(bytes).buffer);
}
