const listenersBySignal = /* @__PURE__ */ new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

/**
 * Calls the listener when the signal aborts, and returns a function that stops listening. Thousands of reads may
 * share a signal: this adds one real listener for all of them, where Node would print a warning from the eleventh on.
 */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: unknown) => void): () => void {
  if (!signal) return () => {};
  if (signal.aborted) listener(signal.reason);
  const listeners = listenersBySignal.get(signal) ?? new Set();
  if (!listenersBySignal.has(signal)) {
    listenersBySignal.set(signal, listeners);
    signal.addEventListener("abort", () => {
      for (const each of listeners) each(signal.reason);
    });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Settles as the promise does, or rejects as soon as the signal aborts. The promise's work goes on. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject).finally(onAbort(signal, reject));
  });
}

/** A controller that also aborts when any of the signals does, and the function that stops following them. */
export function followSignals(...signals: (AbortSignal | undefined)[]): [AbortController, unfollow: () => void] {
  const aborter = new AbortController();
  const stops = signals.map((signal) => onAbort(signal, (reason) => aborter.abort(reason)));
  return [aborter, () => stops.forEach((stop) => void stop())];
}
