import type { Bytes } from "@cartouche/archive";

/** Requests share the link in turns of this much. */
const TURN_BYTES = 8192;

export interface LinkSpeed {
  readonly mbits: number;
  readonly roundTripMs: number;
}

/** One request, in milliseconds since the start of the race. */
export interface Transfer {
  readonly name: string;
  readonly askedMs: number;
  /** When the round trip is over, and the reply begins. */
  readonly answeredMs: number;
  doneMs?: number;
}

interface Reply {
  readonly transfer: Transfer;
  readonly body: Uint8Array;
  readonly wireBytes: number;
  readonly controller: ReadableStreamDefaultController<Bytes>;
  sentBytes: number;
  /** Since when it has waited for a turn. */
  readyMs: number;
}

/**
 * A simulated link for one side of one race. Each request waits for a round trip, and then shares the bandwidth with
 * the others, however many, as on HTTP/2. It counts only what it has carried itself.
 */
export class Link {
  readonly transfers: Transfer[] = [];
  receivedBytes = 0;
  readonly #speed: LinkSpeed;
  readonly #signal: AbortSignal;
  readonly #startMs = performance.now();
  readonly #replies = new Set<Reply>();
  #freeAtMs = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(speed: LinkSpeed, signal: AbortSignal) {
    this.#speed = speed;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      for (const { controller } of this.#replies) controller.error(signal.reason);
    });
  }

  get elapsedMs(): number {
    return performance.now() - this.#startMs;
  }

  /** When the last byte came, unless more is on its way. */
  get idleSinceMs(): number | undefined {
    const ends = this.transfers.map(({ doneMs }) => doneMs ?? Infinity);
    return ends.includes(Infinity) ? undefined : Math.max(0, ...ends);
  }

  /** @param wireBytes The body's size on the link, if the host compresses it. */
  carry(name: string, body: Uint8Array, wireBytes = body.length): ReadableStream<Bytes> {
    const askedMs = this.elapsedMs;
    const transfer: Transfer = { name, askedMs, answeredMs: askedMs + this.#speed.roundTripMs };
    this.transfers.push(transfer);
    return new ReadableStream({
      start: (controller) => {
        this.#replies.add({ transfer, body, wireBytes, controller, sentBytes: 0, readyMs: transfer.answeredMs });
        this.#send();
      },
      cancel: () => {
        for (const reply of this.#replies) if (reply.transfer === transfer) this.#replies.delete(reply);
        transfer.doneMs ??= this.elapsedMs;
      },
    });
  }

  /** Gives out every turn that is over by now. It keeps a clock of its own, so a late timer changes nothing. */
  #send(): void {
    clearTimeout(this.#timer);
    while (this.#replies.size > 0 && !this.#signal.aborted) {
      const reply = [...this.#replies].reduce((first, each) => (each.readyMs < first.readyMs ? each : first));
      const { body, wireBytes, controller } = reply;
      const turnBytes = Math.min(TURN_BYTES, wireBytes - reply.sentBytes);
      const dueMs = Math.max(this.#freeAtMs, reply.readyMs) + turnBytes / (125 * this.#speed.mbits);
      if (dueMs > this.elapsedMs) {
        this.#timer = setTimeout(() => this.#send(), Math.ceil(dueMs - this.elapsedMs));
        return;
      }
      const reached = (): number => Math.round((body.length * reply.sentBytes) / (wireBytes || 1));
      const from = reached();
      reply.readyMs = this.#freeAtMs = dueMs;
      reply.sentBytes += turnBytes;
      this.receivedBytes += turnBytes;
      controller.enqueue(body.slice(from, reached()));
      if (reply.sentBytes < wireBytes) continue;
      reply.transfer.doneMs = dueMs;
      this.#replies.delete(reply);
      controller.close();
    }
  }
}
