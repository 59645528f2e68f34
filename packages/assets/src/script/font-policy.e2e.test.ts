import { expect, test } from "vitest";
import { scriptSite } from "../testing/script-site.ts";

declare const kit: typeof import("../testing/page-kit.ts");
declare const Cartouche: typeof import("./index.ts");
declare const Phaser: typeof import("phaser");
declare const PIXI: typeof import("pixi.js");
declare const archive: InstanceType<typeof kit.EditableArchive>;

const open = scriptSite();

const loadInPixi = async () => {
  Cartouche.connectPixi(archive);
  await PIXI.Assets.load("square.ttf");
};
const loadInPhaser = () =>
  new Promise((create) => {
    Cartouche.connectPhaser(archive, Phaser);
    function preload(this: Phaser.Scene): void {
      this.load.font("Square", "square.ttf");
    }
    new Phaser.Game({ type: Phaser.HEADLESS, scene: { preload, create: () => create(undefined) } });
  });

test.for([
  ["pixi.js/dist/pixi.min.js", loadInPixi],
  ["phaser/dist/phaser.min.js", loadInPhaser],
])("%s gets a font where font-src has no blob:, as on YouTube Playables", async ([engine, load]) => {
  const { page } = await open(`packages/assets/node_modules/${engine}`, "cartouche.js");
  await page.evaluate(() => {
    const policy = { httpEquiv: "Content-Security-Policy", content: "font-src 'self'" };
    document.head.append(Object.assign(document.createElement("meta"), policy));
    Object.assign(globalThis, { archive: new kit.EditableArchive({ "square.ttf": kit.squareFont() }) });
  });
  await page.evaluate(load);
  const width = await page.evaluate(() => {
    const context = Object.assign(new OffscreenCanvas(1, 1).getContext("2d")!, { font: "100px Square" });
    return context.measureText("A").width;
  });
  expect(width).toBe(100);
});
