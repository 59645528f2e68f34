import type { MapImage, Tileset } from "../model/tileset.ts";
import type { Fields } from "../reading/fields.ts";
import { type LoadMapOptions, MapFiles, type ReadFile } from "../reading/map-files.ts";
import { MapPictures, type Measure } from "../reading/map-pictures.ts";
import { measureImage } from "../reading/measure-image.ts";
import { resolvePath } from "../reading/paths.ts";
import type { TileMapError } from "../tile-map-error.ts";
import { readColor } from "./color.ts";
import type { ProjectClasses } from "./project/project-classes.ts";

/** The files of one Tiled map, with what is known of its pictures, its tilesets and its project. */
export class TiledFiles extends MapFiles {
  readonly pictures: MapPictures;
  /** An empty stand-in for each tileset whose file cannot be read, and why not. */
  readonly lostTilesets: Map<Tileset, TileMapError> = new Map();
  classes: ProjectClasses | undefined;

  constructor(readFile: ReadFile, options: LoadMapOptions, measure: Measure = measureImage) {
    super(readFile, options);
    this.pictures = new MapPictures(this, measure);
  }
}

/** Starts to read the picture of a tileset, a tile or a layer, so that a map's pictures arrive together. */
export function requestImage({ raw, path }: Fields, { pictures }: TiledFiles): void {
  if (raw.image && typeof raw.image === "string") pictures.read(resolvePath(path, raw.image));
}

/** The picture of a tileset, a tile or a layer, at its real size if it can be read. */
export async function readImage(owner: Fields, { pictures }: TiledFiles): Promise<MapImage | undefined> {
  const reference = owner.string("image", "");
  if (reference === "") return undefined;
  const path = resolvePath(owner.path, reference);
  await pictures.read(path);
  return pictures.correct({
    path,
    width: owner.size("imagewidth", 0, 0),
    height: owner.size("imageheight", 0, 0),
    transparentColor: readColor(owner, "transparentcolor")?.slice(0, 7),
  });
}
