import { type AbortOptions, ArchiveError, type ArchiveFormat, type ByteSource } from "@cartouche/archive";
import type { ByteStore } from "../stores/byte-store.ts";
import { CHUNK_BYTES } from "./cluster-writer.ts";
import type { Gff } from "./gff.ts";
import { GffFileSystem } from "./gff-file-system.ts";
import { encodeJournal } from "./journal.ts";
import { CLUSTER_BYTES, type GffLimits, type Layout, layoutFor } from "./layout.ts";
import { loadTables } from "./load-tables.ts";
import { mergeReads } from "./merge-reads.ts";
import { encodeEmptyTables, hasMagic } from "./records.ts";
import { checkFileCount } from "./transaction.ts";
import { cutAt, eraseJournal, writeJournal, writePatches } from "./writer.ts";

/** How to open a GFF file system. */
export interface OpenGffOptions extends AbortOptions {
  /** Makes a file system with these limits if the store is empty. `{}` takes the defaults. */
  create?: GffLimits;
  /** Refuses changes and leaves the store untouched. It is implied by a store or a source that cannot be written. */
  readOnly?: boolean;
}

/**
 * Opens the GFF file system in a store, and finishes any commit that a crash cut short.
 * The store is closed with the file system, or at once if opening fails.
 *
 * @example
 * ```ts
 * import { memoryStore, openGff } from "@cartouche/vfs";
 *
 * const saves = await openGff(memoryStore(), { create: { maxFileCount: 64 } });
 * await saves.write("slot1.json", JSON.stringify({ level: 3 }));
 * await saves.close();
 * ```
 */
export function openGff(store: ByteStore | ByteSource, options: OpenGffOptions = {}): Promise<Gff> {
  return closingOnFailure(store, async () => {
    options.signal?.throwIfAborted();
    if (options.readOnly || !isWritable(store)) return openForReading(store, options);
    const layout = options.create && layoutFor(options.create);
    if (layout && (await isBlank(store, layout))) await format(store, layout);
    return openForWriting(store, options);
  });
}

/**
 * Makes an empty GFF file system. Rejects with `exists` unless the store is empty.
 * The store is closed with the file system, or at once if creating fails.
 */
export function createGff(store: ByteStore, options: GffLimits & AbortOptions = {}): Promise<Gff> {
  return closingOnFailure(store, async () => {
    options.signal?.throwIfAborted();
    const layout = layoutFor(options);
    const label = store.name === undefined ? "the store" : JSON.stringify(store.name);
    if (store.readOnly) throw new ArchiveError("read-only", `Cannot create a file system: ${label} is read-only`);
    if (!(await isBlank(store, layout)))
      throw new ArchiveError("exists", `Cannot create a file system: ${label} is not empty`);
    await format(store, layout);
    return openForWriting(store, {});
  });
}

/** Lets `openArchive` read a GFF file from any source. It never writes. */
export const gffFormat: ArchiveFormat = { name: "gff", recognizes: hasMagic, open: openForReading };

async function closingOnFailure(source: ByteSource, open: () => Promise<Gff>): Promise<Gff> {
  if (typeof source?.read !== "function") throw new TypeError(`GFF needs an open ByteStore, but got ${source}`);
  try {
    return await open();
  } catch (error) {
    // Otherwise `openGff(await fileStore(path))` would leave a lock that nobody can release.
    await source.close().catch(() => {});
    throw error;
  }
}

function isWritable(source: ByteSource | ByteStore): source is ByteStore {
  return "write" in source && !source.readOnly;
}

async function openForReading(source: ByteSource, options: AbortOptions = {}): Promise<Gff> {
  const { tables } = await loadTables(source, options);
  return new GffFileSystem(source.stream ? mergeReads(source) : source, tables);
}

async function openForWriting(store: ByteStore, options: AbortOptions): Promise<Gff> {
  const { tables, journal, size } = await loadTables(store, options);
  // A process that was killed may have left writes that can be read but are not on the disk. Build on none of those.
  await store.flush();
  if (journal) await writePatches(store, journal.patches);
  if (journal?.isInner) await eraseJournal(store, journal);
  if (size > tables.allocator.end) await cutAt(store, tables.allocator.end);
  return new GffFileSystem(store, tables, store);
}

/** Creating is a commit too: only its journal is written here, and opening applies it. */
async function format(store: ByteStore, layout: Layout): Promise<void> {
  if ((await store.size()) > 0) await cutAt(store, 0);
  await writeJournal(store, { offset: layout.dataOffset, patches: [{ offset: 0, bytes: encodeEmptyTables(layout) }] });
}

/** Whether a store is empty, or holds only what an interrupted `format` leaves: zeros, then some of a first journal. */
async function isBlank(store: ByteStore, layout: Layout): Promise<boolean> {
  const size = await store.size();
  const tail = size % CLUSTER_BYTES;
  const firstJournal = encodeJournal({ offset: 0, patches: [{ offset: 0, bytes: encodeEmptyTables(layout) }] });
  if (size < CLUSTER_BYTES || tail > firstJournal.length) return size === 0;
  if (tail === 0 && size !== layout.dataOffset) return false;
  for (let at = 0, length = CLUSTER_BYTES; at < size - tail; at += length, length = CHUNK_BYTES) {
    if ((await store.read(at, Math.min(length, size - tail - at))).some(Boolean)) return false;
  }
  return true;
}

/**
 * Copies the files, as they are at the moment of the call, into an empty store without holes, and opens the copy.
 * It keeps the source's limits unless given others. The source stays open and unchanged.
 * If the copy fails, the store is emptied again and closed.
 */
export async function compactGff(source: Gff, store: ByteStore, options: GffLimits & AbortOptions = {}): Promise<Gff> {
  const { signal, maxFileCount = source.maxFileCount } = options;
  const {
    maxBlockCount = maxFileCount > source.maxFileCount
      ? Math.max(source.maxBlockCount, 4 * maxFileCount)
      : source.maxBlockCount,
  } = options;
  const files = Array.from(source.list(), ({ path }) => [path, source.stream(path)] as const);
  try {
    return await closingOnFailure(store, async () => {
      checkFileCount(files.length, layoutFor({ maxFileCount, maxBlockCount }).maxFileCount);
      const copy = await createGff(store, { maxFileCount, maxBlockCount, signal });
      await copy.commit(files, { signal }).catch(async (error) => {
        // An empty file system left here could be taken for the copy.
        await store.truncate(0).catch(() => {});
        throw error;
      });
      return copy;
    });
  } catch (error) {
    await Promise.allSettled(files.map(([, stream]) => stream.cancel()));
    throw error;
  }
}
