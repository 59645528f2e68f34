import type { Entry, FetchOptions } from "../archive.ts";
import { ArchiveError } from "../archive-error.ts";
import { notFound } from "../paths/not-found.ts";
import { PieceLoader } from "../pieces/piece-loader.ts";
import { type Location, PiecewiseArchive } from "../pieces/piecewise-archive.ts";
import type { Meter } from "../sources/remote.ts";
import { nameOf } from "../sources/to-source.ts";
import type { Block } from "./block-table.ts";
import type { Cart, Traffic } from "./cart.ts";
import type { BlockStore, PackParts } from "./cart-cache.ts";
import { type FrontOptions, mayHaveChanged } from "./front.ts";
import { type ReadAhead, readAhead } from "./read-ahead.ts";
import { SCENES_SECTION } from "./root.ts";

/** What opening a pack gives. */
export interface CartParts extends PackParts {
  readonly store?: BlockStore | undefined;
  readonly traffic: Meter;
}

/** Gets a pack's blocks from its store or its volumes, through its codec. */
export function blockLoader(
  { volumes, codec, store }: Pick<CartParts, "volumes" | "codec" | "store">,
  maxHeldBytes?: number,
): PieceLoader<Block> {
  return new PieceLoader<Block>(
    {
      place: (block) => store?.shortcut?.place(block) ?? volumes.place(block),
      decode: (block, stored) => codec.decode(block, stored, nameOf(volumes.source(block.volume))),
      decodeNow: codec.decodeNow,
      // A reply may have been altered on its way, or one of a host's edges may still have the last release.
      shouldRetry: (error, { volume }, place) =>
        store?.shortcut?.giveUp(place) || (mayHaveChanged(error) && volumes.forget(volume)),
      explain: (error, { volume }) => volumes.explain(error, volume),
    },
    maxHeldBytes,
    store,
  );
}

/** A pack's parts, as an archive. */
export class CartReader extends PiecewiseArchive<Block> implements Cart {
  readonly id: string;
  readonly offline: boolean;
  readonly parts: CartParts;
  readonly #readAhead: ReadAhead | undefined;
  readonly #readsAhead: boolean;

  constructor(parts: CartParts, options: FrontOptions) {
    super(blockLoader(parts, options.maxHeldBytes));
    const { index, volumes, store } = parts;
    this.id = index.front.header.id;
    this.offline = store?.offline ?? false;
    this.parts = parts;
    this.#readsAhead = options.readAhead !== false && !volumes.source(0).local;
    if (this.#readsAhead && index.front.root.sections.has(SCENES_SECTION)) {
      this.#readAhead = readAhead(index, this.loader);
    }
  }

  get traffic(): Traffic {
    return { ...this.parts.traffic, cacheHits: this.parts.store?.hits ?? 0 };
  }

  stat(path: string): Entry | undefined {
    return this.parts.index.entries.find(path)?.entry;
  }

  list(folder?: string): Iterable<Entry> {
    return { [Symbol.iterator]: () => this.parts.index.entries.list(folder) };
  }

  scene(name: string): string[] {
    const { scenes } = this.parts.index;
    const paths = scenes.paths(name);
    if (paths) return paths;
    const list = (): Entry[] => Array.from(scenes.all().keys(), (path) => ({ path, size: 0 }));
    throw new ArchiveError("not-found", `The scene ${notFound(name, { list }).message}`);
  }

  missingBytes(paths?: Iterable<string>): number {
    const { volumes, store } = this.parts;
    const blocks = [...this.piecesOf(paths)];
    if (store && !volumes.source(0).local) return store.missingBytes(blocks);
    return this.loader.missingBytes(blocks.filter((block) => !volumes.place(block).source.local));
  }

  override async prefetch(paths?: Iterable<string>, options: FetchOptions = {}): Promise<void> {
    await (this.parts.store ?? this.loader).prefetch(this.piecesOf(paths), options);
  }

  protected locate({ path }: Entry, start: number, end: number): Location<Block> {
    const { index } = this.parts;
    return index.locate(index.entries.find(path)!, start, end);
  }

  protected override beforeRead(path: string, blocks: readonly Block[], isStream: boolean): void {
    if (!this.#readsAhead) return;
    const slot = this.parts.index.entries.find(path)!;
    this.#readAhead?.(slot, blocks, isStream);
    this.parts.store?.shortcut?.readAhead(slot, blocks);
  }

  protected async release(): Promise<void> {
    await Promise.all([this.parts.volumes.close(), this.parts.store?.close()]);
  }
}
