import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { PluginOptions } from "@cartouche/build";
import {
  AssetModule,
  addEarlyScript,
  type BundledPack,
  checkOptions,
  contains,
  DevServer,
  formatSceneCosts,
  moduleIdOf,
  PLUGIN_NAMES,
  pointerFile,
  printable,
  refuseSigningKeysIn,
  secretGuard,
} from "@cartouche/build/internal";
import type { Plugin, ResolvedConfig, Rollup } from "vite";
import { guardSecrets, moveBehindGuards, servedFile } from "./dev-site.ts";
import { pageImports, urlInPage } from "./early-page.ts";
import { ViteWorker } from "./service-worker.ts";

/** What {@link cartouche} takes. Paths are relative to Vite's root. */
export interface CartoucheOptions extends PluginOptions {}

/**
 * Vite finds no imports behind a virtual module. Bundled together with the game's own, these share its `ArchiveError`.
 * A linked checkout is served as it is, as all linked packages are.
 */
const CLIENT_IMPORTS = import.meta.url.includes("/node_modules/")
  ? ["archive", "archive/kit", "archive/internal", "archive/cache", "assets/internal", "assets/late-sounds"].map(
      (entry) => `@cartouche/vite > @cartouche/build > @cartouche/${entry}`,
    )
  : [];

/**
 * Gives a folder to the game as `virtual:cartouche`: one pack in a build, and the live files in development.
 *
 * @param folder Relative to Vite's root.
 *
 * @example
 * ```ts
 * import { cartouche } from "@cartouche/vite";
 * import { defineConfig } from "vite";
 *
 * export default defineConfig({ plugins: [cartouche("assets")] });
 * ```
 */
export function cartouche(folder: string, options: CartoucheOptions = {}): Plugin {
  checkOptions(folder, options, PLUGIN_NAMES);
  const moduleId = moduleIdOf(options);
  const resolvedId = `\0${moduleId}`;
  const name = `cartouche${options.name ? `:${options.name}` : ""}`;
  let config: ResolvedConfig;
  let module: AssetModule;
  /** The path at which the dev server shows the folder. */
  let endpoint: string;
  /** Oldest first. A restart starts the new server before it closes the old one. */
  const devServers: DevServer[] = [];
  /** Set in a build only. The page and its workers share it. */
  let pack: Promise<BundledPack> | undefined;
  let worker: ViteWorker | undefined;
  /** Where the build has the script that asks early. */
  let earlyPath: string | undefined;

  // Workers are bundled apart from the page, with plugins of their own.
  const virtualModule = (isWorker: boolean): Plugin => ({
    name,
    // Before 6.3, Vite ignores a hook's filter.
    resolveId: {
      filter: { id: new RegExp(`^${moduleId}$`) },
      handler: (id) => (id === moduleId ? resolvedId : undefined),
    },
    load: {
      filter: { id: new RegExp(`^${resolvedId}$`) },
      async handler(id) {
        if (id !== resolvedId) return undefined;
        if (!pack) return module.devCode(endpoint, "import.meta.hot") + (worker?.script.devCode(config.base) ?? "");
        if (isWorker) this.addWatchFile(module.folder.root);
        const built = await pack;
        const { files } = built;
        const { assetsDir } = (this.environment?.config ?? config).build;
        const pathOf = (name: string): string => posix.join(assetsDir, name);
        const [first] = files.map(({ name, source }) =>
          this.emitFile({ type: "asset", fileName: pathOf(name), source }),
        );
        const packPath = pathOf(files[0]!.name);
        this.emitFile({ type: "asset", ...pointerFile(options.name, packPath) });
        const early = isWorker ? undefined : built.early;
        if (early) {
          earlyPath = pathOf(early.name);
          this.emitFile({ type: "asset", fileName: earlyPath, source: early.source });
        }
        // Vite turns this into the file's URL under any base. Rollup's own way does so in a worker only from 8.3.
        const url = `"__VITE_ASSET__${first}__"`;
        return (await module.builtCode(url)) + ((await worker?.script.builtCode(url, packPath)) ?? "");
      },
    },
  });

  return {
    ...virtualModule(false),
    api: { hasCartoucheWorker: !!options.serviceWorker },
    config: () => ({ optimizeDeps: { include: CLIENT_IMPORTS }, worker: { plugins: () => [virtualModule(true)] } }),

    configResolved(resolved) {
      config = resolved;
      if (config.plugins.filter((plugin) => plugin.name === name).length > 1) {
        throw new TypeError(`Two folders would both be ${moduleId}: give each further one a name of its own`);
      }
      module = new AssetModule(folder, options, {
        packageName: "@cartouche/vite",
        root: config.root,
        warn: (message) => config.logger.warnOnce(`[cartouche] ${printable(message)}`),
        info: (message) => config.logger.info(`[cartouche] ${printable(message)}`),
      });
      endpoint = `${config.base}@cartouche/${options.name ?? ""}`;
      pack = undefined;
      worker = options.serviceWorker ? new ViteWorker(options.serviceWorker, module, config) : undefined;
    },

    async buildStart() {
      if (config.command !== "build") return;
      const { root } = module.folder;
      module.checkFolder(resolve(config.root, config.build.outDir));
      const copiesPublic = config.build.copyPublicDir && existsSync(config.publicDir);
      if (copiesPublic && options.sign) await refuseSigningKeysIn(config.publicDir);
      if (copiesPublic && contains(config.publicDir, root)) {
        const message = `Vite also copies ${root} into the build, file by file. Move it out of the public folder`;
        if (options.encrypt) throw new TypeError(`The assets would ship unencrypted. ${message}`);
        module.project.warn(message);
      }
      if (this.meta.watchMode) for (const path of await pathsToWatch(module)) this.addWatchFile(path);
      if (pack) dropWorkersOf(root, this, config);
      pack = module.pack();
      for (const { name, source } of (await pack).loose) this.emitFile({ type: "asset", fileName: name, source });
    },

    generateBundle(_, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        const content = file.type === "chunk" ? file.code : file.source;
        secretGuard(name)(typeof content === "string" ? new TextEncoder().encode(content) : content);
      }
    },

    transformIndexHtml(html, page) {
      if (!earlyPath || !pageImports(page, resolvedId)) return html;
      return addEarlyScript(html, urlInPage(earlyPath, page.path, config));
    },

    async writeBundle(output, bundle) {
      if (!pack) return;
      const { files, costs } = await pack;
      worker?.noteOutput(this.environment, output.dir!, Object.keys(bundle), files[0]!.name);
      const lines = formatSceneCosts(costs);
      if (lines.length === 0) return;
      config.logger.info([`\n[cartouche] ${files[0]!.name}`, ...lines.map(printable), ""].join("\n"));
    },

    async configureServer(server) {
      const { watcher, middlewares, ws } = server;
      module.checkFolder(resolve(config.root, config.build.outDir));
      const started = await DevServer.start(module, {
        endpoint,
        site: { base: decodeURI(config.base), shipsImports: true, fileAt: (path) => servedFile(path, config) },
        watch: config.server.watch !== null,
        send: (update) => ws.send(endpoint, update),
      });
      devServers.push(started);
      const first = middlewares.stack.length;
      if (worker) middlewares.use(worker.serve(endpoint));
      middlewares.use(started.handle);
      middlewares.use(guardSecrets(server, module));
      const own = middlewares.stack.slice(first);
      // Vite's watcher adds what the system does not tell of: it follows links to files, and it can poll.
      for (const event of ["add", "change", "unlink"]) watcher.on(event, (file) => started.touch(file));
      watcher.add(module.folder.root);
      return () => moveBehindGuards(middlewares, own);
    },

    closeBundle: {
      // vite-plugin-pwa writes its worker in this hook.
      order: "post",
      sequential: true,
      async handler() {
        await worker?.write(this.environment, moduleId);
        // Vite 5 has no environments, and later ones call this for each.
        if (this.environment && this.environment.name !== "client") return;
        await devServers.shift()?.close();
      },
    },
  };
}

/** What `vite build --watch` must follow. Vite 8.0.0 sees nothing inside a folder, so each file is named too. */
async function pathsToWatch({ folder, options: { scenes } }: AssetModule): Promise<string[]> {
  const snapshots = await Promise.all([folder.scan(), folder.loose?.scan()]);
  const files = snapshots.flatMap((snapshot) => [...(snapshot?.files.values() ?? [])]);
  return [folder.root, ...files, ...(scenes ? [scenes] : [])];
}

/**
 * Newer versions of Vite keep a worker's bundle until one of the very files that it watches changes. A
 * change inside a watched folder does not count, so this tells Vite that the folder itself has changed.
 */
function dropWorkersOf(folder: string, context: Rollup.PluginContext, { plugins }: ResolvedConfig): void {
  const hook = plugins.find(({ name }) => name === "vite:worker")?.watchChange;
  if (typeof hook === "function") hook.call(context, folder, { event: "update" });
}
