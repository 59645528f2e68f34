import { once } from "node:events";
import { connect } from "node:http2";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { letters, noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { openGame, openHost } from "./index.ts";

async function hostOf(files, options) {
  const game = await openGame(await temporaryFolder(Object.entries({ "index.html": "", ...files })));
  const host = await openHost(game, options);
  const session = connect(`https://127.0.0.1:${host.port}`, { rejectUnauthorized: false }).on("error", () => {});
  // As a browser does, it lets the host send far ahead.
  await once(session, "connect");
  session.settings({ initialWindowSize: 6e6 });
  session.setLocalWindowSize(15e6);
  onTestFinished(() => {
    session.destroy();
    host.close();
  });
  async function get(path, fields = {}) {
    const stream = session.request({ ":path": path, ...fields });
    const [[headers], body] = await Promise.all([once(stream, "response"), buffer(stream)]);
    return { status: headers[":status"], headers, body: new Uint8Array(body) };
  }
  return { host, get };
}

test("text and fonts are compressed, and pictures and packs are not", async () => {
  const text = letters(5000);
  const { get } = await hostOf({ "a.js": text, "a.ttf": text, "a b.png": text, "a.cart": text });
  for (const path of ["/a.js", "/a.ttf?v=1"]) expect(gunzipSync((await get(path)).body)).toHaveLength(5000);
  for (const path of ["/a%20b.png", "/a.cart"]) expect((await get(path)).body).toHaveLength(5000);
});

test("ranges and validators are honoured", async () => {
  const bytes = noise(100_000);
  const { get } = await hostOf({ "a.cart": bytes });
  const { status, headers, body } = await get("/a.cart", { range: "bytes=10-59999" });
  expect([status, headers["content-range"]]).toEqual([206, "bytes 10-59999/100000"]);
  expect(body).toEqual(bytes.slice(10, 60_000));
  expect((await get("/a.cart", { range: "bytes=100000-" })).status).toBe(416);
  expect((await get("/a.cart", { range: "bytes=0-9", "if-range": '"old"' })).status).toBe(200);
  expect((await get("/a.cart", { "if-none-match": headers.etag })).status).toBe(304);
});

test("a game that was built for a folder is served from it", async () => {
  const { host, get } = await hostOf({ "index.html": '<script src="/my-game/js/a.js">', "js/a.js": "" });
  expect(host.url).toBe("https://game.test/my-game/");
  for (const path of ["/my-game/", "/my-game/js/a.js", "/my-game/js/A.js", "/js/a.js"]) await get(path);
  expect(host.exchanges.map(({ path, status }) => `${status} ${path}`)).toEqual([
    "200 index.html",
    "200 js/a.js",
    "404 js/A.js",
    "404 /js/a.js",
  ]);
});

test("a link is no faster than its shape, and an urgent reply passes a long one", async () => {
  const link = { bitsPerSecond: 8e6, roundTripMs: 100 };
  const { host, get } = await hostOf({ "long.ogg": noise(500_000), "urgent.png": noise(100_000, 2) }, { link });
  const start = performance.now();
  await Promise.all([get("/long.ogg", { priority: "u=5" }), get("/urgent.png", { priority: "u=1" })]);
  expect(performance.now() - start).toBeGreaterThan(600 + 100);
  const [long, urgent] = host.exchanges.map(({ arrivals }) => arrivals.map(({ at }) => at));
  expect(long.filter((at) => at > urgent[0] && at < urgent.at(-1))).toEqual([]);
  expect(long.at(-1)).toBeGreaterThan(urgent.at(-1));
});
