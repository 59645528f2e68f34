import { readdir, readFile, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { letters, noise } from "@cartouche/testing";
import { startHost } from "@cartouche/testing/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { cartouche } from "./index.ts";
import { below, createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();
const FILES = { "hello.txt": "Hello", "ui/+30s #1 100%.txt": "odd" };
const base64 = (bytes, seed) => Buffer.from(noise(bytes, seed)).toString("base64");
const packsIn = async (folder) => (await readdir(folder)).filter((name) => name.endsWith(".cart")).sort();

async function host(folder, quirks?) {
  const server = await startHost({ folder, quirks });
  onTestFinished(() => server.close());
  return server;
}

test.each([
  ["/", ""],
  ["/my games/snake/", "my games/snake/"],
  ["./", "any/where/"],
  ["", "else/where/"],
])("with base %j, the page finds its pack", async (base, folder) => {
  const game = await createGame(below("assets", FILES));
  await game.build({ base, plugins: [cartouche("assets")], build: { outDir: `site/${folder}` } });
  const player = await newPlayer();
  await player.visit(`${(await host(join(game.root, "site"))).url}${folder}`);
  expect(await player.readAll()).toEqual(FILES);
  expect(game.warnings).toEqual([]);
});

test("with a base on another origin, the pack comes from there", async () => {
  const game = await createGame(below("assets", FILES));
  const [site, cdn] = [await host(join(game.root, "dist")), await host(join(game.root, "dist"))];
  await game.build({ base: cdn.url, plugins: [cartouche("assets")] });
  const player = await newPlayer();
  await player.visit(site.url);
  expect(await player.readAll()).toEqual(FILES);
  expect(site.requests.map(({ path }) => path)).toEqual([""]);
});

test("the pack's name changes with its files, and with nothing else", async () => {
  const game = await createGame(below("assets", FILES));
  const build = () =>
    game.build({ plugins: [cartouche("assets")] }).then(() => packsIn(join(game.root, "dist/assets")));
  const first = await build();
  expect(first).toEqual([expect.stringMatching(/^game-[\da-f]{12}\.cart$/)]);
  await game.write("assets/hello.txt", "Hello");
  expect(await build()).toEqual(first);
  await game.write("assets/hello.txt", "Hullo");
  expect(await build()).not.toEqual(first);
});

test("visit, deploy a change, visit, stop the server, and read everything", async () => {
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`level-${i}.png`, base64(75_000, i + 1)]));
  const game = await createGame(below("assets", files));
  const server = await host(join(game.root, "dist"));
  const player = await newPlayer();
  const deployAndVisit = async () => {
    await game.build({ plugins: [cartouche("assets")] });
    server.requests = [];
    await player.visit(server.url);
    expect(await player.readAll()).toEqual(files);
    return server.requests.filter(({ path }) => path.endsWith(".cart")).reduce((sum, r) => sum + r.sentBytes, 0);
  };

  expect(await deployAndVisit()).toBeGreaterThan(1_400_000);
  files["level-7.png"] = base64(75_000, 99);
  await game.write("assets/level-7.png", files["level-7.png"]);
  expect(await deployAndVisit()).toBeLessThan(150_000);
  await server.close();
  expect(await player.readAll()).toEqual(files);
  await expect(player.readAll({ cache: false })).rejects.toThrow("Cannot fetch");
});

test("when an update never starts or is interrupted, the last release plays only with fallback", async () => {
  const files = { ...FILES, "logo.png": base64(50_000, 1) };
  const game = await createGame(below("assets", files));
  const server = await host(join(game.root, "dist"));
  const player = await newPlayer();
  await game.build({ plugins: [cartouche("assets")] });
  await player.visit(server.url);
  await player.readAll();

  await game.write("assets/hello.txt", "New");
  await game.build({ plugins: [cartouche("assets")] });
  await player.visit(server.url);
  server.quirks = { down: "refuse" };
  await expect(player.readAll()).rejects.toThrow("Cannot fetch");
  expect(await player.readAll({ fallback: true })).toEqual(files);

  // The index arrives, and nothing more.
  server.quirks = {};
  await player.page.evaluate("openAssets().then((assets) => assets.close())");
  server.quirks = { down: "refuse" };
  const outcomes = await player.page.evaluate(async () => {
    const assets = await openAssets();
    const reads = ["logo.png", "hello.txt"].map((path) =>
      assets.read(path).then(
        () => "read",
        ({ code }) => code,
      ),
    );
    return Promise.all(reads).finally(() => assets.close());
  });
  expect(outcomes).toEqual(["read", "network"]);
  expect(await player.readAll({ fallback: true })).toEqual(files);

  server.quirks = {};
  expect(await player.readAll({ fallback: true })).toEqual({ ...files, "hello.txt": "New" });
});

test("two games on one origin keep a cache each, and cacheName follows a game that moves", async () => {
  const game = await createGame({ "package.json": '{ "name": "vite-project" }', "assets/who.txt": "" });
  const server = await host(join(game.root, "site"));
  const player = await newPlayer();
  const publish = async (folder, options?) => {
    await game.write("assets/who.txt", folder);
    await game.build({ base: "./", plugins: [cartouche("assets", options)], build: { outDir: `site/${folder}` } });
    await player.visit(`${server.url}${folder}/`);
  };
  const cachedUrls = () => player.page.evaluate(async () => (await assetCache.usage()).versions.map(({ url }) => url));

  for (const folder of ["snake", "chess"]) await publish(folder).then(() => player.readAll());
  await player.visit(`${server.url}snake/`);
  expect(await cachedUrls()).toEqual([expect.stringContaining("/snake/")]);

  await publish("upload-1", { cacheName: "golf" }).then(() => player.readAll());
  await publish("upload-2", { cacheName: "golf" });
  expect(await cachedUrls()).toEqual([expect.stringContaining("/upload-1/")]);
});

test("a target cuts the pack into the volumes that its host needs", async () => {
  const files = { "a.ogg": base64(900_000, 1), "b.ogg": base64(900_000, 2) };
  const game = await createGame(below("assets", files));
  await game.build({ plugins: [cartouche("assets", { target: "cloudflare-pages" })] });
  const volumes = await packsIn(join(game.root, "dist/assets"));
  expect(volumes.length).toBeGreaterThan(2);
  for (const name of volumes) {
    expect((await readFile(join(game.root, "dist/assets", name))).length).toBeLessThanOrEqual(2 ** 20);
  }
  const player = await newPlayer();
  await player.visit((await host(join(game.root, "dist"), { ignoreRange: true })).url);
  expect(await player.readAll()).toEqual(files);

  await game.build({ plugins: [cartouche("assets", { target: "cloudflare-pages", volumeBytes: 1e7 })] });
  expect(await packsIn(join(game.root, "dist/assets"))).toHaveLength(1);
});

test("a worker opens a second folder, built and in development", async () => {
  const game = await createGame({
    ...below("assets", FILES),
    "music/theme.txt": "la la",
    "src/main.js": `import { openAssets } from "virtual:cartouche";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => Object.assign(window, { openAssets, fromWorker: data });`,
    "src/worker.js": `import { openAssets } from "virtual:cartouche/music";
      openAssets().then((music) => music.read("theme.txt")).then((bytes) => postMessage(new TextDecoder().decode(bytes)));`,
  });
  const config = () => ({ base: "./", plugins: [cartouche("assets"), cartouche("music", { name: "music" })] });
  await game.build(config());
  const player = await newPlayer();
  for (const url of [(await host(join(game.root, "dist"))).url, await game.serve(config())]) {
    await player.visit(url);
    expect(await player.page.evaluate("fromWorker")).toBe("la la");
    expect(await player.readAll()).toEqual(FILES);
  }
});

test("globs, clutter and links choose the same files in a build as in development", async () => {
  const game = await createGame({
    ...below("assets", { ...FILES, "art/hero.psd": "", "drafts/a.txt": "", ".DS_Store": "" }),
    "shared/font.txt": "outside",
  });
  await symlink("hello.txt", join(game.root, "assets/alias.txt"));
  await symlink("../shared", join(game.root, "assets/shared"));
  const site = await host(join(game.root, "dist"));
  const player = await newPlayer();
  for (const followLinks of [false, true]) {
    const config = () => ({ plugins: [cartouche("assets", { include: ["*.txt"], exclude: ["drafts"], followLinks })] });
    await game.build(config());
    for (const url of [site.url, await game.serve(config())]) {
      await player.visit(url);
      const linked = followLinks ? { "shared/font.txt": "outside" } : {};
      expect(await player.readAll()).toEqual({ ...FILES, "alias.txt": "Hello", ...linked });
    }
  }
  expect(game.warnings[0]).toMatch(/Left out "shared": .*followLinks/);
});

test("a build in watch mode packs again when a file is added", async () => {
  const game = await createGame(below("assets", FILES));
  const watcher = await game.build({ plugins: [cartouche("assets")], build: { watch: {} } });
  onTestFinished(() => watcher.close());
  await new Promise((resolve) => watcher.on("event", ({ code }) => code === "END" && resolve()));
  const [first] = await packsIn(join(game.root, "dist/assets"));
  await game.write("assets/ui/new.txt", "new");
  await vi.waitFor(
    async () =>
      expect((await packsIn(join(game.root, "dist/assets"))).filter((name) => name !== first)).toHaveLength(1),
    60_000,
  );
});

test("a folder that cannot work is refused, and a doubtful one gets a warning", async () => {
  const game = await createGame({ "public/art/Hero.png": letters(9), "public/art/hero.png": letters(9) });
  const build = (...plugins) => game.build({ plugins });
  await expect(build(cartouche("asets"))).rejects.toThrow(`There is no folder at ${join(game.root, "asets")}`);
  await expect(game.serve({ plugins: [cartouche("asets")] })).rejects.toThrow("There is no folder");
  await expect(build(cartouche("."))).rejects.toThrow("holds the build's output");
  await expect(build(cartouche("src"))).rejects.toThrow("would hold the declarations");
  await expect(build(cartouche("public"), cartouche("src"))).rejects.toThrow("a name of its own");
  expect(() => cartouche("assets", { target: "itch.io" })).toThrow("one of itch, crazygames");
  expect(() => cartouche("assets", { volumeBytes: "1MB" })).toThrow(RangeError);
  expect(() => cartouche("assets", { exclude: "*.psd" })).toThrow(TypeError);
  expect(() => cartouche("assets", { encrpyt: "art.key" })).toThrow('Did you mean "encrypt"?');
  expect(() => cartouche("assets", { name: "../up" })).toThrow(RangeError);

  await expect(build(cartouche("public/art", { encrypt: "art.key" }))).rejects.toThrow("would ship unencrypted");

  game.warnings.length = 0;
  await build(cartouche("public/art"));
  expect(game.warnings).toEqual([
    expect.stringContaining("Move it out of the public folder"),
    expect.stringContaining('"Hero.png" and "hero.png" differ only in case'),
  ]);
  await Promise.all(["Hero.png", "hero.png"].map((name) => rm(join(game.root, "public/art", name))));
  await build(cartouche("public/art"));
  expect(game.warnings.at(-1)).toContain("nothing to pack");
});
