import { allLayers, findObjects } from "../../model/layer.ts";
import type { TileMap } from "../../model/tile-map.ts";
import type { MapImage, Tileset } from "../../model/tileset.ts";
import { checkCellCount } from "../../reading/limits.ts";
import { relativePath } from "../../reading/paths.ts";
import { errorAt } from "../../reading/place.ts";

export type Json = Record<string, unknown>;

/** Leaves out a value that Tiled would assume anyway. */
export function unless<Value>(value: Value, assumed: Value): Value | undefined {
  return value === assumed ? undefined : value;
}

/** Hands out the numbers that Tiled identifies layers or objects by, keeping those that they already have. */
class Numbering {
  next: number;
  readonly #taken = new Set<number>();

  constructor(ids: readonly (number | string)[]) {
    this.next = ids.reduce<number>((next, id) => (typeof id === "number" ? Math.max(next, id + 1) : next), 1);
  }

  take(wish = 0): number {
    const id = wish > 0 && !this.#taken.has(wish) ? wish : this.next++;
    this.#taken.add(id);
    return id;
  }
}

/** The state of one conversion. */
export class Output {
  readonly map: TileMap;
  /** The map's own, then those that the conversion adds. */
  readonly tilesets: Tileset[];
  readonly warnings = new Set<string>();
  readonly layerIds: Numbering;
  readonly objectIds: Numbering;
  /** The numbers given to LDtk's entities, by `iid`. */
  readonly entityIds = new Map<unknown, number>();
  readonly #path: string;
  #cellCount = 0;

  constructor(map: TileMap, path: string) {
    this.map = map;
    this.tilesets = [...map.tilesets];
    this.#path = path;
    const objectIds = findObjects(map).map(({ id }) => id);
    this.layerIds = new Numbering(allLayers(map).map(({ id }) => id));
    this.objectIds = new Numbering(objectIds);
    for (const id of objectIds) if (typeof id === "string") this.entityIds.set(id, this.objectIds.take());
  }

  reference(path: string): string {
    return relativePath(this.#path, path);
  }

  image(image: MapImage): Json {
    return {
      image: this.reference(image.path),
      imagewidth: unless(image.width, 0),
      imageheight: unless(image.height, 0),
      transparentcolor: image.transparentColor,
    };
  }

  /** Counts cells before they are written. Splitting a layer can multiply them. */
  reserveCells(count: number): void {
    this.#cellCount += count;
    checkCellCount(this.#cellCount, { error: (...details) => errorAt(this.#path, [], ...details) });
  }
}
