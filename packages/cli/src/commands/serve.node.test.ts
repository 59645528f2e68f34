import { existsSync } from "node:fs";
import { mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { generateSecret, generateSigningKeys } from "@cartouche/archive/keys";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche, startServe } from "../testing/cartouche.ts";

const PAGE = '<!doctype html><script src="main.js"></script>';

async function serveGame(files = {}, ...flags) {
  const root = await temporaryFolder(Object.entries({ "site/index.html": PAGE, "art/a.txt": "one", ...files }));
  const args = flags.map((flag) => flag.replace("<root>", root));
  return { root, ...(await startServe(join(root, "site"), "--assets", join(root, "art"), ...args)) };
}

/** Sends a request as it is written, which `fetch` would tidy. */
function ask(url, path, { method = "GET", body = "", ...headers } = {}) {
  const { port, host } = new URL(url);
  const lines = Object.entries({ Host: host, "Content-Length": body.length, ...headers }).map((pair) =>
    pair.join(": "),
  );
  return new Promise((resolve, reject) => {
    let text = "";
    const socket = connect(Number(port), "127.0.0.1");
    socket.write([`${method} ${path} HTTP/1.1`, "Connection: close", ...lines, "", body].join("\r\n"));
    socket.on("data", (chunk) => (text += chunk)).on("error", reject);
    socket.on("end", () => resolve({ status: Number(text.split(" ")[1]), text }));
  });
}

async function readPack(url) {
  const cart = await openCart(url);
  const texts = Array.from(cart.list(), async ({ path }) => [path, new TextDecoder().decode(await cart.read(path))]);
  return Object.fromEntries(await Promise.all(texts).finally(() => cart.close()));
}

test("it serves a site on loopback, with ranges and types, and leaves its pages alone", async () => {
  const files = { "index.html": PAGE, "más 100%/a #1.js": "0123456789", "más 100%/index.html": "below" };
  const { url } = await startServe(await temporaryFolder(Object.entries(files)));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(url)).text()).toBe(PAGE);
  const folder = url + encodeURIComponent("más 100%");
  for (const [range, text] of Object.entries({ "0-0": "0", "2-4": "234", "-2": "89", "7-99": "789" })) {
    const response = await fetch(`${folder}/a%20%231.js?v=1`, { headers: { Range: `bytes=${range}` } });
    expect([response.status, await response.text()]).toEqual([206, text]);
    expect(response.headers.get("Content-Type")).toContain("text/javascript");
  }
  const redirected = await fetch(`${folder}?record`);
  expect([redirected.url, await redirected.text()]).toEqual([`${folder}/?record`, "below"]);
  expect((await ask(url, "/game.cart")).status).toBe(404);
  expect((await ask(url, "/", { method: "PUT" })).status).toBe(405);
});

test("the pack and the types follow the folder, and nothing is written into the site", async () => {
  const { root, url } = await serveGame({}, "--pack", "./data/my game.cart", "--types", "<root>/names.ts");
  expect(await readPack(`${url}data/my game.cart`)).toEqual({ "a.txt": "one" });
  await writeFile(join(root, "art/b.txt"), "two");
  await rm(join(root, "art/a.txt"));
  await expect.poll(() => readPack(`${url}data/my game.cart`)).toEqual({ "b.txt": "two" });
  await expect.poll(() => readFile(join(root, "names.ts"), "utf8")).toMatch(/export type AssetPath =\W+b\.txt";/);
  expect(existsSync(join(root, "site/data"))).toBe(false);
});

test("a pack that cannot be made is refused with the reason, until the fault is mended", async () => {
  const { root, url } = await serveGame({ "scenes.json": "{" }, "--scenes", "<root>/scenes.json");
  expect(await ask(url, "/game.cart")).toMatchObject({ status: 500, text: expect.stringContaining("scenes.json") });
  await rm(join(root, "scenes.json"));
  expect(await readPack(`${url}game.cart`)).toEqual({ "a.txt": "one" });
});

test("a page gets the script and keeps its bytes, in any encoding", async () => {
  const page = Buffer.from('<meta charset="windows-1252"><body>caf\xe9', "latin1");
  const { url } = await serveGame({ "site/index.html": page });
  const response = await fetch(url);
  expect(response.headers.get("Content-Type")).toBe("text/html");
  const text = Buffer.from(await response.arrayBuffer()).toString("latin1");
  expect(text).toMatch(/^<meta charset="windows-1252"><script [^>]*><\/script><body>caf\xe9$/);
});

test("nothing outside its folders is served, nor dotfiles or keys, by any spelling or link", async () => {
  const names = [".env", ".git/config", "sub/.npmrc", "game.key", "GAME.KEY", "game.key.bak", "tls.pem"];
  const secrets = ["site", "art"].flatMap((folder) => names.map((name) => `${folder}/${name}`));
  const files = [...secrets, "out.txt", "site-old/out.txt"].map((path) => [path, "SECRET"]);
  const { root, url } = await serveGame({ ...Object.fromEntries(files), "site/a.keyframes": "", "art/a.keys": "" });
  const links = { "out.txt": "../out.txt", up: "..", old: "../site-old", env: ".env", k: "game.key", git: ".git" };
  for (const folder of ["site", "art"]) {
    for (const [name, target] of Object.entries(links)) await symlink(target, join(root, folder, name));
  }
  await mkdir(join(root, "site/linked"));
  await symlink("../../out.txt", join(root, "site/linked/index.html"));

  const paths = [
    ...names,
    ...["../out.txt", "%2e%2e/out.txt", "..%2fout.txt", "..%5cout.txt", "%252e%252e/out.txt", "sub/../../out.txt"],
    ...["%2eenv", "game%2ekey", "game.key/", "game.key%00.js", "game.key::$DATA", "%c0%ae%c0%ae/out.txt"],
    ...["out.txt", "up/out.txt", "old/out.txt", "env", "k", "git/config", "linked/", `${root}/out.txt`],
  ];
  for (const path of paths.flatMap((path) => [`/${path}`, `/@cartouche/?path=${path}`])) {
    const { status, text } = await ask(url, path);
    expect([400, 403, 404], path).toContain(status);
    expect(text, path).not.toContain("SECRET");
  }
  expect(await readPack(`${url}game.cart`)).toEqual({ "a.keys": "", "a.txt": "one" });
  expect((await ask(url, "/a.keyframes")).status).toBe(200);
});

test("a key is not served under any name, from the site, the assets or the loose files", async () => {
  const { signingKey } = generateSigningKeys();
  const keys = {
    "signing-key.txt": signingKey,
    "deploy.sh": `${"#".repeat(999)}\nKEY=${signingKey}`,
    k: generateSecret(),
    "tls.txt": `-----BEGIN PRIVATE KEY-----\n${"MIIE".repeat(99)}`,
  };
  const files = ["site", "art", "art/ui"].flatMap((folder) =>
    Object.entries(keys).map(([name, text]) => [`${folder}/${name}`, text]),
  );
  const { url } = await serveGame(Object.fromEntries(files), "--sign", "<root>/site/signing-key.txt", "--loose", "ui");
  for (const path of Object.keys(keys).flatMap((name) => [name, `art/ui/${name}`, `@cartouche/?path=${name}`])) {
    expect([403, 404], path).toContain((await ask(url, `/${path}`)).status);
  }
  expect(await ask(url, "/game.cart")).toMatchObject({ status: 500, text: expect.stringContaining("signing key") });
});

test("a page that plays a first visit gets a pack without keys or secrets, before any scene is recorded", async () => {
  const files = { "art/.env": "A=1", "art.key": generateSecret() };
  const { url } = await serveGame(files, "--encrypt", "<root>/art.key", "--scenes", "<root>/scenes.json");
  const response = await fetch(`${url}@cartouche/?pack`);
  expect(await readPack(await response.blob())).toEqual({ "a.txt": "one" });
});

test("a package that pnpm has linked is served", async () => {
  const { root, url } = await serveGame({ "site/node_modules/.pnpm/engine@1/node_modules/engine/engine.js": "ok" });
  await symlink(".pnpm/engine@1/node_modules/engine", join(root, "site/node_modules/engine"));
  expect(await (await fetch(`${url}node_modules/engine/engine.js`)).text()).toBe("ok");
});

test("it answers only to its own names", async () => {
  const { url } = await serveGame({}, "--allowed-host", "Tunnel.example");
  for (const path of ["/", "/game.cart", "/@cartouche/?list"]) {
    for (const Host of ["localhost:1", "game.localhost", "[::1]:8000", "192.0.2.1", "tunnel.example"]) {
      expect((await ask(url, path, { Host })).status, Host).toBe(200);
    }
    for (const Host of ["other.example", "localhost.other.example", "127.0.0.1.other.example", "notlocalhost"]) {
      expect((await ask(url, path, { Host })).status, Host).toBe(403);
    }
  }
});

test("only its own pages can post a recording", async () => {
  const { root, url } = await serveGame({}, "--scenes", "<root>/scenes.json");
  const body = JSON.stringify({ id: "1", device: "", parts: [{ files: ["a.txt"], streamed: [] }] });
  const post = (Origin, type = "application/json", method = "POST") =>
    ask(url, "/@cartouche/?record", { method, body, Origin, "Content-Type": type });
  expect((await post("https://other.example")).status).toBe(403);
  expect((await post("null")).status).toBe(403);
  expect((await post("http://127.0.0.1:1", "text/plain")).status).toBe(400);
  expect((await post("http://127.0.0.1:1", "application/json", "OPTIONS")).text).not.toMatch(/access-control/i);
  expect(existsSync(join(root, "scenes.json"))).toBe(false);

  expect((await post(new URL(url).origin)).status).toBe(204);
  const cart = await openCart(`${url}game.cart`);
  expect(cart.scene("start")).toEqual(["a.txt"]);
  await cart.close();
});

test("a page that was away catches up, and one from an earlier run is told to start again", async () => {
  const { root, url } = await serveGame();
  async function eventsSince(id) {
    const reader = (await fetch(`${url}@cartouche/?since=${id}`)).body.getReader();
    return new TextDecoder().decode((await reader.read().finally(() => reader.cancel())).value);
  }
  const [, id] = /id: (.*)/.exec(await eventsSince(""));
  await writeFile(join(root, "art/a.txt"), "three");
  await expect.poll(() => eventsSince(id)).toContain('{"files":[["a.txt",5]]}');
  expect(await eventsSince("")).not.toContain("a.txt");
  expect(await eventsSince("earlier/0")).toContain("event: restart");
});

test("an asset that is fetched round the pack gets a warning", async () => {
  const root = await temporaryFolder([["art/a.txt", "one"]]);
  const { url, stderr } = await startServe(root, "--assets", join(root, "art"));
  await ask(url, "/art/a.txt");
  expect(stderr.text).toMatch(/art\/a\.txt.*round the pack/);
});

test("an import of an asset gets a warning too, since no bundler ships it", async () => {
  const root = await temporaryFolder([["art/a.js", ""]]);
  const { url, stderr } = await startServe(root, "--assets", join(root, "art"));
  await ask(url, "/art/a.js", { "Sec-Fetch-Dest": "script", "Sec-Fetch-Mode": "cors" });
  expect(stderr.text).toMatch(/art\/a\.js.*round the pack/);
});

test("loose files lie beside the pack, and no glob makes a secret one", async () => {
  const files = { "art/ui/logo.svg": "<svg/>", "art/ui/game.key": "SECRET", "site/x": "SECRET" };
  const { url } = await serveGame(files, "--loose", "ui", "--pack", "data/game.cart");
  expect(await (await fetch(`${url}data/art/ui/logo.svg`)).text()).toBe("<svg/>");
  expect((await fetch(`${url}data/ui/logo.svg`)).status).toBe(404);
  expect(await readPack(`${url}data/game.cart`)).toEqual({ "a.txt": "one" });
  for (const path of ["game.key", "../../site/x"]) expect((await ask(url, `/data/art/ui/${path}`)).status).toBe(403);
});

test("a loose file is served with ranges, and not the copy that an earlier pack left in the site", async () => {
  const files = { "art/new.webm": "0123456789", "art/logo.svg": "edited", "site/art/logo.svg": "copied" };
  const { url } = await serveGame(files, "--loose", "*.webm", "--loose", "*.svg");
  const part = await fetch(`${url}art/new.webm`, { headers: { Range: "bytes=2-4" } });
  expect([part.status, await part.text()]).toEqual([206, "234"]);
  expect(await (await fetch(`${url}art/logo.svg`)).text()).toBe("edited");
});

test("what cannot be served is refused at the start", async () => {
  const { root, url } = await serveGame();
  for (const [args, status, message] of [
    [[root, "--port", new URL(url).port], 1, "is in use"],
    [[join(root, "nowhere")], 1, "There is no folder"],
    [[root, "--assets", ""], 1, "There is no folder"],
    [[root, "--assets", root, "--include", "*.tx", "--port", "0"], 1, 'Did you mean "*.txt"?'],
    [[root, "--scenes", "scenes.json"], 2, "--scenes does nothing without --assets"],
    [[root, "--port", "70000"], 2, "0 to 65535"],
    [[root, "--host", ""], 2, "Give an address"],
    [[root, "--assets", root, "--pack", "../game.cart"], 2, "path in the site"],
  ]) {
    expect(await cartouche("serve", ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
});
