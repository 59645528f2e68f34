import { gzipSync } from "node:zlib";
import { openCart } from "@cartouche/archive";
import { expect, test } from "vitest";
import { day } from "../../art/palettes.ts";
import { useDemo } from "../testing/demo-site.ts";
import { eventually, type Player } from "../testing/player.ts";

const newPlayer = useDemo();
const RESULT = /as soon|A draw/;
const [LOOSE, PACK] = ['[aria-label="Loose files"]', '[aria-label="One pack"]'];

const textOf = (player: Player, selector: string) =>
  player.wait(1).then(() => player.page.locator(selector).innerText());
const numberIn = async (player: Player, selector: string) => Number(/[\d.]+/.exec(await textOf(player, selector)));

test.each([{}, { ignoreRange: true, gzip: true }])(
  "on a host with %j, a race that is restarted midway shows its own figures alone",
  async (quirks) => {
    const { player, host } = await newPlayer({ serviceWorkers: "block" });
    const { page } = player;
    host.quirks = quirks;
    await player.visit("race");
    await player.click("Slow 4G");
    await eventually(() => textOf(player, `${LOOSE} .cost`)).toMatch(/\d{3} KB|MB/);
    await player.click("Broadband");
    await page.getByRole("heading", { name: RESULT }).waitFor();
    expect(await page.locator(".caption").textContent()).toContain("simulated link of 20 Mbit/s and 50 ms");

    await using cart = await openCart([...host.files].find(([path]) => path.endsWith(".cart"))![1]);
    const paths = cart.scene("title").filter((path) => path.includes("/"));
    const names = paths.map((path) => path.replace(/.*\//, ""));
    expect(names).toContain("theme.mp3");
    await player.wait(1);
    expect((await page.locator(`${LOOSE} li`).allTextContents()).sort()).toEqual(names.sort());
    let looseBytes = 0;
    for (const path of paths) {
      const bytes = await cart.read(path);
      looseBytes += (/\.(png|wav|mp3)$/.test(path) ? bytes : gzipSync(bytes)).length;
    }
    expect(await textOf(player, `${LOOSE} .cost`)).toBe(
      `${paths.length} requests, ${(looseBytes / 1e6).toFixed(1)} MB`,
    );

    // The pack's side gets its music too, and neither side is quicker than its link.
    await eventually(() => textOf(player, `${PACK} h3`)).toMatch(/1\.[23] MB\s+Last byte/);
    for (const lane of [LOOSE, PACK]) {
      expect(await numberIn(player, `${lane} .rest`)).toBeGreaterThan(1.2e6 / 2.5e6);
      expect((await player.find([day.S!], `${lane} canvas`))[0]!.count).toBeGreaterThan(1000);
    }
  },
);

test("the pack starts before its sounds, and the verdict follows the clocks, even against it", async () => {
  const { player } = await newPlayer({ serviceWorkers: "block" });
  const { page } = player;
  await player.visit("race");
  await page.getByRole("heading", { name: RESULT }).waitFor();

  // The page's clock stands still at 400 ms, by when this link has carried 50 KB.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    const stopMs = now() + 400;
    [...document.querySelectorAll<HTMLElement>(".choices button")][0]!.click();
    performance.now = () => Math.min(now(), stopMs);
  });
  await eventually(() => textOf(player, `${PACK} .rest`)).toBe("Sounds on their way");
  expect(await textOf(player, `${LOOSE} .rest`)).toBe("Loading");

  // Now the pack's reply is held until the loose side has started, and an hour has passed.
  await page.evaluate(() => {
    let skippedMs = 0;
    performance.now = () => Performance.prototype.now.call(performance) + skippedMs;
    const held = new Promise((release) => Object.assign(window, { release })).then(() => (skippedMs = 3_600_000));
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = async function (data) {
      if (data.byteLength < 1000) await held;
      return decodeAudioData.call(this, data);
    };
  });
  await player.click("Broadband");
  await eventually(() => textOf(player, `${LOOSE} .rest`)).toContain("Last byte");
  await page.evaluate("release()");
  await page.getByRole("heading", { name: /^Loose files started/ }).waitFor();
});

test.each(["allow", "block"] as const)(
  "offline, with service workers set to %s, it says that it needs a connection and blames no mod",
  async (serviceWorkers) => {
    const { player, host } = await newPlayer({ serviceWorkers });
    await player.visit();
    await eventually(() => player.figures("#traffic")).toMatchObject({ Pack: "Complete" });
    if (serviceWorkers === "allow") {
      await eventually(() => player.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    }
    await player.click("Try a mod");
    await eventually(() => player.toast()).toContain("night.zip");
    host.quirks = { down: "refuse" };
    await player.click("Race loose files");
    await eventually(() => player.card()).toContain("did not load");
    expect(await player.card()).toMatch(/^That did not load\s+The race needs a connection\.\s+Try again$/);

    host.quirks = {};
    await player.click("Try again");
    await player.page.getByRole("heading", { name: RESULT }).waitFor();
  },
);
