import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Archive } from "@cartouche/archive";
import { folderPrefix } from "@cartouche/archive/kit";
import type { CacheNaming } from "../client/internal.ts";
import {
  AssetFolder,
  type AssetNames,
  contains,
  earlyScript,
  formatDeclarations,
  loadKeyring,
  loadPublicKey,
  locateKey,
  locatePrevious,
  type OptimizeSettings,
  type PluginOptions,
  runPipeline,
  settingsOf,
  writeIfChanged,
} from "../pipeline/index.ts";
import { type BuiltFile, type BuiltPack, HASH_DIGITS, packInMemory } from "./pack-in-memory.ts";

/** What a plugin or a server knows of the project that it runs in. */
export interface Front {
  /** The package that the game has installed. Its `/client` has the module's types. */
  readonly packageName: string;
  /** The folder that relative paths start at. */
  readonly root: string;
  /** Shows a warning. The same one may come many times. */
  warn(message: string): void;
  /** Shows news. Like a warning, it has names in it as they are: make it `printable`. */
  info(message: string): void;
}

/** The module that a game imports to get a folder. */
export function moduleIdOf({ name }: PluginOptions): string {
  return name ? `virtual:cartouche/${name}` : "virtual:cartouche";
}

/** One folder as `virtual:cartouche`: its pack, its code and its types, for any bundler. */
export class AssetModule {
  /** The assets. */
  readonly folder: AssetFolder;
  /** The project around them. */
  readonly front: Front;
  /** Where the site has the folder: empty, or a path that ends in `/`. It is not encoded. */
  readonly baseUrl: string;
  /** Absolute. In development it need not exist yet. */
  readonly scenesFile: string | undefined;
  /** The `optimize` option, spelled out. */
  readonly optimize: OptimizeSettings | undefined;
  readonly #options: PluginOptions;
  readonly #typesFile: string | undefined;

  constructor(folder: string, options: PluginOptions, front: Front) {
    const { name, types = defaultTypes(front.root, name) } = options;
    this.#options = options;
    this.#typesFile = types ? resolve(front.root, types) : undefined;
    this.front = front;
    this.scenesFile = options.scenes && resolve(front.root, options.scenes);
    this.optimize = options.optimize && settingsOf(options.optimize, front.root);
    this.folder = new AssetFolder(resolve(front.root, folder), options, (message) => front.warn(message));
    const { root } = this.folder;
    this.baseUrl = folderPrefix(
      options.baseUrl ?? (contains(front.root, root) ? relative(front.root, root) : basename(root)),
    );
  }

  /** Refuses a folder that is missing, or that would take in what the build writes. */
  checkFolder(outDir?: string): void {
    const { root } = this.folder;
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new TypeError(`There is no folder at ${root}. The path that cartouche gets starts at ${this.front.root}`);
    }
    if (outDir && contains(root, outDir)) {
      throw new TypeError(`${root} holds the build's output, ${outDir}. Give the assets a folder of their own`);
    }
    if (this.#typesFile && this.folder.pathOf(this.#typesFile)) {
      throw new TypeError(`${root} would hold the declarations, ${this.#typesFile}. Set types to another path`);
    }
  }

  /** Where the loose file lies that a decoded path from the top of the site names, if there is one. */
  looseFileAt(path: string): string | undefined {
    return path.startsWith(this.baseUrl) ? this.folder.loose?.fileAt(path.slice(this.baseUrl.length)) : undefined;
  }

  /** Packs the folder, and writes the types. */
  async pack(): Promise<BuiltPack> {
    const { root } = this.folder;
    const onWarning = (message: string): void => this.front.warn(message);
    const onInfo = (line: string): void => this.front.info(line);
    const { name, previous: given } = this.#options;
    const previous = given && locatePrevious(given, this.front.root, name);
    const options = {
      ...this.#options,
      previous,
      sign: locateKey(this.#options.sign, this.front.root),
      encrypt: locateKey(this.#options.encrypt, this.front.root),
      scenes: this.scenesFile,
      optimize: this.optimize,
      types: undefined,
      onWarning,
      onInfo,
    };
    const keyring = await loadKeyring({ secrets: options.encrypt ? [options.encrypt] : [] });
    const loose: BuiltFile[] = [];
    const shipLoose = async (files: Archive): Promise<void> => {
      for (const { path } of files.list()) loose.push({ name: this.baseUrl + path, source: await files.read(path) });
    };
    const pack = await packInMemory(name ?? "game", keyring, (output) =>
      runPipeline(root, output, options, { shipLoose, writeTypes: (names) => this.writeTypes(names) }),
    );
    if (pack.description.fileCount === 0) onWarning(`There are no files to pack in ${root}`);
    return { ...pack, loose };
  }

  /** The script that asks early, to emit beside the pack and give to `addEarlyScript`, unless that is turned off. */
  async earlyFile({ files, description }: BuiltPack): Promise<BuiltFile | undefined> {
    const { early = true, name = "game" } = this.#options;
    if (!early) return undefined;
    const { id, frontBytes, startBytes, volumeBytes } = description;
    const naming = await this.#cacheNaming();
    const text = earlyScript({
      url: files[0]!.name,
      id,
      frontBytes,
      startBytes,
      startVolumeUrl: volumeBytes.length > 1 ? files[1]!.name : undefined,
      cacheName: "name" in naming ? naming.name : naming,
    });
    const hash = createHash("sha256").update(text).digest("hex").slice(0, HASH_DIGITS);
    return { name: `${name}-early-${hash}.js`, source: new TextEncoder().encode(text) };
  }

  /** The public half of the key that signs the pack, if one does. */
  async publicKey(): Promise<string | undefined> {
    const sign = locateKey(this.#options.sign, this.front.root);
    return sign && loadPublicKey(sign);
  }

  /** Types are a help to the editor, so a read-only checkout still builds and serves. */
  async writeTypes(names: AssetNames): Promise<void> {
    if (!this.#typesFile) return;
    const text = formatDeclarations(
      moduleIdOf(this.#options),
      this.front.packageName,
      names,
      !!this.#options.serviceWorker,
    );
    await writeIfChanged(this.#typesFile, text).catch(({ message }) => this.front.warn(message));
  }

  /**
   * The module's code in a build.
   * @param packUrl An expression that gives the URL of the pack's first file.
   */
  async builtCode(packUrl: string): Promise<string> {
    return clientCode("built-module", packUrl, JSON.stringify(await this.#cacheNaming()));
  }

  /**
   * The module's code in development.
   * @param channel An expression that gives the `Channel` over which the server's messages arrive.
   */
  devCode(endpoint: string, channel: string): string {
    return clientCode("dev-module", JSON.stringify(endpoint), channel);
  }

  async #cacheNaming(): Promise<CacheNaming> {
    const { cacheName, name = "" } = this.#options;
    if (cacheName) return { name: cacheName };
    const manifest = await readFile(join(this.front.root, "package.json"), "utf8")
      .then(JSON.parse)
      .catch(() => ({}));
    return { game: `${manifest.name ?? ""}#${name}` };
  }
}

/** Vite's templates have TypeScript look in `src/` alone. */
function defaultTypes(root: string, name: string | undefined): string {
  return join(existsSync(join(root, "src")) ? "src" : "", name ? `cartouche-${name}.d.ts` : "cartouche.d.ts");
}

/** The runtime is imported by its path, since a game that installed only a plugin cannot name its dependencies. */
export function clientPath(file: string): string {
  const path = fileURLToPath(new URL(`../client/${file}${extname(fileURLToPath(import.meta.url))}`, import.meta.url));
  return JSON.stringify(path.replaceAll(sep, "/"));
}

/** The code of a module that a file of the runtime makes. */
export function clientCode(file: string, ...args: string[]): string {
  return `import { createModule } from ${clientPath(file)};
export const { openAssets, assetCache } = createModule(${args.join(", ")});
`;
}
