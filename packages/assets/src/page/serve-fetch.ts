import type { Connection } from "../adapter/connection.ts";
import { fileResponse } from "../adapter/file-response.ts";
import { override } from "../adapter/override.ts";
import { readError } from "../load-errors.ts";

export function serveFetch(pack: Connection): () => void {
  return override(globalThis, "fetch", (original) => (...args) => {
    const [input, init] = args;
    const given = input instanceof Request ? input : undefined;
    const path = /^(GET|HEAD)$/i.test(init?.method ?? given?.method ?? "GET") && pack.find(given?.url ?? `${input}`);
    return path ? respond(pack, path, input, init) : original(...args);
  });
}

async function respond(
  pack: Connection,
  path: string,
  input: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  // A `Request` adds a listener to its signal, and thousands of requests may share one.
  const request = new Request(input, { method: init?.method, headers: init?.headers, signal: null });
  const signal = init?.signal === undefined && input instanceof Request ? input.signal : (init?.signal ?? undefined);
  try {
    signal?.throwIfAborted();
    return withUrl(await fileResponse(pack.archive!, path, request, { signal }), request.url.replace(/#.*/, ""));
  } catch (error) {
    signal?.throwIfAborted();
    // Callers know a network failure by its class.
    const cause = readError(path, error);
    throw new TypeError(cause.message, { cause });
  }
}

/** A response that a script has made has no URL, but loaders resolve other files against it. */
function withUrl(response: Response, url: string): Response {
  const clone = (): Response => withUrl(Response.prototype.clone.call(response), url);
  return Object.defineProperties(response, { url: { value: url }, type: { value: "basic" }, clone: { value: clone } });
}
