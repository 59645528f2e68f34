import type { Archive, Cart } from "@cartouche/archive";

/** Stands for the release of an archive that has no id, such as a ZIP file. Every page gets the latest of those. */
const UNKNOWN = "?";

/** Opens a worker's archive when it is needed, and again when its host may have a newer one. */
export class ArchiveOpener {
  readonly #open: () => Promise<Archive>;
  /** By release. An older one stays for the pages that have it. */
  readonly #archives = new Map<string, Archive>();
  /** How many replies are reading from each archive. One that has been given up is closed after its last. */
  readonly #useCounts = new Map<Archive, number>();
  #latest: string | undefined;
  #opening: Promise<void> | undefined;

  constructor(open: () => Promise<Archive>) {
    this.#open = open;
  }

  get isOpen(): boolean {
    return this.#latest !== undefined;
  }

  /** The release of the last archive that opened, if any does. */
  async latest(): Promise<string | undefined> {
    await (this.isOpen ? this.#opening : this.refresh());
    return this.#latest;
  }

  archiveOf(release: string | undefined): Archive | undefined {
    return release === undefined ? undefined : this.#archives.get(release);
  }

  /** Keeps an archive open until the returned function is called. */
  retain(archive: Archive): () => void {
    this.#useCounts.set(archive, (this.#useCounts.get(archive) ?? 0) + 1);
    return () => {
      const count = this.#useCounts.get(archive)! - 1;
      if (count > 0) this.#useCounts.set(archive, count);
      else this.#useCounts.delete(archive);
      this.#closeIfUnused(archive);
    };
  }

  /** Opens the archive anew. If that fails, the one that is open stays the latest. */
  refresh(): Promise<void> {
    this.#opening ??= Promise.resolve()
      .then(this.#open)
      .then((fresh) => this.#adopt(fresh))
      .catch((error) => reportError(error))
      .finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  /** Gives up all but these releases and the latest. */
  keepOnly(releases: ReadonlySet<string>): void {
    for (const [release, archive] of this.#archives) {
      if (release === this.#latest || releases.has(release)) continue;
      this.#archives.delete(release);
      this.#closeIfUnused(archive);
    }
  }

  async close(): Promise<void> {
    await this.#opening;
    this.#latest = undefined;
    this.keepOnly(new Set());
  }

  #adopt(fresh: Archive): void {
    const { id = UNKNOWN } = fresh as Partial<Cart>;
    const old = this.#archives.get(id);
    // Of two openings of one release, the older has files in memory. One that opened offline may lack others for good.
    const isSame = old && id !== UNKNOWN && !(old as Cart).offline;
    if (!isSame) this.#archives.set(id, fresh);
    this.#latest = id;
    if (old) this.#closeIfUnused(isSame ? fresh : old);
  }

  #closeIfUnused(archive: Archive): void {
    if (this.#useCounts.has(archive) || [...this.#archives.values()].includes(archive)) return;
    archive.close().catch(() => {});
  }
}
