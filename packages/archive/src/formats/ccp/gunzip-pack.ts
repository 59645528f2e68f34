import { ArchiveError } from "../../archive-error.ts";
import type { OpenOptions } from "../../archive-format.ts";
import { uintAt } from "../../codec/byte-reader.ts";
import { concat } from "../../codec/concat.ts";
import { inflateChunks, MAX_DEFLATE_RATIO } from "../../codec/pipe-through.ts";
import { chunksOf } from "../../content/content.ts";
import { HEAD_BYTES } from "../../known-formats.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { peek } from "../../sources/bytes-source.ts";
import { remoteOf } from "../../sources/remote.ts";
import { nameOf } from "../../sources/to-source.ts";
import { checkedTableBytes, checkRecordsFit, decodeTable, endOfData } from "../table/table.ts";
import { decodeHeader } from "./layouts.ts";

const READ_BYTES = 1 << 20;

/** A gzipped pack whose table has been checked. */
export interface GunzippedPack {
  /** As the table gives it. */
  readonly size: number;
  /** All of the uncompressed pack: exactly `size` bytes, or else an error. */
  readonly chunks: AsyncIterable<Uint8Array>;
}

/**
 * Inflates as far as the end of the table, which shows whether this is a pack, and how large. Then it lends the pack.
 * @param head The first bytes of the source, which have been read already.
 */
export async function gunzipPack<T>(
  source: ByteSource,
  head: Uint8Array,
  maxBytes: number,
  options: OpenOptions,
  use: (pack: GunzippedPack) => Promise<T>,
): Promise<T> {
  const name = nameOf(source);
  /** What the next bytes belong to. */
  let place = (): string => "its table";
  let statedSize: number | undefined;
  const stored = readAll(source, head, options, () => statedSize);
  const plain = inflateChunks(stored, "gzip", (isCutShort) =>
    isCutShort
      ? new ArchiveError("truncated", `${name} is cut short: its gzip stream stops in ${place()}`)
      : new ArchiveError("damaged", `${name} is damaged: its gzip stream is invalid at or after ${place()}`),
  );
  const checkLimit = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    throw new ArchiveError("limit", `${name} unpacks to ${bytes} bytes or more, and maxUnpackedBytes is ${maxBytes}`);
  };
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflateTo = async (end: number): Promise<Uint8Array> => {
    while (length < end) {
      const { done, value } = await plain.next();
      if (done) break;
      parts.push(value);
      length += value.length;
    }
    return concat(parts);
  };

  try {
    const shape = decodeHeader(await inflateTo(HEAD_BYTES), name);
    if (!shape) throw new ArchiveError("unknown-format", `${name} is not a CCP pack: it is gzip of something else`);
    const tableBytes = checkedTableBytes(shape, name);
    checkLimit(tableBytes);
    const records = decodeTable(await inflateTo(tableBytes), shape, name, options.nameEncoding);
    const size = endOfData(records, shape);
    checkLimit(size);
    statedSize = size;
    const storedBytes = (await source.size(options)) ?? Infinity;
    const beyond = records.find(({ offset, size }) => offset + size > storedBytes * MAX_DEFLATE_RATIO);
    if (beyond) {
      const fault = `${storedBytes} bytes of gzip cannot hold ${JSON.stringify(beyond.name)}, which has ${beyond.size}`;
      throw new ArchiveError("truncated", `${name} is cut short: ${fault}`);
    }
    place = () => {
      const record = records.find(({ offset, size }) => offset + size > length) ?? records.at(-1);
      return record ? JSON.stringify(record.name) : "its header";
    };

    const chunks = async function* (): AsyncGenerator<Uint8Array, void> {
      if (length <= size) yield* parts.splice(0);
      for await (const chunk of length <= size ? plain : []) {
        options.signal?.throwIfAborted();
        length += chunk.length;
        if (length > size) break;
        yield chunk;
      }
      if (length > size) {
        const fault = `it inflates past its stated size of ${size} bytes, which ends with ${place()}`;
        throw new ArchiveError("damaged", `${name} is damaged: ${fault}`);
      }
      checkRecordsFit(records, name, length);
    };
    return await use({ size, chunks: chunks() });
  } finally {
    await plain.return();
  }
}

/**
 * From a URL, what follows the head is one request.
 * @param unpackedSize Gives the pack's size, once its table has been read.
 */
async function* readAll(
  source: ByteSource,
  head: Uint8Array,
  options: OpenOptions,
  unpackedSize: () => number | undefined,
): AsyncGenerator<Uint8Array, void> {
  yield head;
  if (head.length < HEAD_BYTES) return;
  const size = await source.size(options);
  if (source.stream) {
    let position = head.length;
    for await (const chunk of chunksOf(
      source.stream(position, (size ?? Number.MAX_SAFE_INTEGER) - position, options),
    )) {
      position += chunk.length;
      yield chunk;
      // Gzip ends with its unpacked size. Where a host hides the length, that saves asking whether there is more.
      const isReplyOver = size === undefined && position === remoteOf(source)?.minSize;
      if (isReplyOver && uintAt(chunk, chunk.length - 4, 4) === unpackedSize()) return;
    }
    return;
  }
  for (let offset = head.length, isFull = true; isFull; offset += READ_BYTES) {
    const bytes = await peek(source, offset, READ_BYTES, options);
    isFull = bytes.length === READ_BYTES;
    yield bytes;
  }
}
