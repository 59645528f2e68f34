/** Browsers take a node's rate anew for each block of this many frames. */
export const QUANTUM_FRAMES = 128;

/** Where a source node would be in its sound, if it had the sound. Times are its context's, and all are in seconds. */
export class Playhead {
  /** How far it has been followed. It begins at the time at which the node starts. */
  time: number;
  position: number;
  /** How much more of the sound `start` allows it to play. */
  remaining: number;
  stopTime = Infinity;
  /** When it came to its end, if it has. */
  endTime = Infinity;
  readonly #node: AudioBufferSourceNode;
  readonly #rateAt: (time: number) => number;

  /** The last three are the arguments of `start`. */
  constructor(
    node: AudioBufferSourceNode,
    rateAt: (time: number) => number,
    when = 0,
    offset = 0,
    duration = Infinity,
  ) {
    this.#node = node;
    this.#rateAt = rateAt;
    this.time = Math.max(when, node.context.currentTime);
    this.position = Number(offset);
    this.remaining = Number(duration);
  }

  /** Moves on to a time, with the node's loop as it is set now. */
  advanceTo(time: number): void {
    const { context, buffer, loop, loopStart, loopEnd } = this.#node;
    const duration = buffer?.duration ?? Infinity;
    const hasLoopPoints = loop && loopStart >= 0 && loopStart < Math.min(loopEnd, duration);
    const [start, end] = hasLoopPoints ? [loopStart, Math.min(loopEnd, duration)] : [0, duration];
    while (this.time < Math.min(time, this.endTime, this.stopTime)) {
      const rate = this.#rateAt(this.time);
      const next = Math.min(time, this.time + QUANTUM_FRAMES / context.sampleRate);
      const played = rate * (next - this.time);
      const left = Math.min(this.remaining, loop ? Infinity : end - this.position);
      if (played >= left) this.endTime = this.time + (left > 0 ? left / rate : 0);
      this.position = Math.max(0, Math.min(this.position, end) + played);
      if (loop && this.position >= end) this.position = start + ((this.position - end) % (end - start));
      this.remaining -= Math.abs(played);
      this.time = next;
    }
    if (this.stopTime <= time) this.endTime = Math.min(this.endTime, this.stopTime);
  }
}
