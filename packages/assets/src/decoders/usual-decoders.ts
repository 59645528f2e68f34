import type { XmlDocument } from "@rgrove/parse-xml";
import type { Decoder } from "../loader/decoder.ts";
import { atlasDecoder } from "./atlas-decoder.ts";
import { bytesDecoder, jsonDecoder, textDecoder } from "./data-decoders.ts";
import { fontDecoder } from "./font-decoder.ts";
import { imageDecoder } from "./image-decoder.ts";
import { soundDecoder } from "./sound-decoder.ts";
import { xmlDecoder } from "./xml-decoder.ts";

/** Images, sounds, fonts, atlases, JSON, XML and text, and bytes for every other file. */
export const usualDecoders: readonly Decoder[] = [
  imageDecoder,
  soundDecoder,
  fontDecoder,
  atlasDecoder,
  jsonDecoder,
  xmlDecoder,
  textDecoder,
  bytesDecoder,
];

/** What `usualDecoders` make of a path, where its extension settles that, and otherwise `unknown`. An `.xml` is taken to be no atlas. */
// biome-ignore format: a table
export type UsualAsset<Path extends string> =
  Lowercase<Path> extends `${string}.${"png" | "apng" | "jpg" | "jpeg" | "webp" | "avif" | "gif" | "bmp" | "ico" | "svg"}` ? ImageBitmap :
  Lowercase<Path> extends `${string}.${"wav" | "mp3" | "ogg" | "oga" | "opus" | "m4a" | "aac" | "flac" | "weba"}` ? AudioBuffer :
  Lowercase<Path> extends `${string}.${"woff2" | "woff" | "ttf" | "otf"}` ? FontFace :
  Lowercase<Path> extends `${string}.${"txt" | "md" | "csv" | "glsl" | "vert" | "frag" | "wgsl"}` ? string :
  Lowercase<Path> extends `${string}.xml` ? XmlDocument :
  unknown;
