import { EventManager } from "@cartouche/event-pool";
import { type Cell, parseLevel } from "@cartouche/snake-level";
import { describe, expect, test } from "vitest";
import { day } from "../art/palettes.ts";
import { type Heading, SnakeGame } from "./snake/snake-game.ts";
import { readAsset } from "./testing/asset-files.ts";
import { phone, useDemo } from "./testing/demo-site.ts";
import { Player } from "./testing/player.ts";

const newPlayer = useDemo();
const KEYS = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };

/** Steers to the nearest ball, by a copy of the game that has the page's dice. */
async function eat(player: Player, copy: SnakeGame, score: number): Promise<void> {
  while (copy.score < score) {
    const head = copy.body[0]!;
    const way = ({ x, y }: Cell) => Math.abs(x - head.x) + Math.abs(y - head.y);
    const ball = copy.balls.toSorted((a, b) => way(a) - way(b))[0]!;
    const across: Heading = ball.x < head.x ? "left" : "right";
    const along: Heading = ball.y < head.y ? "up" : "down";
    const isSideways = copy.heading === "left" || copy.heading === "right";
    const ahead = isSideways
      ? ball.x !== head.x && across === copy.heading
      : ball.y !== head.y && along === copy.heading;
    const heading = ahead ? copy.heading : isSideways ? along : across;
    await player.page.keyboard.press(KEYS[heading]);
    await player.wait(copy.delayMs + 0.001);
    copy.turn(heading);
    copy.move();
    expect(copy.playing || copy.score === score).toBe(true);
  }
}

describe("Snake", () => {
  test("a level is passed with the keys, and the record is there after a reload and in another tab", async () => {
    const { player, context } = await newPlayer();
    const sounds = await player.listen();
    await player.visit("snake");
    await player.page.keyboard.press("Enter");

    const level = parseLevel(await readAsset("snake/Nivel1.txt"));
    const copy = new SnakeGame([level], new EventManager(), () => 0.5);
    await eat(player, copy, 1);
    expect(await player.figures()).toEqual({
      Level: "1/6",
      Score: "1/8",
      Speed: "5.4/s",
      Distance: `${copy.distance}`,
    });
    expect((await sounds()).filter(({ loop }) => !loop)).toHaveLength(1);
    await eat(player, copy, 8);
    expect(await player.card()).toContain("Level 2");
    expect(await player.figures()).toMatchObject({ Level: "2/6", Score: "8/16", Speed: "5.5/s" });

    // Six cells along is the column of the second level's wall.
    await player.page.keyboard.press("Enter");
    await player.wait(1100);
    await player.page.keyboard.press("KeyW");
    await player.wait(1500);
    expect(await player.card()).toContain("The round is over");
    const record = await player.page.locator("tr.latest").innerText();
    expect(record).toMatch(/^\d+\t2\t/);

    await player.visit("snake");
    expect(await player.page.locator("tbody tr").innerText()).toBe(record);
    const second = await Player.join(context, player.url);
    await second.visit("snake");
    expect(await second.page.locator("tbody tr").innerText()).toBe(record);
  });

  test("P pauses and resumes", async () => {
    const { player } = await newPlayer();
    await player.visit("snake");
    await player.page.keyboard.press("Space");
    await player.wait(400);
    await player.page.keyboard.press("KeyP");
    await player.wait(1000);
    expect(await player.card()).toContain("Paused");
    expect(await player.figures()).toMatchObject({ Distance: "2" });
    await player.page.keyboard.press("KeyP");
    await player.wait(200);
    expect(await player.figures()).toMatchObject({ Distance: "3" });
  });
});

describe("the platform game", () => {
  test("in the Tiled level a tile flickers, the cat gathers scarabs, and all but the sun scrolls", async () => {
    const { player } = await newPlayer();
    await player.visit("dunes");
    const [sunBefore, flameBefore] = await player.find([day.y!, day.o!]);
    await player.wait(200);
    expect(await player.find([day.o!])).not.toEqual([flameBefore]);

    await player.hold(["ArrowRight"], 1500);
    expect(await player.figures()).toMatchObject({ Scarabs: "2/21" });
    await player.hold(["ArrowRight", "Space"], 700);
    await player.hold(["ArrowRight"], 1000);
    const [sunAfter, flameAfter] = await player.find([day.y!, day.o!]);
    expect(flameAfter!.x).toBeLessThan(flameBefore!.x - 100);
    expect(Math.abs(sunAfter!.x - sunBefore!.x)).toBeLessThan(20);
    expect((await player.figures()).Scarabs).toBe("3/21");
  });

  test("the text level plays the same at 60 and at 144 Hz", async () => {
    const { player } = await newPlayer({ viewport: { width: 300, height: 340 } });
    const results = [];
    for (const hertz of [60, 144]) {
      await player.visit("tomb");
      await player.hold(["KeyD"], 1005, hertz);
      await player.hold(["KeyD", "KeyW"], 500, hertz);
      await player.wait(1000, hertz);
      const [cat] = await player.find([day.b!]);
      results.push({ figures: await player.figures(), ...cat! });
    }
    expect(results[0]!.figures).toEqual({ Scarabs: "2/23", Time: "0:02" });
    expect(results[1]!.figures).toEqual(results[0]!.figures);
    expect(Math.hypot(results[1]!.x - results[0]!.x, results[1]!.y - results[0]!.y)).toBeLessThan(2);
  });
});

test("on a phone the canvas is sharp, and both games take touches", async () => {
  const { player } = await newPlayer({ ...phone(360, 640), deviceScaleFactor: 2 });
  const { page } = player;

  await player.visit("dunes");
  expect(await page.locator("#stage").getAttribute("width")).toBe("720");
  const [right, up] = [await player.middleOf("Right"), await player.middleOf("Up")];
  await player.touch("touchStart", right);
  await player.wait(1500);
  await player.touch("touchStart", right, up);
  await player.wait(700);
  await player.touch("touchEnd");
  expect(await player.figures()).toMatchObject({ Scarabs: "3/21" });

  await player.visit("snake");
  await page.getByRole("button", { name: "Play" }).tap();
  await player.wait(1);
  const [before] = await player.find([day.w!]);
  await player.touch("touchStart", { x: 180, y: 300 });
  await player.touch("touchMove", { x: 182, y: 220 });
  await player.touch("touchEnd");
  await player.wait(700);
  const [after] = await player.find([day.w!]);
  expect(after!.y).toBeLessThan(before!.y - 10);
});

test.each([320, 360])("every view fits a phone that is %i pixels wide", async (width) => {
  const { player } = await newPlayer(phone(width, 640));
  for (const view of ["title", "dunes", "snake", "race", "inspector"]) {
    await player.visit(view);
    // A phone's browser zooms out to fit what overflows, which widens the window.
    expect(await player.page.evaluate(() => [innerWidth, document.body.scrollWidth])).toEqual([width, width]);
  }
});

test("on a narrow phone, the score never hides a cat that jumps under the roof", async () => {
  const { player } = await newPlayer(phone(360, 640));
  await player.visit("tomb");
  const [hud, stage] = await Promise.all(["#hud", "#stage"].map((id) => player.page.locator(id).boundingBox()));
  // The pillars have the cat's blue too, so only the columns left of the first one count.
  const topOfCat = () =>
    player.page.locator("#stage").evaluate((canvas: HTMLCanvasElement, color) => {
      const pixels = new DataView(canvas.getContext("2d")!.getImageData(0, 0, 56, 260).data.buffer);
      let index = 0;
      while (pixels.getUint32(4 * index) >>> 8 !== color) index++;
      return Math.floor(index / 56);
    }, day.l!);
  await player.page.keyboard.down("Space");
  const tops: number[] = [];
  for (let step = 0; step < 5; step++) {
    await player.wait(100);
    tops.push(stage!.y + (await topOfCat()));
  }
  expect(Math.min(...tops)).toBeGreaterThan(hud!.y + hud!.height);
  expect(Math.max(...tops) - Math.min(...tops)).toBeGreaterThan(20);
});
