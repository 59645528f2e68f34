import type { Archive } from "@cartouche/archive";

/** Whether a change touched this path. */
export type Affects = (path: string) => boolean;

/**
 * Lets a stack of mounts learn, from one comparison, that no file system of this package has changed. Watching them
 * would not do: a listener added earlier would run first, and could look at the stack before it had been told.
 */
export const commitClock = {
  /** Goes up with each commit, before any listener hears of it. */
  time: 0,
  /** The archives that keep to that. */
  archives: /* @__PURE__ */ new WeakSet<Archive>(),
};

/** The listeners behind an archive's `watch`. */
export class Watchers {
  readonly #subscriptions = new Set<{ listener(affects: Affects): void }>();

  get isEmpty(): boolean {
    return this.#subscriptions.size === 0;
  }

  add(listener: (affects: Affects) => void): () => void {
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  notify(affects: Affects): void {
    for (const subscription of [...this.#subscriptions]) {
      try {
        if (this.#subscriptions.has(subscription)) subscription.listener(affects);
      } catch (error) {
        // The change has happened, so its caller must not see a failure. Report it as an EventTarget would.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  clear(): void {
    this.#subscriptions.clear();
  }
}
