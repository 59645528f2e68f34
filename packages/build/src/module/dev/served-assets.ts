import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { addEarlyScript, looseFolder, type PackFolderOptions, packFolder, settingsOf } from "../../pipeline/index.ts";
import { AssetModule } from "../asset-module.ts";
import { ENDPOINT, type LiveEndpoint, openLiveEndpoint } from "./live-endpoint.ts";
import type { Middleware } from "./serve-folder.ts";
import { watchInputs } from "./watch-inputs.ts";

const SCRIPT_PATH = `${ENDPOINT}live.js`;

/**
 * A folder as part of a site that has no plugin. A page's `openCart` is handed the live folder, by a script that is
 * added to the page. Whatever else asks for the pack gets a real one, made when it is wanted.
 */
export class ServedAssets {
  /** Answers for the live folder, and passes other requests on. */
  readonly handle: Middleware;
  readonly #module: AssetModule;
  readonly #packPath: string;
  readonly #options: PackFolderOptions;
  readonly #live: LiveEndpoint;
  readonly #output: string;
  readonly #stopWatching: () => void;
  #isStale = true;
  #packing: Promise<unknown> = Promise.resolve();

  private constructor(
    module: AssetModule,
    packPath: string,
    options: PackFolderOptions,
    live: LiveEndpoint,
    scratch: string,
  ) {
    this.#module = module;
    this.#packPath = packPath;
    this.#options = options;
    this.#live = live;
    this.#output = join(scratch, "game.cart");
    this.handle = live.handle;
    this.#stopWatching = watchInputs(module.folder.root, this.#output, options, () => {
      this.#isStale = true;
    });
  }

  /**
   * @param site The folder of the pages.
   * @param packPath Where the site has the pack, such as `/game.cart`. It is not encoded.
   */
  static async open(folder: string, site: string, packPath: string, options: PackFolderOptions): Promise<ServedAssets> {
    // Loose files are served where `packFolder` would copy them.
    const baseUrl = relative(site, looseFolder(folder, join(site, packPath)));
    const { types = false, onWarning: warn = () => {}, onInfo: info = () => {} } = options;
    const optimize = options.optimize && { ...settingsOf(options.optimize), preview: true };
    const module = new AssetModule(
      folder,
      { ...options, baseUrl, types, optimize },
      { root: process.cwd(), warn, info },
    );
    module.checkFolder();
    const fileAt = (path: string): string | undefined =>
      module.looseFileAt(path) ?? [resolve(site, `./${path}`)].find(existsSync);
    const live = await openLiveEndpoint(module, { site: { base: "/", fileAt } });
    return new ServedAssets(module, packPath, options, live, await mkdtemp(join(tmpdir(), "cartouche-")));
  }

  /** Where the script or the current pack lies, if a path of the site names one. It rejects if packing fails. */
  async fileAt(path: string): Promise<string | undefined> {
    if (path === SCRIPT_PATH) return fileURLToPath(new URL("../../../dist/site-script.js", import.meta.url));
    if (path !== this.#packPath) return undefined;
    if (this.#isStale) this.#packing = this.#pack(this.#packing);
    await this.#packing;
    return this.#output;
  }

  /** Where the loose file lies that a path of the site names. It hides the copy that `pack` may have left there. */
  looseFileAt(path: string): string | undefined {
    return this.#module.looseFileAt(path.slice(1));
  }

  /** The page with the script in it. */
  addScript(html: string): string {
    const url = this.#packPath.split("/").map(encodeURIComponent).join("/");
    return addEarlyScript(html, `${SCRIPT_PATH}?pack=${encodeURIComponent(url)}`);
  }

  /** Stops watching, and removes the pack. */
  async close(): Promise<void> {
    this.#stopWatching();
    await Promise.allSettled([this.#live.close(), this.#packing]);
    await rm(dirname(this.#output), { recursive: true, force: true });
  }

  async #pack(last: Promise<unknown>): Promise<void> {
    this.#isStale = false;
    await Promise.allSettled([last]);
    const { scenes } = this.#options;
    // The scenes may be yet to be recorded, and the live folder keeps the types.
    const options = { ...this.#options, scenes: scenes && existsSync(scenes) ? scenes : undefined, types: undefined };
    await packFolder(this.#module.folder.root, this.#output, options).catch((error) => {
      this.#isStale = true;
      throw error;
    });
  }
}
