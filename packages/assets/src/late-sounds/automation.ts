import { override, overrideAccessor } from "../adapter/override.ts";

const KINDS = ["setValueAtTime", "linearRampToValueAtTime", "exponentialRampToValueAtTime", "setTargetAtTime"] as const;

/** A call of one of a parameter's methods. */
interface Change {
  readonly time: number;
  readonly value: number;
  /** A ramp ends at its time. The others begin there. */
  readonly kind: (typeof KINDS)[number];
  readonly timeConstant?: number;
}

/**
 * The course of an `AudioParam`, as the Web Audio standard computes it. A browser works that out only for a node that
 * is playing, and a late sound must know how fast it would have played before it did.
 */
export class Automation {
  readonly #param: AudioParam;
  readonly #context: BaseAudioContext;
  /** The change in force, and the value at which it took over. */
  #last: Change & { readonly from: number };
  #coming: Change[] = [];

  constructor(param: AudioParam, context: BaseAudioContext) {
    const { value } = param;
    this.#param = param;
    this.#context = context;
    this.#last = { kind: "setValueAtTime", time: context.currentTime, value, from: value };
  }

  /** Times must not go back from one call to the next. */
  valueAt(time: number): number {
    while (this.#coming[0] && this.#coming[0].time <= time) {
      const change = this.#coming.shift()!;
      this.#last = { ...change, from: this.#heldAt(change.time) };
    }
    const next = this.#coming[0];
    if (!next?.kind.includes("Ramp")) return this.#heldAt(time);
    const from = this.#heldAt(this.#last.time);
    const share = Math.max(0, time - this.#last.time) / (next.time - this.#last.time);
    if (next.kind === "linearRampToValueAtTime") return from + (next.value - from) * share;
    return from * next.value > 0 ? from * (next.value / from) ** share : from;
  }

  add(change: Change): void {
    const time = Math.max(change.time, this.#context.currentTime);
    this.#coming.splice(this.#coming.findLastIndex((other) => other.time <= time) + 1, 0, { ...change, time });
  }

  cancelFrom(time: number): void {
    this.#coming = this.#coming.filter((change) => change.time < time);
  }

  /** Schedules the rest of the course anew. Chromium would begin each change that it has missed when the node starts. */
  resumeAt(time: number): void {
    const param = this.#param;
    const value = this.valueAt(time);
    const rest = this.#last.timeConstant ? [{ ...this.#last, time }, ...this.#coming] : [...this.#coming];
    param.cancelScheduledValues(0).setValueAtTime(value, time);
    for (const change of rest) param[change.kind](change.value, change.time, change.timeConstant ?? 0);
  }

  #heldAt(time: number): number {
    const { value, from, timeConstant, time: since } = this.#last;
    return timeConstant ? value + (from - value) * Math.exp(Math.min(0, since - time) / timeConstant) : value;
  }
}

/** From now on, each parameter in this table has its automation told of every change. */
export function followParams(automations: WeakMap<AudioParam, Automation>): void {
  const { prototype } = AudioParam;
  const follow = <Args extends unknown[]>(key: string, note: (automation: Automation, ...args: Args) => void): void => {
    type Method = (this: AudioParam, ...args: unknown[]) => AudioParam;
    // Firefox has no `cancelAndHoldAtTime`.
    if (!(key in prototype)) return;
    override(
      prototype as unknown as Record<string, Method>,
      key,
      (original) =>
        function (...args) {
          const result = original.apply(this, args);
          const automation = automations.get(this);
          if (automation) note(automation, ...(args as Args));
          return result;
        },
    );
  };
  for (const kind of KINDS) {
    follow(kind, (automation, value: number, time: number, timeConstant?: number) =>
      automation.add({ kind, value, time, timeConstant }),
    );
  }
  follow("setValueCurveAtTime", (automation, values: Iterable<number>, start: number, duration: number) =>
    [...values].forEach((value, i, { length }) => {
      automation.add({
        kind: i ? "linearRampToValueAtTime" : "setValueAtTime",
        value,
        time: start + (duration * i) / (length - 1),
      });
    }),
  );
  for (const key of ["cancelScheduledValues", "cancelAndHoldAtTime"]) {
    follow(key, (automation, time: number) => automation.cancelFrom(time));
  }
  overrideAccessor(prototype, "value", (original) => ({
    set(value) {
      original.set.call(this, value);
      automations.get(this)?.add({ kind: "setValueAtTime", value: Number(value), time: 0 });
    },
  }));
}
