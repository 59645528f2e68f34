import { existsSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Archive } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/kit";
import { type FolderOptions, findCaseClashes, folderFilter, openFolder } from "@cartouche/archive/node";
import { contains } from "./contains.ts";
import type { PackOptions } from "./options.ts";

/** A folder's assets at one moment. */
export interface Snapshot {
  /** Reads them from the disk. */
  readonly archive: Archive;
  /** Where each path lies on the disk, which may spell an accent another way. */
  readonly files: Map<string, string>;
}

/** What a server adds to the options. */
export interface Bounds {
  /** Whether to leave a file out, by its path or by that of the file that it links to. */
  isSecret?(path: string): boolean;
}

/** Decides which files are assets. Every front asks it, in development and in a build, so they never disagree. */
export class AssetFolder {
  /** Absolute. */
  readonly root: string;
  /** The files that ship beside the pack, if there are globs for any. They are not assets. */
  readonly loose: AssetFolder | undefined;
  readonly #options: PackOptions & Bounds;
  readonly #isTaken: (path: string) => boolean;
  readonly #isEntered: (path: string) => boolean;
  readonly #warn: (message: string) => void;

  constructor(root: string, options: PackOptions & Bounds, warn: (message: string) => void) {
    this.root = resolve(root);
    const { loose = [], exclude = [], followLinks, isSecret } = options;
    this.loose =
      loose.length > 0 ? new AssetFolder(root, { include: loose, exclude, followLinks, isSecret }, warn) : undefined;
    this.#options = { ...options, exclude: [...exclude, ...loose] };
    this.#isTaken = folderFilter(this.#options);
    this.#isEntered = folderFilter({ exclude });
    this.#warn = warn;
  }

  /** The path that a file has in the archive, unless it is no asset. The file need not exist. */
  pathOf(file: string): string | undefined {
    const path = normalizePath(relative(this.root, file));
    return path && contains(this.root, file) && this.#isTaken(path) ? path : undefined;
  }

  /** Where the asset of this path lies, if the disk has it now. The path may be any text, as from a request. */
  fileAt(path: string): string | undefined {
    const file = join(this.root, path);
    const isAsset = this.pathOf(file) === path.normalize() && existsSync(file) && statSync(file).isFile();
    return isAsset && !this.isOutOfBounds(file) ? file : undefined;
  }

  /** Whether a folder below the root may hold assets. */
  mayHoldAssets(folder: string): boolean {
    return this.#isEntered(normalizePath(relative(this.root, folder))) && !this.isOutOfBounds(folder);
  }

  /** Whether a file is a secret, or behind a link that may not be followed. */
  isOutOfBounds(file: string, realRoot = realPath(this.root)): boolean {
    if (this.#isSecret(file, realRoot)) return true;
    if (this.#options.followLinks) return false;
    const real = realPath(file);
    const isOut = real !== undefined && realRoot !== undefined && !contains(realRoot, real);
    if (isOut) {
      const path = JSON.stringify(relative(this.root, file));
      this.#warn(`Left out ${path}: it is a link out of the folder, and followLinks is not set`);
    }
    return isOut;
  }

  /** Lists the assets, and warns of those that cannot be taken or would clash. */
  async select({ skip, signal }: Pick<FolderOptions, "skip" | "signal"> = {}): Promise<Archive> {
    const { include, exclude } = this.#options;
    const realRoot = realPath(this.root);
    const archive = await openFolder(this.root, {
      include,
      exclude,
      signal,
      skip: (file) => skip?.(file) || this.isOutOfBounds(file, realRoot),
      onSkip: (path, reason) => this.#warn(`Skipped ${JSON.stringify(path)}: ${reason}`),
    });
    for (const names of findCaseClashes(pathsIn(archive))) {
      const quoted = names.map((name) => JSON.stringify(name));
      this.#warn(`${quoted.join(" and ")} differ only in case, which Windows and macOS ignore`);
    }
    return archive;
  }

  /** Like `select`, and also finds where each asset lies. */
  async scan(): Promise<Snapshot> {
    const seen = new Map<string, string>();
    const note = (file: string): boolean => {
      seen.set(normalizePath(file.slice(this.root.length)), file);
      return false;
    };
    const archive = await this.select({ skip: note });
    return { archive, files: new Map(pathsIn(archive).map((path) => [path, seen.get(path)!])) };
  }

  #isSecret(file: string, realRoot = this.root): boolean {
    const { isSecret } = this.#options;
    if (!isSecret) return false;
    const path = relative(this.root, file);
    const target = relative(realRoot, realPath(file) ?? realRoot).replace(/^(\.\.([\\/]|$))+/, "");
    if (!isSecret(path) && !isSecret(target)) return false;
    this.#warn(`Left out ${JSON.stringify(path)}: key files, and names that start with a dot, are not served`);
    return true;
  }
}

/** Every path in an archive, in order. */
export function pathsIn(archive: Archive): string[] {
  return Array.from(archive.list(), ({ path }) => path);
}

/** What cannot be resolved cannot be read either, and is reported by whoever tries. */
function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
