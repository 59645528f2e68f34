import { posix, resolve } from "node:path";
import { type AssetModule, checkOneWorker, checkWorkerOrigin, ServiceWorkerScript } from "@cartouche/build/internal";
import type { Connect, Environment, ResolvedConfig } from "vite";
import { urlInPage } from "./early-page.ts";

/** What a build has written into one folder. */
interface Output {
  readonly bundled: string[];
  /** Of the pack's first file, if a script has imported the module. */
  packPath?: string;
}

/** The service worker of a project. One plugin may build several environments, each into folders of its own. */
export class ViteWorker {
  readonly script: ServiceWorkerScript;
  readonly #module: AssetModule;
  readonly #config: ResolvedConfig;
  /** What still lacks the worker, by environment and then by folder. Vite 5 has no environments. */
  readonly #outputs = new Map<string | undefined, Map<string, Output>>();

  constructor(option: true | string, module: AssetModule, config: ResolvedConfig) {
    checkOneWorker(config.plugins.filter(({ api }) => api?.hasCartoucheWorker).length);
    if (config.command === "build") checkWorkerOrigin("base", config.base);
    this.script = new ServiceWorkerScript(option, module);
    this.#module = module;
    this.#config = config;
  }

  /** Serves the script in development. */
  serve(endpoint: string): Connect.NextHandleFunction {
    return (request, response, next) => {
      if (request.originalUrl !== this.#config.base + this.script.name) return next();
      const headers = { "Content-Type": "text/javascript", "Cache-Control": "no-store" };
      this.script.devScript(endpoint).then((text) => response.writeHead(200, headers).end(text), next);
    };
  }

  /** Hears what an environment has written. A server needs no worker. */
  noteOutput(environment: Environment | undefined, folder: string, paths: readonly string[], packName: string): void {
    if (environment ? environment.config.consumer !== "client" : this.#config.build.ssr) return;
    const folders = this.#outputs.get(environment?.name) ?? new Map<string, Output>();
    const output = folders.get(resolve(folder)) ?? { bundled: [] };
    output.bundled.push(...paths);
    output.packPath ??= paths.find((path) => posix.basename(path) === packName);
    this.#outputs.set(environment?.name, folders.set(resolve(folder), output));
  }

  /** Writes the script into the folders that an environment has finished. */
  async write(environment: Environment | undefined, moduleId: string): Promise<void> {
    const folders = this.#outputs.get(environment?.name) ?? [];
    this.#outputs.delete(environment?.name);
    const { name } = this.script;
    for (const [folder, { bundled, packPath }] of folders) {
      if (!packPath) {
        this.#module.project.warn(`There is no service worker, since no script imports ${moduleId}`);
        continue;
      }
      const packUrl = urlInPage(packPath, `/${name}`, this.#config);
      const isShared = await this.script.write(folder, packUrl, { bundled, hasPublicFiles: true });
      if (isShared || !this.#config.plugins.some((plugin) => plugin.name === "vite-plugin-pwa")) continue;
      throw new Error(
        `vite-plugin-pwa wrote no ${name}, and a page can have only one service worker. ` +
          "Set cartouche's option serviceWorker to that plugin's filename",
      );
    }
  }
}
