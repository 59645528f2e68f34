/** How a pool behaves, for its whole life. */
export interface EventPoolOptions<Events, Sender = unknown> {
  /** `EventPoolMode.Default` unless given. */
  mode?: EventPoolMode;
  /**
   * By id, the pools that get an event's args back: once, after its last handler, also when a handler throws or the
   * queue is cleared. An `ObjectPool` fits.
   */
  argsPools?: { readonly [Id in keyof Events]?: { release(args: NonNullable<Events[Id]>): void } };
  /**
   * Gets what a handler throws, and the dispatch carries on with the next handler.
   * A `limit` error is never routed here, since carrying on would freeze the game.
   */
  onError?: (error: unknown, id: keyof Events, args: Events[keyof Events], sender: Sender | undefined) => void;
  /**
   * How many events handlers may queue during one `update` before it throws `limit`; 1,000,000 by default.
   * Events that were queued before it began do not count.
   */
  maxEventsPerUpdate?: number;
  /** How deep dispatches may nest, as when handlers call `fireNow`, before one throws `limit`; 500 by default. */
  maxDepth?: number;
}

/** What a pool allows. Combine the flags with `|`. */
export const EventPoolMode = {
  /** Every event that is dispatched has exactly one handler. */
  Default: 0,
  /** Without it, dispatching an event that nobody handles throws `no-handler`. */
  AllowNoHandler: 1,
  /** Without it, a second handler for one id throws `multiple-handlers`. */
  AllowMultiHandler: 2,
  /** Without it, the same handler twice throws `duplicate-handler`. It has no effect without `AllowMultiHandler`. */
  AllowDuplicateHandler: 4,
} as const;

/** Flags of {@link EventPoolMode}, combined with `|`. */
export type EventPoolMode = number;
