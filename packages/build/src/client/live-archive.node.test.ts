import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { archiveContract, noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { LiveFolder } from "../module/dev/live-folder.ts";
import { serveFolder } from "../module/dev/serve-folder.ts";
import { AssetFolder } from "../pipeline/asset-folder.ts";
import { LiveArchive } from "./live-archive.ts";

/** Both ends over real HTTP. The test stands in for the watcher and the socket. */
async function serve(files) {
  const root = await temporaryFolder(files);
  const listeners = new Set();
  const send = (files) => listeners.forEach((listener) => void listener({ files }));
  const subscribe = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const folder = new LiveFolder(new AssetFolder(root, {}, console.warn), {
    onChanges: send,
    refresh: async () => {},
    onError: console.error,
  });
  const served = {
    list: async () => ({ files: await folder.list() }),
    fileOf: (path) => folder.fileOf(path),
    converted() {},
  };
  const server = createServer(serveFolder("/files", served)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.address().port}/files`;
  return { root, folder, send, stop, listeners, open: (options) => LiveArchive.open(url, subscribe, options) };
}
const text = (bytes) => new TextDecoder().decode(bytes);

archiveContract("A folder on the dev server", async (files) => (await serve(files)).open());

test("a file whose name is decomposed on the disk is read by its composed name", async () => {
  const archive = await (await serve([["é.txt".normalize("NFD"), "accent"]])).open();
  expect(text(await archive.read("é.txt"))).toBe("accent");
});

test("files that change together come as one change, after stat and list know of it", async () => {
  const { root, folder, open } = await serve(["edited", "removed", "same"].map((name) => [name, "1"]));
  const archive = await open();
  const heard = new Promise((resolve) => archive.watch((affects) => resolve({ affects, entries: archive.list() })));
  await Promise.all([writeFile(join(root, "edited"), "22"), writeFile(join(root, "added"), "333")]);
  await rm(join(root, "removed"));
  for (const name of ["edited", "added", "removed", ".DS_Store", "../outside"]) folder.touch(join(root, name));

  const { affects, entries } = await heard;
  expect(["added", "./edited", "removed", "same", ".DS_Store"].map(affects)).toEqual([true, true, true, false, false]);
  expect(entries.map(({ path, size }) => `${path} ${size}`)).toEqual(["added 3", "edited 2", "same 1"]);
  expect(text(await archive.read("added"))).toBe("333");
});

test("a change that overtakes the listing is not lost", async () => {
  const { send, open } = await serve([["old", "1"]]);
  const opening = open();
  send([["old", null]]);
  expect((await opening).list()).toEqual([]);
});

test("a read gives the whole of a file that has grown unannounced, and not-found for one that has gone", async () => {
  const { root, open } = await serve(["grown", "gone"].map((name) => [name, "1"]));
  const archive = await open();
  await Promise.all([writeFile(join(root, "grown"), "12345"), rm(join(root, "gone"))]);
  expect(text(await archive.read("grown"))).toBe("12345");
  await expect(archive.read("gone")).rejects.toMatchObject({
    code: "not-found",
    message: expect.stringContaining("gone"),
  });
});

test("a stream never mixes two versions of a file", async () => {
  const { root, open } = await serve([["theme.ogg", noise(600_000)]]);
  const reader = (await open()).stream("theme.ogg").getReader();
  await reader.read();
  await writeFile(join(root, "theme.ogg"), noise(700_000, 2));
  await expect(reader.read()).rejects.toMatchObject({ code: "changed" });
});

test("stopping a watch and closing both end the calls", async () => {
  const { send, listeners, open } = await serve([]);
  const archive = await open();
  const listener = vi.fn();
  archive.watch(listener);
  archive.watch(listener)();
  send([["a", 1]]);
  await archive.prefetch();
  await archive.close();
  expect(listener).toHaveBeenCalledOnce();
  expect(listeners.size).toBe(0);
});

test("requests go through the given fetch, are counted, and fail with network once the server is gone", async () => {
  const { stop, open } = await serve([["a", "123"]]);
  const spy = vi.fn((url, init) => fetch(url, init));
  const archive = await open({ fetch: spy });
  await archive.read("a");
  expect([spy.mock.calls.length, archive.traffic.requests]).toEqual([2, 2]);
  stop();
  await expect(archive.read("a")).rejects.toMatchObject({ code: "network" });
  await expect(open()).rejects.toMatchObject({ code: "network" });
});

test("many reads at once take turns, and an aborted one that still waits makes no request", async () => {
  let [inFlight, most] = [0, 0];
  const counting = (url, init) => {
    most = Math.max(most, ++inFlight);
    return fetch(url, init).finally(() => inFlight--);
  };
  const archive = await (await serve([["a", "1"]])).open({ fetch: counting });
  const reads = Array.from({ length: 100 }, () => archive.read("a"));
  const controller = new AbortController();
  const aborted = archive.read("a", { signal: controller.signal });
  controller.abort();
  await expect(aborted).rejects.toBe(controller.signal.reason);
  expect((await Promise.all(reads)).map(text).join("")).toBe("1".repeat(100));
  expect([most, archive.traffic.requests]).toEqual([32, 101]);
});
