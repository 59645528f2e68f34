import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { startHost } from "@cartouche/testing/node";
import { createBuilder, defaultClientConditions, type ViteDevServer } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { expect, onTestFinished, test } from "vitest";
import { cartouche } from "./index.ts";
import { createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();
const GAME = {
  "assets/by url.txt": "one",
  "assets/by-read.txt": "read",
  "assets/page.css": "body { order: 7 }",
  "index.html": '<head><link rel="icon" href="data:,"></head><body><script type="module" src="/src/main.js"></script>',
  "src/later.js": 'export default "later";',
  "src/main.js": `import { openAssets, release, serviceWorkerReady } from "virtual:cartouche";
    const get = (url) => fetch(url).then((response) => response.text());
    const play = async () => [
      await serviceWorkerReady,
      await get("assets/by url.txt"),
      await openAssets().then(async (assets) => {
        await assets.prefetch();
        return new Response(assets.stream("by-read.txt")).text();
      }),
      await get("assets/page.css"),
      (await import("./later.js")).default,
    ];
    Object.assign(window, { openAssets, release, serviceWorkerReady, get, play });`,
};
const played = (text) => [true, text, "read", GAME["assets/page.css"], "later"];
const plugin = (options?) => cartouche("assets", { serviceWorker: true, loose: ["*.css"], ...options });

test.each([
  ["alone", "./", () => []],
  ["alone", "/my game/", () => []],
  ["with vite-plugin-pwa", "/game/", () => [VitePWA({ registerType: "autoUpdate", manifest: false })]],
])("%s and with base %j, the page gets a deploy, and then starts offline", async (_, base, others) => {
  const game = await createGame(GAME);
  const folder = base === "./" ? "any/where/" : base.slice(1);
  const host = await startHost({ folder: join(game.root, "site") });
  onTestFinished(() => host.close());
  const { page, visit, readAll } = await newPlayer();
  for (const text of ["one", "two"]) {
    await game.write("assets/by url.txt", text);
    await game.build({ base, build: { outDir: `site/${folder}` }, plugins: [plugin(), ...others()] });
    await visit(host.url + folder);
    if (text === "two" && others().length > 0) {
      // That plugin shows the last release's page once more, whose pack is no longer on the host.
      expect(await page.evaluate("serviceWorkerReady")).toBe(true);
      expect(await readAll()).toEqual({ "by url.txt": "one", "by-read.txt": "read" });
      await visit(host.url + folder);
    }
    expect(await page.evaluate("play()")).toEqual(played(text));
  }
  expect(await page.evaluate("release.download().then(release.playsOffline)")).toBe(true);
  expect(host.requests.filter(({ path }) => path.endsWith(".txt"))).toEqual([]);
  expect(await page.evaluate("caches.keys()")).toHaveLength(1 + others().length);
  const databases = await page.evaluate("indexedDB.databases()");
  expect(databases.filter(({ name }) => name.startsWith("cartouche"))).toHaveLength(1);

  await host.close();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  await browser.send("ServiceWorker.enable");
  await browser.send("ServiceWorker.stopAllWorkers");
  await visit(`${host.url}${folder}?utm_source=home`);
  expect(await page.evaluate("play()")).toEqual(played("two"));
  expect(game.warnings).toEqual([]);
});

test.each([
  ["its own config", {}],
  ["sharedConfigBuild", { sharedConfigBuild: true }],
  ["sharedPlugins", { sharedPlugins: true }],
])("when each environment has %s, the worker lies beside the page", async (_, builder) => {
  const game = await createGame({ ...GAME, "server.js": 'export { serviceWorkerReady } from "virtual:cartouche";' });
  const environments = {
    client: { build: { outDir: "dist/client" } },
    ssr: { build: { outDir: "dist/server", ssr: "server.js", assetsDir: "other" } },
  };
  const resolve = { conditions: ["source", ...defaultClientConditions] };
  const config = { root: game.root, logLevel: "silent", resolve, ssr: { resolve }, builder, environments } as const;
  await (await createBuilder({ ...config, plugins: [plugin()] })).buildApp();
  const written = await readdir(join(game.root, "dist"), { recursive: true });
  expect(written.filter((path) => path.endsWith("sw.js"))).toEqual([join("client", "sw.js")]);

  await using host = await startHost({ folder: join(game.root, "dist/client") });
  const { page, visit } = await newPlayer();
  await visit(host.url);
  expect(await page.evaluate("play()")).toEqual(played("one"));
});

test("with output.dir, the worker lies beside the page, and can do without a blocked file of public/", async () => {
  const game = await createGame({ ...GAME, "public/ads.js": "" });
  await game.build({ plugins: [plugin()], build: { rollupOptions: { output: { dir: join(game.root, "site") } } } });
  await using host = await startHost({ folder: join(game.root, "site") });
  const answer = host.answer.bind(host);
  host.answer = async (path, request, response) =>
    path === "ads.js" ? void request.socket.destroy() : answer(path, request, response);
  const { page, visit } = await newPlayer();
  await visit(host.url);
  expect(await page.evaluate("play()")).toEqual(played("one"));
  expect(await page.evaluate("release.download().then(release.playsOffline)")).toBe(true);
});

test("in development, the worker answers from the folder as it is now, and its reads are recorded", async () => {
  const game = await createGame({ ...GAME, "scenes.json": '{ "scenes": [] }' });
  const { page, visit } = await newPlayer();
  // At this URL, the dev server has nothing of its own.
  const url = await game.serve({ base: "/play/", plugins: [plugin({ baseUrl: "art/", scenes: "scenes.json" })] });
  await visit(`${url}?record`);
  expect(await page.evaluate("serviceWorkerReady")).toBe(true);
  expect(await page.evaluate('get("art/by url.txt")')).toBe("one");
  await expect.poll(() => readFile(join(game.root, "scenes.json"), "utf8")).toContain('"by url.txt"');
  expect(game.warnings).toEqual([]);

  await game.write("assets/new.txt", "new");
  await expect.poll(() => page.evaluate('get("art/new.txt")')).toBe("new");
  await page.goto("about:blank");
  await game.write("assets/by url.txt", "longer");
  await visit(url);
  expect(await page.evaluate('serviceWorkerReady.then(() => get("art/by url.txt"))')).toBe("longer");
});

test("in development, the worker leaves the imports of packed files to Vite", async () => {
  const game = await createGame({
    ...GAME,
    "assets/level.json": '{ "size": 3 }',
    "assets/dot.png": "dot",
    "assets/rules.js": 'export { size } from "./level.json";',
    "src/later.js": `import "../assets/page.css";
      import dot from "../assets/dot.png";
      import { size } from "../assets/rules.js";
      export default [size, await get(dot), getComputedStyle(document.body).order];`,
  });
  const { page, visit } = await newPlayer();
  await visit(await game.serve({ plugins: [plugin({ loose: [] })] }));
  expect((await page.evaluate("play()")).at(-1)).toEqual([3, "dot", "7"]);
  expect(game.warnings).toEqual([]);
});

test("in development, the worker leaves once the option is removed", async () => {
  const game = await createGame({
    "assets/a.txt": "one",
    "src/main.js": 'import * as module from "virtual:cartouche"; Object.assign(window, module);',
  });
  const { page, visit } = await newPlayer();
  const workers = () => page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)");
  const servers: ViteDevServer[] = [];
  const spy = { name: "spy", configureServer: (server) => void servers.push(server) };
  const url = await game.serve({ plugins: [plugin({ loose: [] }), spy] });
  await visit(url);
  expect(await page.evaluate("serviceWorkerReady")).toBe(true);
  expect(await workers()).toBe(1);
  await page.goto("about:blank");
  await servers[0].close();

  await visit(await game.serve({ server: { port: Number(new URL(url).port) }, plugins: [cartouche("assets")] }));
  await expect.poll(workers).toBe(0);
  await page.evaluate('fetch("assets/a.txt").then((response) => response.text())');
  expect(game.warnings).toEqual([expect.stringContaining("went round the pack")]);
});

test("a second build into the same folder replaces the worker, and what cannot work is refused", async () => {
  const game = await createGame(GAME);
  const build = (plugins, config?) => game.build({ plugins, build: { emptyOutDir: false }, ...config });
  const script = () => build([plugin()]).then(() => readFile(join(game.root, "dist/sw.js"), "utf8"));
  expect(await script()).toBe(await script());
  expect(await readFile(join(game.root, "src/cartouche.d.ts"), "utf8")).toContain("const serviceWorkerReady");

  await expect(build([plugin()], { base: "https://cdn.example/" })).rejects.toThrow("the page's own origin");
  await expect(build([plugin(), plugin({ name: "more" })])).rejects.toThrow("only one service worker");
  const pwa = VitePWA({ filename: "other.js", disable: true });
  await expect(build([plugin(), pwa])).rejects.toThrow("that plugin's filename");
  expect(() => plugin({ serviceWorker: "js/sw.js" })).toThrow(TypeError);
  expect(() => plugin({ encrypt: "game.key" })).toThrow("the secret would ship");
});
