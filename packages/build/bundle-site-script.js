// Builds the scripts that the command adds to pages, and the service workers.
// It is JavaScript because an install from git runs it on plain Node.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";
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
  await bundleForWrap(folder, tsconfig);
}

/**
 * Writes the scripts of `wrap` and `record`, and their licences.
 * @param {string} folder
 * @param {string} [tsconfig]
 */
async function bundleForWrap(folder, tsconfig) {
  const alias = { mrmime: here("src/client/packed-types.ts") };
  /** @type {[name: string, source: string, options?: import("esbuild").BuildOptions][]} */
  const scripts = [
    ["recording-script", "recording-script"],
    ["offline-script", "offline-script"],
    ["wrapped-script", "wrapped-script", { alias, define: { LATE_SOUNDS: "false", SIGNED: "false" } }],
    ["late-sounds-script", "wrapped-script", { alias, define: { LATE_SOUNDS: "true", SIGNED: "false" } }],
    ["signed-wrapped-script", "wrapped-script", { alias, define: { LATE_SOUNDS: "false", SIGNED: "true" } }],
    ["signed-late-sounds-script", "wrapped-script", { alias, define: { LATE_SOUNDS: "true", SIGNED: "true" } }],
  ];
  const metafiles = [];
  for (const [name, source, options] of scripts) {
    const { outputFiles, metafile } = await build({
      ...options,
      entryPoints: [here(`src/client/${source}.ts`)],
      conditions: ["source"],
      format: "iife",
      target: "es2022",
      bundle: true,
      minify: true,
      metafile: true,
      write: false,
      tsconfig,
    });
    metafiles.push(metafile);
    // A game waits for this script, and Terser takes another 4% off it.
    const text = outputFiles.map((file) => file.text).join("");
    const { code } = options ? await minify(text, { ecma: 2020, format: { ascii_only: true } }) : { code: text };
    await writeFile(join(folder, `${name}.js`), `${code}\n`);
  }
  writeLicenses(folder, metafiles);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleSiteScript(here("dist"));
