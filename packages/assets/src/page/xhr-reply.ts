import type { Progress } from "@cartouche/archive";
import type { Connection } from "../adapter/connection.ts";
import { type XhrBody, xhrBody } from "../adapter/xhr-body.ts";
import type { AssetError } from "../asset-error.ts";
import { answer } from "./answer.ts";

const [UNSENT, OPENED, HEADERS_RECEIVED, LOADING, DONE] = [0, 1, 2, 3, 4];

/** What an `XMLHttpRequest` was opened for. */
export interface XhrRequest {
  readonly method: string;
  /** As the game spelled it. */
  readonly url: string;
  readonly headers: [string, string][];
  /** What `overrideMimeType` was last given. */
  mimeType(): string | undefined;
}

/** The requests that are going to the host after all, and whose `loadstart` the game has had. */
const restarted = /* @__PURE__ */ new WeakSet<XMLHttpRequest>();

/** To be called on a new object, since only the first listener can keep an event from the others. */
export function muteRestart(xhr: XMLHttpRequest): void {
  xhr.addEventListener("loadstart", (event) => restarted.delete(xhr) && event.stopImmediatePropagation(), true);
}

/**
 * Takes an `XMLHttpRequest` through the states and events of a download, many times faster than a real request for a
 * `blob:` URL would. It lays properties of its own over the object's, until that is opened again, so a reply outlasts
 * the connection that made it.
 */
export class XhrReply {
  readonly #xhr: XMLHttpRequest;
  readonly #request: XhrRequest;
  readonly #reading = new AbortController();
  readonly #detach: () => void;
  #state = OPENED;
  #url = "";
  #response: Response | undefined;
  #body: XhrBody | undefined;

  constructor(xhr: XMLHttpRequest, request: XhrRequest) {
    this.#xhr = xhr;
    this.#request = request;
    this.#detach = this.#attach();
  }

  async send(pack: Connection, askHost: () => void): Promise<void> {
    const { method, url, headers } = this.#request;
    const { signal } = this.#reading;
    const { timeout } = this.#xhr;
    const timer = timeout > 0 ? setTimeout(() => this.#fail("timeout"), timeout) : undefined;
    const onProgress = ({ loadedBytes, totalBytes }: Progress): void => {
      if (loadedBytes >= totalBytes || signal.aborted) return;
      const size = pack.archive!.stat(pack.find(url) ?? "")?.size ?? 0;
      this.#fire("progress", Math.floor((size * loadedBytes) / totalBytes), size);
    };
    this.#fire("loadstart");
    try {
      const request = new Request(url, { method, headers });
      this.#url = request.url.replace(/#.*/, "");
      const finish = (response: Response): Promise<true> => this.#deliver(response);
      if (await answer(pack, url, request, { signal, onProgress, mayStandIn: true, finish })) return;
      signal.throwIfAborted();
      this.#detach();
      restarted.add(this.#xhr);
      askHost();
    } catch (error) {
      if (signal.aborted) return;
      pack.report(error as AssetError);
      this.#fail("error");
    } finally {
      clearTimeout(timer);
    }
  }

  async #deliver(response: Response): Promise<true> {
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Any handler may abort the request, or open it again.
    const { signal } = this.#reading;
    signal.throwIfAborted();
    this.#response = response;
    this.#enter(HEADERS_RECEIVED);
    const type = this.#request.mimeType() ?? response.headers.get("Content-Type") ?? "";
    const body = await xhrBody(bytes, type, this.#xhr.responseType);
    const { length } = bytes;
    const total = Number(response.headers.get("Content-Length"));
    signal.throwIfAborted();
    this.#body = body;
    if (length > 0) {
      this.#enter(LOADING);
      signal.throwIfAborted();
      this.#fire("progress", length, total);
      signal.throwIfAborted();
    }
    this.#finish("load", length, total);
    return true;
  }

  #attach(): () => void {
    const xhr = this.#xhr;
    const reply = this;
    const prototype: XMLHttpRequest = Object.getPrototypeOf(xhr);
    const refuse = (): never => {
      throw new DOMException("The request has been sent already", "InvalidStateError");
    };
    // The browser's getters are still called, since they throw for the wrong `responseType`.
    const inherited = <Key extends keyof XMLHttpRequest>(key: Key) => Reflect.get(prototype, key, xhr);
    const located = <Value>(value: Value): Value =>
      globalThis.Document && value instanceof Document
        ? Object.defineProperty(value, "URL", { value: this.#url })
        : value;
    const properties = Object.getOwnPropertyDescriptors({
      get readyState() {
        return reply.#state;
      },
      get status() {
        return reply.#response?.status ?? 0;
      },
      get statusText() {
        return reply.#response?.statusText ?? "";
      },
      get responseURL() {
        return reply.#response ? reply.#url : "";
      },
      get response() {
        const blank = inherited("response");
        // Only text is given before the end.
        return reply.#body && (blank === "" || reply.#state === DONE) ? located(reply.#body.response) : blank;
      },
      get responseText() {
        return inherited("responseText") || (reply.#body?.responseText ?? "");
      },
      get responseXML() {
        return inherited("responseXML") ?? (reply.#state === DONE ? located(reply.#body?.responseXML ?? null) : null);
      },
      get responseType() {
        return inherited("responseType");
      },
      set responseType(type) {
        if (reply.#state >= LOADING) refuse();
        Reflect.set(prototype, "responseType", type, xhr);
      },
      get withCredentials() {
        return inherited("withCredentials");
      },
      set withCredentials(_) {
        refuse();
      },
      overrideMimeType: (type: string) =>
        this.#state >= LOADING ? refuse() : prototype.overrideMimeType.call(xhr, type),
      getResponseHeader: (name: string) => new Map(this.#response?.headers).get(`${name}`.toLowerCase()) ?? null,
      getAllResponseHeaders: () =>
        Array.from(this.#response?.headers ?? [], (pair) => `${pair.join(": ")}\r\n`).join(""),
      send: refuse,
      setRequestHeader: refuse,
      abort: () => {
        this.#fail("abort");
        if (this.#state !== DONE) return;
        this.#state = UNSENT;
        this.#response = this.#body = undefined;
      },
      open: (...args: Parameters<XMLHttpRequest["open"]>) => {
        const wasOpened = this.#state === OPENED;
        this.#state = UNSENT;
        this.#reading.abort();
        detach();
        xhr.open(...args);
        // For the browser the state has not changed.
        if (!wasOpened) xhr.dispatchEvent(new Event("readystatechange"));
      },
    });
    // Another script may have given the object methods of its own.
    const before = Object.getOwnPropertyDescriptors(xhr);
    const detach = (): void => {
      for (const key in properties) {
        Reflect.deleteProperty(xhr, key);
        if (before[key]) Object.defineProperty(xhr, key, before[key]);
      }
    };
    Object.defineProperties(xhr, properties);
    return detach;
  }

  #fail(type: "abort" | "error" | "timeout"): void {
    if (this.#state === UNSENT || this.#state === DONE) return;
    this.#reading.abort();
    this.#response = this.#body = undefined;
    this.#finish(type);
  }

  #finish(type: string, loaded?: number, total?: number): void {
    this.#enter(DONE);
    this.#fire(type, loaded, total);
    this.#fire("loadend", loaded, total);
  }

  #enter(state: number): void {
    this.#state = state;
    this.#xhr.dispatchEvent(new Event("readystatechange"));
  }

  #fire(type: string, loaded = 0, total = 0): void {
    this.#xhr.dispatchEvent(new ProgressEvent(type, { lengthComputable: total > 0, loaded, total }));
  }
}
