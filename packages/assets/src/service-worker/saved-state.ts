/** What the worker stores. Other games may share the origin, so it is named after the script. */
export function workerCache(): Promise<Cache> {
  return caches.open(`cartouche:${location.pathname}`);
}

/** JSON that outlasts the worker, which the browser stops when it is idle. Where storage fails, it does not. */
export class SavedState<Value> {
  /** Change it in place, and then call `save`. */
  readonly value: Promise<Value>;
  readonly #key: string;
  #saving: Promise<void> = Promise.resolve();

  private constructor(key: string, initial: Value) {
    this.#key = key;
    this.value = workerCache()
      .then(async (cache) => (await (await cache.match(key))?.json()) ?? initial)
      .catch(() => initial);
  }

  /** Loads at the first call, not as the script runs: until this worker takes over, its forerunner may still write. */
  static lazy<Value>(name: string, initial: Value): () => SavedState<Value> {
    let state: SavedState<Value> | undefined;
    return () => (state ??= new SavedState(`${location.origin}${location.pathname}?state=${name}`, initial));
  }

  save(): Promise<void> {
    this.#saving = this.#saving
      .then(async () => (await workerCache()).put(this.#key, new Response(JSON.stringify(await this.value))))
      .catch(() => {});
    return this.#saving;
  }
}
