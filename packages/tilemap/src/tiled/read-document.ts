import { type Fields, parseJson } from "../reading/fields.ts";
import { decodeText, type MapFiles } from "../reading/map-files.ts";
import { errorAt, type Place, quote } from "../reading/place.ts";
import { parseTmx } from "./xml/parse-tmx.ts";

/** What each document must have, for the old files that do not state their `type`. */
const requiredKeys = { map: "layers", tileset: "tilewidth", template: "object" } as const;

/** Reads one of Tiled's files. Its content, not its extension, says whether it is XML or JSON. */
export async function readDocument(
  files: MapFiles,
  path: string,
  type: keyof typeof requiredKeys,
  namedAt?: Place,
): Promise<Fields> {
  const bytes = await files.read(path, namedAt);
  const text = decodeText(bytes, path);
  const start = text.trimStart().slice(0, 30);
  if (/^<(?:!doctype\s+)?html/i.test(start)) {
    throw errorAt(path, [], "unknown-format", `this is a web page, not a Tiled ${type}. The file may be missing`);
  }
  if (/^[^<{]/.test(start)) {
    throw errorAt(path, [], "unknown-format", `a Tiled ${type} is XML or JSON, but this starts with ${quote(start)}`);
  }
  const document = start.startsWith("<") ? parseTmx(bytes, text, path) : parseJson(text, path);
  const stated = document.raw.type ?? type;
  if (stated !== type) throw document.error("unknown-format", `this is not a Tiled ${type}: it is a ${quote(stated)}`);
  if (!document.has(requiredKeys[type])) {
    throw document.error("unknown-format", `this is not a Tiled ${type}: it has no "${requiredKeys[type]}"`);
  }
  return document;
}
