/** The file beside the worker's script that describes the release which the host has now. */
const MANIFEST_NAME = "cartouche-release.json";

/** A release's pack, with absolute URLs. */
export interface Pack {
  /** It follows the pack's content. */
  readonly url: string;
  /** As `indexedDbCache` is given it. */
  readonly cacheName: string;
  /** The URL that the pack's root stands for. */
  readonly baseUrl: string;
  /** The key that must have signed it. */
  readonly publicKey?: string;
}

/** A file of the site, outside the pack. */
export interface SiteFile {
  /** From the worker's folder. */
  readonly path: string;
  /** This and the CRC-32 are of a page without its `<meta>`, as a copy that was compressed beforehand has it. */
  readonly size: number;
  readonly crc: number;
  /**
   * - `page`: it names its release in a `<meta>`, which survives what hosts add to a page.
   * - `code`: a bundler wrote it, so the game needs it.
   * - `script`: the game may need it, or it may be one that content blockers stop.
   * - `extra`: the release can do without it, if it is blocked or hidden.
   */
  readonly role: "page" | "code" | "script" | "extra";
}

/** What a build writes of a release: its pages, their scripts and other files, and its pack. */
export interface ReleaseManifest {
  /** It changes with any of them. */
  readonly id: string;
  /** Its URLs may be relative to the worker. A cache's name may be `game` after the URL of the pack's folder. */
  readonly pack: Omit<Pack, "cacheName"> & { readonly cacheName: string | { readonly game: string } };
  readonly files: readonly SiteFile[];
}

export interface Release extends ReleaseManifest {
  readonly pack: Pack;
}

/** @param workerUrl Absolute. */
export function resolvePack(pack: ReleaseManifest["pack"], workerUrl: string | URL): Pack {
  const { href: url } = new URL(pack.url, workerUrl);
  const { cacheName: name } = pack;
  const cacheName = typeof name === "string" ? name : url.replace(/[^/]*$/, () => name.game);
  return { ...pack, url, cacheName, baseUrl: new URL(pack.baseUrl, workerUrl).href };
}

/**
 * The release that the host has now, if it has any. It rejects if the host cannot be reached.
 * @param knownId Goes into the URL, so that no cache on the way answers with a release from before that one.
 */
export async function fetchRelease(knownId = ""): Promise<Release | undefined> {
  const response = await fetch(`${MANIFEST_NAME}?${knownId}`, {
    cache: "no-cache",
    signal: AbortSignal.timeout(10_000),
  });
  if (response.status === 403 || response.status === 404 || isHtml(response)) return undefined;
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const manifest: ReleaseManifest = await response.json();
  return { ...manifest, pack: resolvePack(manifest.pack, location.href) };
}

export function isHtml({ ok, headers }: Response): boolean {
  return ok && /^text\/html/.test(headers.get("Content-Type") ?? "");
}

/** The id of the release that a page names. A host's minifier may have removed the quotes, and sorted the attributes. */
export function releaseIdIn(html: string): string | undefined {
  return /content=["']?(\w+)/.exec(/<meta [^<>]*name=["']?cartouche-release[^<>]*>/.exec(html)?.[0] ?? "")?.[1];
}

const indexes = new WeakMap<Release, Map<string, SiteFile>>();

export function fileOf(release: Release, path: string): SiteFile | undefined {
  if (!indexes.has(release)) indexes.set(release, new Map(release.files.map((file) => [file.path, file])));
  return indexes.get(release)!.get(path);
}

/** The file that a URL stands for. */
export function fileAt(release: Release, url: string): SiteFile | undefined {
  return pathsOf(url).flatMap((path) => fileOf(release, path) ?? [])[0];
}

/** The paths from the worker's folder that a URL may mean. Hosts let a page's name be left out. */
export function pathsOf(url: string): string[] {
  const top = new URL("./", location.href).href;
  if (!url.startsWith(top)) return [];
  try {
    const spelled = url.slice(top.length).replace(/[?#].*/s, "");
    const path = decodeURIComponent(spelled.replace(/(?<=^|\/)\/+/g, "")).normalize();
    return [path, `${path}index.html`, `${path}.html`];
  } catch {
    // A `%` that starts no escape.
    return [];
  }
}

export function urlOf({ path }: SiteFile): string {
  return new URL(`./${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`, location.href).href;
}
