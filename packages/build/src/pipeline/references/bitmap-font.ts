import { posix } from "node:path";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { decodeJson, stringsIn } from "./loose-json.ts";
import type { Finder } from "./reference.ts";
import { isExternal, resolveUrl } from "./urls.ts";

/** The block of a binary font that holds the names of its pages. */
const PAGES_BLOCK = 3;

/** A BMFont, as text, XML, JSON or binary. */
export const findInBitmapFont: Finder = ({ path, bytes, files }) => {
  const pages = pagesOf(bytes).filter((page) => page && !isExternal(page));
  const paths = pages.map((page) => resolveUrl(posix.dirname(path), page, files));
  // Phaser is told a font's one picture by the game, so there both files can be renamed after the export.
  const namesake = path.replace(/\.\w+$/, ".png");
  const isRenamed = files.has(namesake) && !paths.some((page) => files.has(page));
  const named = isRenamed ? [namesake, ...paths] : paths;
  return { references: named.map((page, i) => ({ path: page, role: isRenamed && i > 0 ? "optional" : "needed" })) };
};

function pagesOf(bytes: Uint8Array): string[] {
  const text = new TextDecoder().decode(bytes).trimStart();
  if (text.startsWith("BMF")) return binaryPages(bytes);
  if (text.startsWith("{")) return stringsIn(decodeJson(bytes).pages, "file");
  if (text.startsWith("<")) return xmlPages(text);
  const lines = text.split(/[\r\n]/).filter((line) => /^\s*page\s/.test(line));
  return lines.map((line) => /\sfile=(?:"([^"]*)"|(\S+))/.exec(line)?.slice(1).join("") ?? "");
}

/** Only `<pages>` is parsed, since exporters leave characters such as `<` and `&` unescaped in the list of letters. */
function xmlPages(text: string): string[] {
  const end = text.indexOf("</pages>");
  try {
    const { children } = parseXml(`${text.slice(text.indexOf("<pages"), end)}</pages>`).root!;
    return children.flatMap((page) => (page instanceof XmlElement && page.attributes.file) || []);
  } catch (cause) {
    throw new SyntaxError("Its <pages> are not well-formed XML", { cause });
  }
}

function binaryPages(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = 9; start <= bytes.length; start += view.getUint32(start - 4, true) + 5) {
    if (bytes[start - 5] !== PAGES_BLOCK) continue;
    return new TextDecoder().decode(bytes.subarray(start, start + view.getUint32(start - 4, true))).split("\0");
  }
  throw new SyntaxError("It ends before its list of pages");
}
