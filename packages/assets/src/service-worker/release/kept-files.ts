import { crc32 } from "@cartouche/archive/internal";
import { changedError } from "../replies.ts";
import { workerCache } from "../saved-state.ts";
import { fetchRelease, fileOf, isHtml, type Release, releaseIdIn, type SiteFile, urlOf } from "./release.ts";

const STALL_TIMEOUT_MS = 30_000;

/**
 * What is kept of a file.
 * - `exact`: the bytes that were built. Releases that have the same file share them.
 * - `altered`: the host's own version, from one that minifies or runs it.
 * - `absent`: a note that the host hides the file, or that the browser blocks it.
 */
export type Copy = "exact" | "altered" | "absent";

const COPIES: readonly Copy[] = ["exact", "altered", "absent"];

/** Thrown for a file that the host does not show, or that the browser would not ask for. */
class Unavailable extends Error {}

/** Keeps the files of releases, and only once it is sure which release the host's reply belongs to. */
export class KeptFiles {
  readonly #releases: () => Promise<readonly Release[]>;
  /** By key. */
  readonly #fetching = new Map<string, Promise<void>>();

  constructor(releases: () => Promise<readonly Release[]>) {
    this.#releases = releases;
  }

  async get(release: Release, file: SiteFile, copy: Copy): Promise<Response | undefined> {
    const cache = await workerCache().catch(() => undefined);
    return cache?.match(keyOf(release, file, copy)).catch(() => undefined);
  }

  /**
   * The host's own version of a file. A deploy that was under way may have passed off the next release's file as that,
   * which shows once that release is known. Such a copy is removed.
   */
  async getAltered(release: Release, file: SiteFile): Promise<Response | undefined> {
    const kept = await this.get(release, file, "altered");
    if (!kept) return undefined;
    const blob = await kept.blob();
    const alike = (await this.#releases())
      .map((other) => fileOf(other, file.path))
      .filter((other) => other?.size === blob.size);
    const crc = alike.length > 0 && crc32(new Uint8Array(await blob.arrayBuffer()));
    if (!alike.some((other) => other!.crc === crc)) return new Response(blob, kept);
    await (await workerCache()).delete(keyOf(release, file, "altered"));
    return undefined;
  }

  /** Keeps what the browser has just fetched, if that is the file as it was built: an altered copy may have been stale. */
  recheck(release: Release, file: SiteFile): void {
    this.#fetch(release, file, { cache: "force-cache", priority: "low" }).catch(() => {});
  }

  /** The files of a release that have none of these copies. */
  async lacking(release: Release, copies = COPIES): Promise<SiteFile[]> {
    const keys = new Set(await storedKeys());
    return release.files.filter((file) => !copies.some((copy) => keys.has(keyOf(release, file, copy))));
  }

  /** Keeps a page that names this release. */
  async putPage(release: Release, file: SiteFile, response: Response): Promise<void> {
    await put(keyOf(release, file, "exact"), response.body, response);
  }

  /** Fetches a file unless it is kept. It rejects with `changed` if the host has gone on to another release. */
  keep(release: Release, file: SiteFile, priority: RequestPriority = "auto"): Promise<void> {
    const key = keyOf(release, file, "exact");
    const fetching =
      this.#fetching.get(key) ?? this.#keep(release, file, priority).finally(() => this.#fetching.delete(key));
    this.#fetching.set(key, fetching);
    return fetching;
  }

  /** Removes the files that no release has any more. */
  async prune(): Promise<void> {
    // Listed first, so that the files of a release which is added meanwhile are not among them.
    const stored = await storedKeys();
    const keysOf = (release: Release): string[] =>
      release.files.flatMap((file) => COPIES.map((copy) => keyOf(release, file, copy)));
    const wanted = new Set((await this.#releases()).flatMap(keysOf));
    const unwanted = stored.filter((key) => !wanted.has(key) && !key.includes("?state="));
    await Promise.all(unwanted.map(async (key) => (await workerCache()).delete(key)));
  }

  async #keep(release: Release, file: SiteFile, priority: RequestPriority): Promise<void> {
    if (await this.get(release, file, "exact")) return;
    try {
      // The browser's cache has what the page has just loaded. If that is of another release, the check tells.
      await this.#fetch(release, file, { cache: "force-cache", priority }).catch(() =>
        this.#fetch(release, file, { cache: "reload", priority }),
      );
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      await checkCurrent(release);
      if (!(await this.#isDispensable(release, file))) throw error;
      await put(keyOf(release, file, "absent"), null);
    }
  }

  async #fetch(release: Release, file: SiteFile, init: RequestInit): Promise<void> {
    const stall = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restartTimer = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(new Error(`${file.path} stalled`)), STALL_TIMEOUT_MS);
    };
    try {
      restartTimer();
      const response = await fetch(urlOf(file), { ...init, signal: stall.signal }).catch((cause) => {
        throw stall.signal.reason ?? new Unavailable(`Cannot fetch ${file.path}: ${cause}`, { cause });
      });
      const answer = `Cannot fetch ${file.path}: the host answered ${response.status}`;
      if (!response.ok) throw /^40[345]/.test(`${response.status}`) ? new Unavailable(answer) : new Error(answer);
      let crc = 0;
      const transform: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, output) => {
        restartTimer();
        crc = crc32(chunk, crc);
        output.enqueue(chunk);
      };
      // A browser keeps a large blob on the disk.
      const blob = await new Response(response.body?.pipeThrough(new TransformStream({ transform }))).blob();
      const isExact =
        (crc === file.crc && blob.size === file.size) ||
        (file.role === "page" && releaseIdIn(await blob.text()) === release.id);
      if (!isExact) {
        if (init.cache !== "reload") throw changedError();
        if (isHtml(response) && !/\.(html?|php)$/i.test(file.path))
          throw new Unavailable(`The host lacks ${file.path}`);
        const isOfAnother = (await this.#releases()).some((other) => fileOf(other, file.path)?.crc === crc);
        if (isOfAnother || file.role === "page") throw changedError();
        await checkCurrent(release);
      }
      await put(keyOf(release, file, isExact ? "exact" : "altered"), blob, response);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether a file that fails, while the host answers, is blocked or hidden rather than lost to a broken update. */
  async #isDispensable(release: Release, { path, role }: SiteFile): Promise<boolean> {
    if (role === "page" || role === "code") return false;
    for (const other of await this.#releases()) {
      if (other.id === release.id) continue;
      const file = fileOf(other, path);
      if (file ? await this.get(other, file, "exact") : role === "script") return false;
    }
    return true;
  }
}

/** Throws `changed` unless the host still has this release. */
export async function checkCurrent({ id }: Release): Promise<void> {
  if ((await fetchRelease(id))?.id !== id) throw changedError();
}

function keyOf({ id }: Release, file: SiteFile, copy: Copy): string {
  const isShared = copy === "exact" && file.role !== "page";
  return `${urlOf(file)}?${copy}=${isShared ? `${file.size}-${file.crc}` : id}`;
}

async function storedKeys(): Promise<string[]> {
  const requests = await workerCache()
    .then((cache) => cache.keys())
    .catch(() => []);
  return requests.map(({ url }) => url);
}

/** The reply is made anew: a browser refuses one that was redirected as a page, and some hosts redirect index.html. */
async function put(key: string, body: BodyInit | null, from?: Response): Promise<void> {
  const headers = new Headers(from?.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  await (await workerCache()).put(key, new Response(body, { headers }));
}
