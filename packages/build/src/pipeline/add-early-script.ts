/** Matches the tags that load something. Comments and inert elements are matched too, so that tags inside them are skipped. */
const LOADS =
  /<!--.*?-->|<(noscript|template|title)\b.*?<\/\1|<(?<name>link|body)\b|(?<script><script\b(?:"[^"]*"|'[^']*'|[^"'>])*>).*?<\/script\s*>/gis;

/** YouTube Playables refuses a game that runs any code ahead of its SDK. */
const LEADING_SDK = /\ssrc\s*=\s*["']?(https:)?\/\/(www\.)?youtube\.com\/game_api\//i;

/** A script that the parser does not stop to run: a module, a deferred one, or data such as an import map. */
const RUNS_LATER = /\s(defer\b|type\s*=(?!\s*["']?(text|application)\/(java|ecma)script))/i;

/**
 * Where a script goes that has to run first: in front of all that the page loads, since a script waits for the
 * stylesheets above it. That is behind `<base>` and a policy in `<meta>`, which must come first to take effect. It is
 * also behind a portal's SDK that must come first, unless the page itself runs code ahead of that.
 */
export function firstScriptIndex(html: string): number {
  const loads = [...html.matchAll(LOADS)].filter(({ groups }) => groups!.name ?? groups!.script);
  for (const { 0: element, index, groups } of loads) {
    const tag = groups!.script;
    if (tag && LEADING_SDK.test(tag)) return index + element.length;
    if (tag && !RUNS_LATER.test(tag)) break;
  }
  return loads[0]?.index ?? html.length;
}

/** @param url Encoded. A relative one starts with a dot. */
export function addEarlyScript(html: string, url: string): string {
  const index = firstScriptIndex(html);
  const src = url.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  // Without `crossorigin`, a script from a CDN would open a connection that the pack's request cannot use.
  return `${html.slice(0, index)}<script crossorigin src="${src}"></script>${html.slice(index)}`;
}
