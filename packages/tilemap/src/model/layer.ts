import type { Rect } from "../space/rect.ts";
import type { CellGrid } from "./cell-grid.ts";
import type { MapObject } from "./map-object.ts";
import { type Annotated, noProperties } from "./properties.ts";
import type { TileMap } from "./tile-map.ts";
import type { MapImage } from "./tileset.ts";

/** What all layers have. A group's opacity, visibility, tint and parallax apply on top of those of its layers. */
export interface LayerBase extends Annotated {
  /** Tiled's id, or the `uid` of LDtk's layer definition. 0 if the file has none. */
  readonly id: number;
  /** Its name in the editor, which need not be unique. */
  readonly name: string;
  /** The width of a cell of its grid. Only in LDtk can this differ from the map's. */
  readonly tileWidth: number;
  /** The height of a cell of its grid. */
  readonly tileHeight: number;
  /** Pixels to the right of its group. */
  readonly offsetX: number;
  /** Pixels below its group. */
  readonly offsetY: number;
  /** `offsetX` plus those of all the groups around it. */
  readonly totalOffsetX: number;
  /** `offsetY` plus those of all the groups around it. */
  readonly totalOffsetY: number;
  /** How fast it scrolls sideways: 1 with the world, 0 not at all. */
  readonly parallaxX: number;
  /** How fast it scrolls up and down. */
  readonly parallaxY: number;
  /** LDtk only: the scale at which a layer with parallax scaling is drawn, about the world's origin. */
  readonly parallaxScale?: number;
  /** Tiled's name for how it mixes with what lies below, such as `normal`, `add` or `multiply`. */
  readonly blendMode: string;
  /** Multiplies its colours: `#rrggbb` or `#rrggbbaa`. */
  readonly tintColor?: string;
  /** From 0 to 1. May be changed during play. */
  opacity: number;
  /** May be changed during play. */
  visible: boolean;
}

/** A tile that LDtk placed by pixel. It may share its cell with others, or lie off the grid. */
export interface PlacedTile {
  /** The tile, with flags. */
  readonly gid: number;
  /** Its left edge, in pixels within the layer. */
  readonly x: number;
  /** Its top edge, in pixels within the layer. */
  readonly y: number;
  /** The column of the nearest cell. */
  readonly column: number;
  /** The row of the nearest cell. */
  readonly row: number;
  /** From 0 to 1. */
  readonly opacity: number;
}

/** The values that an LDtk IntGrid layer paints. */
export interface IntGrid {
  /** A value for each cell, 0 for none. */
  readonly values: CellGrid;
  /** The names of the values that have one. */
  readonly names: ReadonlyMap<number, string>;
}

/** A grid of tiles. */
export interface TileLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "tiles";
  /** A gid for each cell. Where tiles are stacked it is the top one, and changing it replaces the whole stack. */
  readonly cells: CellGrid;
  /** LDtk only: every tile as it was loaded, in drawing order. */
  readonly placedTiles?: readonly PlacedTile[];
  /** LDtk only: set on an IntGrid layer. */
  readonly intGrid?: IntGrid;
}

/** Tiled's objects, or LDtk's entities. */
export interface ObjectLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "objects";
  /** In the file's order. */
  readonly objects: readonly MapObject[];
  /** Whether objects are drawn by their `y` or in the file's order. */
  readonly drawOrder: "topdown" | "index";
}

/** One picture: Tiled's image layer, or an LDtk level's background. */
export interface ImageLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "image";
  /** Undefined if none was chosen. */
  readonly image: MapImage | undefined;
  /** The part of the image to show, if not all of it. */
  readonly source?: Rect;
  /** World pixels for each pixel of the image, across. */
  readonly scaleX: number;
  /** World pixels for each pixel of the image, down. */
  readonly scaleY: number;
  /** Whether it repeats without end to the left and right. */
  readonly repeatX: boolean;
  /** Whether it repeats without end upwards and downwards. */
  readonly repeatY: boolean;
}

/** Layers that move, fade and hide together. */
export interface GroupLayer extends LayerBase {
  /** Tells the layers apart. */
  readonly type: "group";
  /** From the bottom up. */
  readonly layers: readonly Layer[];
}

/** Any layer. Branch on `type`. */
export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

export const layerDefaults = {
  id: 0,
  kind: "",
  ...noProperties,
  offsetX: 0,
  offsetY: 0,
  totalOffsetX: 0,
  totalOffsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
  blendMode: "normal",
  opacity: 1,
  visible: true,
} as const satisfies Partial<LayerBase>;

/** Text that matches an object's name or its kind, or fields that must all match. */
export type ObjectQuery = string | Partial<Pick<MapObject, "id" | "name" | "kind">>;

/** Every layer of a map or a group, from the bottom up. A group comes just before its own layers. */
export function allLayers(parent: Pick<GroupLayer, "layers">): Layer[] {
  return parent.layers.flatMap((layer) => (layer.type === "group" ? [layer, ...allLayers(layer)] : [layer]));
}

/** The lowest layer with this name, at any depth. */
export function findLayer(parent: Pick<GroupLayer, "layers">, name: string): Layer | undefined {
  return allLayers(parent).find((layer) => layer.name === name);
}

/** The lowest tile layer with this name, at any depth. Without a name, the lowest of all. */
export function findTileLayer(parent: Pick<GroupLayer, "layers">, name?: string): TileLayer | undefined {
  return tileLayers(parent).find((layer) => layer.name === (name ?? layer.name));
}

export function tileLayers(parent: Pick<GroupLayer, "layers">): TileLayer[] {
  return allLayers(parent).filter((layer) => layer.type === "tiles");
}

/** The objects that match, or all of them, from the bottom layer up. Hidden ones are included. */
export function findObjects(map: TileMap, query: ObjectQuery = {}): MapObject[] {
  const matches = ({ id, name, kind }: MapObject): boolean =>
    typeof query === "string"
      ? name === query || kind === query
      : (query.id ?? id) === id && (query.name ?? name) === name && (query.kind ?? kind) === kind;
  return allLayers(map).flatMap((layer) => (layer.type === "objects" ? layer.objects.filter(matches) : []));
}

/** The first object that matches. */
export function findObject(map: TileMap, query: ObjectQuery): MapObject | undefined {
  return findObjects(map, query)[0];
}
