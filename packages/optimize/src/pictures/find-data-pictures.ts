import { posix } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import type { AbortOptions, Archive } from "@cartouche/archive";

/** Words by which a path says that a picture is data. "Normal" alone is not one: buttons have that state. */
const DATA_WORD = new RegExp(
  `(?<![a-z])(${[
    "m?t?sdf|lut|palette|pma|premultiplied",
    "(normal|height|flow|bump|depth|hit|collision|splat)[-_ ]?maps?",
    "heights?|elevation|depth|bump|displace(ment)?|collisions?|hitmask",
    "normals|nrm|roughness|metallic|metalness|occlusion|orm",
  ].join("|")})(?![a-z])`,
  "i",
);

const DESCRIPTION = /\.(gltf|glb|babylon|mtl|json|xml|plist|fnt|atlas|txt|tsx|tsj|tmx|tmj)$/i;
const MAX_DESCRIPTION_BYTES = 16 * 2 ** 20;
/** A model may hold its meshes as text. Of a `.glb`, only the JSON at its start counts. */
const MAX_MODEL_BYTES = 256 * 2 ** 20;
const GLB_JSON_OFFSET = 20;

/** How a file says that all its pictures are distance fields, have one transparent colour, or are premultiplied. */
const NEEDS_EXACT_COLOURS =
  /distanceField|distanceRange|\strans=|"transparentcolor"|^[ \t]*pma[ \t]*:[ \t]*true|premultipl\w*Alpha\W+(key\W+)?true/im;
/** The name of a picture without its folders: in quotes, in a tag, after `=`, or on a line of its own. */
const PICTURE_NAME = /(?:^|["'=/\\>])([^"'=/\\>\n]{1,255}\.(?:png|jpe?g))/gim;
/** The lines of a Wavefront material that name anything but its ambient, diffuse, specular or emissive colour. */
const MTL_DATA_LINE = /^[ \t]*(?:map_(?!K[adse]\b)\w+|bump|norm|disp)[ \t].*/gim;
/** Under such a key, the JSON of three.js, Babylon, Phaser or TexturePacker names a picture that is data. */
const DATA_KEY =
  /(normal|bump|displacement|height|roughness|metallic|metalness|^ao|^alpha)_?(map|texture)|^map(Normal|Bump)/i;
/** The slots of a glTF material that hold colours. All others are data, in extensions to come as well. */
const GLTF_COLOUR_SLOT = /(Color|^emissive|^diffuse)Texture$/;

/**
 * Tells the pictures that are data, by their path or by what another file says of them. Engines differ in where they
 * look for a picture that a file names, so a name counts in every folder, and in any case.
 */
export async function findDataPictures(archive: Archive, { signal }: AbortOptions): Promise<(path: string) => boolean> {
  const names = new Set<string>();
  for (const { path, size } of archive.list()) {
    const isGlb = /\.glb$/i.test(path);
    const maxBytes = /\.(gltf|babylon)$/i.test(path) ? MAX_MODEL_BYTES : MAX_DESCRIPTION_BYTES;
    if (!DESCRIPTION.test(path) || (size > maxBytes && !isGlb)) continue;
    const bytes = await (isGlb ? readGlbJson(archive, path, { signal }) : archive.read(path, { signal }));
    for (const name of dataNamedBy(path, new TextDecoder().decode(bytes))) names.add(nameOf(name));
  }
  return (path) => DATA_WORD.test(path.replace(/([a-z])([A-Z])/g, "$1 $2")) || names.has(nameOf(path));
}

async function readGlbJson(archive: Archive, path: string, options: AbortOptions): Promise<Uint8Array> {
  const header = await archive.read(path, { ...options, length: GLB_JSON_OFFSET });
  if (header.length < GLB_JSON_OFFSET) return header;
  const length = Math.min(new DataView(header.buffer).getUint32(12, true), MAX_MODEL_BYTES);
  return archive.read(path, { ...options, offset: GLB_JSON_OFFSET, length });
}

function nameOf(path: string): string {
  return posix.basename(path.replaceAll("\\", "/")).trim().normalize().toLowerCase();
}

function* dataNamedBy(path: string, text: string): Generator<string> {
  if (NEEDS_EXACT_COLOURS.test(text)) {
    // Some generators name no picture, and leave one beside the font.
    yield `${posix.parse(path).name}.png`;
    for (const [, name] of text.matchAll(PICTURE_NAME)) yield name!;
  }
  if (/\.mtl$/i.test(path)) {
    // Options come before the name, which may have spaces, so any tail of the line could be it.
    for (const [line] of text.matchAll(MTL_DATA_LINE)) {
      const words = line.trim().split(/[ \t]/).slice(-16);
      yield* words.map((_, i) => words.slice(i).join(" "));
    }
  } else if (/(texture|map|mapNormal|mapBump)"\s*:/i.test(text)) {
    yield* dataNamedByJson(text);
  }
}

function* dataNamedByJson(text: string): Generator<string> {
  const members: [key: string, value: unknown][] = [];
  let root: unknown;
  try {
    root = JSON.parse(text, (key, value) => {
      if (DATA_KEY.test(key) || key.endsWith("Texture")) members.push([key, value]);
      return value;
    });
  } catch {
    return;
  }
  const [textures, images] = [Object(Object(root).textures), Object(Object(root).images)];
  const byUuid = new Map([textures, images].flatMap(Object.values).map((item) => [item?.uuid, item]));
  byUuid.delete(undefined);
  for (const [key, value] of members) {
    const { index, name, url } = Object(value);
    if (index !== undefined && !GLTF_COLOUR_SLOT.test(key)) {
      const uri = images[textures[index]?.source]?.uri;
      if (typeof uri === "string") yield* [uri, unescapeUrl(uri)];
    } else if (DATA_KEY.test(key)) {
      // three.js goes from a material to a texture, and from that to an image, by their ids.
      const named = byUuid.get(byUuid.get(value)?.image)?.url ?? url ?? name ?? value;
      if (typeof named === "string") yield named;
    }
  }
}
