import type { Archive, Bytes, ReadOptions } from "@cartouche/archive";
import { AssetError } from "../asset-error.ts";
import { readError } from "../load-errors.ts";
import { type ConnectOptions, PackUrls } from "./pack-urls.ts";

/** An archive that is open, or the promise of one, such as `openCart` returns. */
export type ArchiveOrPromise = Archive | PromiseLike<Archive>;

/** All that a connection can be given. The adapters' own options are a part of it. */
export interface ConnectionOptions extends ConnectOptions {
  /** Gets the failures that no caller can be told of in full. By default they go to `reportError`. */
  onError?(error: AssetError): void;
  /** Whether the archive may turn out to have a path. While it opens, other requests do not wait. */
  mayHold?(path: string): boolean;
  /** Whether the host is asked for a file that cannot be read, or that the page's policy keeps from an element. */
  fallsBack?: boolean;
}

/** An archive as an engine sees it: by URL. */
export class Connection {
  readonly urls: PackUrls;
  readonly options: ConnectionOptions;
  /** Undefined while it is opening, and for good if it could not be opened. */
  archive: Archive | undefined;
  /** Defined while the archive is opening. It never rejects. */
  opening: Promise<void> | undefined;

  constructor(archive: ArchiveOrPromise, options: ConnectionOptions) {
    this.urls = new PackUrls(options.baseUrl);
    this.options = options;
    if (typeof Object(archive).then !== "function") this.archive = checked(archive);
    else this.opening = this.#open(archive);
  }

  /** The archive's file for a URL, if it is open and has one. */
  find(url: string): string | undefined {
    return this.archive && this.urls.find(url, this.archive);
  }

  /** Whether the archive has a file for a URL, or is still opening and may have one. */
  claims(url: string): boolean {
    return this.opening ? this.urls.mayMean(url, this.options.mayHold) : this.find(url) !== undefined;
  }

  /** As `find`, but a URL that the archive may have waits for it to open. */
  async lookUp(url: string): Promise<string | undefined> {
    if (this.opening && this.claims(url)) await this.opening;
    return this.find(url);
  }

  /** Reads a path that was found. Fails with an `AssetError`, unless it is aborted. */
  async read(path: string, options?: ReadOptions): Promise<Bytes> {
    try {
      return await this.archive!.read(path, options);
    } catch (cause) {
      throw options?.signal?.aborted ? cause : readError(path, cause);
    }
  }

  /** As the archive's `watch`, from when it is open. */
  watch(listener: (affects: (path: string) => boolean) => void): () => void {
    let isStopped = false;
    let unwatch = this.archive?.watch?.(listener);
    this.opening?.then(() => {
      if (!isStopped) unwatch = this.archive?.watch?.(listener);
    });
    return () => {
      isStopped = true;
      unwatch?.();
    };
  }

  /** Tells `onError`, apart from the caller, whom a handler that throws must not harm. */
  report(error: AssetError): void {
    queueMicrotask(() => (this.options.onError ?? reportError)(error));
  }

  /** Throws the error of a read, unless the host is to be asked instead. */
  fail(error: AssetError): undefined {
    if (!this.options.fallsBack) throw error;
    this.report(error);
  }

  async #open(archive: ArchiveOrPromise): Promise<void> {
    try {
      this.archive = checked(await archive);
    } catch (cause) {
      this.report(new AssetError("unreadable", `The archive did not open, so the host is asked: ${cause}`, { cause }));
    }
    this.opening = undefined;
  }
}

function checked(archive: unknown): Archive {
  if (typeof Object(archive).stat !== "function") throw new TypeError("Expected an archive, or the promise of one");
  return archive as Archive;
}
