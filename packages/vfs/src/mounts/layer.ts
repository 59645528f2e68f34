import type { Archive, ArchiveError, Entry } from "@cartouche/archive";
import { folderPrefix } from "@cartouche/archive/internal";

/** Where an archive's files appear, and what they remove. */
export interface MountOptions {
  /** The folder under which the files appear. The top by default. */
  at?: string;
  /** The one folder of the archive to mount, without its own name. The whole archive by default. */
  root?: string;
  /**
   * Files and folders of earlier mounts to remove, or a test for them. These are whole paths, not relative to `at`.
   * A test must keep its answer for a path: to hide others, mount again.
   */
  hide?: Iterable<string> | ((path: string) => boolean);
}

/** A few look-ups are not worth an index. */
const FREE_MISSES = 8;
/** Listing this many costs about as much as one miss does. */
const ENTRIES_PER_MISS = 16;

/** One mount: it translates between the paths of the stack and those of its archive. */
export class Layer {
  readonly archive: Archive;
  readonly hides: ((path: string) => boolean) | undefined;
  readonly #at: string;
  readonly #root: string;
  readonly #index: PathIndex | undefined;

  constructor(archive: Archive, { at, root, hide }: MountOptions) {
    this.archive = archive;
    this.hides = typeof hide === "function" || hide === undefined ? hide : matcher(hide);
    this.#at = folderPrefix(at);
    this.#root = folderPrefix(root);
    this.#index = archive.watch ? undefined : new PathIndex(this.list(""));
  }

  /** The archive's entry for a path of the stack, spelled exactly so. */
  find(path: string): Entry | undefined {
    const inner = this.#index?.lacks(path) ? undefined : this.toInner(path);
    if (inner === undefined) return undefined;
    const entry = this.archive.stat(inner);
    if (entry?.path === inner) return entry;
    this.#index?.noteMiss();
    return undefined;
  }

  /** The archive's name for a path of the stack, unless the path lies outside this mount. */
  toInner(path: string): string | undefined {
    if (this.#at === "" && this.#root === "") return path;
    return path.startsWith(this.#at) ? this.#root + path.slice(this.#at.length) : undefined;
  }

  /** An entry of the archive, as the stack shows it. */
  toOuter(entry: Entry): Entry {
    if (this.#at === this.#root) return entry;
    return { path: this.#at + entry.path.slice(this.#root.length), size: entry.size };
  }

  /** The stack's paths for a scene's files. An archive with other scenes gives its error, which may hint at a name. */
  scene(name: string): string[] | ArchiveError | undefined {
    try {
      const paths = this.archive.scene?.(name).filter((path) => path.startsWith(this.#root));
      return paths?.map((path) => this.#at + path.slice(this.#root.length));
    } catch (error) {
      if ((error as Partial<ArchiveError>).code === "not-found") return error as ArchiveError;
      throw error;
    }
  }

  /** The files whose path in the stack starts with this folder prefix. */
  *list(prefix: string): Generator<Entry, void> {
    const folder = this.#at.startsWith(prefix) ? this.#root : this.toInner(prefix);
    if (folder === undefined) return;
    for (const entry of this.archive.list(folder)) {
      // An archive with nothing under this spelling answers for the normal one.
      if (!entry.path.startsWith(folder)) return;
      yield this.toOuter(entry);
    }
  }
}

/** Tests for these paths and for all that lies below them. */
function matcher(paths: Iterable<string>): (path: string) => boolean {
  // A lone string is iterable too, but nobody means its letters.
  const prefixes = new Set(Array.from(typeof paths === "string" ? [paths] : paths, (path) => folderPrefix(path)));
  return (path) => {
    const whole = folderPrefix(path);
    for (let slash = whole.indexOf("/"); slash >= 0; slash = whole.indexOf("/", slash + 1)) {
      if (prefixes.has(whole.slice(0, slash + 1))) return true;
    }
    return prefixes.has("");
  };
}

/**
 * Learns the paths of an archive that never changes, a few for each look-up that misses. Most look-ups pass most mods,
 * and a set answers them many times faster; yet no single call pays for a walk, and a large archive is rarely walked.
 */
class PathIndex {
  readonly #paths = new Set<string>();
  #unlisted: Iterator<Entry> | undefined;
  #isComplete = false;
  #misses = 0;

  /** The iterator must do nothing until it is advanced. */
  constructor(entries: Iterator<Entry>) {
    this.#unlisted = entries;
  }

  /** True only if the archive is known not to have the path. */
  lacks(path: string): boolean {
    return this.#isComplete && !this.#paths.has(path);
  }

  noteMiss(): void {
    if (++this.#misses <= FREE_MISSES) return;
    try {
      for (let i = 0; i < ENTRIES_PER_MISS && this.#unlisted; i++) {
        const { done, value } = this.#unlisted.next();
        if (done) [this.#unlisted, this.#isComplete] = [undefined, true];
        else this.#paths.add(value.path);
      }
    } catch {
      // Damage elsewhere in the archive is for the look-up that meets it to report.
      this.#unlisted = undefined;
    }
  }
}
