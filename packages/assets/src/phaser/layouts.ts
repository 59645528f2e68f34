// What says where the frames of a texture lie. Each function checks the new layout, and returns the step that shows it.
import type Phaser from "phaser";
import { replaceFrames } from "./replace-texture.ts";

type Engine = typeof Phaser;
type Texture = Phaser.Textures.Texture;
type Size = { readonly width: number; readonly height: number };

/** Phaser's parsers add frames to one source of a texture. */
type Parsers = Record<string, (texture: object, sourceIndex: number, ...data: unknown[]) => void>;
const parsersOf = (engine: Engine): Parsers => engine.Textures.Parsers as unknown as Parsers;

export interface AtlasJson {
  image?: unknown;
  frames?: unknown;
  textures?: AtlasJson[];
}

/** `sourceOf` gives the index of each sheet's source. */
export function jsonLayout(
  engine: Engine,
  texture: Texture,
  json: AtlasJson,
  sourceOf = (sheet: number): number => sheet,
): () => void {
  const sheets = json.textures ?? [json];
  if (!sheets.every(({ frames }) => frames)) throw new Error('it has no "frames"');
  const { JSONArray, JSONHash } = parsersOf(engine);
  return () =>
    replaceFrames(texture, () => {
      if (sheets.length > texture.source.length) throw new Error("it has more sheets than before");
      for (const [i, sheet] of sheets.entries()) {
        (Array.isArray(sheet.frames) ? JSONArray : JSONHash)!(texture, sourceOf(i), sheet);
      }
    });
}

/** The files that describe a texture of one sheet, by the type of the whole and their own. */
export const LAYOUTS: Record<string, (engine: Engine, texture: Texture, text: string) => () => void> = {
  "atlasjson/json": (engine, texture, text) => jsonLayout(engine, texture, JSON.parse(text)),
  "atlasxml/xml"(engine, texture, text) {
    const xml = parseXml(text);
    return () => replaceFrames(texture, () => parsersOf(engine).AtlasXML!(texture, 0, xml));
  },
  "unityatlas/text": (engine, texture, text) => () =>
    replaceFrames(texture, () => parsersOf(engine).UnityYAML!(texture, 0, text)),
  "bitmapfont/xml"(engine, texture, text) {
    // Phaser's types leave out the last argument: the texture, which gains a frame for each letter.
    const parse: (...args: [XMLDocument, Phaser.Textures.Frame, number?, number?, Texture?]) => object =
      engine.GameObjects.BitmapText.ParseXMLBitmapFont;
    const [xml, page] = [parseXml(text), texture.get("__BASE")];
    // Without a texture this only checks the font, whose figures depend on the size of the page to come.
    parse(xml, page);
    const { data } = texture.manager.game.cache.bitmapFont.get(texture.key) ?? { data: {} };
    return () => replaceFrames(texture, () => Object.assign(data, parse(xml, page, 0, 0, texture)));
  },
};

function parseXml(text: string): XMLDocument {
  const xml = new DOMParser().parseFromString(text, "text/xml");
  if (xml.querySelector("parsererror")) throw new Error("it is not well-formed XML");
  return xml;
}

/** A sprite sheet's grid is in the game's code, which was written for the picture that it `first` loaded. */
export function gridLayout(engine: Engine, texture: Texture, config: object, first: Size, next: Size): () => void {
  const cut = (target: object, { width, height }: Size): void =>
    parsersOf(engine).SpriteSheet!(target, 0, 0, 0, width, height, config);
  const countFrames = (size: Size): number => {
    let count = 0;
    cut({ source: [size], add: () => count++ }, size);
    return count;
  };
  if (countFrames(next) < countFrames(first))
    throw new Error("it has fewer frames than the sheet that the game loaded");
  const scale = next.width / first.width;
  if (scale >= 1.5 && next.height === first.height * scale) {
    throw new Error(`it is scaled by ${scale}, but the game gives the size of its frames`);
  }
  return () => replaceFrames(texture, () => cut(texture, next));
}
