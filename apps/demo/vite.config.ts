import { cartouche } from "@cartouche/vite";
import { defineConfig } from "vite";
import { renderMusic } from "./art/render-music.ts";
import { offlinePage } from "./offline/offline-page.ts";

export default defineConfig({
  // Relative URLs, so that the build works from any folder of any host.
  base: "./",
  plugins: [renderMusic(), cartouche("assets", { scenes: "scenes.json", lateSounds: true }), offlinePage()],
});
