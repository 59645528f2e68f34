/** What a page tells its worker, whichever kind that is. */
export type PageMessage =
  /** Asks the worker to answer for the page. `policy` is the page's `Cross-Origin-Embedder-Policy`, or empty. */
  | { readonly cartouche: "connect"; readonly policy: string }
  | { readonly cartouche: "disconnect" }
  /** The page has started a worker from this `blob:` URL. */
  | { readonly cartouche: "adopt"; readonly url: string };

/** The message that connects this page. */
export function greeting(): Extract<PageMessage, { cartouche: "connect" }> {
  // A page cannot read its own policy. Either of these suits an isolated one, and the first blocks less.
  const policy = "credentialless" in globalThis ? "credentialless" : "require-corp";
  return { cartouche: "connect", policy: globalThis.crossOriginIsolated ? policy : "" };
}

/** Sends a message, and gives the worker's answer. A worker that does not know the message gives none. */
export function ask<Answer>(worker: ServiceWorker, message: object): Promise<Answer> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
