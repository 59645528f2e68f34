import type { Layer, TileLayer } from "../model/layer.ts";
import type { Tile } from "../model/tileset.ts";
import type { CellPosition } from "../space/grid-layout.ts";

/** A cell that has a tile, an IntGrid value or both. */
export interface Cell extends CellPosition {
  /** The layer that it is in. */
  readonly layer: TileLayer;
  /** Its tile with flags, or 0. */
  readonly gid: number;
  /** Its tile, if it has one. */
  readonly tile: Tile | undefined;
  /** Its IntGrid value, or 0. */
  readonly value: number;
}

/**
 * Picks out cells, in one of these ways. Empty cells are never picked.
 *
 * - `kind`: the tile's kind is one of these.
 * - `property`: this property of the tile is truthy or, if the tile lacks it, that of the layer.
 * - `value`: the IntGrid value is one of these, by number or by name.
 * - `layer`: the cell is in a layer with one of these names.
 * - a function, which is asked each time.
 */
export type CellRule =
  | { readonly kind: string | readonly string[] }
  | { readonly property: string }
  | { readonly value: number | string | readonly (number | string)[] }
  | { readonly layer: string | readonly string[] }
  | ((cell: Cell) => boolean);

export type CellTest = (cell: Cell) => boolean;

export function compileRule(rule: CellRule, layers: readonly Layer[]): CellTest {
  if (typeof rule === "function") return rule;
  if (Object.keys(rule).length === 1) {
    if ("property" in rule) {
      return ({ tile, layer }) => Boolean(tile?.properties[rule.property] ?? layer.properties[rule.property]);
    }
    if ("kind" in rule) {
      const kinds = new Set([rule.kind].flat());
      return ({ tile }) => tile !== undefined && kinds.has(tile.kind);
    }
    if ("value" in rule) {
      const values = new Set([rule.value].flat());
      return ({ value, layer }) =>
        value !== 0 && (values.has(value) || values.has(layer.intGrid?.names.get(value) ?? value));
    }
    if ("layer" in rule) {
      const named = new Set(layersNamed(layers, [rule.layer].flat()));
      // The tiles of an IntGrid layer only decorate its values, and spill over into empty cells.
      return ({ layer, value }) => named.has(layer) && (value !== 0 || !layer.intGrid);
    }
  }
  throw new TypeError("A cell rule is a function, or has exactly one of kind, property, value and layer");
}

export function layersNamed<Some extends Layer>(layers: readonly Some[], names: readonly string[]): Some[] {
  const missing = names.find((name) => !layers.some((layer) => layer.name === name));
  if (missing !== undefined) {
    const known = layers.map(({ name }) => JSON.stringify(name)).join(", ");
    const type = layers.some((layer) => layer.type === "objects") ? "tile or object" : "tile";
    throw new RangeError(`There is no ${type} layer ${JSON.stringify(missing)}, only ${known || "other kinds"}`);
  }
  return layers.filter(({ name }) => names.includes(name));
}
