import type { Bytes, Entry } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import { isCompressed } from "../../cart/write/file-kinds.ts";
import { crc32 } from "../../codec/crc32.ts";
import { deflate } from "../../codec/inflate.ts";
import { deflateChunks } from "../../codec/pipe-through.ts";
import { gather, type InputFiles } from "../flat/input-files.ts";
import { DEFLATED, STORED } from "./entry-format.ts";

/** Up to this size a file is deflated at once, so it can be stored instead if that saves nothing. */
const AT_ONCE_BYTES = 1 << 20;
/** How many small files are being deflated at a time, on the runtime's own threads. */
const AHEAD_FILES = 8;
/** A file that packs to more is read twice: once for its header's figures, and once for its data. */
const MAX_HELD_BYTES = 16 << 20;
const PART_BYTES = 1 << 18;

type Chunks = AsyncIterable<Uint8Array>;

/**
 * An entry's data, with the figures that go before it. Readers that take a ZIP as a stream need them there: they refuse
 * a stored entry whose figures follow it, or look for its end in the data.
 */
export interface PackedEntry {
  readonly entry: Entry;
  readonly method: number;
  readonly crc: number;
  readonly storedSize: number;
  readonly chunks: Iterable<Uint8Array> | Chunks;
}

/** Packs these files in this order. Each one's chunks have to be consumed before the next is asked for. */
export async function* packEntries(input: InputFiles, entries: readonly Entry[]): AsyncGenerator<PackedEntry, void> {
  const ahead: Promise<PackedEntry>[] = [];
  for await (const [entry, chunks] of input.open(entries)) {
    if (entry.size > AT_ONCE_BYTES) {
      yield* ahead.splice(0);
      yield packLarge(entry, chunks, input);
    } else if (ahead.push(packSmall(entry, await gather(chunks))) > AHEAD_FILES) yield ahead.shift()!;
  }
  yield* ahead;
}

async function packSmall(entry: Entry, plain: Bytes): Promise<PackedEntry> {
  const deflated = isCompressed(entry.path) ? plain : await deflate(plain);
  const [method, data] = deflated.length < plain.length ? [DEFLATED, deflated] : [STORED, plain];
  return { entry, method, crc: crc32(plain), storedSize: data.length, chunks: [data] };
}

async function packLarge(entry: Entry, plain: Chunks, input: InputFiles): Promise<PackedEntry> {
  const method = isCompressed(entry.path) ? STORED : DEFLATED;
  const first = { crc: 0, storedSize: 0 };
  const held: Uint8Array[] = [];
  for await (const chunk of pack(plain, method, first)) {
    if (first.storedSize <= MAX_HELD_BYTES) held.push(chunk);
    else held.length = 0;
  }

  async function* packAgain(): Chunks {
    const second = { crc: 0, storedSize: 0 };
    for await (const [, chunks] of input.open([entry])) yield* pack(chunks, method, second);
    if (second.crc !== first.crc || second.storedSize !== first.storedSize) {
      throw new ArchiveError("changed", `${JSON.stringify(entry.path)} changed while it was read`);
    }
  }
  return { entry, method, ...first, chunks: held.length > 0 ? held : packAgain() };
}

/** Gives a file's stored bytes, and keeps `figures` up to date. */
async function* pack(plain: Chunks, method: number, figures: { crc: number; storedSize: number }): Chunks {
  async function* summed(): Chunks {
    for await (const part of inEqualParts(plain)) {
      figures.crc = crc32(part, figures.crc);
      yield part;
    }
  }
  for await (const chunk of method === STORED ? summed() : deflateChunks(summed(), "deflate-raw")) {
    figures.storedSize += chunk.length;
    yield chunk;
  }
}

/** Copies, cut in the same places however the bytes arrive: deflate's output may depend on where its input is cut. */
async function* inEqualParts(chunks: Chunks): Chunks {
  let [part, length] = [new Uint8Array(PART_BYTES), 0];
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const taken = chunk.subarray(start, start + PART_BYTES - length);
      part.set(taken, length);
      start += taken.length;
      length += taken.length;
      if (length < PART_BYTES) continue;
      yield part;
      [part, length] = [new Uint8Array(PART_BYTES), 0];
    }
  }
  yield part.subarray(0, length);
}
