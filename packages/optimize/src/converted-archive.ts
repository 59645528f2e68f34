import { type Archive, ArchiveError, type Bytes, type Entry, type ReadOptions } from "@cartouche/archive";
import { clampRange, streamFrom } from "@cartouche/archive/internal";

/** A converted file. Its bytes stay on disk until they are read. */
export interface Replacement {
  readonly entry: Entry;
  read(): Promise<Uint8Array | undefined>;
}

/** Another archive, with some of its files replaced. */
export class ConvertedArchive implements Archive {
  readonly #original: Archive;
  readonly #replacements: ReadonlyMap<string, Replacement>;
  #isClosed = false;

  constructor(original: Archive, replacements: ReadonlyMap<string, Replacement>) {
    this.#original = original;
    this.#replacements = replacements;
  }

  stat(path: string): Entry | undefined {
    return this.#replacementOf(path)?.entry ?? this.#original.stat(path);
  }

  list(folder?: string): Iterable<Entry> {
    return Array.from(this.#original.list(folder), (entry) => this.#replacements.get(entry.path)?.entry ?? entry);
  }

  async read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    this.#checkWanted(options);
    const replacement = this.#replacementOf(path);
    const bytes = await (replacement ? readPart(replacement, options) : this.#original.read(path, options));
    this.#checkWanted(options);
    return bytes;
  }

  stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    if (!this.#isClosed && !this.#replacementOf(path)) return this.#original.stream(path, options);
    return streamFrom((signal) => this.#oneChunk(path, { ...options, signal }), options.signal);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async *#oneChunk(path: string, options: ReadOptions): AsyncGenerator<Bytes, void> {
    yield await this.read(path, options);
  }

  #replacementOf(path: string): Replacement | undefined {
    return this.#replacements.get(this.#original.stat(path)?.path ?? path);
  }

  #checkWanted({ signal }: ReadOptions): void {
    signal?.throwIfAborted();
    if (this.#isClosed) throw new ArchiveError("closed", "The archive is closed");
  }
}

async function readPart({ entry, read }: Replacement, options: ReadOptions): Promise<Bytes> {
  const range = clampRange(entry.size, options);
  const bytes = await read();
  if (bytes?.length !== entry.size) throw new ArchiveError("changed", `"${entry.path}" changed after it was converted`);
  options.onProgress?.({ loadedBytes: 0, totalBytes: 0 });
  return new Uint8Array(bytes.subarray(...range));
}
