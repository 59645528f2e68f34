import { buildCart, openCart } from "@cartouche/archive";
import { expect, test } from "vitest";
import { releaseFiles } from "./release-files.ts";

const pack = { url: "./game-1.cart", cacheName: "game", baseUrl: "./" };

/** Texts are Latin-1, so that each character is a byte. */
async function release(files: Record<string, string>): Promise<Record<string, string>> {
  const site = await openCart(
    await buildCart(Object.entries(files).map(([path, text]) => [path, Buffer.from(text, "latin1")])),
  );
  const added = await releaseFiles(site, { pages: ["index.html"], pack });
  return {
    ...files,
    ...Object.fromEntries(added.map(({ name, source }) => [name, Buffer.from(source).toString("latin1")])),
  };
}

test.each([
  "\xEF\xBB\xBF<!DOCTYPE html>\r\n<HTML lang=ja>\r\n<HEAD>\r\n|<title>\x83Q\x81[\x83\x80</title>",
  "<!-- <head> --><!doctype html>|<header>$&</header>",
  "|<canvas></canvas>",
])("a page names its release first in its head, and keeps all its bytes: %j", async (marked) => {
  const files = await release({ "index.html": marked.replace("|", "") });
  const { id } = JSON.parse(files["cartouche-release.json"]!);
  expect(files["index.html"]).toBe(marked.replace("|", `<meta name="cartouche-release" content="${id}">`));
  expect(await release(files)).toEqual(files);
});

test("a release's id follows every file, and its worker follows none", async () => {
  const [one, two] = await Promise.all(["1", "2"].map((text) => release({ "index.html": "", "a/b.txt": text })));
  expect(one!["index.html"]).not.toBe(two!["index.html"]);
  expect(one!["sw.js"]).toBe(two!["sw.js"]);
});

test("a site's own worker stays in its script, behind a few lines", async () => {
  const files = await release({ "index.html": "<p>", "sw.js": "own();" });
  expect(files["sw.js"]).toMatch(/^.{0,200}importScripts\("cartouche-worker-\w+\.js"\);.{0,50}own\(\);$/s);
  expect([files["index.html"], await release(files)]).toEqual(["<p>", files]);
});
