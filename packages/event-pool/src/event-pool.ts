import { EventPoolError, eventError } from "./event-pool-error.ts";
import { EventPoolMode, type EventPoolOptions } from "./event-pool-options.ts";
import { EventQueue } from "./event-queue.ts";
import type { Handler, HandlerList } from "./handler-list.ts";
import { HandlerTable } from "./handler-table.ts";
import { onAbort } from "./on-abort.ts";

/** Ways for a subscription to end by itself. */
export interface SubscribeOptions {
  /** Ends it just before the handler's first call. */
  once?: boolean;
  /** Ends it on abort. With a signal that has aborted already, nothing is subscribed. */
  signal?: AbortSignal;
}

type AnyEvents = Record<PropertyKey, unknown>;
type DefaultHandler = (id: PropertyKey, args: unknown, sender: unknown) => void;

/**
 * Queues events, and dispatches them when the game calls {@link EventPool.update | update}.
 *
 * @typeParam Events - Maps each id to its args, or to `undefined` for an event without any.
 * @typeParam Sender - What may be passed as an event's sender.
 */
export class EventPool<Events = Record<PropertyKey, unknown>, Sender = unknown> {
  readonly #table = new HandlerTable();
  readonly #queue = new EventQueue();
  readonly #mode: EventPoolMode;
  readonly #argsPools: EventPoolOptions<AnyEvents>["argsPools"];
  readonly #onError: EventPoolOptions<AnyEvents>["onError"];
  readonly #maxEventsPerUpdate: number;
  readonly #maxDepth: number;
  #defaultHandler: DefaultHandler | undefined;
  #depth = 0;

  /** Throws a `RangeError` for an unknown mode or a limit below 1. */
  constructor(options: EventPoolOptions<NoInfer<Events>, NoInfer<Sender>> = {}) {
    const { mode = EventPoolMode.Default, maxEventsPerUpdate = 1_000_000, maxDepth = 500 } = options;
    if ((mode & 7) !== mode) throw new RangeError(`mode must be flags of EventPoolMode, not ${mode}`);
    if (!(maxEventsPerUpdate >= 1 && maxDepth >= 1)) {
      throw new RangeError("maxEventsPerUpdate and maxDepth must be 1 or more");
    }
    this.#mode = mode;
    this.#maxEventsPerUpdate = maxEventsPerUpdate;
    this.#maxDepth = maxDepth;
    ({ argsPools: this.#argsPools, onError: this.#onError } = options as EventPoolOptions<AnyEvents>);
  }

  /** How many handlers there are, over all ids. */
  get handlerCount(): number {
    return [...this.#table.lists.values()].reduce((sum, list) => sum + list.count, 0);
  }

  /** How many events are queued. */
  get eventCount(): number {
    return this.#queue.length;
  }

  /** How many handlers an id has. */
  count(id: keyof Events): number {
    return this.#table.lists.get(id)?.count ?? 0;
  }

  /** Whether this handler is subscribed to this id. */
  check<Id extends keyof Events>(id: Id, handler: (args: Events[Id], sender: Sender | undefined) => void): boolean {
    assertFunction(handler);
    return (this.#table.lists.get(id)?.indexOf(handler) ?? -1) >= 0;
  }

  /**
   * Adds a handler after the id's others. One that is added during a dispatch waits for the next event.
   * Throws `multiple-handlers` or `duplicate-handler` where the mode forbids it.
   *
   * @returns A function that ends this subscription, and is safe to call twice.
   */
  subscribe<Id extends keyof Events>(
    id: Id,
    handler: (args: Events[Id], sender: Sender | undefined) => void,
    options?: SubscribeOptions,
  ): () => void;
  subscribe(id: PropertyKey, handler: unknown, options?: SubscribeOptions): () => void {
    assertFunction(handler);
    if (options?.signal?.aborted) return () => {};
    const list = this.#table.get(id) ?? this.#table.add(id);
    if (list.count > 0) this.#checkRoom(list, handler);
    if (options !== undefined || this.#onError !== undefined) return this.#subscribeWrapped(list, handler, options);
    const serial = list.add(handler, handler);
    return () => list.remove(serial);
  }

  /** Ends the handler's oldest subscription to this id, at once even during a dispatch, or throws `not-subscribed`. */
  unsubscribe<Id extends keyof Events>(id: Id, handler: (args: Events[Id], sender: Sender | undefined) => void): void {
    assertFunction(handler);
    const list = this.#table.get(id);
    const index = list === undefined ? -1 : list.indexOf(handler);
    if (index < 0) throw eventError("not-subscribed", id, "does not have this handler");
    list!.removeAt(index);
  }

  /** Sets what gets the events whose id has no handler, which then are no error. `undefined` removes it. */
  setDefaultHandler(
    handler: ((id: keyof Events, args: Events[keyof Events], sender: Sender | undefined) => void) | undefined,
  ): void {
    if (handler != null) assertFunction(handler);
    this.#defaultHandler = handler as DefaultHandler | undefined;
  }

  /** Queues an event for the next {@link EventPool.update | update}, or for the one that is running. */
  fire<Id extends keyof Events>(
    id: Id,
    ...rest: undefined extends Events[Id] ? [args?: Events[Id], sender?: Sender] : [args: Events[Id], sender?: Sender]
  ): void;
  fire(id: PropertyKey, args?: unknown, sender?: unknown): void {
    this.#queue.push(id, args, sender);
  }

  /** Dispatches an event at once, ahead of the queue. When a handler calls it, the dispatch is depth first. */
  fireNow<Id extends keyof Events>(
    id: Id,
    ...rest: undefined extends Events[Id] ? [args?: Events[Id], sender?: Sender] : [args: Events[Id], sender?: Sender]
  ): void;
  fireNow(id: PropertyKey, args?: unknown, sender?: unknown): void {
    this.#dispatch(this.#table.get(id), id, args, sender);
  }

  /**
   * Dispatches queued events, oldest first, until none is left, including those fired meanwhile.
   * If a handler throws, or handlers queue more than `maxEventsPerUpdate`, later events stay queued.
   */
  update(): void {
    const queue = this.#queue;
    const limit = this.#maxEventsPerUpdate;
    // Counting what waits as well as what is done stops handlers that each fire many before they fill the memory.
    for (let allowed = queue.length + limit; queue.length > 0; allowed--) {
      const { id, args, sender } = queue.first;
      if (queue.length > allowed) throw runaway(id, "maxEventsPerUpdate", limit);
      queue.drop();
      this.#dispatch(this.#table.lists.get(id), id, args, sender);
    }
  }

  /** Drops the queued events. */
  clear(): void {
    while (this.#queue.length > 0) {
      const { id, args } = this.#queue.first;
      this.#queue.drop();
      this.#release(id, args);
    }
  }

  /** Drops the queued events, every handler and the default handler. The pool can be used again. */
  shutdown(): void {
    for (const list of this.#table.lists.values()) list.clear();
    this.#defaultHandler = undefined;
    this.clear();
  }

  #checkRoom(list: HandlerList, handler: Handler): void {
    if (!(this.#mode & EventPoolMode.AllowMultiHandler)) {
      throw eventError("multiple-handlers", list.id, "has a handler already, and the mode lacks AllowMultiHandler");
    }
    if (!(this.#mode & EventPoolMode.AllowDuplicateHandler) && list.indexOf(handler) >= 0) {
      throw eventError(
        "duplicate-handler",
        list.id,
        "has this handler already, and the mode lacks AllowDuplicateHandler",
      );
    }
  }

  /** Adds `once`, `signal` and `onError` to one subscription, so that a plain dispatch pays for none of them. */
  #subscribeWrapped(list: HandlerList, handler: Handler, { once, signal }: SubscribeOptions = {}): () => void {
    const end = (): void => list.remove(serial);
    const unlisten = signal && onAbort(signal, end);
    const serial = list.add(handler, (args, sender) => {
      // The signal's earlier listeners may fire events before `end` has heard of the abort.
      if (signal?.aborted) return;
      if (once) end();
      try {
        handler(args, sender);
      } catch (error) {
        this.#report(error, list.id, args, sender);
      }
    });
    if (unlisten) list.onRemove(serial, unlisten);
    return end;
  }

  #dispatch(list: HandlerList | undefined, id: PropertyKey, args: unknown, sender: unknown): void {
    try {
      if (++this.#depth > this.#maxDepth) throw runaway(id, "maxDepth", this.#maxDepth);
      if (list !== undefined && list.count > 0) list.callAll(args, sender);
      else this.#dispatchUnhandled(id, args, sender);
    } finally {
      this.#depth--;
      if (this.#argsPools !== undefined) this.#release(id, args);
    }
  }

  #dispatchUnhandled(id: PropertyKey, args: unknown, sender: unknown): void {
    const handler = this.#defaultHandler;
    if (!handler && !(this.#mode & EventPoolMode.AllowNoHandler)) {
      throw eventError("no-handler", id, "has no handler, and the mode lacks AllowNoHandler");
    }
    try {
      handler?.(id, args, sender);
    } catch (error) {
      this.#report(error, id, args, sender);
    }
  }

  #report(error: unknown, id: PropertyKey, args: unknown, sender: unknown): void {
    if (!this.#onError || (error instanceof EventPoolError && error.code === "limit")) throw error;
    this.#onError(error, id, args, sender);
  }

  #release(id: PropertyKey, args: unknown): void {
    const pools = this.#argsPools;
    if (pools && args != null && Object.hasOwn(pools, id)) pools[id]?.release(args);
  }
}

function assertFunction(handler: unknown): asserts handler is Handler {
  if (typeof handler !== "function") throw new TypeError(`A handler must be a function, not ${typeof handler}`);
}

function runaway(id: PropertyKey, option: string, limit: number): EventPoolError {
  return eventError("limit", id, `is past ${option} (${limit}): do handlers fire each other for ever?`);
}

/** The pool that most games want: an event may have any number of handlers, or none. */
export class EventManager<Events = Record<PropertyKey, unknown>, Sender = unknown> extends EventPool<Events, Sender> {
  /** The mode is always `AllowNoHandler | AllowMultiHandler`. */
  constructor(options?: Omit<EventPoolOptions<NoInfer<Events>, NoInfer<Sender>>, "mode">) {
    super({ ...options, mode: EventPoolMode.AllowNoHandler | EventPoolMode.AllowMultiHandler });
  }
}
