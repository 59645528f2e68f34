import type { Order } from "./order.ts";
import type { Piece, Place } from "./piece.ts";

/** The priority of a job that no order waits for. */
export const READ_AHEAD_PRIORITY: number = -Infinity;

/**
 * Where a job stands. Only the scheduler changes it.
 *
 * ```text
 * new ─► recalling ──────────────────────────► ended
 *  │        ▼ (the store has lost it)            ▲
 *  └───► unplanned ─► in a request ─► checking ──┘
 *           ▲───────────────┴────────────┘ (more urgent now, or worth another attempt)
 * ```
 */
export type JobState<P extends Piece> = "recalling" | "unplanned" | Request<P> | "checking" | "ended";

/** One piece on its way, for all who want it. */
export interface Job<P extends Piece = Piece> extends Place {
  readonly piece: P;
  /** Who is waiting, and which of their pieces this is. */
  readonly orders: Map<Order, number>;
  state: JobState<P>;
  /** The highest of its orders'. */
  priority: number;
  receivedBytes: number;
  /** Wanted for a scene, so it goes on even if no order waits for it. */
  isAhead?: boolean;
  isRetry?: boolean;
}

/** One range of a source, planned or in flight. */
export interface Request<P extends Piece> {
  /** In the order of their bytes. One whose state is no longer this request is skipped. */
  readonly jobs: readonly Job<P>[];
  readonly priority: number;
  /** How many jobs are still its own. */
  jobsLeft: number;
  /** How much of it is wanted for a scene. */
  aheadBytes: number;
  /** How far the reply has come, once the request is sent. */
  position?: number;
  aborter?: AbortController;
}

export function endOf({ offset, piece }: Job): number {
  return offset + piece.storedSize;
}

/**
 * Cuts a reply, which begins at the first job's offset, into the jobs' pieces. Each chunk yields the jobs that it adds
 * to, with how many of their bytes are there, and with the bytes themselves once that is all of them.
 */
export async function* cutReply<J extends Job>(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  jobs: readonly J[],
): AsyncGenerator<[job: J, receivedBytes: number, stored?: Uint8Array], void> {
  let position = jobs[0]!.offset;
  let next = 0;
  let partial: Uint8Array | undefined;
  for await (const chunk of chunks) {
    const from = position;
    position += chunk.length;
    for (let job = jobs[next]; job && job.offset < position; job = jobs[++next]) {
      const { storedSize } = job.piece;
      const part = chunk.subarray(Math.max(job.offset - from, 0), endOf(job) - from);
      if (part.length < storedSize) {
        partial ??= new Uint8Array(storedSize);
        partial.set(part, Math.max(from - job.offset, 0));
      }
      if (position < endOf(job)) {
        yield [job, position - job.offset];
        break;
      }
      yield [job, storedSize, partial ?? part];
      partial = undefined;
    }
  }
}
