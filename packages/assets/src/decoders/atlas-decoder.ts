import type { Atlas, Sprite } from "../atlas/atlas.ts";
import { loadAtlas } from "../atlas/load-atlas.ts";
import { isAtlas } from "../atlas/parse-atlas.ts";
import { withoutExtension } from "../file-names.ts";
import type { Decoder } from "../loader/decoder.ts";

/** The pictures that were made for one atlas, and are no assets of their own. */
const ownImages = new WeakMap<Atlas, readonly ImageBitmap[]>();

/**
 * Sprite atlases, with their sheets and the rest of their multipack. It takes only a file whose content is one, so put
 * it ahead of the JSON and XML decoders, which get the others.
 */
export const atlasDecoder: Decoder<Atlas<Sprite>> = {
  extensions: ["json", "plist", "xml", "atlas", "pack"],
  accepts: isAtlas,

  async decode(bytes, context) {
    const { atlas, images } = await loadAtlas(bytes, context);
    ownImages.set(atlas, images);
    return atlas;
  },

  dispose(atlas) {
    for (const image of ownImages.get(atlas) ?? []) image.close();
  },

  *frames({ frames }, path) {
    for (const prefix of ["", `${withoutExtension(path)}/`]) {
      for (const [name, sprite] of frames) yield [prefix + name, sprite];
      for (const sprite of frames.values()) for (const alias of sprite.aliases ?? []) yield [prefix + alias, sprite];
    }
  },
};
