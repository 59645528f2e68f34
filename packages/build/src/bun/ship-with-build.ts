import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import {
  type AssetModule,
  type BundledPack,
  checkWorkerOrigin,
  moduleIdOf,
  ServiceWorkerScript,
} from "../module/index.ts";
import { addEarlyScript, formatSceneCosts, type PluginOptions, pointerFile, secretGuard } from "../pipeline/index.ts";
import type { BuildConfig, Builder } from "./builder.ts";

/** Adds a folder's files to a finished build, and gives their paths. It does so once, however often it is called. */
export type Emitter = (outputs: readonly string[]) => Promise<string[]>;

/**
 * Adds the pack, its pointer, the early script, loose files and the service worker to what `Bun.build` has written,
 * since a plugin cannot emit files.
 *
 * @param emitters Those of all the build's folders, whose files the service worker keeps. Bun ends its plugins side by side.
 * @returns What gives the module's code.
 */
export function shipWithBuild(
  module: AssetModule,
  options: PluginOptions,
  build: Builder,
  emitters: Emitter[],
): () => Promise<string> {
  const config = build.config!;
  const outdir = outdirOf(config);
  module.checkFolder(outdir);
  const { publicPath = "" } = config;
  // With such a path the pack lies at the top. Otherwise it lies beside its script, so the game runs from any folder.
  const base = /^(\/|https?:)/i.test(publicPath) ? publicPath.replace(/\/?$/, "/") : undefined;
  const worker = options.serviceWorker ? new ServiceWorkerScript(options.serviceWorker, module) : undefined;
  if (worker) checkWorkerOrigin("publicPath", publicPath);
  let pack: BundledPack | undefined;

  async function writeFiles(outputs: readonly string[]): Promise<string[]> {
    if (!pack) return [];
    const { early } = pack;
    // Nothing below waits, so the plugin of another folder cannot come between reading a page and writing it.
    const paths = outputs.filter((path) => /\.([cm]?js|html?)$/.test(path));
    const texts = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
    const packName = pack.files[0]!.name;
    const openers = paths.filter((path) => texts.get(path)!.includes(packName));
    if (openers.length === 0) return [];
    const folder = base ? outdir : commonFolder(openers);
    if (worker && folder !== outdir) {
      throw new Error(
        `A script in ${folder} could not find ${worker.name}. Put it at the top, or set a publicPath from /`,
      );
    }

    const pointer = pointerFile(options.name, route(outdir, join(folder, packName)));
    const written = [
      ...[...pack.files, ...(early ? [early] : [])].map(({ name, source }) => writeInto(folder, name, source)),
      ...pack.loose.map(({ name, source }) => writeInto(outdir, name, source)),
      writeInto(outdir, pointer.fileName, pointer.source),
    ];
    for (const page of early ? pagesThatLoad(openers, texts) : []) {
      const path = encodeURI(route(publicPath ? outdir : dirname(page), join(folder, early!.name)));
      const url = base ? base + path : `./${publicPath.replace(/[^/]$/, "$&/")}${path}`;
      writeFileSync(page, addEarlyScript(texts.get(page)!, url));
    }
    for (const line of [packName, ...formatSceneCosts(pack.costs)]) module.project.info(line);
    return written;
  }

  let shipping: Promise<string[]> | undefined;
  const emit: Emitter = (outputs) => (shipping ??= writeFiles(outputs));
  emitters.push(emit);

  build.onEnd(async ({ success, outputs }) => {
    if (!success) return;
    const paths = outputs.map(({ path }) => resolve(path));
    for (const path of paths) refuseSigningKey(path);
    const written = await emit(paths);
    if (!worker) return;
    if (written.length === 0) {
      return module.project.warn(`There is no service worker, since no script imports ${moduleIdOf(options)}`);
    }
    const added = await Promise.all(emitters.map((each) => each(paths)));
    const bundled = [...paths, ...added.flat()].map((path) => route(outdir, path));
    // Bun never empties the folder, so its other files may be an earlier build's.
    await worker.write(outdir, (base ?? "./") + pack!.files[0]!.name, { bundled, hasPublicFiles: false });
  });

  return async () => {
    pack = await module.pack();
    const { name } = pack.files[0]!;
    const path = JSON.stringify((base ?? "") + name);
    const url = base ? path : `new URL(${path}, import.meta.url).href`;
    return (await module.builtCode(url)) + ((await worker?.builtCode(url, name)) ?? "");
  };
}

/** Bun has written the file by now, so one that is refused is also removed. */
function refuseSigningKey(path: string): void {
  try {
    secretGuard(path)(readFileSync(path));
  } catch (error) {
    rmSync(path);
    throw error;
  }
}

/** Gives the file's path. */
function writeInto(folder: string, name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Refuses a build whose result could not reach a pack. */
function outdirOf({ outdir, format = "esm", target = "browser", compile }: BuildConfig): string {
  if (compile) throw new TypeError("A pack cannot go into the one file that compile makes. Build without it");
  if (target !== "browser") {
    throw new TypeError(`A server built for ${target} would not serve the pack. Build the pages for the browser`);
  }
  if (format !== "esm") throw new TypeError(`A script in the format ${format} cannot find its pack. Use esm`);
  if (!outdir) throw new TypeError("Bun lets no plugin add to a build in memory. Give Bun.build an outdir");
  return resolve(outdir);
}

function commonFolder(scripts: readonly string[]): string {
  const [folder, other] = new Set(scripts.map((script) => dirname(script)));
  if (!other) return folder!;
  throw new Error(`Scripts in ${folder} and ${other} would each need the pack. Set splitting, or a publicPath from /`);
}

/** Follows the scripts' names back to the pages. Bun tells no plugin what imports what. */
function pagesThatLoad(scripts: readonly string[], texts: ReadonlyMap<string, string>): string[] {
  const reached = new Set(scripts);
  const isPage = (path: string): boolean => /\.html?$/.test(path);
  for (const script of reached) {
    if (isPage(script)) continue;
    for (const [path, text] of texts) if (text.includes(`/${basename(script)}"`)) reached.add(path);
  }
  return [...reached].filter(isPage);
}

function route(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}
