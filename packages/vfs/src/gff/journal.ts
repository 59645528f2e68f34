import { ArchiveError, type Bytes } from "@cartouche/archive";
import { crc32 } from "@cartouche/archive/internal";
import { CLUSTER_BYTES, MAX_LENGTH } from "./layout.ts";
import { encodeInts, viewOf } from "./records.ts";

/** Bytes to put in the header or the tables. */
export interface Patch {
  readonly offset: number;
  readonly bytes: Bytes;
}

/** A commit that may not have reached the tables. */
export interface Journal {
  readonly offset: number;
  readonly patches: readonly Patch[];
  /** Whether it lies in an unused part of the tables, and not at the end of the store. */
  readonly isInner?: boolean;
}

const PATCH_HEAD_BYTES = 8;
/** Odd, while patches come in fours, so a store of whole clusters never has a journal. */
export const TRAILER_BYTES = 13;
const MAGIC = 0x4a464647; // "GFFJ"
export const INNER_MAGIC = 0x49464647; // "GFFI"
const VERSION = 1;

export function journalLength(patches: readonly Patch[]): number {
  return patches.reduce((sum, { bytes }) => sum + PATCH_HEAD_BYTES + bytes.length, TRAILER_BYTES);
}

export function encodeJournal({ offset, patches, isInner }: Journal): Bytes {
  const journal = new Uint8Array(journalLength(patches));
  const view = viewOf(journal);
  let at = 0;
  for (const patch of patches) {
    view.setUint32(at, patch.offset, true);
    view.setUint32(at + 4, patch.bytes.length, true);
    journal.set(patch.bytes, at + PATCH_HEAD_BYTES);
    at += PATCH_HEAD_BYTES + patch.bytes.length;
  }
  const place = isInner ? encodeInts(offset, INNER_MAGIC) : encodeInts(offset / CLUSTER_BYTES, MAGIC);
  journal.set([...place, VERSION], at);
  view.setUint32(journal.length - 4, crc32(journal.subarray(0, -4)), true);
  return journal;
}

/** Whether whole clusters hold a trailer's magic where a journal would have it, at a multiple of four. */
export function resemblesJournal(clusters: Bytes): boolean {
  return new Int32Array(clusters.buffer, clusters.byteOffset, clusters.length / 4).includes(MAGIC);
}

/** The journal that ends a store, if one was written whole. */
export async function readJournal(
  read: (offset: number, length: number) => Promise<Bytes>,
  size: number,
): Promise<Journal | undefined> {
  if (size % 4 !== TRAILER_BYTES % 4 || size < CLUSTER_BYTES + TRAILER_BYTES) return undefined;
  const trailer = viewOf(await read(size - TRAILER_BYTES, TRAILER_BYTES));
  // A journal states where it lies, so one inside a stored file is never taken for the store's own.
  const offset = trailer.getUint32(0, true) * CLUSTER_BYTES;
  const length = size - offset;
  if (trailer.getUint32(4, true) !== MAGIC || length < TRAILER_BYTES || length > MAX_LENGTH) return undefined;
  return decodeJournal(await read(offset, length), offset);
}

/** Undefined unless the journal is whole. */
export function decodeJournal(journal: Bytes, offset: number): Journal | undefined {
  const trailer = viewOf(journal.subarray(-TRAILER_BYTES));
  if (crc32(journal.subarray(0, -4)) !== trailer.getUint32(9, true)) return undefined;
  if (trailer.getUint8(8) !== VERSION) {
    throw new ArchiveError(
      "unsupported",
      `The GFF journal at byte ${offset} has version ${trailer.getUint8(8)}, not 1`,
    );
  }

  const patches: Patch[] = [];
  const view = viewOf(journal);
  const end = journal.length - TRAILER_BYTES;
  for (let at = 0; at < end; ) {
    const next = at + PATCH_HEAD_BYTES + view.getUint32(at + 4, true);
    if (next > end)
      throw new ArchiveError("damaged", `The patch at byte ${offset + at} runs past the GFF journal's end`);
    patches.push({ offset: view.getUint32(at, true), bytes: journal.subarray(at + PATCH_HEAD_BYTES, next) });
    at = next;
  }
  return { offset, patches };
}

/** Changes bytes that were read from `offset` into what they will be once the patches are applied. */
export function overlay(bytes: Bytes, offset: number, patches: readonly Patch[]): Bytes {
  for (const patch of patches) {
    const start = Math.max(offset, patch.offset);
    const end = Math.min(offset + bytes.length, patch.offset + patch.bytes.length);
    if (start < end) bytes.set(patch.bytes.subarray(start - patch.offset, end - patch.offset), start - offset);
  }
  return bytes;
}
