import { override, overrideAccessor, overrideConstructor } from "../adapter/override.ts";
import { Automation, followParams } from "./automation.ts";
import { type LateBuffer, lateBuffers } from "./late-buffer.ts";
import { Playhead, QUANTUM_FRAMES } from "./playhead.ts";

/** How often a node that waits for its sound is checked for having ended. */
const CHECK_MS = 10;
/** The page's view of the audio clock lags. A start that is this many blocks ahead is still in the future. */
const LEAD_QUANTA = 12;

type Source = AudioBufferSourceNode;

/**
 * Makes the two kinds of node that take an `AudioBuffer` take a placeholder for the sound itself. A source that is
 * started too early really starts when its sound arrives, where it would be by then. From there on it is the browser's.
 */
export function playLateBuffers(): void {
  serveSources();
  const convolvers = takePlaceholders("ConvolverNode", (node, late, assign) => {
    if (late.real) return assign(late.real);
    late.warn();
    late.arrival.then((real) => convolvers.get(node) === late && assign(real));
  });
}

/** Has those nodes' constructors assign a placeholder afterwards, where {@link playLateBuffers} sees it. */
export function constructWithPlaceholders(): void {
  for (const name of ["AudioBufferSourceNode", "ConvolverNode"] as const) {
    type Classes = Record<typeof name, typeof AudioBufferSourceNode>;
    overrideConstructor(globalThis as unknown as Classes, name, ([context, options], construct) =>
      options?.buffer && lateBuffers.has(options.buffer)
        ? Object.assign(construct(context, { ...options, buffer: null }), { buffer: options.buffer })
        : construct(context, options),
    );
  }
}

function serveSources(): void {
  const { prototype } = AudioBufferSourceNode;
  const { get: ownBuffer, set: assign } = Object.getOwnPropertyDescriptor(prototype, "buffer")!;
  const automations = new WeakMap<AudioParam, Automation>();
  /** The nodes that the game has started and the browser has not. One that ends first stays here. */
  const waiting = new WeakMap<Source, Playhead>();
  const sources = takePlaceholders("AudioBufferSourceNode", (_, { real }, assign) => real && assign(real));

  followParams(automations);
  for (const key of ["playbackRate", "detune"] as const) {
    overrideAccessor(prototype, key, (original) => ({
      get() {
        const param = original.get.call(this);
        if (ownBuffer!.call(this)) automations.delete(param);
        else if (!automations.has(param)) automations.set(param, new Automation(param, this.context));
        return param;
      },
    }));
  }

  /** Gives a node its sound, if that has arrived. */
  function isReady(node: Source): boolean {
    const late = sources.get(node);
    if (late?.real && !ownBuffer!.call(node)) assign!.call(node, late.real);
    if (late && !late.real) return false;
    automations.delete(node.playbackRate);
    automations.delete(node.detune);
    return true;
  }

  function wait(node: Source, late: LateBuffer, args: Parameters<Source["start"]>): void {
    const { context } = node;
    const [rate, detune] = [automations.get(node.playbackRate)!, automations.get(node.detune)!];
    const playhead = new Playhead(node, (time) => rate.valueAt(time) * 2 ** (detune.valueAt(time) / 1200), ...args);
    waiting.set(node, playhead);
    const timer = setInterval(() => {
      playhead.advanceTo(context.currentTime);
      const hasEnded = playhead.endTime < context.currentTime;
      if (hasEnded || context.state === "closed") clearInterval(timer);
      if (hasEnded) node.dispatchEvent(new Event("ended"));
    }, CHECK_MS);

    late.hurry();
    late.arrival.then(() => {
      const leadFrames = context.state === "running" ? LEAD_QUANTA * QUANTUM_FRAMES : 0;
      playhead.advanceTo(context.currentTime + leadFrames / context.sampleRate);
      const { time, position, remaining, stopTime, endTime } = playhead;
      if (endTime < Infinity) return;
      clearInterval(timer);
      waiting.delete(node);
      isReady(node);
      rate.resumeAt(time);
      detune.resumeAt(time);
      if (remaining < Infinity) start.call(node, time, position, remaining);
      else start.call(node, time, position);
      if (stopTime < Infinity) stop.call(node, stopTime);
    });
  }

  const { start, stop } = prototype;
  const isTime = (value: number | undefined): boolean => value === undefined || (value >= 0 && value < Infinity);
  override(
    prototype,
    "start",
    () =>
      function (this: Source, ...args) {
        if (waiting.has(this)) throw new DOMException("A source can be started only once", "InvalidStateError");
        // The browser has the words for a wrong argument.
        if (isReady(this) || !args.every(isTime)) start.apply(this, args);
        else wait(this, sources.get(this)!, args);
      },
  );
  override(
    prototype,
    "stop",
    () =>
      function (this: Source, ...args) {
        const playhead = waiting.get(this);
        if (playhead && args.every(isTime)) playhead.stopTime = Math.max(args[0] ?? 0, this.context.currentTime);
        else stop.apply(this, args);
      },
  );
}

/**
 * Keeps placeholders from reaching the nodes of a class, which seem to hold them all the same.
 *
 * @param onPlaceholder Called in place of the assignment, with the function that gives the node a real buffer.
 * @returns Which node holds which.
 */
function takePlaceholders(
  name: "AudioBufferSourceNode" | "ConvolverNode",
  onPlaceholder: (node: AudioNode, late: LateBuffer, assign: (real: AudioBuffer) => void) => void,
): WeakMap<AudioNode, LateBuffer> {
  const held = new WeakMap<AudioNode, LateBuffer>();
  overrideAccessor(globalThis[name].prototype as Source, "buffer", (original) => ({
    get() {
      return held.get(this)?.placeholder ?? original.get.call(this);
    },
    set(buffer) {
      const late = buffer && lateBuffers.get(buffer);
      if (late) onPlaceholder(this, late, (real) => original.set.call(this, real));
      else original.set.call(this, buffer);
      if (late) held.set(this, late);
      else held.delete(this);
    },
  }));
  return held;
}
