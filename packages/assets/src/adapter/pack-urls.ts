import type { Archive } from "@cartouche/archive";

/** What every adapter can be given. */
export interface ConnectOptions {
  /** The URL that the archive's root stands for, such as `"assets/"`. The default is the page's folder. */
  baseUrl?: string | URL;
}

/** Translates the URLs that a game asks for into paths of an archive. */
export class PackUrls {
  readonly #base: string;

  constructor(baseUrl: string | URL = "./") {
    this.#base = addressOf(new URL(baseUrl, pageUrl())).replace(/\/?$/, "/");
  }

  covers(url: string): boolean {
    return url.startsWith(this.#base);
  }

  /** The archive's file for a URL, if it has one. */
  find(url: string, archive: Archive): string | undefined {
    for (const path of this.#readings(url)) {
      const entry = archive.stat(path);
      if (entry) return entry.path;
    }
    return undefined;
  }

  /** Whether a URL may mean a path that passes the test, or any path at all. */
  mayMean(url: string, test: (path: string) => boolean = () => true): boolean {
    return this.findAffected(url, test) !== undefined;
  }

  /** The first path that a URL may mean and that a change has touched, whether the file still exists or not. */
  findAffected(url: string, affects: (path: string) => boolean): string | undefined {
    return [...this.#readings(url)].find((path) => affects(path.normalize()));
  }

  /**
   * The paths that a URL may mean: first as a host would read it, then as a file name that nobody escaped, which is
   * how atlases and maps name `50% #2.png`.
   */
  *#readings(url: string): Generator<string> {
    // An empty URL would resolve to the page, but clears an element.
    if (/^(data:|blob:|$)/.test(url)) return;
    const [relative, from] = this.covers(url) ? [`./${url.slice(this.#base.length)}`, this.#base] : [url, pageUrl()];
    const escaped = [/[%#]/g, /[%#?]/g].map((characters) => relative.replace(characters, encodeURIComponent));
    for (const spelling of new Set([relative, ...escaped])) {
      const path = this.#pathOf(spelling, from);
      if (path) yield path;
    }
  }

  #pathOf(url: string, from: string): string | undefined {
    try {
      const address = addressOf(new URL(url, from));
      return this.covers(address) ? decodeURIComponent(address.slice(this.#base.length)) : undefined;
    } catch {
      // Not a URL, or a `%` that starts no escape.
      return undefined;
    }
  }
}

/** A host that serves a folder reads `img//a.png` as `img/a.png`, and ignores the query. */
function addressOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/+/g, "/");
}

function pageUrl(): string {
  return globalThis.document?.baseURI ?? location.href;
}
