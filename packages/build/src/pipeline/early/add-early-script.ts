/** What loads something, or else what only looks so, which is matched to be passed over. */
const FIRST_LOAD = /<!--.*?-->|<(noscript|template|title)\b.*?<\/\1|(<(?:script|link|body)\b)/gis;

/**
 * Puts the script into a page in front of all that the page loads, since a script waits for the stylesheets above it.
 * That is behind `<base>` and a policy in `<meta>`, which must come first to take effect.
 *
 * @param url Encoded. A relative one starts with a dot.
 */
export function addEarlyScript(html: string, url: string): string {
  const { index = html.length } = [...html.matchAll(FIRST_LOAD)].find(([, , load]) => load) ?? {};
  const src = url.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  // Without `crossorigin`, a script from a CDN would open a connection that the pack's request cannot use.
  return `${html.slice(0, index)}<script crossorigin src="${src}"></script>${html.slice(index)}`;
}
