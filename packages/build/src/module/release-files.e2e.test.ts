import { noise } from "@cartouche/testing";
import { expect, test } from "vitest";
import { PACKED, play, type Tab, useReleaseSites } from "./testing/release-site.ts";

const newSite = useReleaseSites();
const PATIENT = { timeout: 20_000 };

/** A player who has release 1 open, and can play it offline. */
async function siteWithPlayer(...files: Record<string, string | Uint8Array>[]) {
  const site = await newSite();
  await site.deploy(1, ...files);
  const tab = await site.open();
  await tab.evaluate("release.download()");
  return Object.assign(site, { tab });
}

const messageFrom = (tab: Tab, url: string) =>
  tab.evaluate(`new Promise((resolve) => {
    onmessage = ({ data }) => resolve(data);
    document.body.append(Object.assign(document.createElement("iframe"), { src: "${url}" }));
  })`);

test("what a page has prefetched plays offline, through a worker that opened the pack before", async () => {
  const site = await newSite();
  await site.deploy(1);
  const tab = await site.open();
  expect(await tab.evaluate('read("art/level.txt")')).toBe("1");
  expect(await tab.evaluate("release.playsOffline()")).toBe(false);
  expect(await tab.evaluate("prefetch()")).toBe(0);
  site.fault = () => "refuse";
  expect(await play(tab, PACKED)).toEqual(["1"]);
  await tab.reload();
  expect(await play(tab, PACKED)).toEqual(["1"]);
});

test.each([
  ["the pack", /\.cart$/],
  ["a script, though the pack is complete", /later\.js/],
  ["the manifest", /\.json$/],
])("after an update that lacks %s, the last release plays offline", async (_, failing) => {
  const site = await siteWithPlayer();
  await site.tab.close();
  await site.deploy(2);
  site.fault = (path) => failing.test(path) && "refuse";
  const tab = await site.open();
  await tab.evaluate("prefetch().catch(() => {})");
  expect(await tab.evaluate("release.playsOffline().then((plays) => plays && number === 2)")).toBe(false);
  await tab.close();
  expect(await site.playOffline()).toEqual(["1"]);
  site.fault = undefined;
  await (await site.open()).evaluate("release.download()");
  expect(await site.playOffline()).toEqual(["2"]);
});

test("a release that was played without a prefetch stays until the next has the same files", async () => {
  const site = await newSite();
  await site.deploy(1, {}, { "0.png": noise(90_000, 1), "unread.png": noise(90_000, 2) });
  const first = await site.open();
  // The worker stores what was read once the reads pause.
  const playTwice = () => play(first).then(() => first.waitForTimeout(500).then(site.playOffline));
  await expect.poll(playTwice, PATIENT).toEqual(["1"]);
  await first.close();
  await site.deploy(2, {}, { "0.png": noise(90_000, 1), "unread.png": noise(90_000, 2) });
  const tab = await site.open();
  await play(tab, ["later.js", "news.txt"]);
  expect(await site.playOffline()).toEqual(["1"]);
});

test("tabs from before and after a deploy each have their own release, however slow sw.js is", async () => {
  const page = (number: number) => ({ "frame.html": `<script>parent.postMessage("${number}")</script>` });
  const site = await siteWithPlayer({}, page(1));
  await site.deploy(2, {}, page(2));
  site.fault = (path) => path === "sw.js" && "hang";
  const second = await site.open();
  expect([await play(site.tab), await play(second)]).toEqual([["1"], ["2"]]);
  await second.evaluate("release.download()");
  await site.stopWorker();
  expect([await play(site.tab), await play(second)]).toEqual([["1"], ["2"]]);
  await site.tab.close();
  expect(await messageFrom(second, "art/frame.html")).toBe("2");
});

test.each([false, true])(
  "a tab gets `changed` for what a deploy took away (fallback page: %s)",
  async (fallbackPage) => {
    const site = await newSite();
    await site.deploy(1, { "art/a.png": "1" });
    site.fault = (path) => path === "later.js" && "refuse";
    const tab = await site.open();
    await tab.evaluate('read("art/level.txt")');
    await site.deploy(2, { "art/a.png": "2" });
    [site.fault, site.host.quirks] = [undefined, { fallbackPage }];
    for (const _ of ["running", "restarted"]) {
      expect(await tab.evaluate('Promise.all(["later.js", "art/b.png"].map(read))')).toEqual([
        "! changed",
        "! changed",
      ]);
      await site.stopWorker();
    }
  },
);

test("the last release's page plays on a host that answers for its files with the front page", async () => {
  const site = await siteWithPlayer({ "old.js": "1" });
  const page = site.host.files.get("index.html")!;
  await site.deploy(2);
  site.host.files.set("index.html", page);
  site.host.quirks = { fallbackPage: true };
  await site.stopWorker();
  const tab = await site.open();
  expect([await play(tab, [...PACKED, "old.js"]), await tab.evaluate("prefetch()")]).toEqual([["1"], 0]);
});

test("a game gets progress, hears of a newer release, and that then plays offline alone", async () => {
  const site = await newSite();
  await site.deploy(1, {}, { "big.png": noise(300_000, 1) });
  const tab = await site.open();
  site.host.quirks = { bytesPerSecond: 400_000 };
  const aborted =
    "release.download({ signal: (window.stop = new AbortController()).signal, onProgress: () => stop.abort('no') })";
  expect(await tab.evaluate(`${aborted}.catch((reason) => reason)`)).toBe("no");
  await tab.evaluate("window.seen = []; release.download({ onProgress: (progress) => seen.push(progress) })");
  const shares = await tab.evaluate<number[]>("seen.map(({ loadedBytes, totalBytes }) => loadedBytes / totalBytes)");
  expect([shares[0]! < 1, shares.at(-1)]).toEqual([true, 1]);

  site.host.quirks = {};
  await tab.evaluate("window.heard = 0; void release.onUpdate(() => heard++)");
  await site.deploy(2);
  await tab.evaluate('dispatchEvent(new Event("online"))');
  await expect.poll(() => tab.evaluate("heard"), PATIENT).toBe(1);
  expect(await play(tab)).toEqual(["1"]);
  await tab.close();
  expect(await site.playOffline()).toEqual(["2"]);
});

test("releases that no tab has are removed, but for the latest", async () => {
  const site = await siteWithPlayer();
  await site.deploy(2);
  await site.tab.reload();
  const stored = `release.download().then(async () => {
    const keys = await (await caches.open("cartouche:/sw.js")).keys();
    const database = await new Promise((resolve) => (indexedDB.open("cartouche:game").onsuccess = (e) => resolve(e.target.result)));
    const versions = database.transaction("versions").objectStore("versions").getAllKeys();
    await new Promise((resolve) => (versions.onsuccess = resolve));
    return [keys.filter(({ url }) => url.includes("news.txt")).length, versions.result.filter((key) => key !== "pins").length];
  })`;
  await expect.poll(() => site.tab.reload().then(() => site.tab.evaluate(stored)), PATIENT).toEqual([1, 1]);
});

test("a first visit does not wait for the site's other files, and one that is blocked or hidden does no harm", async () => {
  const site = await newSite();
  await site.deploy(1, { "ads.js": "ads", _headers: "hidden", "slow.bin": "slow" });
  site.host.files.delete("_headers");
  site.fault = (path) => (path === "ads.js" && "refuse") || (path === "slow.bin" && "hang");
  const tab = await site.open();
  expect([await play(tab), await tab.evaluate("release.playsOffline()")]).toEqual([["1"], false]);
  site.fault = (path) => path === "ads.js" && "refuse";
  await site.stopWorker();
  await tab.evaluate("release.download()");
  expect(await site.playOffline()).toEqual(["1"]);
});

test("an update costs what changed, and loose copies of packed files are not fetched", async () => {
  const files = { "engine.js": noise(200_000, 1), "art/a.png": "a copy" };
  const site = await siteWithPlayer(files);
  const script = site.host.files.get("sw.js");
  await site.deploy(2, files);
  expect(site.host.files.get("sw.js")).toEqual(script);
  await site.tab.reload();
  await site.tab.evaluate("release.download()");
  const sent = site.host.requests.filter(({ status }) => status === 200).map(({ path }) => path);
  expect(sent.filter((path) => /^(engine.js|sw.js|art\/)/.test(path)).sort()).toEqual(["engine.js", "sw.js"]);
});

test("a host may add to the page and rewrite a file, and a large file is answered in ranges", async () => {
  const site = await newSite();
  await site.deploy(1, { "film.webm": `start${" ".repeat(5 << 20)}end` });
  const { files } = site.host;
  files.set("index.html", Buffer.from(`${files.get("index.html")}<script>/* analytics */</script>`));
  files.set("news.txt", Buffer.from("1\nminified"));
  const tab = await site.open();
  const end = `fetch("film.webm", { headers: { Range: "bytes=${(5 << 20) + 5}-" } }).then((reply) => reply.text())`;
  expect([await play(tab), await tab.evaluate(end)]).toEqual([["1"], "end"]);
  await tab.evaluate("release.download()");
  expect(await site.playOffline()).toEqual(["1"]);
  site.fault = () => "refuse";
  expect(await tab.evaluate(end)).toBe("end");
});

test("another release's file, which a host had for a while, is not kept as the host's rewrite", async () => {
  const site = await newSite();
  await site.deploy(1);
  // A deploy that is under way has replaced one file, and a stale cache still has another.
  site.host.files.set("later.js", Buffer.from("2")).set("news.txt", Buffer.from("0"));
  const tab = await site.open();
  await tab.evaluate("release.download()");
  site.host.files.set("news.txt", Buffer.from("1"));
  async function readOnlineThenOffline() {
    await tab.evaluate('read("news.txt").then(() => new Promise((resolve) => setTimeout(resolve, 200)))');
    site.fault = () => "refuse";
    return tab.evaluate('read("news.txt")').finally(() => (site.fault = undefined));
  }
  await expect.poll(readOnlineThenOffline, PATIENT).toBe("1");
  await site.deploy(2);
  expect(await tab.evaluate('read("later.js")')).toBe("! changed");
});

test("a page that was compressed before it named its release plays offline too", async () => {
  const site = await newSite();
  await site.deploy(1);
  const { files } = site.host;
  files.set("index.html", Buffer.from(`${files.get("index.html")}`.replace(/<meta.*?>/, "")));
  await (await site.open()).evaluate("release.download()");
  expect(await site.playOffline()).toEqual(["1"]);
});

test("in an isolated page, workers and frames from the pack start, offline too", async () => {
  const site = await newSite();
  site.headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const frame = "<script>parent.postMessage(crossOriginIsolated)</script>";
  await site.deploy(1, {}, { "thread.js": "postMessage(crossOriginIsolated)", "frame.html": frame });
  for (const _ of ["online", "offline"]) {
    const tab = await site.open();
    const thread = `new Promise((resolve) =>
      Object.assign(new Worker("art/thread.js"), { onmessage: ({ data }) => resolve(data), onerror: () => resolve("blocked") }))`;
    expect(await tab.evaluate(thread)).toBe(true);
    expect(await messageFrom(tab, "art/frame.html")).toBe(true);
    await tab.evaluate("release.download()");
    site.fault = () => "refuse";
    await site.stopWorker();
  }
});

test("in a frame, the game's page does not wait for its pack, and in a sandboxed one it has no worker", async () => {
  const site = await newSite();
  await site.deploy(1);
  await site.open();
  site.host.files.set(
    "portal.html",
    Buffer.from('<iframe src="./"></iframe><iframe src="./" sandbox="allow-scripts"></iframe>'),
  );
  const portal = await site.context.newPage();
  await portal.goto(`${site.host.url}portal.html`);
  const [, game, sandboxed] = portal.frames();
  expect(await game!.evaluate("release.ready")).toBe(true);
  expect(await sandboxed!.evaluate("release.download().catch(({ code }) => code)")).toBe("no-worker");
  expect(site.host.requests.filter(({ path }) => path.endsWith(".cart"))).toEqual([]);
});
