import { writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { openFolder } from "@cartouche/archive/node";
import { cacheNameOf } from "../client/internal.ts";
import { type AssetModule, clientPath } from "./asset-module.ts";
import { prebuiltWorker, releaseFiles } from "./release-files.ts";

/** Refuses the option on several folders. */
export function checkOneWorker(count: number): void {
  if (count > 1) throw new TypeError("A page can have only one service worker: set serviceWorker for one folder");
}

/** Refuses a build whose files lie on a CDN. */
export function checkWorkerOrigin(option: string, url: string): void {
  if (!/^(\w+:)?\/\//.test(url)) return;
  throw new TypeError(`A service worker must come from the page's own origin, so it cannot have the ${option} ${url}`);
}

/** What a bundler has left in a folder. */
export interface BundlerOutput {
  /** The paths of the files that it made. */
  readonly bundled: readonly string[];
  /** Whether the folder's other files belong to the site too. */
  readonly hasPublicFiles: boolean;
}

/** The service worker that answers a module's URLs and keeps the page for offline, for any bundler. */
export class ServiceWorkerScript {
  /** The script's name, at the top of the site. */
  readonly name: string;
  readonly #module: AssetModule;
  readonly #baseUrl: string;

  constructor(option: true | string, module: AssetModule) {
    this.name = option === true ? "sw.js" : option;
    this.#module = module;
    this.#baseUrl = `./${encodeURI(module.baseUrl)}`;
  }

  /**
   * What to add to the module's code in a build, so that a page connects.
   * @param packUrl An expression that gives the pack's URL.
   * @param packPath Where that lies, from the top of the site.
   */
  async builtCode(packUrl: string, packPath: string): Promise<string> {
    const script = posix.relative(posix.dirname(`/${packPath}`), `/${this.name}`);
    const [naming, publicKey] = [await this.#module.cacheNaming(), this.#module.publicKey()];
    const pack = JSON.stringify({ naming, baseUrl: this.#baseUrl, publicKey });
    return `import { connectBuiltWorker } from ${clientPath("connect-worker")};
export const release = connectBuiltWorker(${JSON.stringify(script)}, ${packUrl}, ${pack});
export const serviceWorkerReady = release.ready;
`;
  }

  /** The same in development, where the site's top has this path. */
  devCode(base: string): string {
    return `import { connectDevWorker, liveRelease } from ${clientPath("connect-worker")};
export const serviceWorkerReady = connectDevWorker(${JSON.stringify(base + this.name)});
export const release = liveRelease(serviceWorkerReady);
`;
  }

  /** The script in development. */
  async devScript(endpoint: string): Promise<string> {
    return `self.cartoucheSettings = ${JSON.stringify([this.#baseUrl, endpoint])};\n${await prebuiltWorker("dev-worker")}`;
  }

  /**
   * Makes a release of a build that is otherwise finished.
   * @param packUrl From the top of the site, as the page's module has it. A relative one starts with a dot.
   * @returns Whether the build had another worker of this name, which the script now shares.
   */
  async write(outDir: string, packUrl: string, output: BundlerOutput): Promise<boolean> {
    const bundled = new Set(output.bundled.map((path) => path.normalize()));
    const naming = await this.#module.cacheNaming();
    // The cache is named after the pack's URL as the page spells it. Only the worker can make a relative one absolute.
    const cacheName = "game" in naming && packUrl.startsWith(".") ? naming : cacheNameOf(packUrl, naming);
    const files = await releaseFiles(await openFolder(outDir), {
      pages: [...bundled].filter((path) => /\.html?$/.test(path)),
      pack: { url: packUrl, cacheName, baseUrl: this.#baseUrl, publicKey: this.#module.publicKey() },
      isPacked: (path) => this.#module.copiedPaths.has(path) || (!output.hasPublicFiles && !bundled.has(path)),
      isBundled: (path) => bundled.has(path),
      worker: this.name,
    });
    for (const { name, source } of files) await writeFile(join(outDir, name), source);
    return files.some(({ name }) => name.startsWith("cartouche-worker-"));
  }
}
