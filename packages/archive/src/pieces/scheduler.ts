import { ArchiveError } from "../archive-error.ts";
import { iterate } from "../content/content.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { peek } from "../sources/bytes-source.ts";
import { nameOf } from "../sources/to-source.ts";
import { cutReply, endOf, type Job, type JobState, READ_AHEAD_PRIORITY, type Request } from "./job.ts";
import type { Order } from "./order.ts";
import type { Piece, PieceFormat, PieceStore } from "./piece.ts";
import { planRequests } from "./plan-requests.ts";

/** So many requests fill a link, unless they are so small that together they ask for less than `FULL_LINK_BYTES`. */
const USUAL_IN_FLIGHT = 16;
const MAX_IN_FLIGHT = 64;
/** What 100 Mbit/s carries in a round trip of 36 ms. */
const FULL_LINK_BYTES = 450_000;
/** Read-ahead leaves one of a browser's six connections to the next awaited read. */
const MAX_IN_FLIGHT_AHEAD = 5;
/** A piece behind this much of a less urgent request is asked for again. A scene's own bytes do not count. */
const OVERTAKE_BYTES = 512 * 1024;

/**
 * Owns every job, from the first order for a piece to its checked bytes. It merges the jobs of one moment into few
 * requests, and sends those by priority, a few at a time.
 */
export class Scheduler<P extends Piece> {
  /** The decoded size of all that is on its way for scenes. */
  aheadBytes = 0;
  readonly #format: PieceFormat<P>;
  readonly #store: PieceStore<P> | undefined;
  readonly #onDecoded: (job: Job<P>, plain: Uint8Array) => void;
  readonly #onRequestEnd: (source: ByteSource) => void;
  readonly #jobs = new Map<P, Job<P>>();
  readonly #unplanned = new Set<Job<P>>();
  /** The next to send is the last. */
  #planned: Request<P>[] = [];
  readonly #inFlight = new Set<Request<P>>();
  #gathering = false;

  /** @param onDecoded Called before the job's orders get the bytes. */
  constructor(
    format: PieceFormat<P>,
    store: PieceStore<P> | undefined,
    onDecoded: (job: Job<P>, plain: Uint8Array) => void,
    onRequestEnd: (source: ByteSource) => void,
  ) {
    this.#format = format;
    this.#store = store;
    this.#onDecoded = onDecoded;
    this.#onRequestEnd = onRequestEnd;
  }

  has(piece: P): boolean {
    return this.#jobs.has(piece);
  }

  /** Makes an order wait for a piece, which is its piece at `index`. */
  join(piece: P, order: Order, index: number): void {
    const job = this.#jobFor(piece);
    job.orders.set(order, index);
    order.totalBytes += piece.storedSize - job.receivedBytes;
    if (order.priority <= job.priority) return;
    job.priority = order.priority;

    const request = job.state;
    if (typeof request === "string") return;
    if (request.position === undefined) {
      // A scene's stretch is planned again as a whole, so that it still takes few requests.
      for (const each of job.isAhead ? jobsOf(request) : [job]) this.#enqueue(each);
    } else if (job.offset - request.position - request.aheadBytes >= OVERTAKE_BYTES) this.#enqueue(job);
  }

  /** A job that nobody wants any longer ends, and so does a request with no job left. */
  leave(piece: P, order: Order): void {
    const job = this.#jobs.get(piece);
    if (job?.orders.delete(order) && job.orders.size === 0 && !job.isAhead) this.#move(job, "ended");
  }

  readAhead(piece: P): void {
    const job = this.#jobFor(piece);
    if (job.isAhead) return;
    job.isAhead = true;
    this.aheadBytes += piece.size;
    if (typeof job.state !== "string") job.state.aheadBytes += piece.storedSize;
  }

  close(reason: unknown): void {
    for (const job of this.#jobs.values()) this.#reject(job, reason);
  }

  #jobFor(piece: P): Job<P> {
    let job = this.#jobs.get(piece);
    if (job) return job;
    const isStored = this.#store?.has(piece);
    const { source, offset } = this.#format.place(piece);
    const receivedBytes = isStored ? piece.storedSize : 0;
    job = {
      piece,
      source,
      offset,
      orders: new Map(),
      state: "recalling",
      priority: READ_AHEAD_PRIORITY,
      receivedBytes,
    };
    this.#jobs.set(piece, job);
    if (isStored) this.#recall(job);
    else this.#enqueue(job);
    return job;
  }

  /** Every change of a job's state goes through here. */
  #move(job: Job<P>, state: JobState<P>): void {
    const old = job.state;
    if (old === "ended") return;
    job.state = state;
    if (old === "unplanned") this.#unplanned.delete(job);
    if (state === "unplanned") this.#unplanned.add(job);
    if (typeof old !== "string" && --old.jobsLeft === 0) old.aborter?.abort();
    if (state === "ended") {
      this.#jobs.delete(job.piece);
      if (job.isAhead) this.aheadBytes -= job.piece.size;
    }
  }

  async #recall(job: Job<P>): Promise<void> {
    const plain = await this.#store!.get(job.piece);
    if (plain) this.#deliver(job, plain);
    else this.#enqueue(job);
  }

  #enqueue(job: Job<P>): void {
    this.#move(job, "unplanned");
    if (this.#gathering) return;
    this.#gathering = true;
    // A timer lets in the reads that other layers make a few awaits later, and is nothing beside a round trip.
    (job.source.local ? queueMicrotask : setTimeout)(() => {
      this.#gathering = false;
      this.#pump();
    });
  }

  #pump(): void {
    while (this.#inFlight.size < MAX_IN_FLIGHT) {
      if (!this.#gathering && this.#unplanned.size > 0) this.#plan();
      const request = this.#planned.at(-1);
      if (!request || this.#mustWait(request)) return;
      this.#planned.pop();
      if (request.jobsLeft === request.jobs.length) this.#send(request);
      else for (const job of jobsOf(request)) this.#move(job, "unplanned");
    }
  }

  #mustWait({ priority }: Request<P>): boolean {
    const { size } = this.#inFlight;
    if (priority === READ_AHEAD_PRIORITY) return size >= MAX_IN_FLIGHT_AHEAD;
    if (size < USUAL_IN_FLIGHT - 1) return false;
    const inFlight = [...this.#inFlight];
    const bytes = inFlight.reduce((sum, { jobs }) => sum + endOf(jobs.at(-1)!) - jobs[0]!.offset, 0);
    if (bytes < FULL_LINK_BYTES && !inFlight[0]!.jobs[0]!.source.local) return false;
    // The last of the usual slots is for what is more urgent than some request. Past those, it must beat them all.
    const isAsUrgent = (other: Request<P>): boolean => other.priority >= priority;
    return size < USUAL_IN_FLIGHT ? inFlight.every(isAsUrgent) : inFlight.some(isAsUrgent);
  }

  #plan(): void {
    const ranges = planRequests([...this.#unplanned], (a, b) => !this.#store?.hasBetween(a.piece, b.piece));
    const requests = ranges.map((jobs) => {
      const priority = jobs.reduce((highest, job) => Math.max(highest, job.priority), READ_AHEAD_PRIORITY);
      const request = { jobs, priority, jobsLeft: jobs.length, aheadBytes: jobs[0]!.isAhead ? Infinity : 0 };
      for (const job of jobs) this.#move(job, request);
      return request;
    });
    this.#planned = [...requests.reverse(), ...this.#planned].sort((a, b) => a.priority - b.priority || 0);
  }

  async #send(request: Request<P>): Promise<void> {
    const { source } = request.jobs[0]!;
    this.#inFlight.add(request);
    try {
      await this.#receive(request);
    } catch (error) {
      // What is queued for a host that was just given up would only wait through the same attempts.
      const isDown = error instanceof ArchiveError && error.code === "network";
      const queued = isDown ? this.#planned.filter(({ jobs }) => jobs[0]!.source === source) : [];
      for (const job of [request, ...queued].flatMap(jobsOf)) this.#fail(job, error);
    }
    this.#inFlight.delete(request);
    this.#onRequestEnd(source);
    this.#pump();
  }

  async #receive(request: Request<P>): Promise<void> {
    const { jobs } = request;
    const { source, offset } = jobs[0]!;
    const end = endOf(jobs.at(-1)!);
    request.position = offset;
    request.aborter = source.local ? undefined : new AbortController();
    const options = { signal: request.aborter?.signal };
    const chunks = source.stream
      ? iterate(source.stream(offset, end - offset, options))
      : [await peek(source, offset, end - offset, options)];

    for await (const [job, receivedBytes, stored] of cutReply(chunks, jobs)) {
      request.position = job.offset + receivedBytes;
      // A reply that has all arrived is left to end by itself, which keeps its connection alive.
      if (request.position === end) request.aborter = undefined;
      const more = receivedBytes - job.receivedBytes;
      if (job.state === request && more > 0) {
        job.receivedBytes = receivedBytes;
        for (const order of [...job.orders.keys()]) order.advance(more);
      }
      if (job.state === request && stored) await this.#check(job, stored);
    }
    if (request.jobsLeft > 0) {
      throw new ArchiveError("truncated", `${nameOf(source)} is cut short: it ends before byte ${end}`);
    }
  }

  /** The reply is read no further until this resolves, so a slow store holds back the download. */
  async #check(job: Job<P>, stored: Uint8Array): Promise<void> {
    this.#move(job, "checking");
    try {
      const plain = await this.#format.decode(job.piece, stored);
      const room = this.#store?.put(job.piece, stored);
      this.#deliver(job, plain);
      await room;
    } catch (error) {
      this.#fail(job, error);
    }
  }

  #deliver(job: Job<P>, plain: Uint8Array): void {
    if (job.state === "ended") return;
    this.#move(job, "ended");
    this.#onDecoded(job, plain);
    for (const [order, index] of job.orders) order.receive(plain, index);
  }

  async #fail(job: Job<P>, error: unknown): Promise<void> {
    // Nobody hears of read-ahead that fails. A later read of the piece will meet the failure itself.
    if (job.orders.size === 0) return this.#move(job, "ended");
    this.#move(job, "checking");
    if (!job.isRetry && this.#format.shouldRetry?.(error, job.piece, job)) {
      this.#enqueue(Object.assign(job, this.#format.place(job.piece), { isRetry: true }));
    } else this.#reject(job, (await this.#format.explain?.(error, job.piece)) ?? error);
  }

  #reject(job: Job<P>, error: unknown): void {
    this.#move(job, "ended");
    for (const order of job.orders.keys()) order.fail(error);
  }
}

function jobsOf<P extends Piece>(request: Request<P>): Job<P>[] {
  return request.jobs.filter(({ state }) => state === request);
}
