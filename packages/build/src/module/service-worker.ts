import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { openFolder } from "@cartouche/archive/node";
import type { WorkerSettings } from "../client/internal.ts";
import { pathsIn } from "../pipeline/index.ts";
import { type AssetModule, clientPath, HASH_DIGITS } from "./asset-module.ts";

/** Divides Cartouche's part of the script from the rest, so that a second build replaces the first one's. */
const END_MARK = "\n// End of Cartouche's worker.\n";

/** Makes one classic script of a module's code, and of all that it imports. */
export type Bundle = (code: string) => Promise<string>;

/** Refuses the option on several folders. */
export function checkOneWorker(count: number): void {
  if (count > 1) throw new TypeError("A page can have only one service worker: set serviceWorker for one folder");
}

/** Refuses a build whose files lie on a CDN. */
export function checkWorkerOrigin(option: string, url: string): void {
  if (!/^(\w+:)?\/\//.test(url)) return;
  throw new TypeError(`A service worker must come from the page's own origin, so it cannot have the ${option} ${url}`);
}

/** The service worker that answers a module's URLs and keeps the page for offline, for any bundler. */
export class ServiceWorkerScript {
  /** The script's name, at the top of the site. */
  readonly name: string;
  readonly #module: AssetModule;
  readonly #bundle: Bundle;
  readonly #baseUrl: string;

  constructor(option: true | string, module: AssetModule, bundle: Bundle) {
    this.name = option === true ? "sw.js" : option;
    this.#module = module;
    this.#bundle = bundle;
    this.#baseUrl = `./${encodeURI(module.baseUrl)}`;
  }

  /**
   * What to add to the module's code, so that a page connects.
   * @param url An expression that gives the URL of anything on the site.
   * @param path Where that lies, from the top of the site.
   */
  pageCode(url: string, path: string): string {
    const script = posix.relative(posix.dirname(`/${path}`), `/${this.name}`);
    return `import { connectWorker } from ${clientPath("connect-worker")};
export const serviceWorkerReady = connectWorker(${JSON.stringify(script)}, ${url});
`;
  }

  /** The script in development. */
  devScript(endpoint: string): Promise<string> {
    return this.#bundle(workerCode("dev-worker", JSON.stringify(this.#baseUrl), JSON.stringify(endpoint)));
  }

  /**
   * Writes the script into a build that is otherwise finished. If the build has a worker of that name, this one goes in
   * front of it, and leaves the page's files to it.
   *
   * @param packUrl From the top of the site, as the page's module has it. A relative one starts with a dot.
   * @param isOfBuild Tells this build's files from earlier ones', in a folder that is never emptied.
   * @returns Whether there was such a worker.
   */
  async write(outDir: string, packUrl: string, isOfBuild = (_path: string): boolean => true): Promise<boolean> {
    const file = join(outDir, this.name);
    const other = (await readFile(file, "utf8").catch(() => "")).split(END_MARK).at(-1)!;
    const site = await openFolder(outDir, { exclude: [`./${this.name}`, ".*", "*.map", "*.cart.json"] });
    const isPack = (path: string): boolean => path.endsWith(".cart");
    const paths = pathsIn(site).filter(isOfBuild);
    const pageFiles = paths.filter((path) => !isPack(path));
    const hash = createHash("sha256");
    for (const path of pageFiles) hash.update(`${path}\0`).update(await site.read(path));
    const settings: WorkerSettings = {
      baseUrl: this.#baseUrl,
      pageFiles,
      packFiles: paths.filter(isPack),
      release: other ? undefined : hash.digest("hex").slice(0, HASH_DIGITS),
    };

    // The cache is named after the pack's URL, so the worker must spell that as the page does.
    const url = JSON.stringify(packUrl);
    const moduleCode = await this.#module.builtCode(
      packUrl.startsWith(".") ? `new URL(${url}, location.href).href` : url,
    );
    const script = await this.#bundle(moduleCode + workerCode("built-worker", JSON.stringify(settings), "openAssets"));
    await writeFile(file, script + END_MARK + other);
    return other !== "";
  }
}

function workerCode(file: string, ...args: string[]): string {
  return `import { startWorker } from ${clientPath(file)};\nstartWorker(${args.join(", ")});\n`;
}
