import { type DecodeContext, type Decoder, imageDecoder, usualDecoders } from "@cartouche/assets";
import { type Level, parseLevel } from "@cartouche/snake-level";
import type { TileMap } from "@cartouche/tilemap";
import { loadMapImages, MapRenderer } from "@cartouche/tilemap/canvas";
import { loadLdtk } from "@cartouche/tilemap/ldtk";
import { loadTextMap } from "@cartouche/tilemap/text";
import { loadTiledMap } from "@cartouche/tilemap/tiled";

/** A map that is ready to draw. */
export interface World {
  readonly map: TileMap;
  readonly renderer: MapRenderer;
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Whether a file is meant to be a map. Many a `.txt` or `.json` is not, though it may speak of one. */
export function isMap(path: string, bytes: Uint8Array): boolean {
  if (/\.txt$/i.test(path)) return /^[ \t]*#tileset\b/im.test(textOf(bytes));
  if (!/\.json$/i.test(path)) return true;
  return [/"tilesets"\s*:\s*\[/, /"layers"\s*:\s*\[/, /"tilewidth"\s*:/].every((key) => key.test(textOf(bytes)));
}

/** Text maps are `.txt` files too, so the content has to tell. */
export const snakeLevelDecoder: Decoder<Level> = {
  extensions: ["txt"],
  accepts: (bytes) => /(^|;)[ \t]*tablero\s*\[\s*\d+\s*]\s*=/im.test(textOf(bytes)),
  decode: async (bytes) => parseLevel(bytes),
};

/** Text maps, Tiled maps, and the first level of an LDtk project. */
export const worldDecoder: Decoder<World> = {
  extensions: ["txt", "tmx", "tmj", "json", "ldtk"],

  async decode(_, context) {
    const map = await loadMap(context);
    // Pictures that come through `context` are freed with the map, and a mod swaps them without reloading it.
    const images = await loadMapImages(map, context.read, {
      signal: context.signal,
      load: (path, onReload) => context.load(path, imageDecoder, { onReload }),
    });
    return { map, renderer: new MapRenderer(map, images) };
  },
};

async function loadMap({ path, read, signal }: DecodeContext): Promise<TileMap> {
  if (/\.txt$/i.test(path)) return loadTextMap(path, read, { signal });
  if (!/\.ldtk$/i.test(path)) return loadTiledMap(path, read, { signal });
  const [first] = (await loadLdtk(path, read, { signal })).levels;
  if (!first) throw new Error("The project has no levels");
  return first.map;
}

export const decoders: readonly Decoder[] = [snakeLevelDecoder, worldDecoder, ...usualDecoders];
