import type { AssetPath } from "virtual:cartouche";
import type { Archive } from "@cartouche/archive";
import { AssetLoader, type LoadProgress } from "@cartouche/assets";
import { decoders } from "../files/decoders.ts";
import { element } from "../shell/dom.ts";
import { formatError } from "../shell/failures.ts";
import { formatBytes, formatCount } from "../shell/format.ts";
import { START_FILES, titleView } from "../title/title-view.ts";
import type { Link } from "./link.ts";
import { Waterfall } from "./waterfall.ts";

const formatSeconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** One side of the race: it starts the game from nothing, and shows its clock, its screen and its requests. */
export class Lane {
  readonly element: HTMLElement;
  /** When the game was ready to draw. */
  readyMs: number | undefined;
  #failed = false;
  readonly #link: Link;
  readonly #clock = element("b", { className: "clock" });
  readonly #cost = element("small", { className: "cost" });
  readonly #rest = element("small", { className: "rest" });
  readonly #screen = element("canvas", { width: 480, height: 184 });
  readonly #bar = element("progress", { value: 0, ariaLabel: "Loading" });
  readonly #waterfall = new Waterfall();
  #view: ReturnType<typeof titleView> | undefined;

  constructor(name: string, link: Link) {
    this.#link = link;
    const heading = element("h3", {}, name, this.#cost, this.#rest);
    const screen = element("div", { className: "screen" }, this.#screen, this.#bar);
    const parts = [heading, this.#clock, screen, this.#waterfall.element];
    this.element = element("section", { className: "lane", ariaLabel: name }, ...parts);
  }

  /** When the game had started and its last byte had come, or undefined while it is still loading. */
  get endMs(): number | undefined {
    if (this.#failed) return 0;
    const { idleSinceMs } = this.#link;
    return this.readyMs === undefined || idleSinceMs === undefined ? undefined : Math.max(this.readyMs, idleSinceMs);
  }

  /** How much time its waterfall has to show. */
  get spanMs(): number {
    return this.endMs ?? this.#link.elapsedMs;
  }

  /** Loads with a loader of its own, and frees it all when the signal aborts. It gives that loader unless it failed. */
  async run(
    open: (link: Link, signal: AbortSignal) => Promise<Archive>,
    signal: AbortSignal,
  ): Promise<AssetLoader<AssetPath> | undefined> {
    try {
      const archive = await open(this.#link, signal);
      if (signal.aborted) return void (await archive.close());
      const assets = new AssetLoader<AssetPath>(archive, decoders);
      signal.addEventListener("abort", () => {
        assets.close();
        void archive.close();
      });
      const onProgress = ({ fraction }: LoadProgress): number => (this.#bar.value = fraction);
      await assets.load(START_FILES, { signal, onProgress });
      this.#view = titleView(assets);
      this.readyMs = this.#link.elapsedMs;
      this.#bar.remove();
      return assets;
    } catch (error) {
      this.#failed = true;
      this.#bar.replaceWith(element("p", { className: "failure" }, formatError(error)));
      return undefined;
    }
  }

  /** @param spanMs The time that the waterfall's width stands for, which both sides share. */
  draw(frameMs: number, spanMs: number): void {
    if (this.#failed) return;
    const { transfers, receivedBytes, elapsedMs, idleSinceMs } = this.#link;
    this.#clock.textContent = formatSeconds(this.readyMs ?? elapsedMs);
    this.#cost.textContent = `${formatCount(transfers.length, "request")}, ${formatBytes(receivedBytes)}`;
    const rest = idleSinceMs === undefined ? "Sounds on their way" : `Last byte at ${formatSeconds(idleSinceMs)}`;
    this.#rest.textContent = this.#view ? rest : "Loading";
    this.#waterfall.draw(transfers, { nowMs: elapsedMs, startMs: this.readyMs ?? elapsedMs, spanMs });
    this.#view?.(this.#screen.getContext("2d")!, frameMs);
  }
}
