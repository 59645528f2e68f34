import { type Bytes, clampRange, type Entry, type ReadOptions } from "../../archive.ts";
import type { OpenOptions } from "../../archive-format.ts";
import { streamFrom } from "../../content/stream-from.ts";
import { comparePaths, listBelow, normalizePath } from "../../paths/paths.ts";
import { PieceLoader } from "../../pieces/piece-loader.ts";
import { checkReadable, inFile, type Location, PiecewiseArchive } from "../../pieces/piecewise-archive.ts";
import type { ByteSource } from "../../sources/byte-source.ts";
import { peek, viewOf } from "../../sources/bytes-source.ts";
import { type FlatFile, type FlatFormat, type FlatPiece, isLarge, slicesOf, streamLarge } from "./flat-file.ts";

/** Most names are their own path, and this spares them the work. */
const MAY_CHANGE = /^\.\/|[^ -[\]-~]/;

/**
 * An archive in which each file is one stretch of the source. A small file is a single piece, decoded and checked at
 * once. A large one is fetched in slices, and decoded and checked as those pass by.
 */
export class FlatArchive<F extends FlatFile> extends PiecewiseArchive<FlatPiece> {
  readonly #source: ByteSource;
  readonly #format: FlatFormat<F>;
  readonly #files: Map<string, F>;
  #sorted: Entry[] | undefined;

  /** @param files Of two with one name, the first is kept. */
  constructor(source: ByteSource, files: readonly F[], format: FlatFormat<F>, { maxHeldBytes }: OpenOptions) {
    const decode = async (piece: FlatPiece, stored: Uint8Array): Promise<Uint8Array> =>
      "name" in piece ? format.decode(piece as F, stored) : stored;
    super(new PieceLoader({ place: (piece) => piece, decode, explain: format.explain }, maxHeldBytes));
    this.#source = source;
    this.#format = format;
    this.#files = indexByPath(files);
  }

  stat(path: string): Entry | undefined {
    const listedPath = this.#files.has(path) ? path : normalizePath(path);
    const file = this.#files.get(listedPath);
    return file && { path: listedPath, size: file.size };
  }

  list(folder?: string): Iterable<Entry> {
    this.#sorted ??= Array.from(this.#files, ([path, { size }]) => ({ path, size })).sort((a, b) =>
      comparePaths(a.path, b.path),
    );
    return listBelow(this.#sorted, folder);
  }

  /** How many of the archive's bytes a listed file takes. */
  storedSize(path: string): number {
    return this.#files.get(path)!.storedSize;
  }

  override read(path: string, options: ReadOptions = {}): Promise<Bytes> {
    const file = this.#find(path);
    if (file && isLarge(file)) return this.#readLarge(file, path, options);
    const isPlainRead = (options.offset ?? options.length ?? options.onProgress) === undefined;
    return file?.size && isPlainRead && viewOf(file.source, 0, 0)
      ? this.#readAtOnce(file, path, options)
      : super.read(path, options);
  }

  override stream(path: string, options: ReadOptions = {}): ReadableStream<Bytes> {
    const file = this.#find(path);
    if (!file || !isLarge(file)) return super.stream(path, options);
    return streamFrom((signal) => this.#streamLarge(file, path, { ...options, signal }), options.signal);
  }

  protected override require(path: string): Entry {
    const entry = super.require(path);
    const refusal = this.#format.refuse?.(this.#files.get(entry.path)!);
    if (refusal) throw inFile(path, refusal, {});
    return entry;
  }

  protected locate({ path }: Entry, start: number): Location<FlatPiece> {
    const file = this.#files.get(path)!;
    // A large file comes here only to be prefetched.
    return { pieces: isLarge(file) ? slicesOf(file, 0, file.storedSize).pieces : [file], skip: start };
  }

  protected release(): Promise<void> {
    return this.#source.close();
  }

  #find(path: string): F | undefined {
    return this.#files.get(path) ?? this.#files.get(normalizePath(path));
  }

  /** From memory there is nothing to merge or to wait for, and the loader would only hold on to a copy. */
  async #readAtOnce(file: F, path: string, options: ReadOptions): Promise<Bytes> {
    this.require(path);
    try {
      const plain = await this.#format.decode(file, await peek(file.source, file.offset, file.storedSize, options));
      options.signal?.throwIfAborted();
      this.checkOpen();
      return plain.length === plain.buffer.byteLength ? (plain as Bytes) : plain.slice();
    } catch (error) {
      throw inFile(path, error, options);
    }
  }

  async #readLarge(file: F, path: string, options: ReadOptions): Promise<Bytes> {
    const [start, end] = clampRange(this.require(path).size, options);
    checkReadable(path, end - start);
    let result: Bytes | undefined;
    let length = 0;
    for await (const chunk of this.#streamLarge(file, path, options)) {
      result ??= new Uint8Array(end - start);
      result.set(chunk, length);
      length += chunk.length;
    }
    return result ?? new Uint8Array();
  }

  async *#streamLarge(file: F, path: string, options: ReadOptions): AsyncGenerator<Bytes, void> {
    const range = clampRange(this.require(path).size, options);
    try {
      for await (const chunk of streamLarge(file, range, this.#format, this.loader, options)) {
        yield new Uint8Array(chunk);
        this.checkOpen();
      }
    } catch (error) {
      throw inFile(path, await this.#format.explain(error), options);
    }
  }
}

/**
 * Gives each stored name the path that it is listed under: NFC, with `/` for `\` and no leading `./`. A leading `/` or
 * `../` stays, so that whoever extracts the file can see it. Of files with the very same name the first is kept; a name
 * whose path belongs to another file is listed as stored.
 */
function indexByPath<F extends { readonly name: string }>(files: readonly F[]): Map<string, F> {
  const byName = new Map<string, F>();
  for (const file of files) if (!byName.has(file.name)) byName.set(file.name, file);

  const byPath = new Map<string, F>();
  for (const [name, file] of byName) {
    const path = MAY_CHANGE.test(name) ? listedPath(name) : name;
    byPath.set(path !== name && (!path || byName.has(path) || byPath.has(path)) ? name : path, file);
  }
  return byPath;
}

function listedPath(name: string): string {
  return name
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(\.\/+)+/, "");
}
