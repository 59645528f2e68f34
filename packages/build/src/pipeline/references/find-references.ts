import { findInManifest } from "./assetpack-manifest.ts";
import { findInAtlas } from "./atlas.ts";
import { findInBitmapFont } from "./bitmap-font.ts";
import { findInGltf } from "./gltf.ts";
import { findInLdtk, findInTemplate, findInTextMap, findInTiledMap, findInTileset, findInWorld } from "./maps.ts";
import { findInPhaserPack } from "./phaser-pack.ts";
import { mayNameFiles, recognize } from "./recognize.ts";
import { type FileLookup, type Finder, type Kind, type Referrer, remarkOn } from "./reference.ts";

const FINDERS: Record<Kind, Finder> = {
  tiled: findInTiledMap,
  "tiled-tileset": findInTileset,
  "tiled-template": findInTemplate,
  "tiled-world": findInWorld,
  ldtk: findInLdtk,
  "text-map": findInTextMap,
  atlas: findInAtlas,
  "bitmap-font": findInBitmapFont,
  gltf: findInGltf,
  "assetpack-manifest": findInManifest,
  "phaser-pack": findInPhaserPack,
};

/**
 * What a file names, or undefined if it is of no kind that names others. A map gives its tilesets, its templates and
 * all their pictures; a manifest gives its atlases, but not their sheets. Bad content is a `problem`, never an error.
 */
export async function findReferences(
  path: string,
  files: FileLookup,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Referrer | undefined> {
  if (!mayNameFiles(path)) return undefined;
  const bytes = await files.read(path);
  const kind = recognize(path, bytes);
  if (!kind) return undefined;
  try {
    const found = await FINDERS[kind]({ path, bytes, files, signal });
    return found && { kind, ...found };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { kind, references: [], problem: remarkOn(path, error.message) };
  }
}
