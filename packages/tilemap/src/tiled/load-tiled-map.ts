import type { LoadedMap, MapGrid, TileMap } from "../model/tile-map.ts";
import type { Fields } from "../reading/fields.ts";
import { grouped, limits } from "../reading/limits.ts";
import type { LoadMapOptions, ReadFile } from "../reading/map-files.ts";
import type { Measure } from "../reading/map-pictures.ts";
import { measureImage } from "../reading/measure-image.ts";
import { errorAt } from "../reading/place.ts";
import { pictureBounds } from "../space/coordinates.ts";
import type { TileMapError } from "../tile-map-error.ts";
import { readColor } from "./color.ts";
import { MapLibrary } from "./map-library.ts";
import { readDocument } from "./read-document.ts";
import { readLayers, surveyLayers } from "./read-layers.ts";
import { readAnnotations } from "./read-properties.ts";
import { TiledFiles } from "./tiled-files.ts";

/** What {@link loadTiledMap} takes. */
export interface TiledMapOptions extends LoadMapOptions {
  /** The path of a `.tiled-project` file, for `readFile`. The default values of its classes are filled in. */
  readonly project?: string;
}

/** Where a map stands among the maps that are each other's pictures. */
interface Nesting {
  /** The paths from the map that was asked for down to this one. */
  readonly trail: readonly string[];
  /** Shared by them all, so that the limits hold for the whole. */
  readonly totals: { maps: number; cells: number };
}

type LoadInner = (path: string, nesting: Nesting, onWarning: (warning: TileMapError) => void) => Promise<TileMap>;

/**
 * Loads a Tiled map with its tilesets and templates, each of which may be XML or JSON.
 * Like Tiled, it reads the pictures for their real sizes. One that is missing is among the map's `warnings`.
 *
 * @throws TileMapError, which names the file, the line or layer, and the cause.
 */
export async function loadTiledMap(
  path: string,
  readFile: ReadFile,
  options: TiledMapOptions = {},
): Promise<LoadedMap> {
  return loadMap(path, readFile, options, { trail: [path], totals: { maps: 0, cells: 0 } });
}

async function loadMap(
  path: string,
  readFile: ReadFile,
  options: TiledMapOptions,
  nesting: Nesting,
): Promise<LoadedMap> {
  const measure = pictureOrMap(nesting, (inner, deeper, onWarning) =>
    loadMap(inner, readFile, { signal: options.signal, onWarning }, deeper),
  );
  const files = new TiledFiles(readFile, options, measure);
  const { project } = options;
  const [document, classes] = await Promise.all([
    readDocument(files, path, "map"),
    // Imported on first use, so bundlers put this in a chunk that most games never fetch.
    project ? import("./project/load-project.ts").then(({ loadProject }) => loadProject(project, files)) : undefined,
  ]);
  files.classes = classes;
  const grid = readGrid(document);
  const infinite = document.boolean("infinite", false);
  const library = new MapLibrary(grid, files);
  await library.load(document, surveyLayers(document, infinite, files, nesting.totals));

  const map = {
    ...grid,
    ...readAnnotations(document, files),
    infinite,
    renderOrder: document.choice("renderorder", ["right-down", "right-up", "left-down", "left-up"]),
    backgroundColor: readColor(document, "backgroundcolor"),
    parallaxOriginX: document.number("parallaxoriginx", 0),
    parallaxOriginY: document.number("parallaxoriginy", 0),
    layers: await readLayers(document, { x: 0, y: 0 }, { ...grid, infinite, library, files }),
    tilesets: library.withoutLostTilesets(),
  };
  classes?.fillIn(map);
  files.pictures.report(map, files, { error: (...details) => errorAt(path, [], ...details) });
  return { ...map, files: files.list(), warnings: files.warnings };
}

function readGrid(map: Fields): MapGrid {
  const orientation = map.choice("orientation", ["orthogonal", "isometric", "staggered", "hexagonal", "oblique"]);
  const smallest = orientation === "staggered" || orientation === "hexagonal" ? 2 : 1;
  const grid = {
    orientation,
    width: map.size("width"),
    height: map.size("height"),
    tileWidth: map.size("tilewidth", smallest),
    tileHeight: map.size("tileheight", smallest),
    staggerAxis: map.choice("staggeraxis", ["y", "x"]),
    staggerIndex: map.choice("staggerindex", ["odd", "even"]),
    hexSideLength: map.size("hexsidelength", 0, 0),
    skewX: map.number("skewx", 0),
    skewY: map.number("skewy", 0),
  };
  if (orientation === "oblique" && grid.skewX * grid.skewY === grid.tileWidth * grid.tileHeight) {
    throw map.error("invalid", `a skew of ${grid.skewX}, ${grid.skewY} flattens every cell into a line`);
  }
  return grid;
}

/** Measures a picture, or else a map: Tiled takes one wherever it takes a picture, as for a tileset of metatiles. */
function pictureOrMap({ trail, totals }: Nesting, load: LoadInner): Measure {
  return async (bytes, path) => {
    if (!/\.(tmx|tmj|json|xml)$/i.test(path)) return measureImage(bytes);
    if (trail.includes(path)) throw errorAt(path, [], "cycle", "the map is its own picture");
    if (++totals.maps > limits.mapsAsPictures) {
      throw errorAt(path, [], "limit", `more maps are pictures than the limit of ${grouped(limits.mapsAsPictures)}`);
    }
    const warnings: TileMapError[] = [];
    const map = await load(path, { trail: [...trail, path], totals }, (warning) => warnings.push(warning));
    const { width, height } = pictureBounds(map);
    if (!(width * height >= 1 && width * height <= limits.drawnPixels)) {
      throw errorAt(path, [], "limit", `a picture cannot have ${grouped(width)} by ${grouped(height)} pixels`);
    }
    return { width, height, map, warnings };
  };
}
