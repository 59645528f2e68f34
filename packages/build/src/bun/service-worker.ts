import { type AssetModule, checkWorkerOrigin, ServiceWorkerScript } from "../module/index.ts";
import type { BuildConfig } from "./builder.ts";

declare const Bun: { build(config: object): Promise<{ outputs: readonly Blob[] }> };

const ENTRY = "/cartouche-worker.js";

/** The service worker of a build, with Bun as its bundler. */
export function createServiceWorker(
  option: true | string,
  module: AssetModule,
  { publicPath = "", minify, conditions }: BuildConfig,
): ServiceWorkerScript {
  checkWorkerOrigin("publicPath", publicPath);
  return new ServiceWorkerScript(option, module, async (code) => {
    const { outputs } = await Bun.build({
      entrypoints: [ENTRY],
      files: { [ENTRY]: code },
      format: "iife",
      minify,
      conditions,
    });
    return outputs[0]!.text();
  });
}
