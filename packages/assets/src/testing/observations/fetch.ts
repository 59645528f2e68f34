import { attempt, type Observations } from "./observe.ts";

/** Of `a.txt`. */
const DIGEST = "sha256-vQEMZBMr9crorqifZ2JRVyfc9opd0d6BPIf1ChbEUTw=";
const OTHER_DIGEST = `sha256-${"A".repeat(43)}=`;

function seen(...args: Parameters<typeof fetch>): Promise<unknown> {
  return attempt(async () => {
    const response = await fetch(...args);
    const { ok, status, statusText, url, type, redirected, headers } = response.clone();
    const fields = ["Content-Type", "Content-Length", "Content-Range", "Accept-Ranges"].map((name) =>
      headers.get(name),
    );
    return [ok, status, statusText, url, type, redirected, fields, await attempt(() => response.blob())];
  });
}

const ranged = (Range: string): Promise<unknown> => seen("assets/a.bin", { headers: { Range } });

export const fetchObservations: Observations = {
  "a query and a fragment": () => seen("assets/a.txt?v=2#top"),
  "a URL": () => seen(new URL("assets/a.json", location.href)),
  "a Request": () => seen(new Request("assets/a.bin", { headers: { Range: "bytes=1-1" } })),
  "a Request as the options": () => seen("assets/a.bin", new Request("other", { method: "HEAD" })),
  "doubled slashes and dots": () => Promise.all(["assets/img//a.png", "assets/img/../a.txt"].map((url) => seen(url))),
  "an empty file": () => seen("assets/empty.txt"),
  "a file that is not there": () => seen("assets/gone.txt"),
  HEAD: () => seen("assets/a.txt", { method: "head" }),
  ranges: () => Promise.all(["bytes=1-", "bytes=0-99", "items=1-2"].map(ranged)),
  "a range past the end": async () => (await fetch("assets/a.bin", { headers: { Range: "bytes=3-" } })).status,
  "modes of the cache": () =>
    Promise.all((["no-store", "reload", "force-cache"] as const).map((cache) => seen("assets/a.txt", { cache }))),
  "options that are not allowed": () =>
    Promise.all([{ body: "a" }, { mode: "navigate" as const }].map((init) => seen("assets/a.txt", init))),
  "the right digest": () => seen("assets/a.txt", { integrity: DIGEST }),
  "the wrong digest": () => seen("assets/a.txt", { integrity: OTHER_DIGEST }),
  "one right digest of two": () => seen("assets/a.txt", { integrity: `${OTHER_DIGEST} ${DIGEST}` }),
  "a wrong digest that is stronger": () => seen("assets/a.txt", { integrity: `${DIGEST} sha384-${"A".repeat(64)}` }),
  "an abort beforehand": () => seen("assets/a.txt", { signal: AbortSignal.abort("early") }),
  "a Request's signal, kept or removed": () =>
    Promise.all(
      [{ method: "GET" }, { signal: null }].map((init) =>
        seen(new Request("assets/a.txt", { signal: AbortSignal.abort() }), init),
      ),
    ),
  "an abort on the way"() {
    const controller = new AbortController();
    const result = seen("assets/a.txt", { signal: controller.signal });
    controller.abort();
    return result;
  },
  "an abort after the response": () =>
    Promise.all(
      [(response: Response) => response.text(), (response: Response) => response.body!.getReader().read()].map(
        async (read) => {
          const controller = new AbortController();
          const response = await fetch("assets/a.wav", { signal: controller.signal });
          controller.abort();
          return attempt(() => read(response));
        },
      ),
    ),
  async "a body that is read twice"() {
    const response = await fetch("assets/a.json");
    const unread = response.bodyUsed;
    return [unread, await response.json(), response.bodyUsed, await attempt(() => response.text())];
  },
  "a BYOB reader": () =>
    attempt(async () => {
      const reader = (await fetch("assets/a.bin")).body!.getReader({ mode: "byob" });
      const bytes: number[] = [];
      for (;;) {
        const { done, value } = await reader.read(new Uint8Array(2));
        if (done) return bytes;
        bytes.push(...value);
      }
    }),
  "WebAssembly that is compiled as it arrives": () =>
    attempt(() => WebAssembly.compileStreaming(fetch("assets/a.wasm")).then(WebAssembly.Module.exports)),
  "the body of HEAD": async () => (await fetch("assets/a.txt", { method: "HEAD" })).text(),
};
