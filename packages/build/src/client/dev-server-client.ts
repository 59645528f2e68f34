import { ArchiveError, type Bytes, type UrlOptions } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";

/** Chromium fails requests outright once a thousand or two are waiting. */
const MAX_IN_FLIGHT = 32;

export interface Reply {
  readonly bytes: Bytes;
  readonly version: string | null;
}

/** Makes the requests to the dev server's endpoint, a few at a time. */
export class DevServerClient {
  requests = 0;
  receivedBytes = 0;
  readonly #url: string;
  readonly #fetch: UrlOptions["fetch"];
  readonly #closed = new AbortController();
  readonly #waiting: (() => void)[] = [];
  #inFlight = 0;

  constructor(url: string, { fetch }: UrlOptions) {
    this.#url = url;
    this.#fetch = fetch;
  }

  /** Rejects at once when the signal aborts or the client is closed. */
  get(query: Record<string, string>, signal?: AbortSignal): Promise<Reply> {
    return unlessAborted(unlessAborted(this.#inTurn(query, signal), signal), this.#closed.signal);
  }

  checkOpen(): void {
    this.#closed.signal.throwIfAborted();
  }

  close(): void {
    this.#closed.abort(new ArchiveError("closed", "The archive is closed"));
  }

  async #inTurn(query: Record<string, string>, signal?: AbortSignal): Promise<Reply> {
    if (this.#inFlight < MAX_IN_FLIGHT) this.#inFlight++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      signal?.throwIfAborted();
      this.checkOpen();
      return await this.#request(query);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#inFlight--;
    }
  }

  async #request(query: Record<string, string>): Promise<Reply> {
    const what = query.path === undefined ? "list the assets" : `read ${JSON.stringify(query.path)}`;
    const unreachable = (cause: unknown): never => {
      throw new ArchiveError("network", `Cannot ${what}: the dev server at ${this.#url} does not answer`, { cause });
    };
    this.requests++;
    const url = `${this.#url}?${new URLSearchParams(query)}`;
    const response = await (this.#fetch ?? fetch)(url, { cache: "no-store" }).catch(unreachable);
    const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
    this.receivedBytes += bytes.length;
    if (response.ok) return { bytes, version: response.headers.get("ETag") };
    const code = response.status === 404 ? "not-found" : response.status === 500 ? "io" : "network";
    throw new ArchiveError(code, `Cannot ${what}: ${new TextDecoder().decode(bytes) || response.status}`);
  }
}
