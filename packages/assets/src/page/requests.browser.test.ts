// What has no counterpart among loose files. The rest is in the differential test.
import { openCart } from "@cartouche/archive";
import { collect, noise } from "@cartouche/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { ConnectionOptions } from "../adapter/connection.ts";
import { EditableArchive } from "../testing/editable-archive.ts";
import { gameSite, ODD_NAMES, sceneSite } from "../testing/game-site.ts";
import { squareFont } from "../testing/media.ts";
import { SCENE } from "../testing/scene-pack.ts";
import { connectPage } from "./index.ts";

function connect(...args: Parameters<typeof connectPage>): () => void {
  const disconnect = connectPage(...args);
  onTestFinished(disconnect);
  return disconnect;
}

const text = async (...args: Parameters<typeof fetch>): Promise<string> => (await fetch(...args)).text();

function xhrText(url: string): Promise<string> {
  const xhr = new XMLHttpRequest();
  xhr.open("GET", url);
  xhr.send();
  return new Promise((resolve) => xhr.addEventListener("loadend", () => resolve(`${xhr.status} ${xhr.responseText}`)));
}

describe("while the archive opens", () => {
  test("its own requests do not wait for it, though it lies under baseUrl", async () => {
    const { site } = await gameSite({ "a.txt": "packed" });
    const opening = Promise.resolve().then(() => openCart(site.url("game.cart")));
    connect(opening);
    expect(await Promise.all([text("a.txt"), text("a.txt", { cache: "no-store" })])).toEqual(["packed", "packed"]);
    await (await opening).close();
  });

  test("a host's front page is not taken for a file that the pack has", async () => {
    const { cart } = await gameSite({ "a.txt": "packed" });
    const frontPage = new Response("<!doctype html>", { headers: { "Content-Type": "text/html" } });
    const host = vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(frontPage);
    onTestFinished(() => host.mockRestore());
    connect(new Promise((resolve) => setTimeout(resolve, 20, cart)));
    expect(await text("a.txt", { cache: "no-store" })).toBe("packed");
  });

  test("a request that the opening waits for gets through in the end, and the others wait on", async () => {
    const { cart } = await gameSite({ "a.txt": "packed" }, { "mods.txt": "none" });
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    connect(Promise.resolve().then(() => text("mods.txt").then(() => cart)));
    const waiting = text("a.txt");
    await vi.advanceTimersByTimeAsync(10_000);
    vi.useRealTimers();
    expect(await waiting).toBe("packed");
  });

  test("a pack that is missing is reported, and the host answers", async () => {
    const [{ site }, onError] = [await gameSite({}, { "a.txt": "loose" }), vi.fn()];
    connect(
      Promise.resolve().then(() => openCart(site.url("gone.cart"))),
      { onError },
    );
    expect(await xhrText("a.txt")).toBe("200 loose");
    expect(onError.mock.calls).toMatchObject([[{ code: "unreadable", cause: { code: "not-found" } }]]);
  });

  test("what cannot be in it does not wait, and what waits can be aborted", async () => {
    await gameSite({}, { "a.txt": "outside", "assets/a.js": "script" });
    const options: ConnectionOptions = { baseUrl: "assets/", mayHold: (path) => path.endsWith(".txt") };
    connect(new Promise(() => {}), options);
    const controller = new AbortController();
    const waiting = text("assets/a.txt", controller).catch((reason) => reason);
    expect([await text("a.txt"), await xhrText("assets/a.js")]).toEqual(["outside", "200 script"]);
    controller.abort("waited");
    expect(await waiting).toBe("waited");
  });
});

test("a script gets the stand-in for a whole file, and the file itself for a range or a digest", async () => {
  const { cart } = await gameSite({ "a.txt": "the file" });
  connect(Object.assign(cart, { standIn: async () => new TextEncoder().encode("less") }));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await cart.read("a.txt")));
  const integrity = `sha256-${btoa(String.fromCharCode(...digest))}`;
  const length = async (method: string) => (await fetch("a.txt", { method })).headers.get("Content-Length");
  expect([await text("a.txt"), await xhrText("a.txt"), await length("GET")]).toEqual(["less", "200 less", "4"]);
  const parts = [text("a.txt", { headers: { Range: "bytes=4-" } }), text("a.txt", { integrity }), length("HEAD")];
  expect(await Promise.all(parts)).toEqual(["file", "the file", "8"]);
});

describe("fetch", () => {
  test("odd names load, escaped or not", async () => {
    connect((await gameSite(Object.fromEntries(ODD_NAMES.map((name) => [`${name}.txt`, name])))).cart);
    for (const name of ODD_NAMES) {
      for (const url of [name, encodeURIComponent(name)]) expect(await (await fetch(`${url}.txt`)).text()).toBe(name);
    }
  });

  test("other files, folders and methods go to the host", async () => {
    const { cart, looseRequests } = await gameSite({ "a.json": "{}" });
    connect(cart, { baseUrl: "assets/" });
    await fetch("assets/gone.json");
    await fetch("a.json");
    await fetch("assets/a.json", { method: "POST", body: "save" });
    await expect(fetch("http://[")).rejects.toThrow(TypeError);
    expect(await looseRequests()).toEqual(["assets/gone.json", "a.json", "assets/a.json"]);
  });

  test("an abort rejects with its reason, and a failed read with a TypeError that names the file", async () => {
    const archive = new EditableArchive({ "a.txt": "a" });
    connect(archive);
    await expect(fetch("a.txt", { signal: AbortSignal.abort("early") })).rejects.toBe("early");
    const [controller, arrive] = [new AbortController(), archive.hold("a.txt")];
    const aborted = fetch(new Request("a.txt", { signal: controller.signal }));
    controller.abort("late");
    arrive();
    await expect(aborted).rejects.toBe("late");

    const fail = archive.hold("a.txt");
    const failed = fetch("a.txt");
    fail(new Error("the disk is gone"));
    await expect(failed).rejects.toMatchObject({ name: "TypeError", cause: { code: "unreadable", path: "a.txt" } });
  });

  test("a large file is read, unless a range of it is asked for, as a player of music does", async () => {
    const { cart } = await gameSite({ "a.wav": noise(300_000) });
    const [read, stream] = [vi.spyOn(cart, "read"), vi.spyOn(cart, "stream")];
    connect(cart);
    await collect((await fetch("a.wav", { headers: { Range: "bytes=299000-" } })).body!);
    expect(read).not.toHaveBeenCalled();
    stream.mockClear();
    await collect((await fetch("a.wav")).body!);
    expect(stream).not.toHaveBeenCalled();
  });
});

describe("XMLHttpRequest", () => {
  /** Every event up to `loadend`, with the state that a handler sees. Repeats depend on the network, and are left out. */
  function events(xhr: XMLHttpRequest, start: () => void): Promise<string[]> {
    const seen = new Set<string>();
    return new Promise((resolve) => {
      for (const type of ["readystatechange", "loadstart", "load", "error", "abort", "timeout", "loadend"]) {
        xhr.addEventListener(type, () => seen.add(`${type} ${xhr.readyState} ${xhr.status}`));
      }
      xhr.addEventListener("loadend", () => resolve([...seen]));
      start();
    });
  }

  function get(xhr: XMLHttpRequest, url: string): Promise<string[]> {
    return events(xhr, () => {
      xhr.open("GET", url);
      xhr.send();
    });
  }

  test("times out or fails as a download does, and onError gets the cause", async () => {
    const [archive, onError] = [new EditableArchive({ "a.txt": "a" }), vi.fn()];
    connect(archive, { onError });
    const start = ["readystatechange 1 0", "loadstart 1 0", "readystatechange 4 0"];
    archive.hold("a.txt");
    const slow = Object.assign(new XMLHttpRequest(), { timeout: 1 });
    expect(await get(slow, "a.txt")).toEqual([...start, "timeout 4 0", "loadend 4 0"]);

    const fail = archive.hold("a.txt");
    const failed = get(new XMLHttpRequest(), "a.txt");
    fail(new Error("the disk is gone"));
    expect(await failed).toEqual([...start, "error 4 0", "loadend 4 0"]);
    expect(onError.mock.calls).toMatchObject([[{ code: "unreadable", path: "a.txt" }]]);
  });

  test.each(["before", "after"])("is answered inside a class that another script puts around it %s", async (order) => {
    const { cart } = await gameSite({ "a.txt": "packed" }, { "b.txt": "loose" });
    if (order === "after") connect(cart);
    const Inner = XMLHttpRequest;
    class Wrapper extends EventTarget {
      readonly #inner = Object.assign(new Inner(), { onloadend: () => this.dispatchEvent(new Event("loadend")) });
      readonly open = (method: string, url: string) => this.#inner.open(method, url);
      readonly send = () => this.#inner.send();
      get status() {
        return this.#inner.status;
      }
      get responseText() {
        return this.#inner.responseText;
      }
    }
    onTestFinished(() => void Object.assign(globalThis, { XMLHttpRequest: Inner }));
    Object.assign(globalThis, { XMLHttpRequest: Wrapper });
    if (order === "before") connect(Promise.resolve(cart));
    expect([await xhrText("a.txt"), await xhrText("b.txt")]).toEqual(["200 packed", "200 loose"]);
  });

  test("needs no blob: URL for a map whose tiles have an encoding", async () => {
    const map = '<?xml version="1.0" encoding="UTF-8"?><map><data encoding="csv">1</data></map>';
    connect(new EditableArchive({ "a.tmx": map }));
    const createUrl = vi.spyOn(URL, "createObjectURL");
    onTestFinished(() => createUrl.mockRestore());
    expect([await xhrText("a.tmx"), createUrl.mock.calls]).toEqual([`200 ${map}`, []]);
  });

  test("one that is on its way outlasts the connection, and a synchronous one goes to the host", async () => {
    const { cart } = await gameSite({ "a.txt": "packed" }, { "a.txt": "loose" });
    const disconnect = connect(cart);
    const [xhr, synchronous] = [new XMLHttpRequest(), new XMLHttpRequest()];
    synchronous.open("GET", "a.txt", false);
    synchronous.send();
    const done = get(xhr, "a.txt");
    disconnect();
    await done;
    expect([xhr.response, synchronous.response]).toEqual(["packed", "loose"]);
    await get(xhr, "a.txt");
    expect(xhr.response).toBe("loose");
  });
});

test.each<[string, (url: string) => Promise<unknown>]>([
  ["fetch", (url) => fetch(url).then((response) => response.blob())],
  ["an image", (src) => Object.assign(new Image(), { src }).decode()],
])("a scene's files, loaded one after another by %s, take one request", async (_, load) => {
  const { mounts, requestCount } = await sceneSite();
  connect(mounts);
  for (const path of SCENE) await load(path);
  expect(await requestCount()).toBe(1);
});

test("in a worker, it answers fetch, XMLHttpRequest and FontFace", async () => {
  const { site } = await gameSite({ "a.txt": "packed", "a.ttf": squareFont() }, { "a.txt": "loose" });
  const worker = new Worker(new URL("../testing/page-worker.ts", import.meta.url), { type: "module" });
  onTestFinished(() => worker.terminate());
  worker.postMessage(site.url());
  const { data } = await new Promise<MessageEvent>((onmessage, onerror) =>
    Object.assign(worker, { onmessage, onerror }),
  );
  expect(data).toEqual(["packed", "packed", "loaded", "loose"]);
});

test("a worker from a data: URL fetches from the pack", async () => {
  const { cart, site } = await gameSite({ "a.txt": "packed" });
  connect(cart);
  const script = `fetch("${site.url("a.txt")}").then((r) => r.text()).then((text) => postMessage(text + " é#%"))`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`);
  onTestFinished(() => worker.terminate());
  const { data } = await new Promise<MessageEvent>((onmessage, onerror) =>
    Object.assign(worker, { onmessage, onerror }),
  );
  expect(data).toBe("packed é#%");
});

test("disconnecting restores every property, and connections may end in any order", async () => {
  const classes = [XMLHttpRequest, HTMLImageElement, HTMLMediaElement, HTMLVideoElement, HTMLSourceElement];
  const owners = [
    ...[...classes, HTMLTrackElement, Node, Element, Document, Worker, FontFace].map(({ prototype }) => prototype),
    Object.getPrototypeOf(document.fonts),
  ];
  const properties = () => [
    ...owners.map((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner))),
    ...["fetch", "Audio", "FontFace", "Worker", "XMLHttpRequest"].map((name) =>
      Object.getOwnPropertyDescriptor(globalThis, name),
    ),
  ];
  await gameSite({}, { "a.txt": "loose" });
  const before = properties();
  const archive = new EditableArchive({ "a.txt": "first" });
  connect(archive)();
  expect([properties(), archive.listeners.size]).toEqual([before, 0]);

  const [first, second] = [connect(archive), connect(new EditableArchive({ "b.txt": "second" }))];
  const texts = () => Promise.all(["a.txt", "b.txt"].map(async (url) => (await fetch(url)).text()));
  expect(await texts()).toEqual(["first", "second"]);
  first();
  expect(await texts()).toEqual(["loose", "second"]);
  second();
  expect([await texts(), properties()]).toEqual([["loose", "No such file"], before]);
});
