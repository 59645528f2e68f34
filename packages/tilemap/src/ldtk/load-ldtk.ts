import type { LoadedMap, MapFile } from "../model/tile-map.ts";
import { type Fields, parseJson } from "../reading/fields.ts";
import { checkCellCount } from "../reading/limits.ts";
import { decodeText, type LoadMapOptions, MapFiles, type ReadFile } from "../reading/map-files.ts";
import { MapPictures } from "../reading/map-pictures.ts";
import { measureAseprite, measureImage, type Size } from "../reading/measure-image.ts";
import { resolvePath } from "../reading/paths.ts";
import { Definitions } from "./definitions.ts";
import { readLevel } from "./read-level.ts";

/** One level of an LDtk project. */
export interface LdtkLevel {
  /** Its identifier. */
  readonly name: string;
  /** Its `iid`, or its `uid` as text in a project from before LDtk 1.0. */
  readonly id: string;
  /** Its world's identifier, in a project that has several worlds. */
  readonly world: string | undefined;
  /** Its left edge in its world, in pixels. LDtk gives -1 where a world is laid out in a line. */
  readonly worldX: number;
  /** Its top edge in its world. */
  readonly worldY: number;
  /** Its floor, where levels lie over each other. */
  readonly worldDepth: number;
  /** The levels that touch it, each with its `id` and LDtk's direction, such as `n` or `se`. */
  readonly neighbors: readonly { readonly id: string; readonly direction: string }[];
  /** Its content. Positions are relative to the level's own top left corner. */
  readonly map: LoadedMap;
}

/** An LDtk project. */
export interface LdtkProject {
  /** The levels of all its worlds, in the file's order. */
  readonly levels: readonly LdtkLevel[];
  /** Every file that any of its levels names, each once, by path. */
  readonly files: readonly MapFile[];
  /** Those of all its levels. */
  readonly warnings: readonly string[];
}

/**
 * Loads an LDtk project with all its levels, those in files of their own included.
 * Like LDtk, it reads the pictures that they use for their real sizes. One that is missing is among the `warnings`.
 *
 * @throws TileMapError, which names the file, the level and layer, and the cause.
 */
export async function loadLdtk(path: string, readFile: ReadFile, options: LoadMapOptions = {}): Promise<LdtkProject> {
  const allFiles = new MapFiles(readFile, options);
  const project = parseJson(decodeText(await allFiles.read(path), path), path);
  if (!project.has("defs")) {
    const hint = project.has("layerInstances")
      ? "it is one level. Load the .ldtk file that names it"
      : 'it has no "defs"';
    throw project.error("unknown-format", `this is not an LDtk project: ${hint}`);
  }

  const levelPaths = new Set<string>();
  const open = async (entry: Fields, files: MapFiles): Promise<Fields> => {
    if (entry.has("layerInstances") || !entry.has("externalRelPath")) return entry;
    const levelPath = files.name(path, entry.string("externalRelPath"), "level");
    if (levelPaths.has(levelPath)) throw entry.error("invalid", "its file is also that of another level");
    levelPaths.add(levelPath);
    const text = decodeText(await files.read(levelPath, entry), levelPath);
    return parseJson(text, levelPath).as("level", entry.raw.identifier);
  };
  const sources = await Promise.all(
    [project, ...project.children("worlds")].flatMap((world) =>
      world.children("levels").map(async (record) => {
        const entry = record.as("level", record.raw.identifier);
        const files = new MapFiles(readFile, options);
        return { world, entry, files, content: await open(entry, files) };
      }),
    ),
  );

  let cellCount = 0;
  for (const { content } of sources) {
    if (!content.has("layerInstances")) throw content.wrong("layerInstances", "a list");
    for (const layer of content.children("layerInstances")) {
      if (layer.raw.__type !== "Entities") cellCount += layer.size("__cWid") * layer.size("__cHei");
    }
    checkCellCount(cellCount, content);
  }

  const pictures = new MapPictures(allFiles, measurePicture);
  const references = usedPictures(
    project,
    sources.map(({ content }) => content),
  );
  await Promise.all(references.map((reference) => pictures.read(resolvePath(path, reference))));
  const definitions = new Definitions(project, pictures);

  const levels = sources.map(({ world, entry, files, content }): LdtkLevel => {
    const map = readLevel(content, definitions, files);
    for (const file of map.files) allFiles.add(file);
    return {
      name: entry.string("identifier"),
      id: identify(entry, "iid", "uid"),
      world: world === project ? undefined : world.string("identifier"),
      worldX: entry.number("worldX", 0),
      worldY: entry.number("worldY", 0),
      worldDepth: entry.number("worldDepth", 0),
      neighbors: entry
        .children("__neighbours")
        .map((neighbor) => ({ id: identify(neighbor, "levelIid", "levelUid"), direction: neighbor.string("dir") })),
      map,
    };
  });
  return { levels, files: allFiles.list(), warnings: levels.flatMap(({ map }) => map.warnings) };
}

/** The pictures that levels use, as the project names them. It may have more, which serve only the editor. */
function usedPictures(project: Fields, levels: readonly Fields[]): string[] {
  const uids = new Set<unknown>();
  for (const layer of levels.flatMap((level) => level.children("layerInstances"))) {
    uids.add(layer.raw.__tilesetDefUid);
    for (const entity of layer.children("entityInstances")) uids.add(entity.child("__tile").raw.tilesetUid);
  }
  const tilesets = project
    .child("defs")
    .children("tilesets")
    .filter(({ raw }) => uids.has(raw.uid));
  return [
    ...tilesets.map((tileset) => tileset.string("relPath", "")),
    ...levels.map((level) => level.string("bgRelPath", "")),
  ].filter(Boolean);
}

function identify(fields: Fields, key: string, olderKey: string): string {
  return fields.has(key) ? fields.string(key) : String(fields.number(olderKey));
}

/** LDtk sees an Aseprite file as all its frames, row by row in the smallest square that holds them. */
async function measurePicture(bytes: Uint8Array): Promise<Size | undefined> {
  const size = await measureImage(bytes);
  const side = Math.ceil(Math.sqrt(measureAseprite(bytes)?.frameCount || 1));
  return size && { width: size.width * side, height: size.height * side };
}
