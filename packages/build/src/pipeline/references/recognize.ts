import { posix } from "node:path";
import { parseJsonObject } from "./loose-json.ts";
import type { Kind } from "./reference.ts";

/** No other program uses these, so such a file has to parse. */
const KINDS = new Map<string, Kind>([
  [".tmx", "tiled"],
  [".tmj", "tiled"],
  [".tsj", "tiled-tileset"],
  [".tj", "tiled-template"],
  [".ldtk", "ldtk"],
  [".gltf", "gltf"],
  [".glb", "gltf"],
]);

/** These hold anything. A file is taken for one of the kinds only on marks that nothing else has. */
const SNIFFED = new Set(".json .xml .plist .tsx .tx .world .txt .map .lvl .atlas .pack .fnt".split(" "));

/** Whether a file of this name could name others, so that it is worth reading. */
export function mayNameFiles(path: string): boolean {
  return KINDS.has(extension(path)) || SNIFFED.has(extension(path));
}

/** What a file is meant to be, even if it is damaged. Its parser has the last word. */
export function recognize(path: string, bytes: Uint8Array): Kind | undefined {
  if (!SNIFFED.has(extension(path))) return KINDS.get(extension(path));
  const text = new TextDecoder().decode(bytes).trimStart();
  if (text.startsWith("{")) return sniffJson(text);
  return text.startsWith("<") ? sniffXml(text) : sniffText(text);
}

/** The loader for a file that a user says is a map. Tiled and LDtk both save as `.json` on request. */
export function recognizeMap(path: string, bytes: Uint8Array): "tiled" | "ldtk" | "text-map" {
  const text = new TextDecoder().decode(bytes.subarray(0, 4096)).trimStart();
  const isLdtkJson = text.startsWith("{") && /"(__header__|jsonVersion)"\s*:/.test(text);
  if (/\.ldtkl?$/i.test(path) || isLdtkJson) return "ldtk";
  return /^[<{]/.test(text) || /\.(tmx|tmj|json)$/i.test(path) ? "tiled" : "text-map";
}

function extension(path: string): string {
  return posix.extname(path).toLowerCase();
}

function sniffJson(text: string): Kind | undefined {
  const has = (key: string, value = ""): boolean => new RegExp(`"${key}"\\s*:\\s*${value}`).test(text);
  const top = parseJsonObject(text);
  const isLikeAtlas = has("frames") && has("frame", '\\{\\s*"[xywh]"');
  if (!top) {
    if (has("jsonVersion") && (has("defs") || has("app", '"LDtk"'))) return "ldtk";
    if (has("layers", "\\[") && (has("tilewidth") || has("compressionlevel") || has("type", '"tilelayer"')))
      return "tiled";
    if (has("bundles", "\\[") && has("assets") && has("srcs?")) return "assetpack-manifest";
    if (has("files", "\\[") && has("key") && has("(type|defaultType)")) return "phaser-pack";
    return isLikeAtlas ? "atlas" : undefined;
  }

  // A schema, or a game's own file with a map inside, has the same keys further down.
  if (top.jsonVersion && top.defs) return "ldtk";
  if (Array.isArray(top.layers) && top.tilewidth && (top.orientation || top.type === "map")) return "tiled";
  if (top.type === "tileset" && top.tilewidth) return "tiled-tileset";
  if (top.type === "template" && top.object) return "tiled-template";
  if ((top.maps && has("fileName")) || (top.patterns && has("regexp") && has("multiplierX"))) return "tiled-world";
  if (Array.isArray(top.pages) && top.chars && top.common) return "bitmap-font";
  if (Array.isArray(top.bundles) && top.bundles.some((bundle) => bundle?.name && bundle.assets))
    return "assetpack-manifest";
  if ([top, ...Object.values(top)].some(isPhaserSection)) return "phaser-pack";
  return isLikeAtlas ? "atlas" : undefined;
}

function isPhaserSection(section: unknown): boolean {
  const { files, defaultType } = Object(section);
  return Array.isArray(files) && files.some((file) => file?.key && (file.type ?? defaultType));
}

function sniffXml(text: string): Kind | undefined {
  const [root = "", name] = /<(\w+)[^<>]*/.exec(text.replace(/<!--.*?(?:-->|$)/gs, "")) ?? [];
  if (name === "map" && /\sorientation\s*=/.test(root) && /\stilewidth\s*=/.test(root)) return "tiled";
  if (name === "tileset" && /\stilewidth\s*=/.test(root)) return "tiled-tileset";
  if (name === "template" && /<object\s/.test(text)) return "tiled-template";
  if (name === "font" && /<page\s/.test(text)) return "bitmap-font";
  if (name === "TextureAtlas" && /<(SubTexture|sprite)\s/.test(text)) return "atlas";
  return name === "plist" && /<key>frames<\/key>\s*<dict>/.test(text) ? "atlas" : undefined;
}

function sniffText(text: string): Kind | undefined {
  if (/^info\s+face=|^page[ \t]+id=\d+[ \t]+file=/m.test(text) || text.startsWith("BMF\x03")) return "bitmap-font";
  const hasVersion = /^tilemapping +version +\d/i.test(text);
  // The marker, a picture, and its columns and rows.
  const hasSheet = /^[ \t]*#tileset\b.{0,200}[\r\n]\s{0,50}\S.{0,250}\.[a-z]{3,4}\s+\+?\d+\s+\+?\d/im.test(text);
  if (hasVersion || hasSheet) return "text-map";
  return /^[ \t]*(xy|bounds)[ \t]*:[ \t]*\d+[ \t]*,/m.test(text) ? "atlas" : undefined;
}
