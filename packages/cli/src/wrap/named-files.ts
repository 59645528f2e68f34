import { unescape as decode } from "node:querystring";
import type { Archive } from "@cartouche/archive";

/** Stands for the host, which is not known. */
const ORIGIN = "https://site.invalid";

/** A URL in CSS or in markup, which may itself be inside a script's string, with its quotes escaped. */
const IN_MARKUP =
  /(?:\burl\(\s*|\s(?:src|srcset|href|xlink:href|poster)=)(?:\\?["']([^"'\\\n]{1,1000})|([^\s"'()<>]{1,1000}))/gi;
/** `@import`, `image-set()` and a web manifest name files by plain strings. */
const STRING = /"([^"\n]{1,1000})"|'([^'\n]{1,1000})'/g;

/** The URL of a file of the site. */
export function urlOf(path: string): URL {
  return new URL(`${ORIGIN}/${encodePath(path)}`);
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** All that may be a URL in CSS, markup or a script's markup. To take too much costs little, and to miss one a file. */
export function urlsIn(text: string, { takesStrings = false } = {}): string[] {
  const matches = [...text.matchAll(IN_MARKUP), ...(takesStrings ? text.matchAll(STRING) : [])];
  return matches.flatMap(([, quoted, other]) => readingsOf(quoted ?? other!));
}

/** A value as one URL, as a list such as `srcset`, and without the escapes of CSS. */
export function readingsOf(value: string): string[] {
  return value.startsWith("data:") ? [] : [...new Set([value, ...value.split(/[\s,]+/), value.replaceAll("\\", "")])];
}

/**
 * The file that a URL names. A game may be built for a folder of its host, so `/my-game/a.png` finds `a.png`, and gives
 * `/my-game/` as the `root`.
 */
export function findFile(game: Archive, url: string, base: URL): { path: string; root: string } | undefined {
  if (!URL.canParse(url, base.href)) return undefined;
  const segments = new URL(url, base).pathname.split("/");
  for (let start = 1; start < segments.length; start++) {
    const entry = game.stat(decode(segments.slice(start).join("/")));
    if (entry) return { path: entry.path, root: `${segments.slice(0, start).join("/")}/` };
  }
  return undefined;
}
