import { unlessAborted } from "@cartouche/archive/internal";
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
      const fromHost = pack.opening && !pack.options.mayHold && (await unblockOpening(pack, url, request, fetch));
      if (fromHost) return fromHost;
      if (pack.opening) await unlessAborted(pack.opening, request.signal);
      return (await respond(pack, url, request)) ?? fetch(...args);
    })();
  });
}

/**
 * Opening an archive takes requests too, and they would wait for it for ever. The readers' own are all `no-store`, and go
 * to the host at once. A game's, such as for its list of mods, look like any other, so they go after a while.
 *
 * @returns The host's response, unless the archive is the better one to answer.
 */
async function unblockOpening(
  pack: Connection,
  url: string,
  request: Request,
  askHost: typeof fetch,
): Promise<Response | undefined> {
  const waitAWhile = (): Promise<unknown> =>
    unlessAborted(Promise.race([pack.opening, new Promise((end) => setTimeout(end, PATIENCE_MS))]), request.signal);
  if (request.cache === "no-store") {
    const response = await askHost(request);
    if (isFile(response) || request.headers.has("Range")) return response;
    await waitAWhile();
    return pack.find(url) ? undefined : response;
  }
  await waitAWhile();
  const response = pack.opening && (await askHost(request).catch(() => undefined));
  return response && isFile(response) && !pack.find(url) ? response : undefined;
}

/** Some hosts send their front page for a file that they lack. */
function isFile({ ok, headers }: Response): boolean {
  return ok && !headers.get("Content-Type")?.startsWith("text/html");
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
