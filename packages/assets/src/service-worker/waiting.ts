import { onAbort, unlessAborted } from "@cartouche/archive/internal";

/** A worker that is running answers within milliseconds. */
const ANSWER_TIMEOUT_MS = 10_000;

/** Waits for an event after which a condition holds, unless it holds already. */
export async function until(
  target: EventTarget,
  type: string,
  isDone: () => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const listening = new AbortController();
  const done = new Promise<void>((resolve) => {
    target.addEventListener(type, () => isDone() && resolve(), listening);
    if (isDone()) resolve();
  });
  await unlessAborted(done, signal).finally(() => listening.abort());
}

export async function withTimeout<Result>(
  reason: () => Error,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(reason()), ANSWER_TIMEOUT_MS);
  const unlisten = onAbort(signal, (reason) => timeout.abort(reason));
  try {
    return await work(timeout.signal);
  } finally {
    clearTimeout(timer);
    unlisten();
  }
}

/** As long as the cache waits for a host before it opens a pack offline. */
export const HOST_TIMEOUT_MS = 3000;

/** Gives undefined if the work takes longer. The work goes on. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}
