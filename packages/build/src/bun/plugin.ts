import { existsSync } from "node:fs";
import process from "node:process";
import { AssetModule, checkOneWorker, moduleIdOf } from "../module/index.ts";
import { checkOptions, PLUGIN_NAMES, type PluginOptions, printable } from "../pipeline/index.ts";
import type { BuildConfig, Builder } from "./builder.ts";
import { serveBesideBun } from "./serve-beside-bun.ts";
import { type Emitter, shipWithBuild } from "./ship-with-build.ts";

/** What {@link cartouche} takes. Paths start at the working directory. */
export interface CartoucheOptions extends PluginOptions {
  /** The address on which development shows the folder. The default is that of Bun's `--host`, or else loopback. */
  host?: string;
  /** The names by which a page in development may be reached, besides `localhost`, IP addresses and `host`. */
  allowedHosts?: readonly string[];
}

/** A plugin, as `Bun.build` and `bunfig.toml` take it. */
export interface BunPlugin {
  /** Bun shows it in errors. */
  name: string;
  /** Bun calls it with its `PluginBuilder`. */
  setup(build: object): Promise<void>;
}

/** What the plugins of one bundler know of each other. */
interface Siblings {
  readonly options: PluginOptions[];
  readonly emitters: Emitter[];
}

/** Bun makes a builder for each plugin, around one config. A script may use that again, so an entry ends with its build. */
const siblingsByConfig = new WeakMap<BuildConfig, Siblings>();

/**
 * Gives a folder to the game as `virtual:cartouche`: one pack in a build, and the live files in development.
 *
 * @param folder Relative to the working directory.
 *
 * @example
 * ```ts
 * import { cartouche } from "@cartouche/build/bun";
 *
 * export default cartouche("art", { scenes: "scenes.json" });
 * ```
 */
export function cartouche(folder: string, options: CartoucheOptions = {}): BunPlugin {
  checkOptions(folder, options, [...PLUGIN_NAMES, "host", "allowedHosts"]);
  return {
    name: moduleIdOf(options).replace("virtual:", ""),
    async setup(build: Builder) {
      const { config } = build;
      if (!config) {
        throw new TypeError("cartouche is a plugin for Bun's bundler: list it under [serve.static], not in preload");
      }
      const siblings = siblingsByConfig.get(config) ?? { options: [], emitters: [] };
      siblingsByConfig.set(config, siblings);
      const forget = async (): Promise<void> => void siblingsByConfig.delete(config);
      if (isBuild(build)) build.onEnd(forget);
      try {
        await addFolder(folder, options, build, siblings);
      } catch (error) {
        await forget();
        throw error;
      }
    },
  };
}

async function addFolder(folder: string, options: CartoucheOptions, build: Builder, siblings: Siblings): Promise<void> {
  const id = moduleIdOf(options);
  if (siblings.options.some((other) => moduleIdOf(other) === id)) {
    throw new TypeError(`Two folders would both be ${id}: give each further one a name`);
  }
  siblings.options.push(options);
  checkOneWorker(siblings.options.filter(({ serviceWorker }) => serviceWorker).length);

  const module = createModule(folder, options);
  module.checkFolder();
  const code = isBuild(build)
    ? shipWithBuild(module, options, build, siblings.emitters)
    : await serveBesideBun(module, options);
  const [filter, namespace] = [new RegExp(`^${id}$`), "cartouche"];
  build.onResolve({ filter }, () => ({ path: id, namespace }));
  build.onLoad({ filter, namespace }, async () => ({ contents: await code(), loader: "js" }));
}

/**
 * The plugin for the folder `assets`, with its scenes in `scenes.json` once they have been recorded. It is for
 * `bunfig.toml`, which can name a plugin but give it no options.
 */
export const usualPlugin: BunPlugin = {
  name: "cartouche",
  setup(build: Builder) {
    const scenes = "scenes.json";
    return cartouche("assets", isBuild(build) && !existsSync(scenes) ? {} : { scenes }).setup(build);
  },
};

function isBuild({ config }: Builder): boolean {
  return config?.entrypoints !== undefined;
}

function createModule(folder: string, options: PluginOptions): AssetModule {
  const warned = new Set<string>();
  return new AssetModule(folder, options, {
    packageName: "@cartouche/build",
    root: process.cwd(),
    warn(message) {
      if (!warned.has(message)) console.warn(`[cartouche] ${printable(message)}`);
      warned.add(message);
    },
    info: (message) => console.info(`[cartouche] ${printable(message)}`),
  });
}
