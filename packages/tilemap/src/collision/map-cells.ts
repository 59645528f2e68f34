import { Gid } from "../model/gid.ts";
import type { TileLayer } from "../model/layer.ts";
import type { TileMap } from "../model/tile-map.ts";
import { getTile, type Tile } from "../model/tileset.ts";
import type { Rect } from "../space/rect.ts";
import { type Cell, type CellRule, compileRule } from "./cell-rule.ts";
import { GridAxis } from "./sweep.ts";

/** The cells of some layers of an orthogonal map, as they are at each call. */
export class MapCells {
  readonly #map: TileMap;
  readonly #layers: readonly TileLayer[];
  readonly #tiles = new Map<number, Tile | undefined>();

  constructor(map: TileMap, layers: readonly TileLayer[]) {
    if (map.orientation !== "orthogonal") {
      throw new RangeError(`Collision needs an orthogonal map, but this one is ${map.orientation}`);
    }
    this.#map = map;
    this.#layers = layers;
  }

  at(layer: TileLayer, column: number, row: number): Cell | undefined {
    const gid = layer.cells.get(column, row);
    const value = layer.intGrid?.values.get(column, row) ?? 0;
    if (gid === 0 && value === 0) return undefined;
    const number = gid & Gid.TileMask;
    if (!this.#tiles.has(number)) this.#tiles.set(number, getTile(this.#map, number));
    return { layer, column: column + 0, row: row + 0, gid, tile: this.#tiles.get(number), value };
  }

  inLayer(layer: TileLayer, area: Rect): Cell[] {
    const [left, right] = new GridAxis(layer, 0).covered(area.x, area.x + area.width);
    const [top, bottom] = new GridAxis(layer, 1).covered(area.y, area.y + area.height);
    const cells: Cell[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.at(layer, column, row);
        if (cell) cells.push(cell);
      }
    }
    return cells;
  }

  overlapping(box: Rect, only: CellRule = () => true): Cell[] {
    checkBox(box);
    const matches = compileRule(only, this.#layers);
    return this.#layers.flatMap((layer) => this.inLayer(layer, box).filter((cell) => matches(cell)));
  }
}

export function checkBox({ x, y, width, height }: Rect): void {
  if (Number.isFinite(x + y + width + height) && width >= 0.001 && height >= 0.001) return;
  throw new RangeError(`A box needs a position and a size of at least 0.001, not ${width} by ${height} at ${x}, ${y}`);
}
