// Builds the files for a script tag. It is JavaScript because an install from git runs it on plain Node.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const LICENSES = "cartouche.licenses.txt";
/** @type {Record<string, import("esbuild").BuildOptions>} */
const FORMS = {
  "cartouche.js": { format: "iife", globalName: "Cartouche" },
  "cartouche.module.js": { format: "esm" },
};

/**
 * Writes the classic script, the module and their licences into a folder.
 * @param {string} folder
 * @param {string} [tsconfig] Says where the other packages are, if they are not installed.
 */
export async function bundleScripts(folder, tsconfig) {
  const metafiles = [];
  for (const [name, form] of Object.entries(FORMS)) {
    const { metafile } = await build({
      ...form,
      entryPoints: [here("src/script/index.ts")],
      outfile: join(folder, name),
      alias: { "pixi.js": here("src/script/pixi-global.ts") },
      banner: { js: `/*! Cartouche. MIT licence: see ${LICENSES} */` },
      conditions: ["source"],
      // A page without a charset reads a classic script as Latin-1.
      charset: "ascii",
      target: "es2022",
      bundle: true,
      minify: true,
      metafile: true,
      tsconfig,
    });
    metafiles.push(metafile);
  }
  writeLicenses(folder, metafiles);
}

/**
 * Writes the licences of Cartouche and of the libraries in some bundles into a folder.
 * @param {string} folder
 * @param {import("esbuild").Metafile[]} metafiles
 */
export function writeLicenses(folder, metafiles) {
  const packageFolders = new Set([here(".")]);
  for (const { inputs } of metafiles.flatMap(({ outputs }) => Object.values(outputs))) {
    for (const input of Object.keys(inputs)) {
      const [library] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
      if (library) packageFolders.add(library);
    }
  }
  writeFileSync(join(folder, LICENSES), Array.from(packageFolders, licenseOf).join("\n\n"));
}

/** @param {string} folder */
function licenseOf(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each)) ?? "LICENSE";
  return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleScripts(here("dist"));
