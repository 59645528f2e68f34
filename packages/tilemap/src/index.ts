/**
 * One model for tile maps, tied to no editor and no engine, with coordinates, a camera and collision.
 * The loaders are in `/tiled`, `/ldtk` and `/text`, and the renderer is in `/canvas`.
 *
 * @module
 */

export type { Cell, CellRule } from "./collision/cell-rule.ts";
export { Collider, type ColliderOptions, type Contact, type MoveResult, type Side } from "./collision/collider.ts";
export type { Obstacle, ObstacleRule } from "./collision/shapes/obstacle.ts";
export {
  type RayHit,
  ShapeCollider,
  type ShapeColliderOptions,
  type ShapeContact,
  type ShapeMoveResult,
} from "./collision/shapes/shape-collider.ts";
export { CellGrid, type Chunk } from "./model/cell-grid.ts";
export { Gid } from "./model/gid.ts";
export {
  allLayers,
  findLayer,
  findObject,
  findObjects,
  findTileLayer,
  type GroupLayer,
  type ImageLayer,
  type IntGrid,
  type Layer,
  type LayerBase,
  type ObjectLayer,
  type ObjectQuery,
  type PlacedTile,
  type TileLayer,
} from "./model/layer.ts";
export type { MapObject, ObjectText } from "./model/map-object.ts";
export type { Annotated, Properties, PropertyType, PropertyValue } from "./model/properties.ts";
export type { LoadedMap, MapFile, MapGrid, TileMap } from "./model/tile-map.ts";
export {
  type AnimationFrame,
  getTile,
  type MapImage,
  type TerrainSet,
  type Tile,
  type Tileset,
} from "./model/tileset.ts";
export type { AbortOptions, LoadMapOptions, ReadFile } from "./reading/map-files.ts";
export { Camera, type CameraOptions, type FollowOptions } from "./space/camera.ts";
export { type CoordinateOptions, cellToWorld, mapBounds, worldToCell } from "./space/coordinates.ts";
export type { CellPosition } from "./space/grid-layout.ts";
export type { Point, Rect } from "./space/rect.ts";
export { TileMapError, type TileMapErrorCode } from "./tile-map-error.ts";
