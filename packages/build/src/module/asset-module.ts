import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { folderPrefix } from "@cartouche/archive/internal";
import type { CacheNaming } from "../client/internal.ts";
import {
  AssetFolder,
  type AssetNames,
  buildPack,
  contains,
  formatDeclarations,
  formatTypes,
  type OutputFile,
  type PluginOptions,
  type RunOptions,
  resolveOptions,
  type SceneCosts,
  writeIfChanged,
} from "../pipeline/index.ts";

/** As many bits as Vite gives its own files. */
const HASH_DIGITS = 12;
/** A bundler's log has no room for a progress bar, so a long step gets a line this often. */
const PROGRESS_MS = 5000;

/** What a plugin or a server knows of the project that it runs in. */
export interface Project {
  /** The plugin that the game has installed, whose `/client` has the module's types. Without one there is no module. */
  readonly packageName?: string;
  /** The folder that relative paths start at. */
  readonly root: string;
  /** Shows a warning. The same one may come many times. */
  warn(message: string): void;
  /** Shows news. Like a warning, it has names in it as they are: make it `printable`. */
  info(message: string): void;
}

/** A file for a bundler to emit. */
export interface BundledFile {
  /** But for a loose file's, it changes with the content. */
  readonly name: string;
  /** The content. */
  readonly source: Uint8Array;
}

/** A pack as a bundler takes it: in memory. */
export interface BundledPack {
  /** Its volumes, then its update files, named after its id: `game-<hash>.cart`, `game-<hash>.1.cart` and so on. */
  readonly files: readonly BundledFile[];
  /** The script that asks early, to emit beside the pack and give to `addEarlyScript`, unless that is turned off. */
  readonly early: BundledFile | undefined;
  /** The files to ship as they are, named by their paths from the top of the output. */
  readonly loose: readonly BundledFile[];
  /** What its scenes cost. */
  readonly costs: SceneCosts;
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
  readonly project: Project;
  /** Where the site has the folder: empty, or a path that ends in `/`. It is not encoded. */
  readonly baseUrl: string;
  /** Their paths are absolute. In development the file of scenes need not exist yet. */
  readonly options: PluginOptions;
  /** Passes on what the pipeline reports. */
  readonly reporting: RunOptions;
  readonly #typesFile: string | undefined;
  /** The loose files of the last build that its pack holds too, by their paths from the top of the site. */
  copiedPaths: ReadonlySet<string> = new Set();
  #publicKey: string | undefined;

  constructor(folder: string, options: PluginOptions, project: Project) {
    const { name, types = defaultTypes(project.root, name) } = options;
    this.options = resolveOptions(options, project.root);
    this.reporting = reportingTo(project);
    this.#typesFile = types ? resolve(project.root, types) : undefined;
    this.project = project;
    this.folder = new AssetFolder(resolve(project.root, folder), options, (message) => project.warn(message));
    const { root } = this.folder;
    this.baseUrl = folderPrefix(
      options.baseUrl ?? (contains(project.root, root) ? relative(project.root, root) : basename(root)),
    );
  }

  /** Refuses a folder that is missing, or that would take in what the build writes. */
  checkFolder(outDir?: string): void {
    const { root } = this.folder;
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new TypeError(`There is no folder at ${root}. The path that cartouche gets starts at ${this.project.root}`);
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
  async pack(): Promise<BundledPack> {
    const { name = "game", early = true } = this.options;
    const fileName = (id: string): string => `${name}-${id.slice(0, HASH_DIGITS)}.cart`;
    const pack = await buildPack(this.folder.root, { ...this.options, ...this.reporting, fileName });
    try {
      this.#publicKey = pack.publicKey;
      this.copiedPaths = new Set(pack.copiedPaths.map((path) => this.baseUrl + path));
      await this.writeTypes(pack.names);
      const naming = await this.cacheNaming();
      const source = new TextEncoder().encode(pack.earlyScript("name" in naming ? naming.name : naming));
      const hash = createHash("sha256").update(source).digest("hex").slice(0, HASH_DIGITS);
      return {
        files: await inMemory([...pack.volumes, ...pack.updateFiles]),
        early: early ? { name: `${name}-early-${hash}.js`, source } : undefined,
        loose: await inMemory(pack.loose, this.baseUrl),
        costs: pack.costs,
      };
    } finally {
      pack.close();
    }
  }

  /** The pack in one file and without keys, for a page in development that plays a first visit. */
  async packPlainly(): Promise<Uint8Array> {
    const { scenes } = this.options;
    const plain = {
      target: undefined,
      volumeBytes: undefined,
      previous: undefined,
      sign: undefined,
      encrypt: undefined,
      // They may be yet to be recorded.
      scenes: scenes && existsSync(scenes) ? scenes : undefined,
    };
    const options = { ...this.options, ...this.reporting, ...plain, fileName: () => "game.cart" };
    const pack = await buildPack(this.folder.root, options);
    return (await inMemory(pack.volumes).finally(() => pack.close()))[0]!.source;
  }

  /** The public half of the key that signed the last pack, if one did. */
  publicKey(): string | undefined {
    return this.#publicKey;
  }

  /** Types are a help to the editor, so a read-only checkout still builds and serves. */
  async writeTypes(names: AssetNames): Promise<void> {
    if (!this.#typesFile) return;
    const { packageName } = this.project;
    const text = packageName
      ? formatDeclarations(moduleIdOf(this.options), packageName, names, !!this.options.serviceWorker)
      : formatTypes(names);
    await writeIfChanged(this.#typesFile, text).catch(({ message }) => this.project.warn(message));
  }

  /**
   * The module's code in a build, once `pack` has resolved.
   * @param packUrl An expression that gives the URL of the pack's first file.
   */
  async builtCode(packUrl: string): Promise<string> {
    const args = [packUrl, JSON.stringify(await this.cacheNaming())];
    const file = this.#publicKey ? "signed-module" : "built-module";
    if (this.#publicKey) args.unshift(JSON.stringify(this.#publicKey));
    if (!this.options.lateSounds) return clientCode(file, ...args);
    return `import { createModule } from ${clientPath(file)};
import { lateModule } from ${clientPath("late-module")};
export const { openAssets, assetCache } = lateModule(createModule(${args.join(", ")}));
`;
  }

  /**
   * The module's code in development.
   * @param channel An expression that gives the `Channel` over which the server's messages arrive.
   */
  devCode(endpoint: string, channel: string): string {
    return clientCode("dev-module", JSON.stringify(endpoint), channel);
  }

  /** How the module names its cache. */
  async cacheNaming(): Promise<CacheNaming> {
    const { cacheName, name = "" } = this.options;
    if (cacheName) return { name: cacheName };
    const manifest = await readFile(join(this.project.root, "package.json"), "utf8")
      .then(JSON.parse)
      .catch(() => ({}));
    return { game: `${manifest.name ?? ""}#${name}` };
  }
}

function reportingTo(project: Project): RunOptions {
  let lastLineMs = performance.now();
  return {
    onWarning: (message) => project.warn(message),
    onInfo: (line) => project.info(line),
    onProgress(step, { loadedBytes, totalBytes }) {
      if (loadedBytes === totalBytes) lastLineMs = performance.now();
      if (performance.now() < lastLineMs + PROGRESS_MS) return;
      lastLineMs = performance.now();
      project.info(`${step}: ${Math.floor((100 * loadedBytes) / totalBytes)}%`);
    },
  };
}

async function inMemory(files: readonly OutputFile[], prefix = ""): Promise<BundledFile[]> {
  const held: BundledFile[] = [];
  for (const { name, chunks } of files)
    held.push({ name: prefix + name, source: await buffer(Readable.from(chunks())) });
  return held;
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
