import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "@cartouche/testing/node";
import type { Browser, Page } from "playwright";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildManual } from "./build-manual.ts";
import { pages } from "./pages.ts";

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
  // These have the most rivals.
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
  expect(await page.locator("pre").innerText()).toContain("export function openGameFiles");
  expect((await readdir(join(outDir, "media"))).filter((name) => !/\.(png|svg|cart)$/.test(name))).toEqual([]);
});

test("the reference has the public entry points only", async () => {
  const modules = await readdir(join(outDir, "modules"));
  expect(modules).toContain("_cartouche_build.html");
  expect(modules.join()).not.toContain("internal");
});

const guideOf = (name: string): string => pages.find(({ file }) => file.endsWith(`/docs/${name}.md`))!.title;

async function openGuide(name: string, width: number): Promise<void> {
  await page.setViewportSize({ width, height: 640 });
  await page.goto("index.html");
  const link = page.locator(".site-menu a").filter({ has: page.getByText(guideOf(name), { exact: true }) });
  await page.goto((await link.first().getAttribute("href"))!);
}

async function search(query: string): Promise<void> {
  await page.locator("#tsd-search-trigger").click();
  await page.locator("#tsd-search-input").fill(query);
  await page.locator("#tsd-search-results a").first().waitFor();
}

test.each([
  ["publish on itch.io", "hosting"],
  ["first pack", "first-pack"],
  ["--target", "hosting"],
  ["--late-sounds", "late-sounds"],
  ["how do I play offline", "updates"],
])("a search for %j has the %s guide among its first five results", async (query, name) => {
  await page.goto("index.html");
  await search(query);
  const results = await page.locator("#tsd-search-results a").allTextContents();
  expect(results.slice(0, 5).join("\n")).toContain(guideOf(name));
});

test("picking a result on the current page closes the search", async () => {
  await openGuide("errors", 1280);
  await search("missing-row");
  await page.locator("#tsd-search-results a").first().click();
  await expect.poll(() => page.locator("#tsd-search").isVisible(), { timeout: 10_000 }).toBe(false);
  expect(await page.locator("tr:has(:target)").innerText()).toContain("missing-row");
});

test.each([360, 1000, 1280])("at %i px the menu shows the page's sections and its entry together", async (width) => {
  await openGuide("old-formats", width);
  await page.locator(".site-menu .current").waitFor({ state: "attached" });
  if (width < 770) await page.locator("#tsd-toolbar-menu-trigger").click();
  for (const target of [page.getByRole("heading", { name: "On This Page" }), page.locator(".site-menu .current")]) {
    const isOnTop = (element: Element): boolean => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await expect.poll(() => target.evaluate(isOnTop), { timeout: 10_000 }).toBe(true);
  }
});

test("on a phone, rows keep their labels, tables stand apart, and no flag is broken", async () => {
  for (const name of ["cli", "benchmarks", "wrap"]) {
    await openGuide(name, 360);
    const faults = () =>
      page.evaluate(() => {
        const found: string[] = [];
        for (const table of document.querySelectorAll(".tsd-typography table")) {
          const { left, bottom } = table.getBoundingClientRect();
          table.scrollLeft = 1000;
          const label = table.querySelector("td")!.getBoundingClientRect();
          if (label.left < left - 1 || (table.scrollLeft > 0 && label.width > 220)) found.push(`label ${label.width}`);
          if ((table.nextElementSibling?.getBoundingClientRect().top ?? Infinity) < bottom + 8) found.push("touching");
        }
        for (const code of document.querySelectorAll(".tsd-typography code")) {
          const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
          for (let text = texts.nextNode(); text; text = texts.nextNode()) {
            for (const { 0: flag, index } of text.textContent!.matchAll(/--[a-z-]+/g)) {
              const range = new Range();
              range.setStart(text, index);
              range.setEnd(text, index + flag.length);
              if (range.getClientRects().length > 1) found.push(flag);
            }
          }
        }
        return found;
      });
    await expect.poll(faults, { timeout: 5000 }).toEqual([]);
  }
});

test("no page is wider than a phone", async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("index.html");
  const paths = (await readdir(outDir, { recursive: true })).filter((path) => path.endsWith(".html"));
  expect(paths.length).toBeGreaterThan(100);
  const texts = await Promise.all(paths.map(async (path) => [path, await readFile(join(outDir, path), "utf8")]));
  // Each is laid out in the one page, which is far quicker than to visit it.
  const tooWide = await page.evaluate((pages) => {
    const found: string[] = [];
    for (const [path, html] of pages) {
      const other = new DOMParser().parseFromString(html!, "text/html");
      document.querySelector(".col-content")!.replaceWith(other.querySelector(".col-content")!);
      if (document.documentElement.scrollWidth > 360) found.push(path!);
    }
    return found;
  }, texts);
  expect(tooWide).toEqual([]);
});
