import { readFile, stat } from "node:fs/promises";
import { sep } from "node:path";
import type { Archive } from "@cartouche/archive";
import type { Changes } from "../../client/internal.ts";
import { type AssetFolder, type FileLookup, mayNameFiles } from "../../pipeline/index.ts";

/**
 * A save is several events, and Vite's watcher drops a file's events for 50 ms after one: look only after that.
 * The wait also puts an atlas and its sheet into one batch.
 */
const SETTLE_MS = 60;
/** A refresh takes time in a large folder, so the page gets to read the new file first. */
const REFRESH_DELAY_MS = 200;

export interface FolderEvents {
  /** Files were edited, added or removed. */
  onChanges(changes: Changes): void;
  /** Brings up to date what follows from the set of paths, or from files that name others. */
  refresh(): Promise<void>;
  onError(error: Error): void;
  /** Gives the files as a build would convert them, if those are to be shown. */
  convert?(originals: Archive): Promise<Archive>;
}

/** The assets as they are now. A change costs a look at the files that changed, however many others there are. */
export class LiveFolder {
  /** The assets, for following references. */
  readonly files: FileLookup = {
    has: (path) => this.#files.has(path),
    read: (path) => readFile(this.#files.get(path) ?? ""),
    paths: () => this.#files.keys(),
  };
  /** What `convert` gave last. */
  converted: Archive | undefined;
  readonly #folder: AssetFolder;
  readonly #events: FolderEvents;
  #files = new Map<string, string>();
  #touched = new Map<string, string>();
  #settleTimer: NodeJS.Timeout | undefined;
  #refreshTimer: NodeJS.Timeout | undefined;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(folder: AssetFolder, events: FolderEvents) {
    this.#folder = folder;
    this.#events = events;
  }

  /** Looks at the whole folder, so that reloading the page makes up for whatever the watcher missed. */
  list(): Promise<Changes> {
    return this.inTurn(async () => {
      const { archive, files } = await this.#folder.scan();
      this.#files = files;
      await this.#events.refresh();
      this.converted = await this.#events.convert?.(archive);
      return Array.from((this.converted ?? archive).list(), ({ path, size }) => [path, size] as const);
    });
  }

  /** Where an asset lies. A request's path is only ever a key here, and never reaches the file system. */
  async fileOf(path: string): Promise<string | undefined> {
    const file = this.#files.get(path);
    return file !== undefined && (await this.#folder.mayServe(path, file)) ? file : undefined;
  }

  /** Takes the watcher's word that something happened to a file, in the folder or not. */
  touch(file: string): void {
    const path = this.#folder.pathOf(file);
    if (!path) return;
    this.#touched.set(path, file);
    clearTimeout(this.#settleTimer);
    this.#settleTimer = this.#later(SETTLE_MS, () => this.#settle());
  }

  /** Takes the watcher's word that a folder went, with all that it held. */
  touchBelow(folder: string): void {
    for (const file of this.#files.values()) if (file.startsWith(folder + sep)) this.touch(file);
  }

  refreshSoon(): void {
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = this.#later(REFRESH_DELAY_MS, () => this.#events.refresh());
  }

  /** Runs one task at a time. A scan that ran beside a change could put back what the change had removed. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    clearTimeout(this.#settleTimer);
    await this.#lastTask;
    clearTimeout(this.#refreshTimer);
  }

  async #settle(): Promise<void> {
    const touched = this.#touched;
    this.#touched = new Map();
    const changes: Changes[number][] = [];
    let isStale = false;
    for (const [path, file] of touched) {
      const info = await stat(file).catch(() => undefined);
      const size = info?.isFile() && !this.#folder.isLeftOut(file) ? info.size : null;
      if (size === null && !this.#files.has(path)) continue;
      isStale ||= this.#files.has(path) !== (size !== null) || mayNameFiles(path);
      if (size === null) this.#files.delete(path);
      else this.#files.set(path, file);
      changes.push([path, size]);
    }
    if (changes.length > 0) this.#events.onChanges(await this.#asShown(changes));
    if (isStale) this.refreshSoon();
  }

  async #asShown(changes: Changes): Promise<Changes> {
    if (!this.#events.convert) return changes;
    const converted = await this.#events.convert((await this.#folder.scan()).archive);
    this.converted = converted;
    return changes.map(([path]) => [path, converted.stat(path)?.size ?? null]);
  }

  #later(delayMs: number, task: () => Promise<void>): NodeJS.Timeout {
    return setTimeout(() => this.inTurn(task).catch(this.#events.onError), delayMs);
  }
}
