import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Archive } from "@cartouche/archive";
import { crc32 } from "@cartouche/archive/internal";
import type { ReleaseManifest } from "@cartouche/assets/internal";

/** The worker asks for it by this name. */
const MANIFEST_NAME = "cartouche-release.json";
/** Packs have a cache of their own, and no player needs source maps or dot files. */
const UNKEPT = /\.(cart|cart\.json|(js|mjs|css)\.map)$|(^|\/)\./;
/** All that may come before the first element of a page's head, with the page read as Latin-1. */
const PROLOGUE = /^(?:\xEF\xBB\xBF|\s|<!--.*?-->|<[!?][^>]*>|<(?:html|head)\b[^>]*>)*/is;
const RELEASE_TAG = /<meta name="cartouche-release" content="\w+">/g;
/** Divides Cartouche's part of a shared script from the rest, so that a second build replaces the first one's. */
const END_MARK = "\n// End of Cartouche's worker.\n";

/** What {@link releaseFiles} takes. Paths start at the top of the site. */
export interface ReleaseOptions {
  /** The pages that start the game. */
  readonly pages: readonly string[];
  /** Its URLs are from the top of the site, and `url` has to change with the pack's content. */
  readonly pack: ReleaseManifest["pack"];
  /** Picks the files that are not to be kept, such as loose copies of what the pack has. */
  readonly isPacked?: (path: string) => boolean;
  /** Picks the files that a bundler wrote, without which the release does not play. */
  readonly isBundled?: (path: string) => boolean;
  /** The name of the worker's script; `sw.js` by default. */
  readonly worker?: string;
}

/** A file to write into the site, perhaps over one that is there. */
export interface ReleaseFile {
  readonly name: string;
  readonly source: Uint8Array;
}

/**
 * Makes a finished site a release that plays offline. It gives the service worker, which is the same for all releases;
 * the manifest that lists this one's files; and the pages, which now name it.
 *
 * If the site has a worker of that name, this one goes in front of it, and leaves the pages and their files to it.
 */
export async function releaseFiles(
  site: Pick<Archive, "list" | "read">,
  { pages, pack, isPacked, isBundled, worker = "sw.js" }: ReleaseOptions,
): Promise<ReleaseFile[]> {
  const script = await prebuiltWorker(pack.publicKey ? "signed-worker" : "worker");
  const listed = Array.from(site.list(), ({ path }) => path).sort();
  const oldScript = listed.includes(worker) ? Buffer.from(await site.read(worker)).toString() : "";
  const otherWorker = oldScript.split(END_MARK).at(-1)!;
  const isOwn = (path: string): boolean => path === worker || /^cartouche-(release\.json|worker-\w+\.js)$/.test(path);
  const all = new Set(listed);
  // A host sends these in place of the file that they are named after.
  const isCompressedCopy = (path: string): boolean =>
    /\.(gz|br|zst)$/.test(path) && all.has(path.replace(/\.\w+$/, ""));
  const paths = listed.filter(
    (path) => !(isOwn(path) || UNKEPT.test(path) || isCompressedCopy(path) || isPacked?.(path)),
  );

  const hash = createHash("sha256").update(JSON.stringify(pack));
  const files: ReleaseManifest["files"][number][] = [];
  const pageTexts = new Map<string, string>();
  for (const path of paths) {
    let bytes = await site.read(path);
    // A page in UTF-16 has zeros, and would be spoilt by a tag in ASCII.
    const isPage = pages.includes(path) && !bytes.includes(0);
    if (isPage) {
      pageTexts.set(path, Buffer.from(bytes).toString("latin1").replace(RELEASE_TAG, ""));
      bytes = Buffer.from(pageTexts.get(path)!, "latin1");
    }
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
    const mayBeCode = !isBundled && /\.(m?js|wasm|css)$/i.test(path);
    const role = isPage ? "page" : isBundled?.(path) ? "code" : mayBeCode ? "script" : "extra";
    files.push({ path, size: bytes.length, crc: crc32(bytes), role });
  }
  const id = hash.digest("hex").slice(0, 16);
  const file = (name: string, text: string): ReleaseFile => ({ name, source: Buffer.from(text) });
  const manifest = (files: ReleaseManifest["files"]): ReleaseFile =>
    file(MANIFEST_NAME, JSON.stringify({ id, pack, files } satisfies ReleaseManifest));

  if (otherWorker) {
    // The other's script changes with each release, so this one's code lies apart from it.
    const name = `cartouche-worker-${createHash("sha256").update(script).digest("hex").slice(0, 8)}.js`;
    const basePath = decodeURIComponent(new URL(pack.baseUrl, "file:///").pathname.slice(1));
    const sharing = { basePath, sitePaths: paths.filter((path) => path.startsWith(basePath)) };
    const start = `self.cartoucheSharing = ${JSON.stringify(sharing)};\nimportScripts("${name}");`;
    return [file(name, script), file(worker, start + END_MARK + otherWorker), manifest([])];
  }
  const named = Array.from(pageTexts, ([name, text]) => {
    const html = text.replace(PROLOGUE, `$&<meta name="cartouche-release" content="${id}">`);
    return { name, source: Buffer.from(html, "latin1") };
  });
  return [...named, file(worker, script + END_MARK), manifest(files)];
}

/** One of the scripts that this package's build has bundled. */
export function prebuiltWorker(name: "worker" | "signed-worker" | "dev-worker"): Promise<string> {
  return readFile(new URL(`../../dist/${name}.js`, import.meta.url), "utf8");
}
