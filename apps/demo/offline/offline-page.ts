import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** A first visit is spared the ciphers, since few have a key. */
const ON_DEMAND = /\/key-ring-/;

/** Writes `offline.js`: the service worker, with the names of this build's scripts and styles in it. */
export function offlinePage(): Plugin {
  return {
    name: "offline-page",
    apply: "build",
    generateBundle: {
      // After Vite has added index.html.
      order: "post",
      async handler(_, bundle) {
        const files = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name) && !ON_DEMAND.test(name));
        const page = bundle["index.html"];
        if (page?.type !== "asset") return this.error("The build has no index.html");
        const version = createHash("sha256").update(page.source).update(files.join()).digest("hex").slice(0, 16);
        const worker = await readFile(new URL("worker.js", import.meta.url), "utf8");
        const source = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${version}";\n${worker}`;
        this.emitFile({ type: "asset", fileName: "offline.js", source });
      },
    },
  };
}
