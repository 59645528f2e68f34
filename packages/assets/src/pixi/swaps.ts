import {
  Assets,
  type BitmapFont,
  type LoaderParser,
  loadSvg,
  loadTextures,
  Spritesheet,
  spritesheetAsset,
  Texture,
  type TextureSource,
  VERSION,
} from "pixi.js";
import type { Connection } from "../adapter/connection.ts";
import { readAgain, type Swap } from "../adapter/live-reload.ts";
import { override } from "../adapter/override.ts";
import { oldEngineError } from "../load-errors.ts";
import { prepareFont } from "./font-swap.ts";
import { decodePicture } from "./parsers.ts";
import { prepareSheet } from "./sheet-swap.ts";

/** A sprite follows a texture's size and frame only if the texture was dynamic when the sprite got it. */
export function makeTexturesDynamic(isLive: () => boolean): (() => void)[] {
  const mark = <Loaded>(loaded: Loaded): Loaded => {
    for (const texture of loaded instanceof Spritesheet ? Object.values(loaded.textures) : [loaded]) {
      if (texture instanceof Texture && isLive()) texture.dynamic = true;
    }
    return loaded;
  };
  const sheets = spritesheetAsset.loader as LoaderParser;
  return [
    ...([loadTextures, loadSvg] as LoaderParser[]).map((parser) =>
      override(
        parser,
        "load",
        (load) =>
          (...args) =>
            load.apply(parser, args).then(mark),
      ),
    ),
    override(
      sheets,
      "parse",
      (parse) =>
        (...args) =>
          parse.apply(sheets, args).then(mark),
    ),
  ];
}

/** Pixi's own cache says what is loaded, so nothing here can keep an unloaded asset alive. */
export function* planSwaps(pack: Connection, affects: (path: string) => boolean): Generator<Swap> {
  const { promiseCache } = Assets.loader;
  for (const [url, entry] of Object.entries(promiseCache)) {
    const path = pack.urls.findAffected(url, affects);
    if (!path) continue;
    const textures: TextureSource[] = [];
    const prepare = async (): Promise<(() => void) | undefined> => {
      // A first load that fails is reported by Pixi.
      const loaded: unknown = await entry.promise.catch(() => undefined);
      let show: (() => void) | undefined;
      if (loaded === undefined) return undefined;
      const font = Object(loaded).chars && Object(loaded).pages?.[0]?.texture ? (loaded as BitmapFont) : undefined;
      if (font) textures.push(...font.pages.map(({ texture }) => texture.source));
      if (loaded instanceof Texture) textures.push(loaded.source);
      if (loaded instanceof Spritesheet)
        textures.push(...[loaded, ...loaded.linkedSheets].map((sheet) => sheet.textureSource));
      // There, a texture that is swapped shows wrong pixels.
      if (VERSION.startsWith("8.0.") && textures.length > 0) throw oldEngineError("PixiJS 8.1", VERSION);
      if (font) show = await prepareFont(font, url, entry.parser, pack);
      else if (loaded instanceof Spritesheet) show = await prepareSheet(loaded, url, pack);
      else if (loaded instanceof Texture) show = await prepareTexture(loaded.source, await readAgain(pack, url));
      // Data has nothing to swap, but the next `Assets.load` can read it anew.
      else if (typeof loaded === "string" || !entry.parser?.unload) show = () => delete promiseCache[url];
      return promiseCache[url] === entry ? show : undefined;
    };
    yield { path, textures, prepare };
  }
}

async function prepareTexture(source: TextureSource, file: Blob): Promise<(() => void) | undefined> {
  if (source.uploadMethodId !== "image") return undefined;
  const picture = file.type.startsWith("image/svg")
    ? await drawSvg(file, source)
    : await decodePicture(file, source.alphaMode);
  return () => {
    const old: unknown = source.destroyed ? picture : source.resource;
    if (!source.destroyed) {
      source.resource = picture;
      source.update();
    }
    if (old instanceof ImageBitmap) old.close();
  };
}

/** At the size that it was loaded with, which the game may have chosen. */
async function drawSvg(file: Blob, { pixelWidth, pixelHeight }: TextureSource): Promise<ImageBitmap> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
  await image.decode();
  return createImageBitmap(image, { resizeWidth: pixelWidth, resizeHeight: pixelHeight });
}
