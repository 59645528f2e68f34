import { existsSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Archive } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import {
  type FolderGlobs,
  type FolderOptions,
  findCaseClashes,
  folderFilter,
  openFolder,
} from "@cartouche/archive/node/internal";
import { contains, realPath } from "./file-paths.ts";
import type { PackOptions } from "./options.ts";
import { hiddenPartsOf, isKeyFile, secretIn } from "./secrets.ts";

/** A folder's assets at one moment. */
export interface Snapshot {
  /** Reads them from the disk. */
  readonly archive: Archive;
  /** Where each path lies on the disk, which may spell an accent another way. */
  readonly files: Map<string, string>;
}

/** Decides which files are assets. Every front asks it, in development and in a build, so they never disagree. */
export class AssetFolder {
  /** Absolute. */
  readonly root: string;
  /** The files that ship beside the pack, if there are globs for any. They are not assets. */
  readonly loose: AssetFolder | undefined;
  readonly #globs: FolderGlobs;
  readonly #options: PackOptions;
  readonly #isTaken: (path: string) => boolean;
  readonly #isEntered: (path: string) => boolean;
  readonly #warn: (message: string) => void;

  /** @param isLoose Makes it the `loose` of another. */
  constructor(root: string, options: PackOptions, warn: (message: string) => void, isLoose = false) {
    const { include = [], loose = [], exclude = [] } = options;
    this.root = resolve(root);
    this.loose = loose.length > 0 && !isLoose ? new AssetFolder(root, options, warn, true) : undefined;
    this.#globs = isLoose ? { include: loose, exclude } : { include, exclude: [...exclude, ...loose] };
    this.#options = options;
    this.#isTaken = folderFilter(this.#globs);
    this.#isEntered = folderFilter({ exclude });
    this.#warn = warn;
    for (const glob of exclude) checkExclusion(this.root, glob);
  }

  /** The path that a file has in the archive, if the globs take it. The file need not exist. */
  pathOf(file: string): string | undefined {
    const path = normalizePath(relative(this.root, file));
    return path && contains(this.root, file) && this.#isTaken(path) ? path : undefined;
  }

  /** Where the asset of this path lies, if the disk has it now. The path may be any text, as from a request. */
  fileAt(path: string): string | undefined {
    const file = join(this.root, path);
    const isAsset = this.pathOf(file) === path.normalize() && existsSync(file) && statSync(file).isFile();
    return isAsset && !this.isLeftOut(file) ? file : undefined;
  }

  /** Whether a folder below the root may hold assets. */
  mayHoldAssets(folder: string): boolean {
    return this.#isEntered(normalizePath(relative(this.root, folder))) && !this.isLeftOut(folder);
  }

  /** Whether a file or a folder is a secret, or behind a link that may not be followed. It warns of that. */
  isLeftOut(file: string, realRoot = realPath(this.root) ?? this.root): boolean {
    const route = relative(this.root, file);
    const path = normalizePath(route);
    const real = realPath(file) ?? join(realRoot, route);
    const isOutside = !contains(realRoot, real);
    const secrets = hiddenPartsOf(path);
    const isLink = real !== join(realRoot, route);
    const target = isLink ? normalizePath(isOutside ? basename(real) : relative(realRoot, real)) : "";
    if (isKeyFile(real) || hiddenPartsOf(target).length > 0) secrets.push(path);

    const reason =
      isOutside && !this.#options.followLinks
        ? "it is a link out of the folder. To take it, set followLinks or --follow-links"
        : secrets.some((secret) => !isNamed(secret, this.#options)) &&
          'it may be a secret. To publish it, give its path to include, beside "**" for the other files';
    if (!reason) return false;
    const isWanted = this.#isTaken(path) || statSync(real, { throwIfNoEntry: false })?.isDirectory();
    if (isWanted) this.#warn(`Left out ${JSON.stringify(path)}: ${reason}`);
    return true;
  }

  /** Whether a development server may give out an asset, by the rules of a build. */
  async mayServe(path: string, file: string): Promise<boolean> {
    if (this.isLeftOut(file)) return false;
    const kind = await secretIn(file);
    return !kind || (kind === "secret" && isNamed(path, this.#options));
  }

  /** Lists the assets, and warns of those that cannot be taken or would clash. */
  async scan({ skip, signal }: Pick<FolderOptions, "skip" | "signal"> = {}): Promise<Snapshot> {
    const realRoot = realPath(this.root);
    const seen = new Map<string, string>();
    const archive = await openFolder(this.root, {
      ...this.#globs,
      signal,
      skip: (file) => {
        seen.set(normalizePath(file.slice(this.root.length)), file);
        return skip?.(file) || this.isLeftOut(file, realRoot);
      },
      onSkip: (path, reason) => this.#warn(`Skipped ${JSON.stringify(path)}: ${reason}`),
    });
    const paths = pathsIn(archive);
    for (const names of findCaseClashes(paths)) {
      const quoted = names.map((name) => JSON.stringify(name));
      this.#warn(`${quoted.join(" and ")} differ only in case, which Windows and macOS ignore`);
    }
    return { archive, files: new Map(paths.map((path) => [path, seen.get(path)!])) };
  }
}

/** Whether a glob spells out this path, which is the only way to take a secret in. */
export function isNamed(path: string, { include = [], loose = [] }: Pick<PackOptions, "include" | "loose">): boolean {
  return [...include, ...loose].some((glob) => `${normalizePath(glob)}/`.startsWith(`${path}/`));
}

/** Every path in an archive, in order. */
export function pathsIn(archive: Archive): string[] {
  return Array.from(archive.list(), ({ path }) => path);
}

/** A shell completes `assets/drafts`, which leaves nothing of `assets` out: the drafts would ship unnoticed. */
function checkExclusion(root: string, glob: string): void {
  const path = normalizePath(glob).replace(/^(\.\.\/)+/, "");
  for (const { index } of path.matchAll(/\/(?=.)/g)) {
    const start = path.slice(0, index);
    if (!`/${normalizePath(root)}`.endsWith(`/${start}`) || existsSync(join(root, start))) continue;
    const [typed, meant] = [glob, `.${path.slice(index)}`].map((text) => JSON.stringify(text));
    throw new TypeError(
      `The exclude glob ${typed} leaves nothing out: globs start inside the folder, so write ${meant}`,
    );
  }
}
