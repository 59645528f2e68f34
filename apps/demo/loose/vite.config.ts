import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { openFolder } from "@cartouche/archive/node";
import { defineConfig, type Plugin } from "vite";
import { renderMusic } from "../art/render-music.ts";

const ASSETS = new URL("../assets/", import.meta.url);

/** Copies the games' files into the build, and tells the page which there are. */
function looseAssets(): Plugin {
  let paths: string[];
  return {
    name: "loose-assets",
    async config() {
      const folder = await openFolder(fileURLToPath(ASSETS));
      const entries = [...folder.list()].filter(({ path }) => !path.startsWith("examples/"));
      await folder.close();
      paths = entries.map(({ path }) => path);
      return { define: { ASSET_FILES: JSON.stringify(entries) } };
    },
    async generateBundle() {
      for (const path of paths) {
        this.emitFile({ type: "asset", fileName: `assets/${path}`, source: await readFile(new URL(path, ASSETS)) });
      }
    },
  };
}

export default defineConfig({ base: "./", build: { assetsDir: "" }, plugins: [renderMusic(), looseAssets()] });
