/** What the probe has seen in a page. Times are those of `Date.now()`. */
export interface Probed {
  /** When the browser was last decoding or compiling for the page. */
  busyAt: number;
  /** When `until` first held. */
  reachedAt?: number;
  /** What `until` threw when it was last tried. */
  untilError?: string;
  /** Each sound that went to `decodeAudioData`: the size of its file, and when it was first started. */
  sounds: { bytes: number; playedAt?: number }[];
}

/** The source of a script to run before a page's own. After it, the expression `READ_PROBE` gives a `Probed`. */
export function probeScript(until: string | undefined): string {
  return `(${probe})(${until === undefined ? "" : `() => (${until}\n)`})`;
}

export const READ_PROBE = 'globalThis[Symbol.for("cartouche.probe")]?.()';

/** Runs in the page, so it may use nothing else of this module. */
function probe(until?: () => unknown): void {
  const seen: Probed = { busyAt: 0, sounds: [] };
  const sounds = new WeakMap<object, Probed["sounds"][number]>();
  let pending = 0;
  Object.assign(globalThis, {
    [Symbol.for("cartouche.probe")]: () => (pending > 0 ? { ...seen, busyAt: Date.now() } : seen),
  });

  function intercept<T extends object>(owner: T, name: keyof T, apply: ProxyHandler<() => unknown>["apply"]): void {
    owner[name] = new Proxy(owner[name] as () => unknown, { apply }) as T[keyof T];
  }
  /** The page gets a promise of its own, so that a rejection which it ignores is still reported. */
  function track<T>(work: Promise<T>): Promise<T> {
    pending++;
    return work.finally(() => {
      pending--;
      seen.busyAt = Date.now();
    });
  }

  for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"] as const) {
    intercept(WebAssembly, name, (...call) => track(Reflect.apply(...call)));
  }
  intercept(BaseAudioContext.prototype, "decodeAudioData", (decode, context, args) => {
    const sound = { bytes: Number(args[0]?.byteLength) };
    seen.sounds.push(sound);
    const decoding: Promise<AudioBuffer> = Reflect.apply(decode, context, args);
    // The browser reports no rejection that went to a callback.
    track(decoding).then(
      (buffer) => sounds.set(buffer, sound),
      () => {},
    );
    return decoding;
  });
  intercept(AudioBufferSourceNode.prototype, "start", (start, node, args) => {
    const sound = sounds.get(node.buffer);
    if (sound) sound.playedAt ??= Date.now();
    return Reflect.apply(start, node, args);
  });

  async function poll(): Promise<void> {
    try {
      if (await until!()) seen.reachedAt = Date.now();
      seen.untilError = undefined;
    } catch (error) {
      seen.untilError = String(error);
    }
    if (!seen.reachedAt) setTimeout(poll, 10);
  }
  if (until && window === top) void poll();
}
