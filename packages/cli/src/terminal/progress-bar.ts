import type { Writable } from "node:stream";
import type { Progress } from "@cartouche/archive";
import { formatBytes } from "./format.ts";

/** A stream that may be a terminal. */
export type Output = Writable & { isTTY?: boolean; columns?: number };

/** Work that ends sooner shows no bar. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
const CELLS = 24;
const ERASE_LINE = "\r\x1b[K";

/** One line that is redrawn in place. It writes nothing unless the output is a terminal. */
export class ProgressBar {
  readonly #output: Output;
  #nextDrawMs = performance.now() + FIRST_DRAW_MS;
  #isDrawn = false;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Draws the bar, at most ten times a second. */
  update(label: string, { loadedBytes, totalBytes }: Progress): void {
    if (!this.#output.isTTY || totalBytes === 0 || performance.now() < this.#nextDrawMs) return;
    this.#nextDrawMs = performance.now() + REDRAW_MS;
    const share = Math.min(1, loadedBytes / totalBytes);
    const bar = "█".repeat(share * CELLS).padEnd(CELLS, "░");
    const line = `${label} ${Math.floor(share * 100)}% ${bar} ${formatBytes(loadedBytes)} of ${formatBytes(totalBytes)}`;
    // A line that wraps cannot be erased.
    this.#output.write(ERASE_LINE + line.slice(0, (this.#output.columns || 80) - 1));
    this.#isDrawn = true;
  }

  /** Leaves the line empty for other text. */
  erase(): void {
    if (this.#isDrawn) this.#output.write(ERASE_LINE);
    this.#isDrawn = false;
  }
}
