import { ArchiveError } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";
import type { ByteStore } from "../stores/byte-store.ts";
import { ClusterWriter } from "./cluster-writer.ts";
import { placeInnerJournal } from "./inner-journal.ts";
import { encodeJournal, type Journal, journalLength, type Patch } from "./journal.ts";
import type { Leases } from "./leases.ts";
import type { Region, Tables } from "./tables.ts";
import { Transaction } from "./transaction.ts";

export async function writeJournal(store: ByteStore, journal: Journal): Promise<void> {
  await store.write(journal.offset, encodeJournal(journal));
  await store.flush();
}

export async function writePatches(store: ByteStore, patches: readonly Patch[]): Promise<void> {
  for (const { offset, bytes } of patches) await store.write(offset, bytes);
  await store.flush();
}

export function eraseJournal(store: ByteStore, { offset, patches }: Journal): Promise<void> {
  return writePatches(store, [{ offset, bytes: new Uint8Array(journalLength(patches)) }]);
}

export async function cutAt(store: ByteStore, size: number): Promise<void> {
  await store.truncate(size);
  await store.flush();
}

/** Runs commits one after another, in the order that SPEC.md gives, and takes back any that fails. */
export class Writer {
  readonly #store: ByteStore;
  readonly #tables: Tables;
  readonly #leases: Leases;
  readonly #onCommit: (names: ReadonlyMap<string, unknown>) => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** What takes a failed commit out of the store, last step first. A crash after any of them leaves it old or new. */
  readonly #undo: (() => Promise<void>)[] = [];
  #isCutFlushed = true;

  constructor(
    store: ByteStore,
    tables: Tables,
    leases: Leases,
    onCommit: (names: ReadonlyMap<string, unknown>) => void,
  ) {
    this.#store = store;
    this.#tables = tables;
    this.#leases = leases;
    this.#onCommit = onCommit;
  }

  commit(prepare: (transaction: Transaction) => Promise<void>, signal: AbortSignal | undefined): Promise<void> {
    const turn = this.#queue;
    const result = unlessAborted(turn, signal).then(() => this.#run(prepare, signal));
    // A commit that is aborted while it waits must not let the next one start early.
    this.#queue = turn.then(() => result).catch(() => {});
    return result;
  }

  /** Waits for the commits under way, and leaves plain GFF on the disk. */
  async finish(): Promise<void> {
    await this.#queue;
    await this.#repair();
    if (!this.#isCutFlushed) await this.#store.flush();
  }

  async #run(prepare: (transaction: Transaction) => Promise<void>, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    await this.#repair();
    const [store, tables] = [this.#store, this.#tables];
    const oldEnd = tables.allocator.end;
    const rescueReads = this.#leases.guard(tables.files);
    const willWrite = (): void => {
      if (this.#undo.length === 0) this.#undo.push(() => cutAt(store, oldEnd));
    };
    const clusters = new ClusterWriter(store, oldEnd, (start, end) => {
      willWrite();
      return rescueReads(start, end);
    });
    const transaction = new Transaction(store, tables, clusters, signal);

    try {
      await prepare(transaction);
      if (transaction.changes.size === 0) return;
      await clusters.drain();
      const { end } = tables.allocator;
      // A journal is found from the store's end, so whatever was written past the last cluster has to go.
      if (clusters.reached > end) await store.truncate(end);
      // Flush the data first: a crash must never leave the tables pointing at nothing.
      if (clusters.reached > 0) await store.flush();
      signal?.throwIfAborted();

      willWrite();
      const [journal, region] = await this.#writeJournal();
      this.#undo.push(() => writePatches(store, tables.encode(region)));
      await writePatches(store, journal.patches);
      this.#undo.push(() => writeJournal(store, journal));
      // If the cut is lost, the journal is only applied once more.
      await (journal.isInner ? eraseJournal(store, journal) : store.truncate(end));
    } catch (error) {
      tables.rollBack();
      // The caller needs the first error. Steps that fail here are tried again before the next commit, and on closing.
      await this.#repair().catch(() => {});
      throw error;
    }
    this.#undo.length = 0;
    this.#isCutFlushed = false;
    tables.publish(transaction.changes);
    this.#onCommit(transaction.changes);
  }

  /** Appends the journal or, on a full disk, puts it into the tables: deleting a file must not need room. */
  async #writeJournal(): Promise<[Journal, Region]> {
    const [store, tables] = [this.#store, this.#tables];
    const { end, blocks } = tables.allocator;
    try {
      const region = tables.changedRegion();
      const journal = { offset: end, patches: tables.encode(region) };
      await writeJournal(store, journal);
      return [journal, region];
    } catch (error) {
      if (!(error instanceof ArchiveError && error.code === "full")) throw error;
      const region = tables.changedRegion(0);
      const journal = placeInnerJournal(tables.layout, blocks.length, tables.encode(region));
      if (!journal) throw error;
      await cutAt(store, end);
      // In a sparse file even this place may need room. Find that out while there is nothing to take back.
      await eraseJournal(store, journal);
      this.#undo.push(() => eraseJournal(store, journal));
      await writeJournal(store, journal);
      return [journal, region];
    }
  }

  async #repair(): Promise<void> {
    for (; this.#undo.length > 0; this.#undo.pop()) await this.#undo.at(-1)!();
  }
}
