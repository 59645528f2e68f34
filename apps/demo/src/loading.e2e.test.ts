import { decode } from "fast-png";
import { expect, test } from "vitest";
import { day } from "../art/palettes.ts";
import { readAsset } from "./testing/asset-files.ts";
import { buildDemo, useDemo } from "./testing/demo-site.ts";
import { eventually, type Player } from "./testing/player.ts";

const newPlayer = useDemo();
const isPack = (path: string) => path.endsWith(".cart");

async function finishFirstVisit(player: Player): Promise<void> {
  await player.visit();
  await eventually(() => player.figures("#traffic")).toMatchObject({ Pack: "Complete" });
  await eventually(() => player.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("the first page shows the pack's pixels, loops its music, and counts its requests", async () => {
  const { player, host } = await newPlayer({ viewport: { width: 500, height: 600 } });
  const sounds = await player.listen();
  await finishFirstVisit(player);

  // At this size the zoom is 2.
  const logo = decode(await readAsset("title/logo.png"));
  const drawn = await player.page.locator("#stage").evaluate(
    (canvas: HTMLCanvasElement, [width, height]) => {
      const [left, top] = [(canvas.width - width!) / 2, Math.round(canvas.height * 0.08)];
      return [...canvas.getContext("2d")!.getImageData(left, top, width!, height!).data];
    },
    [2 * logo.width, 2 * logo.height],
  );
  const opaque = Array.from({ length: drawn.length / 4 }, (_, index) => {
    const [x, y] = [index % (2 * logo.width), Math.floor(index / (2 * logo.width))];
    const source = 4 * ((y >> 1) * logo.width + (x >> 1));
    return { got: drawn.slice(4 * index, 4 * index + 4), wanted: [...logo.data.slice(source, source + 4)] };
  }).filter(({ wanted }) => wanted[3] === 255);
  expect(opaque.length).toBeGreaterThan(10_000);
  expect(opaque.filter(({ got, wanted }) => `${got}` !== `${wanted}`)).toHaveLength(0);

  await eventually(sounds).toEqual([{ seconds: expect.closeTo(71, 0), loop: true, state: "running" }]);

  const requests = host.requests.filter(({ path }) => isPack(path));
  const megabytes = (requests.reduce((sum, { sentBytes }) => sum + sentBytes, 0) / 1e6).toFixed(1);
  expect(await player.figures("#traffic")).toMatchObject({
    Requests: `${requests.length}`,
    Received: `${megabytes} MB`,
  });
  expect(host.requests.filter(({ path }) => !/\/$|\.(cart|js|css)$/.test(path))).toEqual([]);
});

test.each(["title", "dunes", "tomb", "snake", "inspector"])(
  "#%s shows after two requests for the pack",
  async (scene) => {
    const { player, context } = await newPlayer({ serviceWorkers: "block" });
    let count = 0;
    // Any later request is never answered.
    await context.route("**/*.cart", (route) => ++count <= 2 && route.continue());
    await player.visit(scene);
    expect(await player.card()).not.toMatch(/Loading|did not load/);
  },
);

test("the progress bar only rises, and is full when the scene is ready", async () => {
  const { player } = await newPlayer();
  await player.page.addInitScript(() => {
    const values: number[] = [];
    Object.assign(window, { values });
    Object.defineProperty(HTMLProgressElement.prototype, "value", { set: (value) => values.push(value) });
  });
  await player.visit("dunes");
  const values: number[] = await player.page.evaluate("values");
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(new Set(values).size).toBeGreaterThan(5);
  expect(values.indexOf(1)).toBe(values.length - 1);
});

test("after one visit, the next costs almost nothing, and every scene runs with the host gone", async () => {
  const { player, host } = await newPlayer();
  await finishFirstVisit(player);
  await finishFirstVisit(player);
  const { Requests, "Cache hits": hits } = await player.figures("#traffic");
  expect(Requests).toBe("1");
  expect(Number(hits)).toBeGreaterThan(0);

  await host.close();
  await player.visit("tomb");
  expect(await player.sees(day.u!)).toBe(true);
  await eventually(() => player.figures("#traffic")).toMatchObject({ Pack: "Offline", Received: "0 B" });
  await player.page.getByRole("link", { name: "Snake" }).click();
  await eventually(() => player.sees(day.f!)).toBe(true);
  await player.page.getByRole("link", { name: "Inspector" }).click();
  await player.click("CCP");
  await player.page.getByRole("option", { name: "scroll.xml" }).waitFor();
});

test("a release arrives on the next visit, and is then the one that runs offline", async () => {
  const { player, host } = await newPlayer();
  await finishFirstVisit(player);
  const caches = () => player.page.evaluate(() => window.caches.keys());
  const [oldCache] = await caches();

  const transform = (code: string) => code.replace("Run the dunes", "Run again");
  host.files.clear();
  for (const file of await buildDemo({ plugins: [{ name: "next-release", transform }] })) host.files.set(...file);
  await player.visit();
  expect(await player.card()).toContain("Run again");

  await eventually(caches).not.toContain(oldCache);
  await host.close();
  await player.visit();
  expect(await player.card()).toContain("Run again");
});

test("the worker leaves the site's other pages alone, in its own folder too", async () => {
  const { player, host } = await newPlayer();
  await finishFirstVisit(player);
  for (const path of ["site/index.html", "site/demo/guide.html", "site/demo.html"]) {
    host.files.set(path, new TextEncoder().encode("<h1>The manual</h1>"));
    const response = await player.page.goto(host.url + path);
    expect(response!.fromServiceWorker()).toBe(false);
    expect(await player.page.locator("h1").textContent()).toBe("The manual");
  }
});

test("a failed load says why, and a retry works", async () => {
  const { player, host } = await newPlayer();
  const [path, pack] = [...host.files].find(([path]) => isPack(path))!;
  host.files.set(path, new TextEncoder().encode("<!DOCTYPE html><html><body>Not found</body></html>"));
  await player.page.goto(player.url);
  await eventually(() => player.card()).toContain("web page");

  host.files.set(path, pack);
  await player.click("Try again");
  await player.arrive();
  expect(await player.sees(day.S!)).toBe(true);
});

test("a connection that breaks during a scene's load is retried without a reload", async () => {
  const { player, context } = await newPlayer({ serviceWorkers: "block" });
  await context.route("**/*.cart", (route) =>
    /=0-/.test(route.request().headers().range!) ? route.continue() : route.abort(),
  );
  await player.page.goto(`${player.url}#tomb`);
  await eventually(() => player.card()).toContain("That did not load");
  expect(await player.card()).toMatch(/^That did not load\s+[^/]*Check your connection\.\s+Try again$/);

  await context.unrouteAll();
  await player.page.evaluate("window.samePage = true");
  await player.click("Try again");
  await player.arrive();
  expect(await player.page.evaluate("window.samePage")).toBe(true);
});

test("the title shows before any sound has come, and the inspector waits for a sound's real samples", async () => {
  const { player, context } = await newPlayer({ serviceWorkers: "block", viewport: { width: 900, height: 700 } });
  const held: (() => Promise<void>)[] = [];
  let isHolding = true;
  await context.route("**/*.cart", (route) => {
    if (isHolding && !/=0-/.test(route.request().headers().range!)) held.push(() => route.continue());
    else void route.continue();
  });
  await player.visit();
  await player.enter("inspector");
  await player.page.getByRole("searchbox").fill("theme");
  await player.page.getByRole("option", { name: "theme.mp3" }).click();
  isHolding = false;
  for (const release of held) await release();
  await player.page.locator(".wave").waitFor();
  expect(await player.page.locator('.wave [style="height: 1%;"]').count()).toBeLessThan(5);
});
