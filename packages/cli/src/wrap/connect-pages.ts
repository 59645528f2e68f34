import { createHash } from "node:crypto";
import { type BuiltPack, literal, pageScript, pageScriptLicenses } from "@cartouche/build/internal";
import { lookup } from "mrmime";
import { quote } from "../terminal/format.ts";
import type { HtmlPage } from "./html-page.ts";
import { encodePath } from "./named-files.ts";

/** The name of the script that is added to a game. */
export const SCRIPT = "cartouche.js";

const LICENSES = "cartouche.licenses.txt";
const BANNER = `/*! Cartouche. MIT licence: see ${LICENSES} */\n`;

/** What `--optimize` may turn a file into, whose type then goes by its content. */
const CONVERTED = ["webp", "avif", "png", "jpg", "mp3", "ogg", "wav"];

/** A script, stylesheet or font that the first screen needs, and that the browser learns of only from another file. */
export interface Preload {
  readonly path: string;
  readonly as: "module" | "script" | "style" | "font";
  readonly isCors: boolean;
}

/** Which pages get the script, what the first screen's page asks for ahead, and what else it is to do. */
export interface PagePlan {
  readonly pages: readonly HtmlPage[];
  readonly startPage: string;
  readonly preloads: readonly Preload[];
  readonly lateSounds: boolean | undefined;
  readonly offline: boolean | undefined;
}

/** The script that opens the pack, the pages with its tag, and a line for each policy that was widened. */
export async function connectPages(
  pack: BuiltPack,
  { pages, startPage, preloads, lateSounds, offline }: PagePlan,
): Promise<{ files: [string, string | Uint8Array][]; notes: string[] }> {
  const extensions = [...pack.names.paths, ...CONVERTED].map((path) => path.split(".").at(-1)!.toLowerCase());
  const types = Object.fromEntries(extensions.map((each) => [each, lookup(each) ?? "application/octet-stream"]));
  const { name } = pack.volumes[0]!;
  const connect =
    (await pageScript(lateSounds ? "late-sounds-script" : "wrapped-script", {
      pack: name,
      types,
      publicKey: pack.publicKey,
    })) + (offline ? await pageScript("offline-script", { pack: name }) : "");
  const start = pages.find(({ path }) => path === startPage);
  // In the page itself it runs a round trip sooner, and has looked into the cache before the game's scripts take the thread.
  const isInline = start?.takesInlineScript;
  const hurry = startCode(pack, start?.hasPolicy ? [] : preloads);
  const code = BANNER + (isInline ? "" : `if ("start" in document.currentScript.dataset) ${hurry}\n`) + connect;
  // The name stays, so that a cached page of the last release still finds a script.
  const url = `${SCRIPT}?v=${createHash("sha256").update(code).digest("hex").slice(0, 8)}`;

  const files: [string, string | Uint8Array][] = [
    [SCRIPT, code],
    [LICENSES, await pageScriptLicenses()],
  ];
  const notes: string[] = [];
  for (const page of pages) {
    const early = isInline ? { inlineCode: hurry } : { attributes: { "data-start": "" } };
    const { bytes, additions } = page.withScript({ url, code, ...(page === start && early) });
    files.push([page.path, bytes]);
    if (additions.length > 0) notes.push(`Added to the policy of ${quote(page.path)}: ${additions.join("; ")}`);
  }
  return { files, notes };
}

/** A block of code that asks for all that the first screen will need. Its URLs start at the top of the game. */
function startCode(pack: BuiltPack, preloads: readonly Preload[]): string {
  const links = preloads.map(({ path, as, isCors }) => ({
    href: encodePath(path),
    ...(as === "module" ? { rel: "modulepreload" } : { rel: "preload", as, ...(isCors && { crossOrigin: "" }) }),
  }));
  // The early script takes `fetch` from here: the browser's own, at a priority below that of the game's scripts.
  const code = `{
    const script = document.currentScript, base = script.src || document.baseURI;
    const hostFetch = globalThis.fetch, fetch = (url, init) => hostFetch(url, { ...init, priority: "low" });
    script.dataset.cache = new URL("game.cart", base);
    for (const link of ${literal(links)})
      document.head.append(Object.assign(document.createElement("link"), link, { href: new URL(link.href, base) }));`;
  return `${code.replace(/\n\s*/g, " ")} ${pack.earlyScript({ attribute: "data-cache" })} }`;
}
