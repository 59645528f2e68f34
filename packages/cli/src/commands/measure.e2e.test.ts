import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildZip } from "@cartouche/archive/zip";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, onTestFinished, test } from "vitest";
import { openGame, openHost, visit, withPage } from "../browser/index.ts";
import { cartouche } from "../testing/cartouche.ts";

const page = (script, body = "") => [
  "index.html",
  `<!doctype html><meta charset="utf-8"><body>${body}<script type="module">${script}</script>`,
];

/** Visits a game, and also gives what the page left in `window.noted`. */
async function visitOf(files, options, { link, allowedHosts } = {}) {
  const host = await openHost(await openGame(await temporaryFolder(files)), { link });
  onTestFinished(() => host.close());
  return withPage(host, { allowedHosts }, async (tab) => ({
    ...(await visit(tab, host, options)),
    noted: await tab.evaluate("window.noted"),
  }));
}

test("the first screen is where the page says it is, behind a bar and a splash, and ahead of a download", async () => {
  const script = `
    const show = (html) => { document.body.innerHTML = html; };
    show("<progress></progress>");
    await (await fetch("level.bin")).arrayBuffer();
    show("<h1>A game by Somebody</h1>");
    await new Promise((resolve) => setTimeout(resolve, 2000));
    show('<center><h1 style="font-size: 90px">Snakes</h1><p>Press any key</p></center>');
    document.querySelector("p").animate({ opacity: [1, 0, 1] }, { duration: 1000, iterations: Infinity });
    requestAnimationFrame(() => requestAnimationFrame(() => { window.noted = Date.now(); }));
    await (await fetch("music.bin")).arrayBuffer();`;
  const files = [page(script), ["level.bin", noise(1e6)], ["music.bin", noise(2e6, 2)]];
  const seen = await visitOf(files, {}, { link: { bitsPerSecond: 9e6, roundTripMs: 150 } });
  expect(Math.abs(seen.firstScreenMs / (seen.noted - seen.startedAt) - 1)).toBeLessThan(0.1);
  expect(seen.requests.find(({ path }) => path === "music.bin").arrivals.at(-1).ms).toBeGreaterThan(seen.firstScreenMs);
});

test("two games, one in a ZIP, get their figures, a ratio and a filmstrip, and a limit is enforced", async () => {
  const gameOf = (bytes) => [
    page('await (await fetch("a.png")).arrayBuffer(); await fetch("lost.png"); window.ready = true', "<h1>Snakes</h1>"),
    ["a.png", noise(bytes)],
  ];
  const [large, out] = [await temporaryFolder(gameOf(300_000)), await temporaryFolder()];
  const [small, filmstrip] = [join(out, "small.zip"), join(out, "film.html")];
  await writeFile(small, await buildZip(gameOf(1000)));
  const flags = ["--runs", "1", "--link", "8, 20", "--until", "ready", "--max-seconds", "0.3", "--json"];
  const { status, stdout, stderr } = await cartouche("measure", large, small, ...flags, "--filmstrip", filmstrip);

  const [first, second] = JSON.parse(stdout);
  expect(first).toMatchObject({
    game: large,
    requests: 3,
    kinds: { pictures: { bytes: 300_000, requests: 2 } },
    secondVisit: { bytes: 0, requests: 3 },
    missing: ["lost.png"],
  });
  expect(second).toMatchObject({ game: small, kinds: { pictures: { bytes: 1000 } } });
  expect(second.timesAsSoon).toBeCloseTo(first.firstScreenMs / second.firstScreenMs, 1);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/"lost.png".*took.*the limit is 0.3 s/s)]);
  expect(await readFile(filmstrip, "utf8")).toMatch(/small\.zip.*data:image\/jpeg/);
});

test("a game that throws gets an error with a screenshot", async () => {
  const folder = await temporaryFolder([page("hero.walk()", "<h1>Snakes</h1>")]);
  const filmstrip = join(await temporaryFolder(), "film.html");
  const { status, stderr } = await cartouche("measure", folder, "--runs", "1", "--filmstrip", filmstrip);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/threw an error\n.*ReferenceError: hero is not defined/)]);
  expect((await readFile(/Screenshot: (.*)/.exec(stderr)[1])).subarray(1, 4).toString()).toBe("PNG");
});

test.each([
  ["says that it is loading", page("", "<h1>Snakes</h1>Loading… 40%"), {}, 'it still said "Loading… 40%"'],
  ["has a blank canvas", page("", '<canvas style="background: black"></canvas>'), {}, "a blank"],
  ["never makes --until hold", page(""), { until: "game.ready" }, "threw ReferenceError: game is not defined"],
  ["goes to a host that is stopped", page(`location = "https://other.test/"`), {}, "did not load"],
  ["hangs", page("for (;;);"), {}, "hangs"],
])("a game that %s has not started", async (_, file, options, failure) => {
  const host = await openHost(await openGame(await temporaryFolder([file])));
  onTestFinished(() => host.close());
  const seen = await withPage(host, {}, (tab) => visit(tab, host, { ...options, patienceMs: 700 }));
  expect(seen).toMatchObject({ firstScreenMs: undefined, failure: expect.stringContaining(failure) });
});

test("another host is reached only when it is allowed", async () => {
  const asked = [];
  const other = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void other.close());
  const [byName, byAddress] = ["localhost", "127.0.0.1"].map(
    (name) => `http://${name}:${other.address().port}/${name}`,
  );
  const files = [
    page(`await Promise.allSettled(${JSON.stringify([byName, byAddress])}.map((url) => fetch(url))); window.done = 1`),
  ];
  const { stopped } = await visitOf(files, { until: "done" }, { allowedHosts: ["localhost"] });
  expect({ asked, stopped }).toEqual({ asked: ["/localhost"], stopped: [byAddress] });
});
