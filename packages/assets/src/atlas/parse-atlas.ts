import { parseXml } from "@rgrove/parse-xml";
import { AssetError } from "../asset-error.ts";
import { decodeText } from "../decode-text.ts";
import { quote } from "../load-errors.ts";
import type { Atlas, AtlasDraft, AtlasFrame } from "./atlas.ts";
import { isCocosAtlas, readCocosAtlas } from "./cocos-atlas.ts";
import { invalidAtlas } from "./fields.ts";
import { isGenericXmlAtlas, readGenericXmlAtlas } from "./generic-xml-atlas.ts";
import { isJsonAtlas, readJsonAtlas } from "./json-atlas.ts";
import { parseOrderedJson } from "./key-order.ts";
import { readPlist } from "./plist.ts";
import { isStarlingAtlas, readStarlingAtlas } from "./starling-atlas.ts";
import { isTextAtlas, parseTextAtlas } from "./text-atlas.ts";

/**
 * Reads TexturePacker's JSON (hash, array or multi-atlas) or Aseprite's, a cocos2d plist of format 0 to 3, the XML of
 * Starling, Sparrow or TexturePacker, or the text of libGDX and Spine.
 *
 * @throws {AssetError} `undecodable` if the JSON or XML is not well-formed, `not-atlas` if the file is something
 * else, and `invalid-atlas` if it is an atlas with a fault.
 *
 * @example
 * ```ts
 * import { parseAtlas } from "@cartouche/assets/atlas";
 *
 * const atlas = parseAtlas('{ "frames": { "coin": { "frame": { "x": 0, "y": 0, "w": 8, "h": 8 } } } }');
 * console.log(atlas.frames.get("coin")?.width); // 8
 * ```
 */
export function parseAtlas(input: string | Uint8Array): Atlas {
  const read = recognize(textOf(input));
  if (!read) throw new AssetError("not-atlas", 'The file is not a sprite atlas: it has no "frames" with rectangles');
  const draft = read();
  const frames = new Map<string, AtlasFrame>();
  for (const frame of draft.frames) {
    for (const key of ["x", "y", "width", "height", "sourceWidth", "sourceHeight"] as const) {
      if (frame[key] < 0) throw invalidAtlas(`Frame ${quote(frame.name)} has a negative ${key}: ${frame[key]}`);
    }
    if (frames.has(frame.name)) {
      throw invalidAtlas(`Two frames are named ${quote(frame.name)}. Export the atlas with a name for each frame`);
    }
    frames.set(frame.name, frame);
  }
  const { linked, warnings, ...rest } = draft;
  return { ...rest, frames, ...(linked?.length && { linked }), ...(warnings?.length && { warnings }) };
}

/**
 * Tells an atlas from other JSON, XML and text, by its content. An atlas with a fault is still an atlas; a file
 * that is not well-formed is not.
 */
export function isAtlas(input: string | Uint8Array): boolean {
  try {
    const text = textOf(input);
    return /frames|<TextureAtlas|(xy|bounds)[ \t]*:/.test(text) && recognize(text) !== undefined;
  } catch (error) {
    if (error instanceof AssetError) return false;
    throw error;
  }
}

function textOf(input: string | Uint8Array): string {
  if (typeof input === "string") return input;
  if (!ArrayBuffer.isView(input)) throw new TypeError(`An atlas must be text or a Uint8Array, but is ${typeof input}`);
  if (String.fromCharCode(...input.subarray(0, 6)) === "bplist") {
    throw new AssetError("undecodable", "The plist is binary. Convert it with `plutil -convert xml1`");
  }
  return decodeText(input);
}

/** The reader for this text, if it is an atlas. */
function recognize(text: string): (() => AtlasDraft) | undefined {
  // XML allows nothing ahead of its declaration, but editors and templates leave blank lines there.
  if (/^\s*</.test(text)) {
    const root = parseAs("XML", () => parseXml(text.trimStart()).root!);
    if (isStarlingAtlas(root)) return () => readStarlingAtlas(root);
    if (isGenericXmlAtlas(root)) return () => readGenericXmlAtlas(root);
    const plist = readPlist(root);
    return isCocosAtlas(plist) ? () => readCocosAtlas(plist) : undefined;
  }
  if (isTextAtlas(text)) return () => parseTextAtlas(text);
  const json = parseAs("JSON", () => parseOrderedJson(text.replace(/^\uFEFF/, "")));
  return isJsonAtlas(json) ? () => readJsonAtlas(json) : undefined;
}

function parseAs<Content>(language: string, parse: () => Content): Content {
  try {
    return parse();
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new AssetError("undecodable", `The file is not well-formed ${language}: ${reason}`, { cause });
  }
}
