import { type FSWatcher, lstatSync, readdirSync, statSync, watch } from "node:fs";
import { basename, dirname, join, parse, sep } from "node:path";
import process from "node:process";
import { contains, realPath } from "../../pipeline/index.ts";

/** These systems watch a whole tree at once, and Windows cannot rename a folder that has a watched one inside it. */
const IS_RECURSIVE = process.platform === "darwin" || process.platform === "win32";

export interface TreeEvents {
  /** Something happened to a file, or it came with a new folder. */
  onFile(file: string): void;
  /** A folder was removed or replaced, and with it all that it held. */
  onFolderGone(folder: string): void;
  /** Whether to watch a folder, or a link to a file, below the target. */
  enters?(folder: string): boolean;
  onError(error: Error): void;
}

/**
 * Watches a folder with all that is in it, or one file, until the function that it returns is called.
 *
 * The system watches a folder and not its path, so it falls silent when a tool removes and remakes the folder, or
 * swaps it for another. Hence the folders above the target are watched too, and a new folder is watched afresh.
 * chokidar 4.0.3 does not do so: it fails 7 of the 9 such cases in dev-server.node.test.ts.
 */
export function watchTree(target: string, events: TreeEvents): () => void {
  const watched = new Map<string, FSWatcher | undefined>();
  /** The folders that links have led to in this walk. Links can loop, or reach one by exponentially many routes. */
  const linked = new Set<string>();
  /** What stops watching the file that each link leads to. */
  const fileLinks = new Map<string, () => void>();
  const noticed = new Set<string>();
  let visitTimer: NodeJS.Timeout | undefined;
  let isStarting = true;

  function enter(folder: string): void {
    const isAbove = !contains(target, folder);
    if (!isAbove && folder !== target && events.enters?.(folder) === false) return;
    watched.set(folder, undefined);
    try {
      if (!IS_RECURSIVE || isAbove || folder === target) {
        const options = { recursive: IS_RECURSIVE && !isAbove, persistent: false };
        const watcher = watch(folder, options, (type, name) => name && notice(join(folder, name), type));
        watched.set(folder, watcher.on("error", ignore));
      }
      for (const child of isAbove ? [] : readdirSync(folder, { withFileTypes: true })) {
        if (!isStarting || !child.isFile()) visit(join(folder, child.name));
      }
    } catch (error) {
      // A folder that has gone already is reported by its parent, and one above the target may be private.
      if (!isAbove && (error as NodeJS.ErrnoException).code !== "ENOENT") events.onError(error as Error);
    }
    if (isAbove) visit(nextStep(folder, target));
  }

  function visit(path: string): void {
    if (watched.has(path)) return;
    const real = realFolderOf(path);
    if (real === undefined) {
      if (!contains(target, path)) return;
      followFileLink(path);
      if (!isStarting) events.onFile(path);
      return;
    }
    const realParent = realFolderOf(dirname(path)) ?? real;
    if (!contains(path, target) && real !== join(realParent, basename(path))) {
      if (linked.has(real) || contains(real, realParent)) return;
      linked.add(real);
    }
    enter(path);
  }

  /** An edit shows only in the folder where the file itself lies. */
  function followFileLink(path: string): void {
    fileLinks.get(path)?.();
    fileLinks.delete(path);
    const file = isLink(path) && (path === target || events.enters?.(path) !== false) && realPath(path);
    const onChange = (): void => events.onFile(path);
    if (file)
      fileLinks.set(path, watchTree(file, { onFile: onChange, onFolderGone: onChange, onError: events.onError }));
  }

  function notice(path: string, type: string): void {
    if (!contains(target, path) && !contains(path, target)) return;
    if (watched.has(path)) {
      if (type !== "rename") return;
      leave(path);
      events.onFolderGone(contains(path, target) ? target : path);
    }
    // Deno closes a watcher a moment late, and would close a new one of the same path with it.
    noticed.add(path);
    clearTimeout(visitTimer);
    visitTimer = setTimeout(visitNoticed);
  }

  function visitNoticed(): void {
    linked.clear();
    for (const path of noticed) visit(path);
    noticed.clear();
  }

  function leave(folder: string): void {
    for (const [each, watcher] of watched) {
      if (!contains(folder, each)) continue;
      watcher?.close();
      watched.delete(each);
    }
    for (const [link, stop] of fileLinks) if (contains(folder, link) && fileLinks.delete(link)) stop();
  }

  const { root } = parse(target);
  enter(root);
  isStarting = false;
  return () => {
    clearTimeout(visitTimer);
    leave(root);
  };
}

/** The child of a folder that leads towards a path below it. */
function nextStep(folder: string, path: string): string {
  const end = path.indexOf(sep, folder.length + 1);
  return end < 0 ? path : path.slice(0, end);
}

/** Undefined for what is no folder. */
function realFolderOf(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realPath(path) : undefined;
  } catch {
    return undefined;
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Windows fails the watcher of a folder that is removed. */
function ignore(): void {}
