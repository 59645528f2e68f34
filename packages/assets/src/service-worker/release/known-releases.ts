import type { Cart } from "@cartouche/archive";
import type { PinnedPacks } from "@cartouche/archive/internal";
import type { OpenPages } from "../open-pages.ts";
import { SavedState } from "../saved-state.ts";
import { worker } from "../worker-scope.ts";
import { KeptFiles } from "./kept-files.ts";
import { NEWS } from "./messages.ts";
import { fetchRelease, type Pack, type Release } from "./release.ts";

/** The worker's way to packs. It is passed in, so that only the worker of a signed game has the code for keys. */
export interface PackAccess {
  canOpen(pack: Pack): boolean;
  open(pack: Pack): Promise<Cart>;
  cacheOf(name: string): PinnedPacks;
}

/** The releases that the worker keeps: the host's latest, the one that plays offline, and those of open pages. */
export class KnownReleases {
  readonly files = new KeptFiles(() => this.all());
  readonly #state = SavedState.lazy<Release[]>("releases", []);
  readonly #pages: OpenPages;
  readonly #access: PackAccess;
  /** By the pack's URL. */
  readonly #carts = new Map<string, Promise<Cart>>();
  /** By name. */
  readonly #caches = new Map<string, PinnedPacks>();
  #tidying: Promise<void> = Promise.resolve();

  constructor(pages: OpenPages, access: PackAccess) {
    this.#pages = pages;
    this.#access = access;
  }

  /** The last that the host was seen to have comes first. */
  all(): Promise<readonly Release[]> {
    return this.#state().value;
  }

  async get(id: string | undefined): Promise<Release | undefined> {
    return (await this.all()).find((release) => release.id === id);
  }

  /** Asks the host for its release, and notes it as the latest. It rejects if the host cannot be reached. */
  async fetchLatest(knownId?: string): Promise<Release | undefined> {
    const latest = await fetchRelease(knownId);
    const releases = await this.#state().value;
    if (!latest || releases[0]?.id === latest.id) return latest;
    releases.splice(0, Infinity, latest, ...releases.filter(({ id }) => id !== latest.id));
    await Promise.all([this.#state().save(), this.#pin()]);
    for (const client of await worker.clients.matchAll()) client.postMessage(NEWS);
    return latest;
  }

  /** The release that a page names. It rejects if only the host could tell, and cannot be reached. */
  async find(id: string): Promise<Release | undefined> {
    const [latest] = await this.all();
    if (latest?.id === id) return latest;
    const known = await this.get(id);
    // One that is known may be the host's latest again.
    await this.fetchLatest(id).catch((error) => known ?? Promise.reject(error));
    return this.get(id);
  }

  /** Adds a release of which only the pack is known, for a page that is older than the host's. */
  async addPack(pack: Pack): Promise<Release> {
    const release = { id: pack.url, pack, files: [] };
    if (!(await this.get(release.id))) (await this.#state().value).push(release);
    return release;
  }

  openPack({ pack }: Release): Promise<Cart> {
    if (!this.#carts.has(pack.url)) {
      const opening = this.#access.open(pack);
      this.#carts.set(pack.url, opening);
      opening.catch(() => this.#carts.delete(pack.url));
    }
    return this.#carts.get(pack.url)!;
  }

  /** Whether all of a release's files and all of its pack are kept. */
  async isComplete(release: Release): Promise<boolean> {
    const { cacheName, url } = release.pack;
    return (await this.files.lacking(release)).length === 0 && this.#cacheOf(cacheName).isComplete(url);
  }

  /** The release to start without a network. One that plays gives way only to a later one that plays as much. */
  async chooseOffline(): Promise<Release | undefined> {
    const all = await this.all();
    const withFiles = all.filter(({ files }) => files.length > 0);
    const lacking = await Promise.all(withFiles.map((release) => this.files.lacking(release)));
    const releases = [
      withFiles.filter((_, i) => lacking[i]!.length === 0),
      withFiles.filter((_, i) => lacking[i]!.every(({ role }) => role === "extra")),
      all.toReversed(),
    ].find(({ length }) => length > 0);
    for (const name of new Set(releases?.map(({ pack }) => pack.cacheName))) {
      const url = await this.#cacheOf(name).choose(releases!.map(({ pack }) => pack.url));
      if (url) return releases!.find(({ pack }) => pack.url === url);
    }
    return releases?.[0];
  }

  /** Removes the releases that are no longer needed, with their files and packs. */
  tidy(): Promise<void> {
    this.#tidying = this.#tidying.then(() => this.#tidy()).catch(reportError);
    return this.#tidying;
  }

  async #tidy(): Promise<void> {
    const releases = await this.#state().value;
    const [, ...older] = releases;
    const offline = older.length > 0 ? await this.chooseOffline() : undefined;
    const inUse = await this.#pages.releasesInUse();
    const isNeeded = (release: Release, i: number): boolean =>
      i === 0 || !older.includes(release) || release.id === offline?.id || inUse.has(release.id);
    releases.splice(0, Infinity, ...releases.filter(isNeeded));
    for (const [url, opening] of this.#carts) {
      if (releases.some(({ pack }) => pack.url === url)) continue;
      this.#carts.delete(url);
      opening.then((cart) => cart.close()).catch(() => {});
    }
    await this.#state().save();
    await Promise.all([this.files.prune(), this.#pin()]);
  }

  /** Left to itself, a cache would drop a pack as soon as the next is complete, though that one's page may not be. */
  async #pin(): Promise<void> {
    const packs = (await this.all()).map(({ pack }) => pack);
    const urlsIn = (name: string): string[] => packs.flatMap(({ url, cacheName }) => (cacheName === name ? url : []));
    const names = new Set([...this.#caches.keys(), ...packs.map(({ cacheName }) => cacheName)]);
    await Promise.all(Array.from(names, (name) => this.#cacheOf(name).pin(urlsIn(name))));
  }

  #cacheOf(name: string): PinnedPacks {
    if (!this.#caches.has(name)) this.#caches.set(name, this.#access.cacheOf(name));
    return this.#caches.get(name)!;
  }
}
