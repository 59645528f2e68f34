import type { Box } from "./edges.ts";

/** What the probe has seen in a page. Times are those of `Date.now()`. */
export interface Probed {
  /** When the browser was last decoding or compiling for the page. */
  busyAt: number;
  /** When the page last had the chance to draw. */
  drawnAt: number;
  /** The spans by which frames were late, since the probe was last read. An engine's clock stands still in those. */
  stalls: [from: number, to: number][];
  canvases: Box[];
  /** Words such as "Loading…" that the page shows. */
  loadingText?: string;
  /** When `until` first held. */
  reachedAt?: number;
  /** What `until` threw when it was last tried. */
  untilError?: string;
  /** Each sound that went to `decodeAudioData`: the size of its file, and when it went and was first started. */
  sounds: { bytes: number; decodedAt: number; playedAt?: number }[];
}

/** The source of a script to run before a page's own. After it, the expression `READ_PROBE` gives a `Probed`. */
export function probeScript(until: string | undefined): string {
  return `(${probe})(${until === undefined ? "" : `() => (${until}\n)`})`;
}

export const READ_PROBE = 'globalThis[Symbol.for("cartouche.probe")]?.()';

/** Runs in the page, so it may use nothing else of this module. */
function probe(until?: () => unknown): void {
  const seen: Probed = { busyAt: 0, drawnAt: Date.now(), stalls: [], canvases: [], sounds: [] };
  const sounds = new WeakMap<object, Probed["sounds"][number]>();
  let pending = 0;
  const nextFrame = requestAnimationFrame;

  function read(): Probed {
    if (pending > 0) seen.busyAt = Date.now();
    const canvases = Array.from(document.querySelectorAll("canvas"), (canvas) => {
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      return {
        left: left / innerWidth,
        right: right / innerWidth,
        top: top / innerHeight,
        bottom: bottom / innerHeight,
      };
    });
    return { ...seen, stalls: seen.stalls.splice(0), canvases, loadingText: findLoadingText() };
  }
  Object.defineProperty(globalThis, Symbol.for("cartouche.probe"), { value: read });

  function findLoadingText(): string | undefined {
    const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      if (!/^\W{0,200}((now )?loading|please wait)[^a-z]{0,200}$/i.test(node.nodeValue!)) continue;
      const element = node.parentElement!;
      const { x, y, width, height } = element.getBoundingClientRect();
      const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === element;
      if (isOnTop && element.checkVisibility({ opacityProperty: true })) return node.nodeValue!.trim();
    }
    return undefined;
  }

  function tick(): void {
    const now = Date.now();
    // Engines limit how far they move on in one frame, and Pixi's limit is this.
    const dueAt = seen.drawnAt + 100;
    if (now > dueAt) seen.stalls.push([dueAt, now]);
    seen.drawnAt = now;
    nextFrame(tick);
  }

  function intercept<T extends object>(owner: T, name: keyof T, apply: ProxyHandler<() => unknown>["apply"]): void {
    owner[name] = new Proxy(owner[name] as () => unknown, { apply }) as T[keyof T];
  }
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
    const sound = { bytes: Number(args[0]?.byteLength), decodedAt: Date.now() };
    seen.sounds.push(sound);
    const decoding: Promise<AudioBuffer> = Reflect.apply(decode, context, args);
    // The page gets the original, since the browser reports no rejection of it that went to a callback.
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
  if (window !== top) return;
  tick();
  if (until) void poll();
}
