// The parsers here load without `DOMAdapter.fetch`. They are overridden, not outranked by a parser of ours, so that
// assets which name their parser come from the archive too.
import {
  Assets,
  createTexture,
  getResolutionOfUrl,
  ImageSource,
  type LoaderParser,
  loadTextures,
  spritesheetAsset,
  type Texture,
  type TextureSource,
} from "pixi.js";
import type { Connection } from "../adapter/connection.ts";
import { loadImage } from "../adapter/image-url.ts";
import { override, undoAll } from "../adapter/override.ts";
import { blobUrl } from "../content-type.ts";

/** A bitmap, or an element if the game has set `preferCreateImageBitmap: false`. */
export async function decodePicture(file: Blob, alphaMode: unknown): Promise<ImageBitmap | HTMLImageElement> {
  if (loadTextures.config?.preferCreateImageBitmap) {
    return createImageBitmap(file, alphaMode === "premultiplied-alpha" ? { premultiplyAlpha: "none" } : {});
  }
  return loadImage(file);
}

/** A page or a sheet that only a mod has. It stays out of Pixi's cache, which would miss it once the mod is gone. */
export async function decodeLike(
  { alphaMode, scaleMode, resolution }: TextureSource,
  file: Blob,
): Promise<TextureSource> {
  return new ImageSource({ resource: await decodePicture(file, alphaMode), alphaMode, scaleMode, resolution });
}

export function serveTextures(pack: Connection): () => void {
  return override(loadTextures as LoaderParser, "load", (original) => async (url, asset, loader) => {
    const path = await pack.lookUp(url);
    if (!path) return original.call(loadTextures, url, asset, loader);
    const source = new ImageSource({
      resource: await decodePicture(new Blob([await pack.read(path)]), asset?.data?.alphaMode),
      alphaMode: "premultiply-alpha-on-upload",
      resolution: getResolutionOfUrl(path),
      ...asset?.data,
    });
    return createTexture(source, loader!, url);
  });
}

/**
 * DDS, KTX, KTX2 and Basis, which are fetched directly or by a worker. They are found among the game's parsers, since an
 * import would put them into every bundle.
 */
export function serveCompressedTextures(pack: Connection): () => void {
  return overrideParsers((parser) => {
    if (!/^load(DDS|KTX2?|Basis)$/.test(parser.name ?? "")) return undefined;
    return override(parser, "load", (original) => async (url, asset, loader) => {
      const path = await pack.lookUp(url);
      if (!path) return original.call(parser, url, asset, loader);
      const source = blobUrl(path, await pack.read(path));
      const data = { resolution: getResolutionOfUrl(path), ...asset?.data };
      try {
        const texture = (await original.call(parser, source, { ...asset, data }, loader)) as Texture;
        // Pixi labels and unloads a texture by its URL.
        return createTexture(texture.source, loader!, url);
      } finally {
        URL.revokeObjectURL(source);
      }
    });
  });
}

/** Pixi picks parsers by extension, and sees none in `level#2.png`. */
export function tolerateHashes(pack: Connection): (() => void)[] {
  const escaped = (url = ""): string | false => url.includes("#") && pack.claims(url) && url.replaceAll("#", "%23");
  const sheets = spritesheetAsset.loader as LoaderParser;
  return [
    overrideParsers(
      (parser) =>
        parser.test &&
        override(parser, "test", (test) => (url, ...rest) => {
          const legible = escaped(url);
          return test.call(parser, url, ...rest) || (legible && test.call(parser, legible, ...rest)) || false;
        }),
    ),
    override(sheets, "testParse", (test) => async (json, asset, loader) => {
      const src = escaped(asset?.src);
      return (
        (await test.call(sheets, json, asset, loader)) ||
        (src && test.call(sheets, json, { ...asset, src }, loader)) ||
        false
      );
    }),
  ];
}

/** Visits each parser before it is used, those that the game adds after connecting too. */
function overrideParsers(visit: (parser: LoaderParser) => (() => void) | undefined): () => void {
  const { loader } = Assets;
  const visited = new Set<LoaderParser>();
  const undos = [
    override(loader as { load(...args: unknown[]): unknown }, "load", (load) => (...args) => {
      for (const parser of loader.parsers) {
        const undo = !visited.has(parser) && visit(parser);
        if (undo) undos.push(undo);
        visited.add(parser);
      }
      return load.apply(loader, args);
    }),
  ];
  return undoAll(undos);
}
