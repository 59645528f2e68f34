import { copyFile, readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import { letters, readFixture } from "@cartouche/testing";
import { repositoryRoot, startHost } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche } from "./index.ts";
import { createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();
const key = (name: string) => readFixture(`packages/archive/testdata/v1/keys/${name}`);

const MAIN = `import { keyring } from "@cartouche/archive/keys";
import { openAssets } from "virtual:cartouche";
import publicKey from "../keys/studio.pub?raw";
import secret from "../keys/art.key?raw";
window.openWithoutKeys = openAssets;
window.openAssets = () => openAssets({ keyring: keyring({ signedBy: [publicKey], secrets: [secret] }) });`;

/** Gives the pack's path. */
async function buildInto(game, outDir: string, options): Promise<string> {
  await game.build({ build: { outDir }, plugins: [cartouche("assets", options)] });
  return join(game.root, outDir, JSON.parse(await readFile(join(game.root, outDir, "game.cart.json"), "utf8")).pack);
}

test("a game opens its signed and encrypted assets with the same code in development, in a build and in an update", async () => {
  const texts = { "a.txt": "Hello", "b.png": new TextDecoder().decode(letters(100_000)) };
  const game = await createGame({
    "src/main.js": MAIN,
    "keys/studio.pub": await key("signing.pub"),
    "keys/art.key": await key("secret.key"),
    "assets/a.txt": texts["a.txt"],
    "assets/b.png": texts["b.png"],
  });
  await symlink(join(repositoryRoot, "packages/build/node_modules"), join(game.root, "node_modules"));
  const options = { sign: "keys/studio.key", encrypt: "keys/art.key" };
  const player = await newPlayer();

  // Development needs no signing key.
  await player.visit(await game.serve({ plugins: [cartouche("assets", options)] }));
  expect(await player.readAll()).toEqual(texts);

  await game.write("keys/studio.key", await key("signing.key"));
  await using host = await startHost({ folder: join(game.root, "dist") });
  const deployAndVisit = async () => {
    await game.build({ plugins: [cartouche("assets", { ...options, previous: host.url })] });
    host.requests = [];
    await player.visit(host.url);
    return player.readAll();
  };
  expect(await deployAndVisit()).toEqual(texts);
  expect(await player.page.evaluate("openWithoutKeys().catch(({ code }) => code)")).toBe("no-key");

  await game.write("assets/a.txt", "Howdy");
  expect(await deployAndVisit()).toEqual({ ...texts, "a.txt": "Howdy" });
  expect(host.requests.filter(({ path }) => path.endsWith(".update1.cart"))).toHaveLength(1);
});

test("with sign, openAssets refuses an unsigned pack by itself, also when it is given a keyring of secrets", async () => {
  const game = await createGame({
    "src/main.js": `import { keyring } from "@cartouche/archive/keys";
import { openAssets } from "virtual:cartouche";
Object.assign(window, { keyring, openAssets });`,
    "studio.key": await key("signing.key"),
    "assets/a.txt": "forged",
  });
  await symlink(join(repositoryRoot, "packages/build/node_modules"), join(game.root, "node_modules"));
  const unsigned = await buildInto(game, "other", {});
  await game.write("assets/a.txt", "Hello");
  const signed = await buildInto(game, "dist", { sign: "studio.key" });
  await using host = await startHost({ folder: join(game.root, "dist") });
  const open = async () => {
    const { page, visit } = await newPlayer();
    await visit(host.url);
    return page.evaluate(`Promise.all([undefined, { keyring: keyring({ secrets: [] }) }].map((options) =>
      openAssets(options).then((assets) => assets.stat("a.txt").size, ({ code }) => code)))`);
  };
  expect(await open()).toEqual([5, 5]);
  await copyFile(unsigned, signed);
  expect(await open()).toEqual(["untrusted", "untrusted"]);
});

test("the service worker answers from a signed pack, and not from another that takes its place", async () => {
  const game = await createGame({ "studio.key": await key("signing.key"), "assets/a.txt": "forged" });
  const build = (outDir: string, sign?: string) => buildInto(game, outDir, { serviceWorker: true, sign });
  const unsigned = await build("other");
  await game.write("assets/a.txt", "Hello");
  const signed = await build("dist", "studio.key");
  await using host = await startHost({ folder: join(game.root, "dist") });
  const read = async () => {
    const { page, visit } = await newPlayer();
    await visit(host.url);
    return page.evaluate(
      'serviceWorkerReady.then(() => fetch("assets/a.txt")).then((r) => (r.ok ? r.text() : r.status))',
    );
  };
  expect(await read()).toBe("Hello");
  await copyFile(unsigned, signed);
  expect(await read()).toBe(404);
});

test("a build whose script imports the signing key is refused", async () => {
  const main = 'import text from "../studio.key?raw"; console.log(text);';
  const game = await createGame({ "src/main.js": main, "studio.key": await key("signing.key"), "assets/a.txt": "" });
  await expect(game.build({ plugins: [cartouche("assets")] })).rejects.toThrow("holds a private signing key");
});

test("a build whose public folder holds the signing key is refused", async () => {
  const text = await key("signing.key");
  const game = await createGame({ "public/deploy.sh": text, "studio.key": text, "assets/a.txt": "" });
  const building = game.build({ plugins: [cartouche("assets", { sign: "studio.key" })] });
  await expect(building).rejects.toThrow('deploy.sh" holds a private signing key');
});
