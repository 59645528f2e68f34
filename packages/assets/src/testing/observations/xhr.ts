import { attempt, first, type Observations, pause } from "./observe.ts";

type Xhr = XMLHttpRequest;

const EVENTS = ["readystatechange", "loadstart", "progress", "load", "error", "abort", "timeout", "loadend"];

/** Every event with the state that a handler sees. Repeats depend on the network, and are left out. */
function record(xhr: Xhr): string[] {
  const log: string[] = [];
  for (const type of EVENTS) {
    xhr.addEventListener(type, (event) => {
      const { loaded, total } = event as ProgressEvent;
      // Browsers differ on progress when there are no bytes, and on whether the last comes in state 3 or 4.
      if (type === "progress" && !loaded) return;
      const line = `${type} ${type === "progress" ? "" : xhr.readyState} ${xhr.status} ${loaded}/${loaded && total}`;
      if (log.at(-1) !== line) log.push(line);
    });
  }
  return log;
}

function outcome(xhr: Xhr): Promise<unknown[]> {
  const keys = [
    "readyState",
    "status",
    "statusText",
    "responseURL",
    "response",
    "responseText",
    "responseXML",
  ] as const;
  return Promise.all(keys.map((key) => attempt(() => xhr[key])));
}

/** @param steps Come between `open` and `send`, and after `send`. */
async function seen(file: string, ...steps: ((xhr: Xhr, log: unknown[]) => unknown)[]): Promise<unknown> {
  const xhr = new XMLHttpRequest();
  const log = record(xhr);
  const end = first(xhr, "loadend");
  xhr.open("GET", `assets/${file}`);
  steps[0]?.(xhr, log);
  xhr.send();
  log.push("sent");
  await steps[1]?.(xhr, log);
  await end;
  await pause();
  // Browsers differ on what they forget after an abort.
  if (xhr.readyState === 0) return [log, xhr.status];
  const headers = ["content-TYPE", "Content-Length", "no such"].map((name) => xhr.getResponseHeader(name));
  return [log, await outcome(xhr), headers, /^content-length: \d+\r$/m.test(xhr.getAllResponseHeaders())];
}

const nothing = (): void => {};

/** Runs a step in the first handler that sees a state. */
const at = (state: number, step: (xhr: Xhr) => void) => (xhr: Xhr) => {
  xhr.onreadystatechange = () => {
    if (xhr.readyState !== state) return;
    xhr.onreadystatechange = null;
    step(xhr);
  };
};

function again(xhr: Xhr): void {
  xhr.open("GET", "assets/a.xml");
  xhr.send();
}

const misuse = (xhr: Xhr): Promise<unknown[]> =>
  Promise.all(
    [
      () => xhr.send(),
      () => xhr.setRequestHeader("A", "b"),
      () => xhr.overrideMimeType("text/plain"),
      () => Object.assign(xhr, { responseType: "" }).readyState,
      () => Object.assign(xhr, { withCredentials: true }).readyState,
    ].map(attempt),
  );

const TYPES = ["", "text", "json", "document", "blob", "arraybuffer"] as const;
const TEXTS = `a.txt empty.txt a.bin a.json bad.json a.xml bad.xml a.html img/a.svg latin1.txt latin1.json latin1.xml
  mislabelled.xml latin1.html utf16le.txt utf16be.txt utf16.json utf16.xml two-marks.txt gone.txt`.split(/\s+/);
const OVERRIDES = [
  "text/plain; charset=x-user-defined",
  'text/plain;CHARSET="ISO-8859-1"',
  "text/plain; charset=no-such",
  "text/plain; charset=utf-8",
  "Text/XML",
  "text/html",
  "nonsense",
];

export const decodingObservations: Observations = {
  ...Object.fromEntries(
    TEXTS.map((file) => [
      `${file} as each type`,
      () => Promise.all(TYPES.map((responseType) => seen(file, (xhr) => Object.assign(xhr, { responseType })))),
    ]),
  ),
  ...Object.fromEntries(
    OVERRIDES.map((type) => [
      `files taken for ${type}`,
      () =>
        Promise.all(["a.xml", "a.bin", "utf16le.txt"].map((file) => seen(file, (xhr) => xhr.overrideMimeType(type)))),
    ]),
  ),
};

export const xhrObservations: Observations = {
  "each type": () =>
    Promise.all(TYPES.map((responseType) => seen("a.xml", (xhr) => Object.assign(xhr, { responseType })))),
  "a range": () => seen("a.bin", (xhr) => xhr.setRequestHeader("Range", "bytes=1-")),
  HEAD: () => seen("a.txt", (xhr) => xhr.open("HEAD", "assets/a.txt#top")),
  "an abort on the way": () => seen("a.txt", nothing, (xhr) => xhr.abort()),
  ...Object.fromEntries(
    [2, 3].flatMap((state) => [
      [
        `an abort in state ${state}`,
        () =>
          seen(
            "a.txt",
            at(state, (xhr) => xhr.abort()),
          ),
      ],
    ]),
  ),
  "an abort at the end": () => seen("a.txt", (xhr) => xhr.addEventListener("loadend", () => xhr.abort())),
  "another request on the way": () => seen("a.txt", nothing, again),
  "another request after the end": () =>
    seen("a.txt", nothing, async (xhr) => {
      await first(xhr, "loadend");
      again(xhr);
      await first(xhr, "loadend");
    }),
  "a type that is set once the headers are here": () =>
    seen(
      "a.json",
      at(2, (xhr) => Object.assign(xhr, { responseType: "json" })),
    ),
  "calls that come too late": () =>
    seen("a.txt", nothing, async (xhr, log) => {
      const end = first(xhr, "loadend");
      const early = await misuse(xhr);
      await end;
      log.push(early, await misuse(xhr));
    }),
  async "a request that is sent by the handler of open"() {
    const xhr = new XMLHttpRequest();
    at(1, () => xhr.send())(xhr);
    xhr.open("GET", "assets/a.txt");
    await first(xhr, "loadend");
    return outcome(xhr);
  },
  async "the identity of the class and of a response"() {
    const xhr = new (class extends XMLHttpRequest {})();
    again(xhr);
    await first(xhr, "loadend");
    const [one, other] = [xhr.responseXML, xhr.responseXML];
    return [one === other, one?.URL, new XMLHttpRequest().constructor === XMLHttpRequest, XMLHttpRequest.DONE];
  },
};
