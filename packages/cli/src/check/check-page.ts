import type { HostLimits, HostName } from "@cartouche/archive/node";
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import { quote } from "../terminal/format.ts";
import { type Finding, nameSome } from "./finding.ts";
import type { Upload } from "./upload.ts";

const YOUTUBE_SDK = /^(https:)?\/\/(www\.)?youtube\.com\/game_api\//i;
/** YouTube's policy lets a game have these too. */
const GOOGLE_FONTS = /^(https:)?\/\/fonts\.(googleapis|gstatic)\.com(\/|$)/i;
/** Browsers use these only for a page of its own, and a portal shows the game in a frame. */
const TOP_PAGE_LINK = /icon|manifest/i;
const LOADING_LINK = /stylesheet|preload|prefetch|icon|manifest/i;
const CODE_TYPE = /^(module|(text|application)\/(java|ecma)script)?$/i;

/** A tag's name, and its attributes. */
interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
}

/** What a portal would have against a game's `index.html`. */
export function* checkPage({ files, page }: Upload, { isPortal }: HostLimits, target: HostName): Iterable<Finding> {
  if (!isPortal || page === undefined) return;
  if (page === null) {
    const paths = files.map(({ path }) => path).filter((path) => /(^|\/)index\.html?$/i.test(path));
    yield {
      severity: "warning",
      code: "no-index",
      paths,
      message: `There is no "index.html" at the top${paths.length > 0 ? `, only ${nameSome(paths)}` : ""}`,
      remedy: "Upload what is in the build's folder, not the folder itself",
    };
    return;
  }
  const tags = tagsOf(page);
  if (target === "youtube-playables") {
    yield* rootUrls(tags, "fault");
    yield* outsideUrls(tags);
    yield* sdkOrder(tags);
  } else {
    const isUsed = ({ attributes }: Tag): boolean => !TOP_PAGE_LINK.test(attributes.rel ?? "");
    yield* rootUrls(tags.filter(isUsed), "warning");
  }
}

function* rootUrls(tags: readonly Tag[], severity: Finding["severity"]): Iterable<Finding> {
  const found = tags.filter((tag) => /^\/(?!\/)/.test(urlOf(tag)));
  if (found.length === 0) return;
  const paths = [...new Set(found.map(urlOf))];
  // Vite writes the tags of modules itself. It leaves a URL that it cannot resolve as it is, whatever the base.
  const isBundlers = found.some(({ attributes }) => attributes.type === "module" || attributes.rel === "modulepreload");
  yield {
    severity,
    code: "absolute-url",
    paths,
    message: `"index.html" names ${nameSome(paths)} from the site's root, but the game will be in a folder`,
    remedy: isBundlers
      ? 'Use relative URLs. In Vite, set base: "./"'
      : `Use relative URLs, such as ${quote(`.${paths[0]}`)}, for files that are in the upload`,
  };
}

function* outsideUrls(tags: readonly Tag[]): Iterable<Finding> {
  const isOutside = (url: string): boolean =>
    /^(https?:)?\/\//i.test(url) && !YOUTUBE_SDK.test(url) && !GOOGLE_FONTS.test(url);
  const paths = [...new Set(tags.map(urlOf).filter(isOutside))];
  if (paths.length === 0) return;
  const message = `"index.html" loads ${nameSome(paths)} from another site`;
  yield {
    severity: "fault",
    code: "absolute-url",
    paths,
    message,
    remedy: "Put the files in the upload, or drop them",
  };
}

function* sdkOrder(tags: readonly Tag[]): Iterable<Finding> {
  const scripts = tags.filter(({ name, attributes }) => name === "script" && CODE_TYPE.test(attributes.type ?? ""));
  const sdk = scripts.find((tag) => YOUTUBE_SDK.test(urlOf(tag)));
  if (!sdk) return;
  const isPutOff = "async" in sdk.attributes || "defer" in sdk.attributes;
  const ahead = scripts.find((tag) => tag !== sdk);
  if (!ahead || (sdk === scripts[0] && !isPutOff)) return;
  const script = urlOf(ahead) ? quote(urlOf(ahead)) : "an inline script";
  yield {
    severity: "fault",
    code: "sdk-order",
    paths: ["index.html"],
    message: `The Playables SDK must load before any of the game's code, but ${script} does not wait for it`,
    remedy: "Make its tag the first <script> in <head>, without async or defer",
  };
}

/** What a tag loads, or sets as the base of other URLs. It is empty if there is nothing. */
function urlOf({ name, attributes: { src, href, poster, rel = "" } }: Tag): string {
  const takesHref = name === "base" || (name === "link" && LOADING_LINK.test(rel));
  return (src ?? poster ?? (takesHref ? href : undefined) ?? "").trim();
}

function tagsOf(page: string): Tag[] {
  const tags: Tag[] = [];
  const pending: Html.Node[] = [parse(page)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ("tagName" in node) {
      tags.push({ name: node.tagName, attributes: Object.fromEntries(node.attrs.map((a) => [a.name, a.value])) });
    }
    if ("childNodes" in node) for (const child of node.childNodes.toReversed()) pending.push(child);
  }
  return tags;
}
