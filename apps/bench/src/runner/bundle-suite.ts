import { readFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import type { Runtime } from "../harness/bench.ts";

/** Lets a bundled module find the files beside its source. */
const keepModuleUrls: Plugin = {
  name: "keep-module-urls",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    }));
  },
};

/** One module that runs the suite on this runtime. It is bundled because Node 20 and Chromium cannot run TypeScript. */
export async function bundleSuite(suitePath: string, runtime: Runtime, quick: boolean): Promise<string> {
  const inPage = runtime === "chromium";
  const contents = `
    import suite from ${JSON.stringify(suitePath)};
    import { Bench } from "../harness/bench.ts";
    import { readCorpus } from "${inPage ? "./corpus-in-page.ts" : "../driver/corpus-folder.ts"}";
    await suite.run(new Bench({ runtime: "${runtime}", quick: ${quick}, corpus: readCorpus }));
    ${inPage ? "" : "process.stdout.write('', () => process.exit());"}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    conditions: inPage ? ["source"] : ["source", runtime],
    external: ["node:*", "esbuild", "playwright", "playwright-core", "vite", "vitest"],
    ...(!inPage && {
      platform: "node",
      plugins: [keepModuleUrls],
      banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    }),
  });
  return outputFiles[0]!.text;
}
