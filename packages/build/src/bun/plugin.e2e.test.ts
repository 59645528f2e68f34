import { execFile, spawn } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { noise } from "@cartouche/testing";
import { bunPath, installBuilt, launchChromium, startHost, temporaryFolder } from "@cartouche/testing/node";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

let browser: Awaited<ReturnType<typeof launchChromium>>;
let installed: string;
beforeAll(async () => {
  installed = await mkdtemp(join(tmpdir(), "cartouche-"));
  await installBuilt(["archive", "assets", "build", "event-pool", "tilemap"], join(installed, "node_modules"));
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser.close(), rm(installed, { recursive: true })]));

const pageOf = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
const OPENER = 'import { openAssets } from "virtual:cartouche"; Object.assign(window, { openAssets });';
const SCENES = '{ "scenes": [{ "name": "title", "start": true, "files": ["a.txt"] }] }';
const READ =
  'openAssets().then(async (assets) => [new TextDecoder().decode(await assets.read("a.txt")), await assets.close()][0])';
const WITH_WORKER = '[cartouche("assets", { serviceWorker: true, loose: ["*.css"] })]';
const WORKER_GAME = {
  "assets/page.css": "loose",
  "main.ts": `${OPENER} import { release, serviceWorkerReady } from "virtual:cartouche";
    window.download = () => release.download();
    const get = (url) => fetch(url).then((response) => response.text());
    window.play = async () => {
      const [isReady] = await Promise.all([serviceWorkerReady, openAssets()]);
      return [isReady, await get("assets/a.txt"), await get("assets/page.css")];
    };`,
};

/** The files that give `bun ./index.html` a plugin with options. */
const configured = (plugins) => ({
  "bunfig.toml": '[serve.static]\nplugins = ["./cartouche.ts"]\n',
  "cartouche.ts": `import { cartouche } from "@cartouche/build/bun"; export default ${plugins}[0];`,
});

async function createGame(files = {}) {
  const usual = {
    "bunfig.toml": '[serve.static]\nplugins = ["@cartouche/build/bun"]\n',
    "index.html": pageOf("./main.ts"),
    "main.ts": OPENER,
    "assets/a.txt": "one",
    "assets/b.png": noise(100_000, 1),
  };
  const root = await temporaryFolder(Object.entries({ ...usual, ...files }));
  await symlink(join(installed, "node_modules"), join(root, "node_modules"));
  return {
    root,
    text: (path) => readFile(join(root, path), "utf8"),
    async build(config = {}, plugins = "[usual]") {
      const code = `import usual, { cartouche } from "@cartouche/build/bun";
        await Bun.build({ entrypoints: ["index.html"], outdir: "dist", ...${JSON.stringify(config)}, plugins: ${plugins} });`;
      await writeFile(join(root, "build.ts"), code);
      return (await promisify(execFile)(bunPath, ["build.ts"], { cwd: root })).stdout;
    },
    async serve(args = ["./index.html", "--port=0"], env = {}) {
      const bun = spawn(bunPath, args, { cwd: root, env: { ...process.env, NODE_ENV: undefined, ...env } });
      onTestFinished(() => void bun.kill());
      let output = "";
      for (const stream of [bun.stdout, bun.stderr]) stream.on("data", (chunk) => (output += chunk));
      await expect.poll(() => output).toMatch(/http:\S+\//);
      return { url: /http:\S+\//.exec(output)[0], output: () => output };
    },
  };
}

async function visit(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  await page.waitForFunction("window.openAssets");
  return page;
}

test("one line of bunfig.toml gives live changes, types and recording", async () => {
  const game = await createGame();
  const page = await visit(`${(await game.serve()).url}?record`);
  await page.evaluate(`openAssets().then((opened) => {
    window.assets = opened;
    assets.watch(async () => (window.text = new TextDecoder().decode(await assets.read("a.txt"))));
  })`);
  await writeFile(join(game.root, "assets/a.txt"), "two");
  await page.waitForFunction("window.text === 'two'");
  await expect.poll(() => page.evaluate('assets.scene("start")')).toEqual(["a.txt"]);
  await expect.poll(() => game.text("cartouche.d.ts")).toMatch(/"@cartouche\/build\/client".*"b.png".*"start"/s);
  expect(await game.build()).toContain("start (start)");

  const listing = await page.evaluate('performance.getEntries().find(({ name }) => name.includes("?list")).name');
  expect((await fetch(listing, { headers: { Origin: "https://other.example" } })).status).toBe(403);
});

test("a request that goes round the pack is named in the terminal and the page, and no other is", async () => {
  const game = await createGame({
    ...configured('[cartouche("assets", { loose: ["*.css"] })]'),
    "index.html": `<img src="./assets/b.png">${pageOf("./main.ts")}`,
    "assets/é + 50%.json": "{}",
    "assets/page.css": "",
  });
  const { url, output } = await game.serve();
  const page = await visit(url);
  const shown = [];
  page.on("console", (message) => message.type() === "warning" && shown.push(message.text()));
  await page.evaluate(READ);
  await page.evaluate(async () => {
    for (const url of ["assets/page.css", "api/scores", "art/é + 50%25.json?v=2"]) await (await fetch(url)).text();
    document.body.insertAdjacentHTML("beforeend", '<link rel="stylesheet" href="assets/page.css">');
  });
  const expected = [/for \/art\/é \+ 50%\.json went round the pack.*baseUrl "art\/"/, /loose file \/assets\/page\.css/];
  const warnings = expected.map((pattern) => expect.stringMatching(pattern));
  await expect.poll(() => shown).toEqual(warnings);
  await expect.poll(() => output().match(/\[cartouche\].*/g)).toEqual(warnings);
});

test("in development, the page answers for the service worker and for loose files, as they are now", async () => {
  const game = await createGame({ ...WORKER_GAME, ...configured(WITH_WORKER) });
  const { url, output } = await game.serve();
  const page = await visit(url);
  expect(await page.evaluate("play()")).toEqual([true, "one", "loose"]);
  for (const name of ["a.txt", "page.css"]) await writeFile(join(game.root, "assets", name), "now longer");
  await expect.poll(() => page.evaluate("play()")).toEqual([true, "now longer", "now longer"]);
  expect(output()).not.toContain("[cartouche]");
});

test.each([
  [{ minify: true }, "any/where/"],
  [{ publicPath: "/game/", naming: { chunk: "js/[name]-[hash].[ext]" } }, "game/"],
])("with a service worker and %j, the page gets a deploy, and then starts offline", async (config, folder) => {
  const game = await createGame(WORKER_GAME);
  const host = await startHost({ folder: join(game.root, "site") });
  onTestFinished(() => host.close());
  const deploy = () => game.build({ ...config, outdir: `site/${folder}` }, WITH_WORKER);
  await deploy();
  const page = await visit(host.url + folder);
  expect(await page.evaluate("play()")).toEqual([true, "one", "loose"]);
  await writeFile(join(game.root, "assets/a.txt"), "two");
  await deploy();
  await page.reload();
  expect(await page.evaluate("play()")).toEqual([true, "two", "loose"]);
  // The page, its script, the early one and the loose file: none of the first build's, which are still in the folder.
  expect(await page.evaluate('fetch("cartouche-release.json").then((reply) => reply.json())')).toHaveProperty(
    "files.length",
    4,
  );

  await page.evaluate("download()");
  await host.close();
  await page.reload();
  expect(await page.evaluate("play()")).toEqual([true, "two", "loose"]);
});

test("the folder is shown on the address that Bun was given", async () => {
  const game = await createGame();
  const { url } = await game.serve(["./index.html", "--host=127.0.0.2:0", "--port=0"]);
  expect(url).toContain("127.0.0.2");
  expect(await (await visit(url)).evaluate(READ)).toBe("one");
});

test.each([
  ["by default", {}, "any/where/"],
  ["with a publicPath", { publicPath: "/games/snake/" }, "games/snake/"],
  ["with scripts in a folder", { naming: { chunk: "js/[name]-[hash].[ext]" }, splitting: true, minify: true }, ""],
])("a built page asks for the start, once in a player's life: %s", async (_, config, folder) => {
  const game = await createGame({ "scenes.json": SCENES, "main.ts": 'import("./opener.ts")', "opener.ts": OPENER });
  await game.build({ ...config, outdir: `site/${folder}` });
  const host = await startHost({ folder: join(game.root, "site") });
  onTestFinished(() => host.close());
  const toPack = () => host.requests.filter(({ path }) => path.endsWith(".cart"));

  const page = await visit(host.url + folder);
  await expect.poll(toPack).toHaveLength(1);
  expect(await page.evaluate(READ)).toBe("one");
  const { pack } = JSON.parse(await game.text(`site/${folder}game.cart.json`));
  expect(pack).toMatch(/game-[\da-f]{12}\.cart$/);
  expect(toPack().map(({ path }) => path)).toEqual([folder + pack]);

  await page.reload();
  // A request is listed before its reply is sent.
  await expect.poll(() => toPack().slice(1)).toMatchObject([{ sentBytes: 52 }]);
});

test("each page asks early for its own packs, loose files ship, and the last build gives an update file", async () => {
  const game = await createGame({
    "main.ts": `${OPENER} import * as music from "virtual:cartouche/music"; window.music = music;`,
    "about/index.html": pageOf("./about.ts"),
    "about/about.ts": "console.log(1)",
    "assets/c.png": noise(100_000, 2),
  });
  const config = { entrypoints: ["index.html", "about/index.html"] };
  const plugins =
    '[cartouche("assets", { previous: "dist", volumeBytes: 150000 }), cartouche("assets", { name: "music", loose: ["b.png"] })]';
  await game.build(config, plugins);
  await writeFile(join(game.root, "assets/a.txt"), "two");
  await game.build(config, plugins);
  expect((await game.text("dist/index.html")).match(/\w+(?=-early)/g).sort()).toEqual(["game", "music"]);
  expect(await game.text("dist/about/index.html")).not.toContain("early");
  expect(await readdir(join(game.root, "dist/assets"))).toEqual(["b.png"]);
  expect((await readdir(join(game.root, "dist"))).join()).toMatch(/game-\w+\.update/);
});

test.each([
  [{ outdir: null }, "[usual]", "Give Bun.build an outdir"],
  [{ format: "iife" }, "[usual]", "Use esm"],
  [{ target: "bun" }, "[usual]", "Build the pages for the browser"],
  [{ compile: true }, "[usual]", "Build without it"],
  [{ entrypoints: ["main.ts", "below/main.ts"] }, "[usual]", "Set splitting"],
  [{ outdir: "assets/dist" }, "[usual]", "holds the build's output"],
  [{ publicPath: "https://cdn.example/" }, WITH_WORKER, "the page's own origin"],
  [{ naming: { chunk: "js/[name].[ext]" } }, WITH_WORKER, "could not find sw.js"],
  [{}, `[...${WITH_WORKER}, cartouche("assets", { name: "b", serviceWorker: true })]`, "only one service worker"],
  [{}, "[usual, usual]", "Two folders would both be"],
  [{}, '[cartouche("art")]', "There is no folder"],
  [{}, '[cartouche("assets", { scenes: "scenes.json" })]', "no file of scenes"],
])("a build with %j and %s fails with the reason", async (config, plugins, reason) => {
  const game = await createGame({ "below/main.ts": OPENER });
  // Bun quotes the source around an error, which has the messages too.
  await expect(game.build(config, plugins)).rejects.toThrow(new RegExp(`^\\w*[eE]rror: .*${reason}`, "m"));
});

test("a script can build with one config again, after a failure too", async () => {
  const game = await createGame({
    "again.ts": `import { renameSync } from "node:fs";
      import { cartouche } from "@cartouche/build/bun";
      const config = { entrypoints: ["index.html"], outdir: "dist", plugins: [cartouche("art")] };
      try { await Bun.build(config); } catch { renameSync("assets", "art"); }
      await Bun.build(config);
      await Bun.write("art/a.txt", "two");
      await Bun.build(config);`,
  });
  const { stdout } = await promisify(execFile)(bunPath, ["again.ts"], { cwd: game.root });
  expect(new Set(stdout.match(/game-\w+\.cart/g)).size).toBe(2);
  expect((await game.text("dist/index.html")).match(/-early-/g)).toHaveLength(1);
});

test("Bun's server in production fails with the reason", async () => {
  const game = await createGame();
  const { url, output } = await game.serve(undefined, { NODE_ENV: "production" });
  expect((await fetch(url)).status).toBe(500);
  await expect.poll(output).toMatch(/^error: .*Use Bun.build/m);
});

test("a Bun.serve of one's own works in development, and otherwise the page fails with the reason", async () => {
  const game = await createGame({
    "server.ts": `import page from "./index.html";
      const development = JSON.parse(process.argv[2]);
      console.log(Bun.serve({ hostname: "127.0.0.1", port: 0, routes: { "/": page }, development }).url.href);`,
  });
  const page = await visit((await game.serve(["server.ts", '{ "hmr": false }'])).url);
  expect(await page.evaluate(READ)).toBe("one");
  const { url } = await game.serve(["server.ts", "false"]);
  const [error] = await Promise.all([page.waitForEvent("pageerror"), page.goto(url)]);
  expect(error.message).toContain("Use Bun.build");
});

test("a build whose script imports a signing key is refused, and leaves no such script", async () => {
  const main = `${OPENER} import text from "./key.txt"; console.log(text);`;
  const game = await createGame({ "main.ts": main, "key.txt": `cartouche-signing-${"1f".repeat(32)}` });
  await expect(game.build()).rejects.toThrow("holds a private signing key");
  expect(await readdir(join(game.root, "dist"))).toEqual(["index.html"]);
});
