import { mkdir, rename, stat, writeFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { encodeTheme } from "./music.ts";

const THEME = new URL("../assets/music/theme.mp3", import.meta.url);
const SOURCES = ["music.ts", "synthesizer.ts"].map((name) => new URL(name, import.meta.url));

const changedMs = (file: URL): Promise<number> =>
  stat(file).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );

/** Renders the theme into `assets/` if it is missing or out of date. At over a megabyte, it is not kept in git. */
export function renderMusic(): Plugin {
  return {
    name: "render-music",
    async config() {
      if ((await changedMs(THEME)) > Math.max(...(await Promise.all(SOURCES.map(changedMs))))) return;
      // Written elsewhere first, so that a build beside this one never packs half of it.
      const draft = new URL(`../node_modules/${crypto.randomUUID()}.mp3`, import.meta.url);
      await writeFile(draft, await encodeTheme());
      await mkdir(new URL(".", THEME), { recursive: true });
      await rename(draft, THEME);
    },
  };
}
