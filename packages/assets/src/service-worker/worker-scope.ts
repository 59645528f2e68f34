// TypeScript cannot have the `webworker` and `dom` libraries at once, so this is what is used of the former.

/** A page, a frame or a worker whose requests a service worker sees. */
export interface Client {
  readonly id: string;
  readonly url: string;
  readonly type: "window" | "worker" | "sharedworker";
  postMessage(message: unknown): void;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  /** Who asks. It is empty for a navigation, in a frame too. */
  readonly clientId: string;
  /** The page, frame or worker that the reply will make, if any. */
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

export interface WorkerEvents {
  install: ExtendableEvent;
  message: ExtendableEvent & { data: unknown; source: Client; ports: MessagePort[] };
  fetch: FetchEvent;
}

interface WorkerScope {
  readonly registration?: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options?: { type: "all"; includeUncontrolled: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
    options?: AddEventListenerOptions,
  ): void;
}

export const worker = globalThis as unknown as WorkerScope;
