import { attempt, type Observations } from "./observe.ts";

/** It answers the page's first message with what it makes of the URL in it. */
const SCRIPT = `onmessage = async ({ data: [url, init] }) => {
  const response = await fetch(url, init);
  const isStrict = (function () { return !this; })();
  postMessage([response.status, response.url, response.headers.get("Content-Type"), await response.text(), isStrict]);
};`;

/** Where a policy refuses the worker, WebKit throws. */
const firstMessage: typeof run = (...args) => attempt(() => run(...args));

function run(script: string, file: string, init?: RequestInit, type?: WorkerType): Promise<unknown> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type });
  worker.postMessage([new URL(`assets/${file}`, location.href).href, init]);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve([data, worker.constructor === Worker]);
    worker.onerror = (event) => resolve(["error", event.lineno]);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}

export const workerObservations: Observations = {
  "a worker from a blob": () => firstMessage(SCRIPT, "a.txt"),
  "a strict worker": () => firstMessage(`// A comment\n/* and another */ 'use strict'\n${SCRIPT}`, "a.txt"),
  "a module worker that asks for a range": () =>
    firstMessage(`export {}; ${SCRIPT}`, "a.txt", { headers: { Range: "bytes=2-2" } }, "module"),
  "a worker that asks for a file that is not there": () => firstMessage(SCRIPT, "gone.txt"),
  "a worker that fetches as it starts": () =>
    firstMessage(`fetch("${new URL("assets/a.json", location.href)}").then((r) => r.json()).then(postMessage)`, ""),
  "a worker that throws": () => firstMessage("\n\nfetch.no.such", ""),
};
