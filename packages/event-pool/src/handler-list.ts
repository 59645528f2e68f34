export type Handler = (args: unknown, sender: unknown) => void;

/** Up to here a scan is quicker than keeping an index. */
const MAX_SCANNED = 64;

/**
 * One id's subscriptions, oldest first, each known by a serial number. It is safe to change while it is being called:
 * an ended subscription leaves a gap, and gaps are closed only between dispatches.
 */
export class HandlerList {
  readonly id: PropertyKey;
  count = 0;
  // Three columns, in use up to `#end`. They never shrink, so subscribing again allocates nothing.
  readonly #serials: number[] = [];
  readonly #handlers: (Handler | undefined)[] = [];
  readonly #calls: (Handler | undefined)[] = [];
  #end = 0;
  #lastSerial = 0;
  #openDispatches = 0;
  #index: SerialIndex | undefined;
  #cleanUps: Map<number, () => void> | undefined;

  constructor(id: PropertyKey) {
    this.id = id;
  }

  /** Calls those that are subscribed now and still are when their turn comes. The list must not be empty. */
  callAll(args: unknown, sender: unknown): void {
    if (this.#end === 1) {
      const only = this.#calls[0]!;
      only(args, sender);
    } else {
      this.#callEach(args, sender);
    }
  }

  /** Where the handler's oldest subscription is, or -1. */
  indexOf(handler: Handler): number {
    if (this.count > MAX_SCANNED) return this.#lookUp(handler);
    const handlers = this.#handlers;
    for (let i = 0; i < this.#end; i++) if (handlers[i] === handler) return i;
    return -1;
  }

  /** Gives the serial. A dispatch will call `call`, which is the handler or a wrapper of it. */
  add(handler: Handler, call: Handler): number {
    const i = this.#end++;
    const serial = ++this.#lastSerial;
    this.#serials[i] = serial;
    this.#handlers[i] = handler;
    this.#calls[i] = call;
    this.count++;
    this.#index?.add(handler, serial);
    return serial;
  }

  onRemove(serial: number, cleanUp: () => void): void {
    this.#cleanUps ??= new Map();
    this.#cleanUps.set(serial, cleanUp);
  }

  /** Does nothing if it has ended already. */
  remove(serial: number): void {
    const i = this.#bisect(serial);
    if (this.#serials[i] === serial && this.#handlers[i] !== undefined) this.removeAt(i);
  }

  removeAt(i: number): void {
    if (this.#index !== undefined || this.#cleanUps !== undefined) this.#forget(this.#handlers[i], this.#serials[i]!);
    this.#handlers[i] = this.#calls[i] = undefined;
    if (--this.count === 0 || this.#end > 2 * this.count + 16) this.#closeGaps();
  }

  clear(): void {
    for (const serial of this.#serials.slice(0, this.#end)) this.remove(serial);
  }

  #callEach(args: unknown, sender: unknown): void {
    const calls = this.#calls;
    this.#openDispatches++;
    try {
      for (let i = 0, end = this.#end; i < end; i++) {
        const call = calls[i];
        if (call !== undefined) call(args, sender);
      }
    } finally {
      this.#openDispatches--;
      if (this.#end !== this.count) this.#closeGaps();
    }
  }

  #closeGaps(): void {
    if (this.#openDispatches > 0) return;
    for (let from = 0, to = 0; to < this.count; from++) {
      if (this.#handlers[from] === undefined) continue;
      if (from > to) {
        this.#serials[to] = this.#serials[from]!;
        this.#handlers[to] = this.#handlers[from];
        this.#calls[to] = this.#calls[from];
        this.#handlers[from] = this.#calls[from] = undefined;
      }
      to++;
    }
    this.#end = this.count;
  }

  #bisect(serial: number): number {
    let low = 0;
    for (let high = this.#end; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#serials[middle]! < serial) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #lookUp(handler: Handler): number {
    if (!this.#index) {
      this.#index = new SerialIndex();
      for (const [i, other] of this.#handlers.entries()) if (other) this.#index.add(other, this.#serials[i]!);
    }
    const serial = this.#index.oldest(handler);
    return serial === undefined ? -1 : this.#bisect(serial);
  }

  #forget(handler: Handler | undefined, serial: number): void {
    this.#index?.delete(handler, serial);
    this.#cleanUps?.get(serial)?.();
    this.#cleanUps?.delete(serial);
  }
}

/** The serials of each handler, oldest first, so that thousands of subscribers to one id do not cost a scan each. */
class SerialIndex {
  readonly #serials = new Map<unknown, Set<number>>();

  oldest(handler: unknown): number | undefined {
    return this.#serials.get(handler)?.values().next().value;
  }

  add(handler: unknown, serial: number): void {
    this.#serials.set(handler, (this.#serials.get(handler) ?? new Set()).add(serial));
  }

  delete(handler: unknown, serial: number): void {
    const serials = this.#serials.get(handler)!;
    serials.delete(serial);
    if (serials.size === 0) this.#serials.delete(handler);
  }
}
