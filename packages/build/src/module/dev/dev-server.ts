import type { Archive } from "@cartouche/archive";
import type { Update } from "../../client/internal.ts";
import { optimizeAssets, selectFiles, settingsOf } from "../../pipeline/index.ts";
import type { AssetModule } from "../asset-module.ts";
import { LiveFolder } from "./live-folder.ts";
import { LiveScenes } from "./live-scenes.ts";
import { Misses } from "./misses.ts";
import { type Middleware, serveFolder } from "./serve-folder.ts";
import { type Site, serveSite } from "./serve-site.ts";
import { watchTree } from "./watch-tree.ts";

/** How a front connects the development server to its pages. */
export interface DevServerOptions {
  /** The path at which the folder is shown, such as `/@cartouche/`. */
  readonly endpoint: string;
  /** Given if the site's requests pass through `handle`, which then serves loose files and warns of misses. */
  readonly site?: Site;
  /** Lets the globs take no file. */
  readonly mayBeEmpty?: boolean;
  /** Whether to watch the disk. */
  readonly watch: boolean;
  /** Passes an update to every page, on the `Channel` that the module's code was given, under the endpoint's name. */
  send(update: Update): void;
}

/**
 * A module's folder in development. It serves the files and the scenes, tells pages of changes, takes their
 * recordings, and keeps the types current.
 */
export class DevServer {
  /** Answers requests to the endpoint, and passes others on. */
  readonly handle: Middleware;
  readonly #live: LiveFolder;
  readonly #scenesFile: string | undefined;
  readonly #watchers: (() => void)[] = [];

  private constructor(module: AssetModule, { endpoint, site, watch, send }: DevServerOptions) {
    const onError = (error: Error): void => module.project.warn(error.message);
    const refresh = async (): Promise<void> => {
      if (await scenes.reload()) send({ scenes: scenes.lists });
      await module.writeTypes({ paths: live.files.paths(), sceneNames: scenes.lists.map(([name]) => name) });
    };
    const optimize = module.options.optimize && settingsOf(module.options.optimize);
    const convert = optimize?.preview
      ? (archive: Archive): Promise<Archive> =>
          optimizeAssets({ archive, scenes: scenes.resolved }, { ...optimize, review: undefined }, module.reporting)
      : undefined;
    const live = new LiveFolder(module.folder, { onChanges: (files) => send({ files }), refresh, onError, convert });
    const scenes = new LiveScenes(module, live.files);
    this.#live = live;
    this.#scenesFile = module.options.scenes;
    const misses = new Misses(module, live.files, site?.base ?? "/", (warning) => send({ warnings: [warning] }));
    const answerEndpoint = serveFolder(endpoint, {
      warnings: () => ({ warnings: misses.warnings }),
      list: async () => ({ files: await live.list(), scenes: scenes.lists }),
      fileOf: (path) => live.fileOf(path),
      converted: () => live.converted,
      pack: () => module.packPlainly(),
      record: (recording) =>
        live.inTurn(async () => {
          // A phone has no console to show the page's own warning in.
          await scenes.record(recording).catch((error) => {
            module.project.warn(`Cannot record: ${error.message}`);
            throw error;
          });
          await refresh();
        }),
    });

    const answerSite = site && serveSite(site, module, misses);
    this.handle = (request, response, next) =>
      answerEndpoint(request, response, answerSite ? () => answerSite(request, response, next) : next);

    for (const target of watch ? [module.folder.root, module.options.scenes] : []) {
      if (!target) continue;
      const onFile = (file: string): void => this.touch(file);
      const onFolderGone = (folder: string): void => live.touchBelow(folder);
      const enters = (folder: string): boolean => module.folder.mayHoldAssets(folder);
      this.#watchers.push(watchTree(target, { onFile, onFolderGone, enters, onError }));
    }
  }

  /** Lists the folder, and writes the types. */
  static async start(module: AssetModule, options: DevServerOptions): Promise<DevServer> {
    const server = new DevServer(module, options);
    try {
      const listing = await server.#live.list();
      // Globs that leave nothing are refused here as they are in a build.
      if (listing.length === 0 && !options.mayBeEmpty) await selectFiles(module.folder.root, module.options);
      return server;
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  /** Takes a watcher's word that something happened to a file, in the folder or not. */
  touch(file: string): void {
    this.#live.touch(file);
    if (file === this.#scenesFile) this.#live.refreshSoon();
  }

  /** Stops watching, and waits for what is being written. */
  close(): Promise<void> {
    for (const stop of this.#watchers) stop();
    return this.#live.close();
  }
}
