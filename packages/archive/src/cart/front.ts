import type { AbortOptions } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { concat } from "../codec/concat.ts";
import { toHex } from "../codec/digest.ts";
import { DEFAULT_MAX_HELD_BYTES } from "../pieces/piece-loader.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { peek } from "../sources/bytes-source.ts";
import { remoteOf } from "../sources/remote.ts";
import { nameOf } from "../sources/to-source.ts";
import { decodeHeader, HEADER_BYTES, type Header } from "./header.ts";
import { decodeRoot, passesCrc, type Root, volumeSize } from "./root.ts";

/** Holds the whole index of a few thousand files, and fits in the first flights of a new connection. */
export const FIRST_REQUEST_BYTES = 32_768;

/** The start of a pack, which is all that opening needs. */
export interface Front {
  /** From the first byte to the end of the index, and often further. */
  readonly bytes: Uint8Array;
  readonly header: Header;
  readonly root: Root;
}

/** What decides whether the start is fetched along with the front. */
export interface FrontOptions extends AbortOptions {
  readAhead?: boolean;
  maxHeldBytes?: number;
}

/** A pack's first bytes, in one request: its header, unless it is cut short, and at most `length`. */
export function fetchHead(
  source: ByteSource,
  options: AbortOptions,
  length = FIRST_REQUEST_BYTES,
): Promise<Uint8Array> {
  return peek(source, 0, length, { signal: options.signal, minLength: HEADER_BYTES });
}

/**
 * Fetches what `head` lacks of the index and the scenes.
 * @param wantedBytes How far to read, if further than that.
 */
export async function fetchFront(
  source: ByteSource,
  head: Uint8Array,
  options: FrontOptions,
  wantedBytes = 0,
): Promise<Front> {
  const name = nameOf(source);
  const header = decodeHeader(head, name);
  const { readAhead = true, maxHeldBytes = DEFAULT_MAX_HELD_BYTES } = options;
  try {
    const hasRoot = head.length >= HEADER_BYTES + header.rootBytes;
    const lengthWithRoot = hasRoot ? 0 : Math.max(wantedBytes, HEADER_BYTES + header.indexBytes);
    const withRoot = await extend(source, head, lengthWithRoot, options);
    const root = decodeRoot(withRoot, header, name);
    const end = Math.max(wantedBytes, root.indexEnd);
    // If the front takes a second request, the start comes with it. Either way, no block's first bytes come twice.
    const startBytes = Math.min(root.startBytes, root.volumeStarts[1] ?? Infinity, maxHeldBytes);
    const takesStart = readAhead && startBytes > 0 && withRoot.length < end;
    remoteOf(source)?.preload(withRoot, takesStart ? root.dataOffset + startBytes : 0);
    const bytes = await extend(source, withRoot, end, options);
    checkLength(name, await source.size(options), volumeSize(root, 0));
    // A page is otherwise checked when it is first used, which is too late to fetch it again.
    const parts = source.local ? [] : [...root.entryPages, ...root.blockPages, ...root.sections.values()];
    if (parts.every((part) => part.offset + part.storedSize > end || passesCrc(bytes, part))) {
      return { bytes, header, root };
    }
    throw new ArchiveError("damaged", `The index of ${name} is damaged: its CRC-32 is wrong`);
  } catch (error) {
    if (mayHaveChanged(error)) await checkUnchanged(source, header);
    throw error;
  }
}

/**
 * Opens a pack a second time if its replies did not make one. Any of them may have been the odd one out: altered on
 * its way, from an edge that is behind, or from just before a release.
 */
export function withSecondTry<T>(source: ByteSource, open: () => Promise<T>): Promise<T> {
  return open().catch((error) => {
    if (source.local || !/changed|damaged|truncated|unknown-format|unsupported/.test(error?.code)) throw error;
    remoteOf(source)?.forget();
    return open();
  });
}

/** Whether a failure is what bytes of another version would cause. */
export function mayHaveChanged(error: unknown): boolean {
  return error instanceof ArchiveError && /damaged|truncated/.test(error.code);
}

/** The source's first `length` bytes or more, given some of them. */
export async function extend(
  source: ByteSource,
  head: Uint8Array,
  length: number,
  options: AbortOptions,
): Promise<Uint8Array> {
  if (head.length >= length) return head;
  const bytes = source.local
    ? await peek(source, 0, length, options)
    : concat([head, await source.read(head.length, length - head.length, options)]);
  if (bytes.length >= length) return bytes;
  throw new ArchiveError(
    "truncated",
    `${nameOf(source)} is cut short: it ends at byte ${bytes.length}, within its index`,
  );
}

/** Reads the id again: after a failed check, another one means a new pack rather than a damaged one. */
export async function checkUnchanged(source: ByteSource, { id }: Header): Promise<void> {
  remoteOf(source)?.forget();
  const head = await source.read(0, HEADER_BYTES);
  if (!toHex(head).includes(id)) throw new ArchiveError("changed", `${nameOf(source)} was replaced while it was open`);
}

export function checkLength(name: string, size: number | undefined, needed: number): void {
  if (size !== undefined && size < needed) {
    throw new ArchiveError("truncated", `${name} is cut short: it has ${size} of ${needed} bytes`);
  }
}
