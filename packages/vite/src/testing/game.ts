import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { repositoryRoot, temporaryFolder, usePages } from "@cartouche/testing/node";
import type { InlineConfig } from "vite";
import * as newest from "vite";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Uint8Array>;

/** Hands the virtual module to the test. */
const MAIN = `import * as module from "virtual:cartouche";
Object.assign(window, module);`;

/** A Vite project in a temporary folder, which takes the packages from their sources. */
export async function createGame(files: Files, vite = newest) {
  // Vite 5 adds its own conditions to those that are given.
  const { build, createLogger, createServer, defaultClientConditions = [], mergeConfig } = vite;
  const root = await temporaryFolder(
    Object.entries({
      "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/src/main.js"></script>',
      "src/main.js": MAIN,
      ...files,
    }),
  );
  const warnings: string[] = [];
  const news: string[] = [];
  const configure = (config: InlineConfig): InlineConfig => {
    const customLogger = createLogger("silent");
    customLogger.warn = customLogger.warnOnce = customLogger.error = (message) => void warnings.push(message);
    customLogger.info = (message) => void news.push(message);
    const resolve = { conditions: ["source", ...defaultClientConditions] };
    return {
      ...mergeConfig({ root, resolve, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } }, config),
      customLogger,
    };
  };

  return {
    root,
    warnings,
    news,
    build: (config: InlineConfig = {}) => build(configure(config)),
    /** Resolves to the page's URL. */
    async serve(config: InlineConfig = {}): Promise<string> {
      const server = await createServer(configure(config));
      onTestFinished(() => server.close());
      await server.listen();
      return server.resolvedUrls!.local[0]!;
    },
    async write(path: string, content: string | Uint8Array): Promise<void> {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
    },
    /** Links packages that this one has among its own. */
    async link(...names: string[]): Promise<void> {
      for (const name of names) {
        await mkdir(dirname(join(root, "node_modules", name)), { recursive: true });
        await symlink(join(repositoryRoot, "packages/vite/node_modules", name), join(root, "node_modules", name));
      }
    },
  };
}

/** Starts Chromium for a test file. Each player has storage of their own, which lasts until the test ends. */
export function usePlayers() {
  const newPage = usePages();
  return async () => {
    const page = await newPage();
    return {
      page,
      async visit(url: string): Promise<void> {
        await page.goto(url);
        await page.waitForFunction("window.openAssets");
      },
      /** Opens the assets and reads every file, as text. */
      readAll: (options = {}): Promise<Record<string, string>> =>
        page.evaluate(async (options) => {
          const assets = await openAssets(options);
          await assets.prefetch();
          const texts = Array.from(assets.list(), async ({ path }) => [
            path,
            new TextDecoder().decode(await assets.read(path)),
          ]);
          const result = Object.fromEntries(await Promise.all(texts));
          await assets.close();
          return result;
        }, options),
    };
  };
}

/** The same files, moved into a folder. */
export function below(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}
