// Builds the scripts that the command adds to pages, and the service workers.
// It is JavaScript because an install from git runs it on plain Node.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeLicenses } from "../assets/bundle-scripts.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * Writes them into a folder.
 * @param {string} folder
 * @param {string} [tsconfig] Says where the other packages are, if they are not installed.
 */
export async function bundleSiteScript(folder, tsconfig) {
  await build({
    entryPoints: [here("src/client/site-script.ts")],
    outfile: join(folder, "site-script.js"),
    // A classic script has no `import.meta`.
    define: { "import.meta.url": "location.href" },
    conditions: ["source"],
    format: "iife",
    target: "es2022",
    bundle: true,
    tsconfig,
  });
  await build({
    entryPoints: ["worker", "signed-worker", "dev-worker"].map((name) => here(`src/client/workers/${name}.ts`)),
    outdir: folder,
    banner: { js: "/*! Cartouche's service worker. MIT licence. */" },
    define: { "import.meta.url": "location.href" },
    conditions: ["source"],
    format: "iife",
    target: "es2022",
    charset: "ascii",
    bundle: true,
    minify: true,
    tsconfig,
  });
  /** @type {import("esbuild").BuildOptions & { metafile: true }} */
  const forGames = {
    outdir: folder,
    banner: { js: "/*! Cartouche. MIT licence: see cartouche.licenses.txt */" },
    conditions: ["source"],
    format: "iife",
    target: "es2022",
    bundle: true,
    minify: true,
    metafile: true,
    tsconfig,
  };
  await build({ ...forGames, entryPoints: [here("src/client/recording-script.ts")] });
  const { metafile } = await build({
    ...forGames,
    entryPoints: [here("src/client/wrapped-script.ts")],
    alias: { mrmime: here("src/client/packed-types.ts") },
  });
  writeLicenses(folder, [metafile]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleSiteScript(here("dist"));
