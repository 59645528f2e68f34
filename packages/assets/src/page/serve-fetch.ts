import { unlessAborted } from "@cartouche/archive/kit";
import type { Connection } from "../adapter/connection.ts";
import { override } from "../adapter/override.ts";
import { answer, isReading } from "./answer.ts";

/** How long a request that the opening itself may be waiting for waits for the opening. */
const PATIENCE_MS = 5000;

export function serveFetch(pack: Connection): () => void {
  return override(globalThis, "fetch", (fetch) => (...args) => {
    const [input, init] = args;
    const given = input instanceof Request ? input : undefined;
    const url = given?.url ?? `${input}`;
    if (!isReading(init?.method ?? given?.method ?? "GET") || !pack.claims(url)) return fetch(...args);

    return (async () => {
      const request = new Request(input, init);
      let fromHost: Response | undefined;
      // Opening an archive takes requests too, which must not wait for it. The readers' own are all `no-store`.
      if (pack.opening && !pack.options.mayHold && request.cache === "no-store") {
        fromHost = await fetch(...args);
        if (fromHost.ok || request.headers.has("Range")) return fromHost;
        await Promise.race([pack.opening, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
        if (!pack.find(url)) return fromHost;
      }
      if (pack.opening) await unlessAborted(pack.opening, request.signal);
      return (await respond(pack, url, request)) ?? fetch(...args);
    })();
  });
}

async function respond(pack: Connection, url: string, request: Request): Promise<Response | undefined> {
  try {
    const response = await answer(pack, url, request, {
      mayStandIn: !request.integrity,
      finish: (response) => (request.integrity ? verify(response, request.integrity) : response),
    });
    return response && asDownloaded(response, request);
  } catch (cause) {
    request.signal.throwIfAborted();
    // Callers know a network failure by its class.
    throw new TypeError((cause as Error).message, { cause });
  }
}

/** The browser checks the digest, by its own rules for which of several counts. */
async function verify(response: Response, integrity: string): Promise<Response> {
  const url = URL.createObjectURL(await response.blob());
  try {
    return new Response(await (await fetch(url, { integrity })).blob(), response);
  } catch (cause) {
    throw new Error("it did not pass the request's integrity check", { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A response that a script has made has no URL, but loaders resolve other files against it. */
function asDownloaded(response: Response, request: Request): Response {
  const { prototype } = Response;
  const own: Record<string, unknown> = {
    url: request.url.replace(/#.*/, ""),
    type: "basic",
    clone: () => asDownloaded(prototype.clone.call(response), request),
  };
  // Chromium calls every failure of a script's stream a `TypeError`, but callers know an abort by its reason.
  for (const name of ["arrayBuffer", "blob", "json", "text"] as const) {
    own[name] = () => prototype[name].call(response).finally(() => request.signal.throwIfAborted());
  }
  for (const [name, value] of Object.entries(own)) {
    Object.defineProperty(response, name, { value, writable: true, configurable: true });
  }
  return response;
}
