import type { Connection } from "../adapter/connection.ts";
import { overrideConstructor } from "../adapter/override.ts";
import { answer } from "./answer.ts";

/**
 * Runs in a worker ahead of its own script. It sends the page a port, and from then on asks the page about each `fetch`.
 * It is text, so that no compiler can make it depend on the page's code.
 */
const PRELUDE = `{
  const { port1, port2 } = new MessageChannel(), { fetch } = self, waiting = new Map();
  let count = 0;
  postMessage(0, [port2]);
  port1.onmessage = ({ data: [id, ...reply] }) => { waiting.get(id)(reply); waiting.delete(id); };
  self.fetch = async (...args) => {
    const request = new Request(...args), { url, method, headers, signal, integrity } = request;
    if (!/^(GET|HEAD)$/.test(method) || /^(blob|data):/.test(url) || integrity) return fetch(request);
    port1.postMessage([++count, url, { method, headers: [...headers] }]);
    const [body, init] = await new Promise((resolve) => waiting.set(count, resolve));
    signal.throwIfAborted();
    if (init) return Object.defineProperty(new Response(body, init), "url", { value: url.split("#")[0] });
    if (body) throw new TypeError(body);
    return fetch(request);
  };
}`.replace(/\n */g, "");

/** What must stay at the start of a script to have its effect: a `#!` line, and `"use strict"` behind any comments. */
const PROLOGUE = /^(#!.*\n)?((\s|\/\/.*\n|\/\*((?!\*\/)[\s\S])*\*\/)*(["'])use strict\5)?/;

/**
 * Serves the `fetch` of workers that are made from a `blob:` or `data:` URL, as Pixi's are. Such a worker is started from
 * a copy of its script, with the prelude in front. Its `location` says nothing either way, and a policy that allows the
 * one allows the other. A worker with an address is left alone, since it finds its files by that.
 */
export function serveWorkers(pack: Connection): () => void {
  return overrideConstructor(globalThis, "Worker", ([url, ...rest], construct) => {
    const script = typeof url === "string" || url instanceof URL ? readInline(`${url}`) : "";
    if (!/\b(fetch|importScripts)\b/.test(script)) return construct(url, ...rest);
    const [prologue = ""] = PROLOGUE.exec(script)!;
    const copy = `${prologue};${PRELUDE}${script.slice(prologue.length)}`;
    const type = "text/javascript";
    const isData = `${url}`.startsWith("data:");
    const copyUrl = isData
      ? `data:${type},${encodeURIComponent(copy)}`
      : URL.createObjectURL(new Blob([copy], { type }));
    const worker: Worker = construct(copyUrl, ...rest);
    const revoke = (): void => URL.revokeObjectURL(copyUrl);
    worker.addEventListener("error", revoke);
    worker.addEventListener("message", function onMessage(event) {
      // The imports of a module run before the prelude, and may post messages of their own.
      const [port] = event.ports;
      if (event.data !== 0 || !port) return;
      event.stopImmediatePropagation();
      worker.removeEventListener("message", onMessage);
      revoke();
      port.onmessage = ({ data: [id, url, init] }) => reply(pack, port, id, new Request(url, init));
    });
    return worker;
  });
}

/** The script behind a `blob:` or `data:` URL, which a game may revoke as soon as the worker is made. */
function readInline(url: string): string {
  if (!/^(blob|data):/.test(url)) return "";
  try {
    const xhr = new XMLHttpRequest();
    xhr.open("GET", url, false);
    xhr.send();
    return xhr.responseText ?? "";
  } catch {
    // The page's policy forbids it, or the URL is dead. The browser then does with the worker what it would have.
    return "";
  }
}

async function reply(pack: Connection, port: MessagePort, id: number, request: Request): Promise<void> {
  const finish = async (response: Response): Promise<true> => {
    const { status, statusText, headers } = response;
    const body = await response.arrayBuffer();
    port.postMessage([id, body, { status, statusText, headers: [...headers] }], [body]);
    return true;
  };
  try {
    if (!(await answer(pack, request.url, request, { finish }))) port.postMessage([id]);
  } catch (error) {
    port.postMessage([id, (error as Error).message]);
  }
}
