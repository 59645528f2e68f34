import type { Channel, Update } from "./protocol.ts";

/** The server-sent events of one endpoint, as module/dev/live-endpoint.ts writes them. */
export class UpdateChannel implements Channel {
  /** Resolves once no later update can be missed, or the server has failed to answer. */
  readonly ready: Promise<void>;
  readonly #url: string;
  readonly #listeners = new Set<(update: Update) => void>();
  #source: EventSource | undefined;
  #lastId = "";
  #onReady = (): void => {};

  constructor(url: string) {
    this.#url = url;
    this.ready = new Promise((resolve) => {
      this.#onReady = resolve;
    });
    globalThis.document?.addEventListener("visibilitychange", () => this.#followVisibility());
    this.#followVisibility();
  }

  on(_endpoint: string, listener: (update: Update) => void): void {
    this.#listeners.add(listener);
  }

  off(_endpoint: string, listener: (update: Update) => void): void {
    this.#listeners.delete(listener);
  }

  /** A browser has six connections to a server for all its tabs, so a hidden one gives its own up. */
  #followVisibility(): void {
    if (globalThis.document?.hidden && this.#lastId) {
      this.#source?.close();
      this.#source = undefined;
    } else this.#source ??= this.#connect();
  }

  #connect(): EventSource {
    const source = new EventSource(`${this.#url}?since=${this.#lastId}`);
    source.addEventListener("error", this.#onReady);
    source.addEventListener("message", ({ data, lastEventId }) => {
      this.#lastId = lastEventId;
      for (const listener of this.#listeners) listener(JSON.parse(data));
      this.#onReady();
      this.#followVisibility();
    });
    // Nobody knows what changed while the server was down. A worker ends with its page.
    source.addEventListener("restart", () => globalThis.document?.location.reload());
    return source;
  }
}
