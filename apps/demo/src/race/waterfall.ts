import { element } from "../shell/dom.ts";
import type { Transfer } from "./link.ts";

interface Times {
  readonly nowMs: number;
  /** When the game started, or now if it has not. */
  readonly startMs: number;
  readonly spanMs: number;
}

/** A bar for each request, and a line at the game's start. The styles place them by these times. */
export class Waterfall {
  readonly element = element("ol", { className: "waterfall", ariaLabel: "Requests" });

  draw(transfers: readonly Transfer[], { nowMs, startMs, spanMs }: Times): void {
    setTimes(this.element, { start: startMs, span: spanMs });
    for (const [index, { name, askedMs, answeredMs, doneMs = nowMs }] of transfers.entries()) {
      const row = this.element.children[index] ?? this.element.appendChild(rowFor(name));
      setTimes(row as HTMLElement, { asked: askedMs, answered: Math.min(answeredMs, doneMs), done: doneMs });
    }
  }
}

function rowFor(name: string): HTMLElement {
  const bar = element("div", {}, element("i", { className: "waiting" }), element("i", { className: "arriving" }));
  return element("li", {}, element("span", {}, name), bar);
}

function setTimes({ style }: HTMLElement, times: Record<string, number>): void {
  for (const [name, ms] of Object.entries(times)) style.setProperty(`--${name}`, ms.toFixed(1));
}
