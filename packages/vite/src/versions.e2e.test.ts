import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { startHost } from "@cartouche/testing/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cartouche } from "./index.ts";
import { createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();
const GAME = {
  "assets/hello.txt": "Hello",
  "src/main.js": `import { openAssets } from "virtual:cartouche";
    const inWorker = () => new Promise((resolve) => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = worker.onerror = ({ data, message }) => resolve(data ?? message);
    });
    Object.assign(window, { openAssets, inWorker });`,
  "src/worker.js": `import { openAssets } from "virtual:cartouche";
    openAssets().then((assets) => new Response(assets.stream("hello.txt")).text()).catch(String).then(postMessage);`,
};

const [major, minor] = process.versions.node.split(".").map(Number);
const runsVite7 = major > 20 || minor >= 19;

// Each alias is the first release of its major version.
describe.each(runsVite7 ? [5, 6, 7, 8] : [5, 6])("on Vite %i.0.0", (version) => {
  const create = async () => createGame(GAME, await import(`vite-${version}`));

  test.each([
    ["./", "iife"],
    ["/my game/", "es"],
  ])("with base %j, a built page asks early and opens the pack, as does an %s worker", async (base, format) => {
    const game = await create();
    await game.build({ base, worker: { format }, build: { outDir: "site/my game" }, plugins: [cartouche("assets")] });
    const host = await startHost({ folder: join(game.root, "site") });
    onTestFinished(() => host.close());
    const toPack = () => host.requests.filter(({ path }) => path.endsWith(".cart"));
    const { page, visit, readAll } = await newPlayer();

    await visit(`${host.url}my game/`);
    await expect.poll(toPack).toHaveLength(1);
    await page.evaluate("openAssets().then((assets) => assets.close())");
    expect(toPack()).toHaveLength(1);
    expect(await readAll()).toEqual({ "hello.txt": "Hello" });
    expect(await page.evaluate("inWorker()")).toBe("Hello");
    // The early script, the page and the worker agree on the cache's name.
    expect(await page.evaluate("indexedDB.databases()")).toHaveLength(1);
    expect(await readdir(join(game.root, "site/my game"))).toContain("game.cart.json");
    expect(game.warnings).toEqual([]);
  });

  // Earlier ones watch whole folders, and bundle each worker anew.
  if (version === 8) {
    test("a build in watch mode notices an edit, and gives a worker the new pack too", async () => {
      const game = await create();
      const builds: string[][] = [];
      const spy = {
        name: "spy",
        writeBundle: (_, bundle) => void builds.push(Object.keys(bundle).filter((name) => name.endsWith(".cart"))),
      };
      const watcher = await game.build({ plugins: [cartouche("assets"), spy], build: { watch: {} } });
      onTestFinished(() => watcher.close());
      await expect.poll(() => builds).toHaveLength(1);
      // Nothing tells when the watcher has begun to listen.
      const edit = () => game.write("assets/hello.txt", "Howdy").then(() => builds.at(-1));
      await expect.poll(edit, { interval: 500 }).not.toEqual(builds[0]);
      expect(builds.at(-1)).toHaveLength(1);
    });
  }

  test("the service worker answers, built and in development, and the built page starts offline", async () => {
    // The plugin bundles the worker with the Vite that the game has installed.
    vi.doMock("vite", () => import(`vite-${version}`));
    onTestFinished(() => vi.doUnmock("vite"));
    const game = await create();
    await game.write("src/main.js", 'import * as module from "virtual:cartouche"; Object.assign(window, module);');
    const config = () => ({ plugins: [cartouche("assets", { serviceWorker: true, baseUrl: "art" })] });
    await game.build(config());
    const host = await startHost({ folder: join(game.root, "dist") });
    onTestFinished(() => host.close());
    const { page, visit } = await newPlayer();
    const read = () => page.evaluate('serviceWorkerReady.then(() => fetch("art/hello.txt")).then((r) => r.text())');
    for (const url of [await game.serve(config()), host.url]) {
      await visit(url);
      expect(await read()).toBe("Hello");
    }
    await host.close();
    await visit(host.url);
    expect(await read()).toBe("Hello");
    expect(game.warnings).toEqual([]);
  });

  test("the live folder follows server.cors, for a page that a backend serves", async () => {
    const origin = "http://localhost:3000";
    const url = await (await create()).serve({
      server: { cors: { origin: [origin] } },
      plugins: [cartouche("assets")],
    });
    const ask = async (Origin) => {
      const response = await fetch(`${url}@cartouche/?path=hello.txt`, { headers: { Origin } });
      return [await response.text(), response.headers.get("Access-Control-Allow-Origin")];
    };
    expect(await ask(origin)).toEqual(["Hello", origin]);
    expect(await ask("http://localhost:3001")).toEqual(["Hello", null]);
  });

  test("the dev server gives out no key and no .env, and a game that imports its secret still starts", async () => {
    const [secret, signingKey] = [`cartouche-secret-${"ab".repeat(32)}`, `cartouche-signing-${"ab".repeat(32)}`];
    const keys = { "keys/art.key": secret, "keys/studio.key": signingKey, "public/ci.txt": `KEY=${signingKey}` };
    const inAssets = { "assets/.env": "TOKEN=abababab", "assets/dlc.key": secret, "assets/ci.txt": signingKey };
    const game = await create();
    for (const [path, text] of Object.entries({ ...keys, ...inAssets })) await game.write(path, text);
    await game.write("src/main.js", `import text from "../keys/art.key?raw"; window.openAssets = () => text;`);
    const url = await game.serve({ plugins: [cartouche("assets", { encrypt: "keys/art.key" })] });
    const { page, visit } = await newPlayer();
    await visit(url);

    const paths = [...Object.keys({ ...keys, ...inAssets }), "ci.txt"].flatMap((path) => [
      ...["", "?raw", "?import&raw", "?import&inline"].map((query) => path + query),
      `@fs${game.root}/${path}?import&raw`,
      `@cartouche/?path=${path.replace("assets/", "")}`,
    ]);
    for (const path of paths) {
      expect(await (await fetch(url + path)).text(), path).not.toMatch(/abababab|YWJhYmFi|JhYmFiYW|iYWJhYmF/);
    }
    expect(await page.evaluate("openAssets()")).toMatch(/^cartouche-secret-[\da-f]{64}$/);
  });

  test("in development, the page and a worker read the folder, and a change arrives", async () => {
    const game = await create();
    const { page, visit } = await newPlayer();
    const connected = page.waitForEvent("console", (message) => message.text() === "[vite] connected.");
    await visit(await game.serve({ base: "/play/", plugins: [cartouche("assets")] }));
    await connected;
    expect(await page.evaluate("inWorker()")).toBe("Hello");
    await page.evaluate("openAssets().then((opened) => void (window.assets = opened))");
    await game.write("assets/new.txt", "New");
    await page.waitForFunction('assets.stat("new.txt")');
    await page.evaluate("assets.close()");
    expect(game.warnings).toEqual([]);
  });
});
