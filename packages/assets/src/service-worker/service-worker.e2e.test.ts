import { fileURLToPath } from "node:url";
import { buildCart } from "@cartouche/archive";
import { utf8 } from "@cartouche/testing";
import { startHost, usePages } from "@cartouche/testing/node";

import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { wav } from "../testing/media.ts";
import { SCENE, scenePack } from "../testing/scene-pack.ts";

declare const adapter: typeof import("./index.ts");
declare let disconnect: () => Promise<void>;

const NAMES = ["a b", "+30s", "no#1", "50%", "été"];
const music = wav(240);
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="lime"/></svg>';
const small = {
  "digits.txt": "0123456789",
  "dot.svg": svg,
  "empty.wasm": "",
  ...Object.fromEntries(NAMES.map((name) => [name, name])),
};
const newPage = usePages();
let scripts: Record<string, string>;

async function bundle(path: string): Promise<string> {
  const lib = { entry: fileURLToPath(new URL(path, import.meta.url)), name: "adapter", formats: ["iife" as const] };
  const result = await build({
    configFile: false,
    logLevel: "error",
    resolve: { conditions: ["source", "browser"] },
    build: { lib, write: false },
  });
  return result[0].output[0].code;
}

beforeAll(async () => {
  const page = '<link rel="icon" href="data:,"><script src="adapter.js"></script>';
  scripts = {
    "index.html": page,
    "adapter.js": await bundle("index.ts"),
    "sw.js": await bundle("../testing/worker.ts"),
  };
});

async function visit(packed: Record<string, string | Uint8Array> = small) {
  const host = await startHost();
  for (const [path, text] of Object.entries({ ...scripts, "assets/digits.txt": "loose", "assets/extra.txt": "extra" }))
    host.files.set(path, utf8(text));
  const deploy = async (files: typeof packed) => host.files.set("game.cart", await buildCart(Object.entries(files)));
  await deploy(packed);
  const page = await newPage();
  onTestFinished(() => host.close());
  await page.goto(host.url);
  const devtools = await page.context().newCDPSession(page);
  const connect = (script = "sw.js") =>
    page.evaluate(
      async (script) => void Object.assign(globalThis, { disconnect: await adapter.connectServiceWorker(script) }),
      script,
    );
  await connect();
  return {
    host,
    page,
    devtools,
    deploy,
    connect,
    looseRequests: () => host.requests.map(({ path }) => path).filter((path) => path.startsWith("assets/")),
    get: (path: string, init?: RequestInit) =>
      page.evaluate(
        async ([url, init]) => {
          const response = await fetch(url, init);
          return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) };
        },
        [`assets/${path}`, init] as const,
      ),
    async stopWorker() {
      await devtools.send("ServiceWorker.enable");
      await devtools.send("ServiceWorker.stopAllWorkers");
    },
  };
}

test("on the first visit, files come from the pack with their types, and what it lacks from the network", async () => {
  const { page, get, looseRequests } = await visit();
  const pixel = await page.evaluate(async () => {
    const image = Object.assign(new Image(), { src: "assets/dot.svg" });
    await image.decode();
    const context = new OffscreenCanvas(8, 8).getContext("2d")!;
    context.drawImage(image, 0, 0);
    return [...context.getImageData(4, 4, 1, 1).data];
  });
  expect(pixel).toEqual([0, 255, 0, 255]);
  expect(await get("digits.txt?v=2")).toMatchObject({
    text: "0123456789",
    "content-type": "text/plain",
  });
  expect(await get("digits.txt", { method: "HEAD" })).toMatchObject({ text: "", "content-length": "10" });
  expect(await get("empty.wasm")).toMatchObject({ status: 200, "content-type": "application/wasm" });
  for (const name of NAMES) expect(await get(encodeURIComponent(name))).toMatchObject({ text: name });
  expect([await get("extra.txt"), await get("gone.txt")]).toMatchObject([{ text: "extra" }, { status: 404 }]);
  expect(looseRequests()).toEqual(["assets/extra.txt", "assets/gone.txt"]);
});

test("ranges are answered as a host answers them", async () => {
  const { get } = await visit();
  for (const [range, status, text, contentRange] of [
    ["2-4", 206, "234", "bytes 2-4/10"],
    ["7-", 206, "789", "bytes 7-9/10"],
    ["8-99", 206, "89", "bytes 8-9/10"],
    ["-2", 206, "89", "bytes 8-9/10"],
    ["-99", 206, "0123456789", "bytes 0-9/10"],
    ["10-", 416, "", "bytes */10"],
    ["-0", 416, "", "bytes */10"],
    ["4-2", 200, "0123456789"],
    ["0-1,4-5", 200, "0123456789"],
  ]) {
    const reply = await get("digits.txt", { headers: { Range: `bytes=${range}` } });
    expect([range, reply.status, reply.text, reply["content-range"]]).toEqual([range, status, text, contentRange]);
  }
});

test("music starts, and seeks, before it has all arrived", async () => {
  const { host, page } = await visit({ "music.wav": music });
  // At this rate the whole file takes longer than the test may.
  host.quirks = { bytesPerSecond: 120_000 };
  const reached = await page.evaluate(async () => {
    const audio = new Audio("assets/music.wav");
    const playPast = (seconds: number) =>
      new Promise((resolve, reject) => {
        audio.ontimeupdate = () => audio.currentTime > seconds && resolve(audio.currentTime);
        audio.onerror = () => reject(new Error(audio.error?.message));
      });
    await audio.play();
    await playPast(0.05);
    audio.currentTime = 200;
    return [audio.duration, Math.floor(((await playPast(200.05)) as number) / 10)];
  });
  expect(reached).toEqual([240, 20]);
  expect(host.requests.reduce((sum, { sentBytes }) => sum + sentBytes, 0)).toBeLessThan(music.length);
});

test("it answers after the browser has stopped the worker, and after a hard reload", async () => {
  const { host, page, devtools, get, connect, stopWorker, looseRequests } = await visit();
  const openings = () => host.requests.filter(({ range }) => range?.startsWith("bytes=0-")).length;
  await get("digits.txt");
  await stopWorker();
  expect([(await get("digits.txt")).text, openings()]).toEqual(["0123456789", 2]);

  await Promise.all([page.waitForEvent("load"), devtools.send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await connect();
  expect([(await get("digits.txt")).text, looseRequests()]).toEqual(["0123456789", []]);
});

test("the undo sends requests to the network, even through a restarted worker, until the page connects again", async () => {
  const { page, get, connect, stopWorker } = await visit();
  await page.evaluate(() => disconnect());
  expect((await get("digits.txt")).text).toBe("loose");
  await stopWorker();
  expect((await get("digits.txt")).text).toBe("loose");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await connect();
  expect((await get("digits.txt")).text).toBe("0123456789");
});

test("a pack that is missing, then replaced, then unreadable gives the network's file, `changed` and an error", async () => {
  const filler = { "a.png": music.subarray(0, 100_000) };
  const { host, get, deploy, connect, stopWorker } = await visit();
  await get("digits.txt");
  host.files.delete("game.cart");
  await stopWorker();
  expect((await get("digits.txt")).text).toBe("loose");
  await deploy({ ...filler, "z.png": "old" });
  await connect();
  expect((await get("extra.txt")).text).toBe("extra");
  await deploy({ ...filler, "z.png": "new!", "zz.png": music.subarray(100_000, 300_000) });
  const changed = { status: 502, text: expect.stringMatching(/^changed/) };
  expect(await get("z.png")).toMatchObject(changed);
  await stopWorker();
  expect(await get("z.png")).toMatchObject(changed);
  await connect();
  expect((await get("z.png")).text).toBe("new!");
  host.quirks = { faults: [{ status: 403 }] };
  expect(await get("zz.png")).toMatchObject({ status: 502, text: expect.stringContaining("zz.png") });
});

test("after a deploy, a running worker gives the new release to a page that opens, or that connects", async () => {
  const { page, get, deploy, connect } = await visit({ "a.txt": "first" });
  expect((await get("a.txt")).text).toBe("first");
  await deploy({ "a.txt": "second" });
  await page.reload();
  expect((await get("a.txt")).text).toBe("second");
  await deploy({ "a.txt": "third", "added.txt": "added" });
  await connect();
  expect([await get("a.txt"), await get("added.txt")]).toMatchObject([{ text: "third" }, { text: "added" }]);
});

test("a tab and its workers keep their release while another tab has the next", async () => {
  const { host, page, get, deploy } = await visit({ "a.txt": "first" });
  const inWorker = (tab: typeof page) =>
    tab.evaluate(() => {
      const code = `fetch("${location.href}assets/a.txt").then((reply) => reply.text()).then(postMessage)`;
      const worker = new Worker(URL.createObjectURL(new Blob([code])));
      return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
    });
  await get("a.txt");
  await deploy({ "a.txt": "second" });
  const other = await page.context().newPage();
  await other.goto(host.url);
  await other.evaluate('adapter.connectServiceWorker("sw.js").then(() => {})');
  expect([await inWorker(other), await inWorker(page), (await get("a.txt")).text]).toEqual([
    "second",
    "first",
    "first",
  ]);
});

test("a game in a frame does not wait for a pack that stalls, and a sandboxed one is told that it has no worker", async () => {
  const { host, page, stopWorker } = await visit();
  host.files.set("assets/game.html", utf8("<title>Game</title>"));
  host.files.set(
    "portal.html",
    utf8('<iframe src="assets/game.html"></iframe><iframe src="./" sandbox="allow-scripts"></iframe>'),
  );
  await stopWorker();
  host.requests = [];
  await page.goto(`${host.url}portal.html`);
  const [, game, sandboxed] = page.frames();
  expect([await game!.title(), host.requests.filter(({ path }) => path === "game.cart")]).toEqual(["Game", []]);
  expect(await sandboxed!.evaluate('adapter.connectServiceWorker("sw.js").catch(({ code }) => code)')).toBe(
    "no-worker",
  );
});

test("a page that connects gets the worker's new script, and the old release while the host is down", async () => {
  const { host, get, connect } = await visit({ "a.txt": "first" });
  await get("a.txt");
  host.quirks = { missingStatus: 403 };
  host.files.delete("game.cart");
  host.files.delete("sw.js");
  await connect();
  expect((await get("a.txt")).text).toBe("first");
  host.files.set("game-2.cart", await buildCart([["a.txt", "second"]]));
  host.files.set("sw.js", utf8(scripts["sw.js"]!.replace("game.cart", "game-2.cart")));
  await connect();
  expect((await get("a.txt")).text).toBe("second");
});

test("a scene's files, asked for one after another, take one request", async () => {
  const { host, get, connect } = await visit();
  await get("digits.txt");
  host.files.set("game.cart", await scenePack());
  await connect();
  await get("extra.txt");
  host.requests = [];
  for (const path of SCENE) expect((await get(path)).status).toBe(200);
  expect(host.requests.filter(({ path }) => path !== "sw.js")).toMatchObject([{ path: "game.cart" }]);
});

test("a script that is missing or out of reach is an error, not a wait", async () => {
  const { host, connect } = await visit();
  host.files.set("js/sw.js", host.files.get("sw.js")!);
  await expect(connect("js/sw.js")).rejects.toThrow("outside its scope");
  await expect(connect("gone/sw.js")).rejects.toThrow(/"gone\/sw.js".*404/);
});
