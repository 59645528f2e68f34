import type { IncomingMessage, ServerResponse } from "node:http";
import { MAX_NAMED_MISSES } from "../../client/internal.ts";
import { contains, type FileLookup } from "../../pipeline/index.ts";
import type { AssetModule } from "../asset-module.ts";

/** The longest path of an asset that a decoded URL path ends in. */
export function assetAtEnd(urlPath: string, isAsset: (path: string) => boolean): string | undefined {
  const names = urlPath.normalize().split("/");
  return names.map((_, start) => names.slice(start).join("/")).find(isAsset);
}

/**
 * Names a file that went round the pack, and the remedies.
 * @param base The path of the site's top.
 */
export function describeMiss(urlPath: string, path: string, base: string): string {
  const folder = urlPath.normalize().slice(0, -path.length);
  // From the top of the site, it holds wherever the game is hosted.
  const fromTop = folder.startsWith(base) ? folder.slice(base.length) || "./" : folder;
  const [name, baseUrl] = [path, fromTop].map((text) => JSON.stringify(text));
  return (
    `The request for ${urlPath} went round the pack. A build has ${name} only inside the pack, and not at that ` +
    `URL. Use assets.read(${name}), or first connect an adapter or connectPage with baseUrl ${baseUrl}, or ` +
    "wait for a service worker. If HTML or CSS names the file, list it in the option loose"
  );
}

/** Notices requests for packed files by their own URLs. A dev server may answer those, but a built game's host cannot. */
export class Misses {
  readonly #module: AssetModule;
  readonly #files: FileLookup;
  readonly #base: string;
  readonly #tellPages: (warning: string) => void;
  readonly #warnings = new Set<string>();

  /** @param base The path of the site's top. */
  constructor(module: AssetModule, files: FileLookup, base: string, tellPages: (warning: string) => void) {
    this.#module = module;
    this.#files = files;
    this.#base = base;
    this.#tellPages = tellPages;
  }

  /** The warnings that have come up since a page last opened. Its tags make requests before its scripts can listen. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /**
   * @param urlPath Decoded.
   * @param siteFile Gives the file that the server has at that path, if any.
   */
  note(request: IncomingMessage, response: ServerResponse, urlPath: string, siteFile: () => string | undefined): void {
    if (request.headers.accept?.startsWith("text/html")) this.#warnings.clear();
    const path = assetAtEnd(urlPath, (path) => this.#files.has(path));
    if (path === undefined) return;
    const file = siteFile();
    if (file === undefined) {
      // A proxy or a route may yet have an answer of its own. The page itself, as a fallback, is none.
      response.once("finish", () => {
        const isPage = `${response.getHeader("Content-Type")}`.startsWith("text/html") && !/\.html?$/.test(path);
        if (response.statusCode === 404 || isPage) this.#warn(urlPath, path);
      });
    } else if (contains(this.#module.folder.root, file)) {
      const ownPath = this.#module.folder.pathOf(file);
      if (ownPath) this.#warn(urlPath, ownPath);
    }
  }

  #warn(urlPath: string, path: string): void {
    const warning =
      this.#warnings.size < MAX_NAMED_MISSES
        ? describeMiss(urlPath, path, this.#base)
        : `More than ${MAX_NAMED_MISSES} files went round the pack. The others are not named`;
    if (this.#warnings.has(warning)) return;
    this.#warnings.add(warning);
    this.#module.project.warn(warning);
    this.#tellPages(warning);
  }
}
