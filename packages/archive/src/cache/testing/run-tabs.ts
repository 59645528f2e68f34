import { expect } from "vitest";
import { ArchiveError, type Cart, openCart } from "../../index.ts";
import { BlockCache } from "../block-cache.ts";
import { CacheContents } from "../cache-contents.ts";
import type { CacheStorage, Tables } from "../cache-storage.ts";
import { hostOf, sceneRelease } from "./scene-game.ts";

const STEPS = 200;

interface Options {
  readonly seeds: number;
  /** Whether other tabs also take turns while one has the lock. An IndexedDB transaction would not outlast that. */
  readonly pausesUnderLock?: boolean;
}

/**
 * Has three tabs open, read, prefetch, clear and close, while the storage fills or vanishes. Every call to the storage
 * or the host waits for its turn, which the seed chooses. After each step it checks the cache's two promises.
 */
export async function runTabs(createStorage: () => Promise<CacheStorage>, options: Options): Promise<void> {
  const packs = await Promise.all([1, 2, 3].map((number) => sceneRelease(number)));
  const worlds = await Promise.all(
    Array.from({ length: options.seeds }, async (_, seed) => new World(seed, await createStorage(), packs, options)),
  );
  await Promise.all(worlds.map((world) => world.run()));
  // Otherwise the promises might hold only because none was made.
  expect(worlds.reduce((count, world) => count + world.checkedPrefetches, 0)).toBeGreaterThan(options.seeds);
}

interface Tab {
  readonly cache: BlockCache;
  cart?: Cart;
  task?: Promise<unknown>;
}

class World {
  checkedPrefetches = 0;
  readonly #seed: number;
  readonly #storage: CacheStorage;
  readonly #packs: readonly Uint8Array[];
  readonly #tabs: Tab[];
  readonly #turns: { needsLock: boolean; take(): Promise<unknown> }[] = [];
  /** The prefetches that have just resolved with nothing missing: each one's pack, and its scene if it had one. */
  readonly #promises: [Cart, string | undefined][] = [];
  readonly #failures: unknown[] = [];
  #random: number;
  #isLocked = false;
  #isFull = false;
  #isOver = false;
  #clears = 0;
  /** Whether anything has been cleared since the last check. */
  #wasCleared = false;
  /** Sequence numbers, by key. */
  #complete = new Map<string, number>();

  constructor(seed: number, storage: CacheStorage, packs: readonly Uint8Array[], { pausesUnderLock }: Options) {
    [this.#seed, this.#random, this.#storage, this.#packs] = [seed, 7919 * (seed + 1), storage, packs];
    const wrap = (tables: Tables, pauses: boolean | undefined): Tables => {
      const call = <T>(work: () => Promise<T>): Promise<T> => (pauses ? this.#inTurn(work) : work());
      return {
        keys: (table) => call(() => tables.keys(table)),
        get: (table, keys) => call(() => tables.get(table, keys)),
        put: (table, records) =>
          call(() => (this.#isFull ? Promise.reject(new Error("full")) : tables.put(table, records))),
        delete: (table, keys) => call(() => tables.delete(table, keys)),
      };
    };
    const shared: CacheStorage = {
      ...wrap(storage, true),
      exclusively: async (work) => {
        const locked = () => storage.exclusively((tables) => work(wrap(tables, pausesUnderLock)));
        if (!pausesUnderLock) return this.#inTurn(locked);
        await this.#inTurn(async () => (this.#isLocked = true), true);
        return locked().finally(() => (this.#isLocked = false));
      },
    };
    this.#tabs = [0, 1, 2].map(() => ({ cache: new BlockCache(shared, {}) }));
  }

  async run(): Promise<void> {
    for (let step = 0; step < STEPS; step++) {
      await this.#step();
      // A request is sent by a timer, which may start another.
      await new Promise((resolve) => setTimeout(resolve));
      if (!this.#isLocked) await this.#check(`seed ${this.#seed}, step ${step}`);
    }
    this.#isOver = true;
    for (const turn of this.#turns.splice(0)) turn.take();
    await Promise.all(this.#tabs.map((tab) => Promise.resolve(tab.task).then(() => tab.cart?.close())));
    expect(this.#failures).toEqual([]);
  }

  async #step(): Promise<void> {
    const chance = this.#below(100);
    const tab = this.#tabs[this.#below(3)]!;
    const turns = this.#turns.filter(({ needsLock }) => !(needsLock && this.#isLocked));
    if (chance < 3) this.#isFull = chance === 0;
    else if (chance === 3 && this.#below(3) === 0) {
      this.#wasCleared = true;
      for (const table of ["versions", "blocks"] as const)
        await this.#storage.delete(table, await this.#storage.keys(table));
    } else if (!tab.task && (chance < 50 || turns.length === 0)) {
      tab.task = this.#act(tab)
        .catch((error) => (error instanceof ArchiveError && error.code === "network") || this.#failures.push(error))
        .finally(() => (tab.task = undefined));
    } else if (turns.length > 0) {
      const turn = turns[this.#below(turns.length)]!;
      this.#turns.splice(this.#turns.indexOf(turn), 1);
      await turn.take();
    }
  }

  async #act(tab: Tab): Promise<void> {
    const { cart, cache } = tab;
    const chance = this.#below(20);
    if (!cart) {
      // Each tab has an edge of its own, with any release. Now and then it has no network.
      const pack = chance === 0 ? undefined : this.#packs[this.#below(3)];
      tab.cart = await openCart(
        hostOf(() => this.#inTurn(async () => pack)),
        { cache },
      );
    } else if (chance === 0) {
      [this.#clears, this.#wasCleared] = [this.#clears + 1, true];
      await cache.clear().finally(() => this.#clears--);
    } else if (chance < 7) {
      tab.cart = undefined;
      await cart.close();
    } else if (chance < 10) await cart.read("forest/new.png");
    else {
      const scene = chance < 14 ? "title" : undefined;
      const paths = scene && cart.scene(scene);
      await cart.prefetch(paths);
      if (cart.missingBytes(paths) === 0) this.#promises.push([cart, scene]);
    }
  }

  async #check(when: string): Promise<void> {
    const promises = this.#promises.splice(0);
    const contents = await CacheContents.list(this.#storage);
    const complete = contents.versions.filter((version) => contents.isComplete(version));
    const before = this.#complete;
    this.#complete = new Map(complete.map(({ key, sequence }) => [key, sequence]));
    const wasCleared = this.#wasCleared;
    this.#wasCleared = this.#clears > 0;
    if (wasCleared) return;

    for (const [key, sequence] of before) {
      const lives = this.#complete.has(key) || complete.some((successor) => successor.sequence > sequence);
      expect(lives, `${when}: a complete version was lost`).toBe(true);
    }
    for (const [cart, scene] of promises) {
      const own = contents.versions.find(({ key }) => key.startsWith(cart.id))?.release;
      const isKept = own && contents.hasAll(scene ? own.scenes.get(scene)! : own.hashes);
      expect(isKept, `${when}: what was prefetched is not in the cache`).toBe(true);
      await using offline = await openCart(
        hostOf(() => undefined),
        { cache: new BlockCache(this.#storage, {}) },
      );
      const paths = scene ? offline.scene(scene) : Array.from(offline.list(), ({ path }) => path);
      const reads = await Promise.allSettled(paths.map((path) => offline.read(path)));
      expect(
        reads.filter(({ status }) => status === "rejected"),
        `${when}: it does not play offline`,
      ).toEqual([]);
      this.checkedPrefetches++;
    }
  }

  #inTurn<T>(work: () => Promise<T>, needsLock = false): Promise<T> {
    if (this.#isOver) return work();
    return new Promise((resolve, reject) => {
      this.#turns.push({ needsLock, take: () => work().then(resolve, reject) });
    });
  }

  #below(limit: number): number {
    this.#random = (this.#random * 48_271) % 2_147_483_647;
    return this.#random % limit;
  }
}
