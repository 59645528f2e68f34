// The same page runs from loose files and from a pack, and the browser's own behaviour is the standard. What the page
// does is in testing/observations.
import { buildCart } from "@cartouche/archive";
import { createSite } from "@cartouche/testing";
import { expect, onTestFinished, test } from "vitest";
import { observedFiles } from "../testing/observations/files.ts";
import type { ConnectionName } from "../testing/observations/frame.ts";
import { isWebKit } from "../testing/observations/observe.ts";

/** The frame's script comes from the test runner, so each policy allows that origin. */
const POLICIES = {
  // From YouTube's guide to its test suite, without the directives that name only its own hosts.
  Playables: `default-src 'none'; script-src 'self' 'unsafe-eval' 'unsafe-inline' blob: ${origin}; object-src 'none';
    style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; media-src 'self' blob:; font-src 'self' data:;
    connect-src 'self' blob: data:; base-uri 'self'; manifest-src 'self'; worker-src 'self' blob:`,
  "'self'": `default-src 'self'; script-src ${origin}`,
};

type Policy = keyof typeof POLICIES;
type Report = { results: Record<string, unknown>; refusals: string[] };

async function observe(connection: ConnectionName, policy: Policy, hasLooseFiles: boolean): Promise<Report> {
  const files = Object.entries(await observedFiles());
  const site = await createSite({
    "game.cart": await buildCart(files),
    "game/index.html": `<!doctype html><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICIES[policy].replace(/\s+/g, " ")}">
      <script type="module" src="${new URL("../testing/observations/frame.ts", import.meta.url)}"></script>`,
    ...Object.fromEntries(hasLooseFiles ? files.map(([path, content]) => [`game/assets/${path}`, content]) : []),
  });
  const frame = Object.assign(document.createElement("iframe"), { allow: "autoplay" });
  if (policy === "Playables") frame.sandbox.add("allow-pointer-lock", "allow-same-origin", "allow-scripts");
  frame.src = `${site.url("game/index.html")}?${connection}`;
  document.body.append(frame);
  onTestFinished(() => frame.remove());
  return new Promise((resolve) =>
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && resolve(data)),
  );
}

const standards = new Map<Policy, Report>();

test.each<[string, ConnectionName, Policy, hasLooseFiles: boolean]>([
  ["an open pack, under the policy of YouTube Playables", "open", "Playables", false],
  ["a pack that is still opening", "opening", "Playables", false],
  ["the host, when the pack does not open", "failing", "Playables", true],
  ["the host, when the pack cannot be read", "unreadable", "Playables", true],
  ["a pack beside loose files, under a policy that refuses blob: and data:", "guarded", "'self'", true],
])("a page sees no difference in %s", { timeout: 240_000 }, async (_, connection, policy, hasLooseFiles) => {
  const standard = standards.get(policy) ?? (await observe("none", policy, true));
  standards.set(policy, standard);
  expect.soft(Object.entries(standard.results).filter(([, seen]) => `${seen}`.startsWith("FAILED"))).toEqual([]);
  const { results, refusals } = await observe(connection, policy, hasLooseFiles);
  for (const [name, seen] of Object.entries(results)) {
    // The pack is tried again for each element, so the host's picture cannot be there at once.
    if (hasLooseFiles && name.includes("another element has loaded")) continue;
    // Where the policy refuses its placeholder, WebKit cannot tell when a font is needed, so it is loaded at once.
    if (isWebKit && policy === "'self'" && name.includes("nothing uses")) continue;
    expect.soft(seen, name).toEqual(standard.results[name]);
  }
  if (policy === "Playables") expect(refusals).toEqual([]);
});
