import type { Progress } from "@cartouche/archive";
import { within } from "../waiting.ts";
import type { KnownReleases } from "./known-releases.ts";
import type { DownloadStatus } from "./messages.ts";
import type { Release, SiteFile } from "./release.ts";

/** Leaves some of an HTTP/1.1 host's six connections to the game. */
const FILES_AT_ONCE = 3;
const REPORT_MS = 200;

interface Job {
  readonly stop: AbortController;
  readonly ended: Promise<DownloadStatus>;
  progress?: Progress;
}

/**
 * Completes releases. A page asks for the status again and again, which keeps the worker running; and if the browser
 * stops it all the same, the next question starts the job anew, from what has been stored.
 */
export class Downloads {
  readonly #releases: KnownReleases;
  readonly #jobs = new Map<string, Job>();

  constructor(releases: KnownReleases) {
    this.#releases = releases;
  }

  /** Keeps every file that it can, the pages and their code first. Then it rejects if one failed. */
  async keepFiles(release: Release, onKept?: (file: SiteFile) => void): Promise<void> {
    const { files } = this.#releases;
    const rank = ({ role }: SiteFile): number => Number(role === "extra");
    // One that was absent is tried again, since a content blocker may have been turned off.
    const lacking = await files.lacking(release, ["exact", "altered"]);
    const queue = lacking.sort((a, b) => rank(a) - rank(b) || a.size - b.size).values();
    const errors: unknown[] = [];
    const work = async (): Promise<void> => {
      for (const file of queue) {
        await files.keep(release, file, "low").then(
          () => onKept?.(file),
          (error) => errors.push(error),
        );
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
    if (errors.length > 0 && (await files.lacking(release)).length > 0) throw errors[0];
  }

  /** Makes a release play offline. */
  download(release: Release): Promise<DownloadStatus> {
    return this.#status(`download ${release.id}`, (job) => this.#complete(release, job));
  }

  /** Makes the host's release, if it is another, as ready as this one is. */
  update(own: Release): Promise<DownloadStatus> {
    return this.#status(`update ${own.id}`, async (job) => {
      const releases = this.#releases;
      const latest = await releases.fetchLatest(own.id).catch(async () => (await releases.all())[0]);
      if (!latest || latest.id === own.id) return undefined;
      if (await releases.isComplete(own)) await this.#complete(latest, job);
      else await this.keepFiles(latest);
      return latest;
    });
  }

  stop(release: Release): void {
    this.#jobs.get(`download ${release.id}`)?.stop.abort();
  }

  async #status(key: string, work: (job: Job) => Promise<Release | undefined>): Promise<DownloadStatus> {
    const run = async (): Promise<DownloadStatus> => {
      try {
        return { done: { id: (await work(job))?.id } };
      } catch (error) {
        const { code, message } = Object(error);
        // Another page that wants the job starts it again.
        return job.stop.signal.aborted ? {} : { error: { code: typeof code === "string" ? code : "network", message } };
      } finally {
        this.#jobs.delete(key);
      }
    };
    const job: Job = this.#jobs.get(key) ?? { stop: new AbortController(), ended: Promise.resolve().then(run) };
    this.#jobs.set(key, job);
    return { ...(await within(REPORT_MS, job.ended)), progress: job.progress };
  }

  async #complete(release: Release, job: Job): Promise<Release> {
    const releases = this.#releases;
    if (await releases.isComplete(release)) return release;
    const cart = await releases.openPack(release);
    // This lists the storage anew, to which pages add too.
    await cart.prefetch([]);
    const lacking = new Set(await releases.files.lacking(release));
    const totalBytes = [...lacking].reduce((bytes, { size }) => bytes + size, cart.missingBytes());
    let [fileBytes, packBytes] = [0, 0];
    const report = (): void => {
      job.progress = { loadedBytes: Math.min(fileBytes + packBytes, totalBytes), totalBytes };
    };
    const onKept = (file: SiteFile): void => {
      if (lacking.has(file)) fileBytes += file.size;
      report();
    };
    const onProgress = ({ loadedBytes }: Progress): void => {
      packBytes = loadedBytes;
      report();
    };
    report();
    const prefetching = cart.prefetch(undefined, { signal: job.stop.signal, onProgress, priority: -1 });
    await Promise.all([this.keepFiles(release, onKept), prefetching]);
    if (!(await releases.isComplete(release)))
      throw Object.assign(new Error("storage is full or refused"), { code: "io" });
    job.progress = { loadedBytes: totalBytes, totalBytes };
    await releases.tidy();
    return release;
  }
}
