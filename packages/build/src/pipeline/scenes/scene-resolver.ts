import { type AbortOptions, ArchiveError, type Entry } from "@cartouche/archive";
import { comparePaths, listBelow, normalizePath, notFound } from "@cartouche/archive/internal";
import { globMatcher } from "@cartouche/archive/node/internal";
import { type FileLookup, findReferences, type Kind, type Reference } from "../references/index.ts";
import { ContentHashes } from "./content-hashes.ts";
import type { ListedScene } from "./parse-scenes.ts";

/** As many as a pack holds. A few globs can come to far more, so it is checked on the way. */
const MAX_LISTED_FILES = 2 ** 22;
/** After a folder is renamed, thousands may be missing, and finding a nearest name takes time. */
const MAX_WARNINGS = 20;
const GLOB_MARK = /[*?[{|]|[!@]\(/;
/** A game reads these to choose what to load, not to load all that they name. */
const CATALOGUES: readonly (Kind | undefined)[] = ["assetpack-manifest", "phaser-pack", "tiled-world"];

export interface ResolveOptions extends AbortOptions {
  onWarning(message: string): void;
}

/** Whether an entry of a scene is a glob, or a folder with its slash. */
export function isPattern(entry: string): boolean {
  return GLOB_MARK.test(entry) || entry.endsWith("/");
}

/** Turns scenes as people write them into exact paths. */
export class SceneResolver {
  readonly #files: FileLookup;
  readonly #options: ResolveOptions;
  readonly #sorted: Entry[];
  readonly #hashes: ContentHashes;
  readonly #matches = new Map<string, readonly string[]>();
  readonly #references = new Map<string, readonly Reference[]>();
  readonly #missing = new Set<string>();

  constructor(files: FileLookup, options: ResolveOptions) {
    this.#files = files;
    this.#options = options;
    this.#sorted = [...files.paths()].sort(comparePaths).map((path) => ({ path, size: 0 }));
    this.#hashes = new ContentHashes(this.#sorted.map(({ path }) => path));
  }

  /**
   * Expands folders and globs, adds what maps, atlases and fonts name, and warns of what is missing. A late sound is
   * also among its scene's `files` or `streamed`, which is all that it is to a build without late sounds.
   */
  async resolveAll(scenes: readonly ListedScene[]): Promise<ListedScene[]> {
    const resolved: ListedScene[] = [];
    /** A sound that one scene waits for is late in none, so that it is enough to move it back once. */
    const awaited = new Set<string>();
    let listed = 0;
    for (const scene of scenes) {
      const { files, late, streamed } = await this.#resolve(scene);
      for (const path of files) if (!late.has(path)) awaited.add(path);
      listed += files.length + streamed.length;
      if (listed > MAX_LISTED_FILES) {
        throw new ArchiveError("limit", `The scenes come to more files than the limit of ${MAX_LISTED_FILES}`);
      }
      const exact = scene.exact?.flatMap((entry) => this.expand(entry));
      resolved.push({ ...scene, files, streamed, ...(exact && { exact }), ...(scene.late && { late: [...late] }) });
    }
    const unnamed = this.#missing.size - MAX_WARNINGS;
    if (unnamed > 0) this.#options.onWarning(`The scenes list ${unnamed} more files that are missing`);
    return resolved.map((scene) =>
      scene.late ? { ...scene, late: scene.late.filter((path) => !awaited.has(path)) } : scene,
    );
  }

  /** The one file that an entry names, whatever its hash is now. */
  fileOf(entry: string): string | undefined {
    const path = normalizePath(entry);
    return this.#files.has(path) ? path : this.#hashes.find(path);
  }

  /** How a file is best listed: without its hash, unless that would name another. */
  entryOf(path: string): string {
    const plain = this.#hashes.remove(path);
    return this.fileOf(plain) === path ? plain : path;
  }

  /** What an entry stands for: that file; else a folder's; else a glob's. */
  expand(entry: string): readonly string[] {
    const file = this.fileOf(entry);
    if (file) return [file];
    if (!this.#matches.has(entry)) this.#matches.set(entry, this.#search(entry));
    return this.#matches.get(entry)!;
  }

  #search(entry: string): string[] {
    const path = normalizePath(entry);
    const below = (folder: string): string[] => listBelow(this.#sorted, folder).map(({ path }) => path);
    const inFolder = below(path);
    const firstMark = path.search(GLOB_MARK);
    if (inFolder.length > 0 || firstMark < 0) return inFolder;
    const plainStart = path.slice(0, firstMark).split("(")[0]!;
    return below(plainStart.slice(0, plainStart.lastIndexOf("/") + 1)).filter(globMatcher([entry]));
  }

  async #resolve(scene: ListedScene): Promise<{ files: string[]; late: Set<string>; streamed: string[] }> {
    const pathsOf = (entries: readonly string[] = []): string[] =>
      [...new Set(entries)].flatMap((entry) => {
        const paths = this.expand(entry);
        if (paths.length === 0) this.#warnOfMissing(entry, scene);
        return paths;
      });
    const streamed = new Set(pathsOf(scene.streamed));
    const files = new Set<string>();
    // Between a glob in one list and a path in the other, the path wins.
    const late = new Set(pathsOf(scene.late));
    for (const entry of scene.files) late.delete(this.fileOf(entry) ?? "");
    const stack = [...pathsOf(scene.files), ...late].reverse();
    for (let path = stack.pop(); path !== undefined; path = stack.pop()) {
      if (files.has(path) || streamed.has(path)) continue;
      files.add(path);
      if (!this.#references.has(path)) this.#references.set(path, await this.#findReferences(path));
      for (const named of this.#references.get(path)!.toReversed()) stack.push(named.path);
    }
    return { files: [...files], late, streamed: [...streamed] };
  }

  /** A fault in the file, or one that it names in vain, is for `cartouche check` to tell of. */
  async #findReferences(path: string): Promise<Reference[]> {
    this.#options.signal?.throwIfAborted();
    const { kind, references = [] } = (await findReferences(path, this.#files, this.#options)) ?? {};
    if (CATALOGUES.includes(kind)) return [];
    return references.filter(({ path, role }) => role !== "property" && this.#files.has(path));
  }

  #warnOfMissing(entry: string, { name }: ListedScene): void {
    if (this.#missing.has(entry) || this.#missing.add(entry).size > MAX_WARNINGS) return;
    const problem = isPattern(entry)
      ? `${JSON.stringify(entry)} matches no file`
      : notFound(entry, { list: (folder) => listBelow(this.#sorted, folder) }).message;
    this.#options.onWarning(`In the scene ${JSON.stringify(name)}, ${problem}`);
  }
}
