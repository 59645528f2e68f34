import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "@cartouche/testing/node";
import type { Browser, Page } from "playwright";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildManual } from "./build-manual.ts";

let outDir: string;
let browser: Browser;
let server: PreviewServer;
let page: Page;

beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), "cartouche-site-"));
  await buildManual(outDir);
  server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir },
    preview: { port: 0, host: "127.0.0.1" },
  });
  browser = await launchChromium();
  page = await browser.newPage({ baseURL: server.resolvedUrls!.local[0] });
}, 300_000);

afterAll(async () => {
  await browser?.close();
  await server?.close();
  await rm(outDir, { recursive: true });
});

test("a search for an error code leads to its row", async () => {
  await page.goto("index.html");
  await page.locator("#tsd-search-trigger").click();
  const results = page.locator("#tsd-search-results a");
  const markdown = await readFile(new URL("../../../docs/errors.md", import.meta.url), "utf8");
  const codes = new Set(markdown.match(/(?<=^\| (`[^`]+`, )*`)(?!code`)[a-z-]+(?=`)/gm));
  expect(codes.size).toBeGreaterThan(40);
  // The box waits for a pause in typing, so each code would cost a moment. These have the most rivals.
  for (const code of ["limit", "io", "closed", "missing-row", "wrong-case", "file-size", "not-found"]) {
    await page.locator("#tsd-search-input").fill(code);
    await expect.poll(() => results.first().getAttribute("href")).toMatch(new RegExp(`^./documents/.*#.+-${code}$`));
  }
  await results.filter({ hasText: "AssetError" }).first().click();
  await expect.poll(() => page.locator("tr:has(:target)").innerText()).toMatch(/^not-found\s+The archive has no such/);
  expect(new Set(await page.locator(".error-code + code").allTextContents())).toEqual(codes);
});

test("tables show every column at 1280 px, and on a phone say when there are more", async () => {
  const tables = () =>
    page.locator(".tsd-typography table").evaluateAll((all) =>
      all.map((table) => ({
        isCut: table.scrollWidth > table.clientWidth,
        saysSo: getComputedStyle(table, "::before").content.includes("more columns"),
      })),
    );
  const misleading = async () => (await tables()).filter(({ isCut, saysSo }) => isCut !== saysSo);
  for (const name of ["Errors", "The_Cartouche_demo", "Benchmarks"]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`documents/${name}.html`);
    expect(await tables()).not.toEqual([]);
    await expect.poll(misleading).toEqual([]);
    if (name !== "Benchmarks") expect(await tables()).not.toContainEqual({ isCut: true, saysSo: true });
    await page.setViewportSize({ width: 390, height: 664 });
    await expect.poll(misleading).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  }
  // Some of the benchmarks' tables cannot fit.
  expect(await tables()).toContainEqual({ isCut: true, saysSo: true });
});

test("the demo's page links to the game, and its source files open as pages", async () => {
  await page.goto("documents/The_Cartouche_demo.html");
  const play = page.locator(".col-content").getByRole("link", { name: "Play the demo" });
  expect(await play.getAttribute("href")).toBe("../demo/index.html");
  await page.getByRole("link", { name: "src/files/game-files.ts" }).click();
  expect(await page.locator("pre").innerText()).toContain("export async function openGameFiles");
  expect((await readdir(join(outDir, "media"))).filter((name) => !/\.(png|svg|cart)$/.test(name))).toEqual([]);
});

test("the reference has the public entry points only", async () => {
  const modules = await readdir(join(outDir, "modules"));
  expect(modules).toContain("_cartouche_build.html");
  expect(modules.join()).not.toContain("internal");
});
