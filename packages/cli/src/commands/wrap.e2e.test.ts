import { existsSync } from "node:fs";
import { readFile, rm, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildCart, openCart } from "@cartouche/archive";
import { readFixture } from "@cartouche/testing";
import { startHost, temporaryFolder, usePages } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { cartouche, startCartouche } from "../testing/cartouche.ts";
import { noise } from "../testing/files.ts";

const newPage = usePages();
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
const UNTIL = ["--until", "window.shown"];

/** It starts on `load`, has a worker and a lazy module, and goes on loading once its title shows. */
const GAME = {
  "index.html": '<!doctype html><script src="main.js"></script>',
  "main.js": `
    const text = async (url) => (await fetch(url)).text();
    addEventListener("load", async () => {
      const picture = Object.assign(new Image(), { src: "art/title.svg" });
      const fromWorker = new Promise((resolve) => (new Worker("worker.js").onmessage = ({ data }) => resolve(data)));
      const [title, rules] = await Promise.all([text("data/title.txt"), fromWorker, picture.decode(), import("./lazy.js")]);
      window.shown = [title, rules, picture.width].join();
      await fetch("data/background.bin").then((reply) => reply.blob());
      window.level = () => text("data/level.txt");
    });`,
  "lazy.js": "export {}",
  "worker.js": 'fetch("data/rules.txt").then((reply) => reply.text()).then(postMessage)',
  "art/title.svg": PICTURE,
  "data/title.txt": "title",
  "data/rules.txt": "rules",
  "data/level.txt": "level",
  "data/background.bin": noise(50_000, 1),
};

async function setUp(files = {}) {
  const root = await temporaryFolder(
    Object.entries({ ...GAME, ...files }).map(([path, data]) => [`game/${path}`, data]),
  );
  const at = (path) => join(root, path);
  const wrap = (...flags) => cartouche("wrap", at("game"), "-o", at("out"), ...UNTIL, ...flags);
  const pack = async () => at(`out/${JSON.parse(await readFile(at("out/game.cart.json"), "utf8")).pack}`);
  return { at, wrap, pack };
}

/** Plays into the level, from a folder of a host, and gives the paths that were asked for. */
async function play(root, path = "") {
  const [host, page, errors, asked] = [await startHost({ folder: root }), await newPage(), [], []];
  onTestFinished(() => host.close());
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  page.context().on("request", (request) => asked.push(new URL(request.url()).pathname.replace("/out/", "")));
  await page.goto(`${host.url}out/${path || "index.html"}`);
  await expect.poll(() => page.evaluate("window.level?.()")).toBe("level");
  expect([await page.evaluate("shown"), errors]).toEqual(["title,rules,8", []]);
  return asked;
}

test("the first screen is recorded and comes in one request, and the game outlives its pack", async () => {
  const { at, wrap, pack } = await setUp({ "art/more.bin": noise(100_000, 2) });
  expect(await wrap()).toMatchObject({ status: 0, stderr: "" });
  const { scenes } = JSON.parse((await cartouche("info", await pack(), "--json")).stdout);
  expect(scenes.map(({ name, fileCount }) => [name, fileCount])).toEqual([
    ["start", 2],
    ["background", 1],
  ]);
  const asked = await play(at("."));
  expect(asked.filter((path) => /^(art|data)\//.test(path))).toEqual(["data/rules.txt"]);
  expect(asked.filter((path) => path === "lazy.js")).toHaveLength(1);
  expect(asked.indexOf("lazy.js")).toBeLessThan(asked.indexOf("worker.js"));

  await truncate(await pack(), 2000);
  expect(await play(at("."))).toContain("data/level.txt");
  await rm(await pack());
  expect(await play(at("."))).toContain("data/title.txt");
});

test("with --sign, a pack that another has made is refused", async () => {
  const { at, wrap, pack } = await setUp();
  await cartouche("keygen", "signing", "-o", at("studio"));
  expect(await wrap("--sign", at("studio.key"))).toMatchObject({ status: 0, stderr: "" });
  expect(await play(at("."))).not.toContain("data/title.txt");
  await writeFile(await pack(), await buildCart([["data/title.txt", "forged"]]));
  expect(await play(at("."))).toContain("data/title.txt");
});

test("a sound is late and is heard, though the game takes hold of Web Audio before the pack has opened", async () => {
  const header = "524946462477010057415645666d7420100000000100010080bb000000770100020010006461746100770100";
  const { at, wrap } = await setUp({
    "index.html": `${GAME["index.html"]}<script type="module">
      const context = new AudioContext();
      window.source = new AudioBufferSourceNode(context, {
        buffer: await context.decodeAudioData(await (await fetch("theme.wav")).arrayBuffer()),
      });</script>`,
    "theme.wav": Buffer.concat([Buffer.from(header, "hex"), noise(96_000, 3)]),
  });
  const { status, stdout, stderr } = await wrap("--late-sounds");
  expect([status, stderr, stdout]).toEqual([0, "", expect.not.stringContaining("no sound that can be late")]);
  const [host, page] = [await startHost({ folder: at("out") }), await newPage()];
  onTestFinished(() => host.close());
  await page.goto(`${host.url}index.html`);
  await page.waitForFunction("window.source?.buffer.getChannelData(0).some(Boolean)");
});

test("a policy, a base and a second page all work from the pack", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  const { at, wrap } = await setUp({
    "index.html": `<!doctype html>${policy}<script src="main.js"></script>`,
    "pages/two.html": '<!doctype html><base href="../"><script src="main.js"></script>',
  });
  expect((await wrap()).stdout).toContain('Added to the policy of "index.html": img-src blob: data:');
  for (const page of ["index.html", "pages/two.html"]) {
    expect((await play(at("."), page)).filter((path) => /^(art|data)\//.test(path))).toEqual(["data/rules.txt"]);
  }
});

test("what the game's own service worker stores is still packed", async () => {
  const { wrap, pack } = await setUp({
    "index.html": `${GAME["index.html"]}<script>navigator.serviceWorker.register("own.js")</script>`,
    "own.js": 'oninstall = (event) => event.waitUntil(caches.open("own").then((cache) => cache.add("data/title.txt")))',
  });
  expect(await wrap()).toMatchObject({ status: 0, stderr: "" });
  expect((await cartouche("ls", await pack())).stdout).toContain("data/title.txt");
});

test("lossy mode spares what the game reads back, whatever the scenes say, and what an unpacked file calls data", async () => {
  const originals = await openCart(await readFixture("packages/optimize/testdata/originals.cart"));
  const picture = await originals.read("pictures/rgba.png");
  const { at, wrap } = await setUp({
    "main.js": `
      const track = Object.assign(new Image(), { src: "track.png" });
      track.onload = () => {
        const context = document.createElement("canvas").getContext("2d");
        context.drawImage(track, 0, 0);
        window.shown = !!context.getImageData(0, 0, 1, 1);
      };`,
    "hero.atlas": "hero.png\npma: true",
    ...Object.fromEntries(["track.png", "hero.png", "sky.png"].map((path) => [path, picture])),
  });
  await writeFile(at("scenes.json"), '{ "scenes": [{ "name": "start", "start": true, "files": ["track.png"] }] }');
  const optimize = ["--optimize", "lossy", "--cache-folder", at("cache")];
  const { stdout } = await wrap(...optimize, "--scenes", at("scenes.json"), "--loose", "*.atlas");
  expect(stdout).toMatch(/1 lossy.*2 exact/s);
});

test("a new error or a missing file fails it, and an old one does not", async () => {
  const { at, wrap } = await setUp({
    "index.html": `${GAME["index.html"]}<img src="never.png"><img src="art/logo.svg">
      <script>if (document.querySelector("[src*=cartouche]")) throw new Error("new")</script>
      <script>throw new Error("old")</script>`,
    "art/logo.svg": PICTURE,
  });
  const { status, stderr } = await wrap("--exclude", "logo.svg");
  expect([status, existsSync(at("out"))]).toEqual([1, false]);
  expect(stderr).toMatch(/"art\/logo.svg", which is not there.*It throws Error: new/s);
  expect(stderr).not.toMatch(/never|old/);
});

test("an old error does not fail it for coming late, where only the result is still watched", async () => {
  const { wrap } = await setUp({
    "index.html": `${GAME["index.html"]}<script>
      setTimeout(() => { throw new Error("old") }, 3000);
      if (document.querySelector("[src*=cartouche]")) {
        for (let i = 1; i < 8; i++) setTimeout(() => import("./later" + i + ".js"), 500 * i);
      }</script>`,
    ...Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`later${i}.js`, ""])),
  });
  expect(await wrap()).toMatchObject({ status: 0, stderr: "" });
});

test("with --offline, the game starts and plays without a network after one visit", async () => {
  const { at, wrap } = await setUp();
  expect(await wrap("--offline")).toMatchObject({ status: 0, stderr: "" });
  const [host, page] = [await startHost({ folder: at("out") }), await newPage()];
  onTestFinished(() => host.close());
  await page.goto(`${host.url}index.html`);
  await page.waitForFunction("navigator.serviceWorker.controller");
  await expect
    .poll(
      async () => {
        host.quirks = { down: "refuse" };
        const other = await page.context().newPage();
        const plays = async () => {
          await other.goto(`${host.url}index.html`);
          await other.waitForFunction("window.level", null, { timeout: 10_000 });
          return other.evaluate("level()");
        };
        const level = await plays().catch(() => undefined);
        host.quirks = {};
        await Promise.all([other.close(), level === "level" || page.reload()]);
        return level;
      },
      { timeout: 90_000, interval: 3000 },
    )
    .toBe("level");

  const [portal, errors] = [await newPage(), []];
  portal.on("pageerror", ({ message }) => errors.push(message));
  await portal.goto(`${host.url}data/title.txt`);
  await portal.setContent(`<iframe sandbox="allow-scripts" src="${host.url}index.html"></iframe>`);
  // Its own files are of another origin to a sandboxed game, so it fails there, but not for want of a service worker.
  await expect.poll(() => errors).not.toEqual([]);
  expect(errors.join()).not.toContain("serviceWorker");
});

test("record notes a person's play-through, and keeps what a worker asks for loose", async () => {
  const { at } = await setUp();
  const command = startCartouche("record", at("game"), "--scenes", at("scenes.json"), "--port", "0");
  await expect.poll(() => command.stdout.text || command.stderr.text).toMatch(/http:\S+/);
  const page = await newPage();
  await page.goto(/http:\S+/.exec(command.stdout.text)[0]);
  const scenes = () => readFile(at("scenes.json"), "utf8").catch(() => "");
  await expect.poll(scenes).toContain("background.bin");
  expect(await page.evaluate("level()")).toBe("level");
  await expect.poll(scenes).toContain("level.txt");
  const [first, ...later] = JSON.parse(await scenes()).scenes;
  expect(first).toMatchObject({ start: true, streamed: ["data/rules.txt"] });
  expect(first.files).toEqual(expect.arrayContaining(["art/title.svg", "data/title.txt"]));
  expect(later.at(-1).files).toEqual(["data/level.txt"]);
});
