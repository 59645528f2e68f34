import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { repositoryRoot } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche } from "./index.ts";
import { createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();

/** Grainy pictures, all of one size. */
function paint(names) {
  return names.map((name, n) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 48, height: 48 });
    const image = new ImageData(48, 48);
    for (let i = 0; i < image.data.length; i++) {
      image.data[i] = i % 4 === 3 ? 255 : 9 * n + (i % 4) * (i % 192) * 0.2 + (Math.imul(i * i, 0x9e3779b1) >>> 29);
    }
    canvas.getContext("2d").putImageData(image, 0, 0);
    return [`assets/${name}.png`, canvas.toDataURL().split(",")[1]];
  });
}

/** Records a game, whose code may use `load`, and gives what its scenes list as exact. */
async function record(names, code, { files = {}, links = [] } = {}) {
  const { page } = await newPlayer();
  const pictures = (await page.evaluate(paint, names)).map(([path, text]) => [path, Buffer.from(text, "base64")]);
  const main = `import { openAssets } from "virtual:cartouche";
    const assets = await openAssets();
    const load = async (name) => new Blob([await assets.read(name + ".png")]);
    ${code}
    await assets.close();
    window.isDone = true;`;
  const game = await createGame({ ...Object.fromEntries(pictures), ...files, "src/main.js": main });
  await game.link(...links);
  page.on("pageerror", (error) => expect.fail(error.message));
  await page.goto(`${await game.serve({ plugins: [cartouche("assets", { scenes: "scenes.json" })] })}?record`);
  await page.waitForFunction("window.isDone", null, { timeout: 150_000 });
  const { scenes } = JSON.parse(await readFile(join(game.root, "scenes.json"), "utf8"));
  expect(scenes.flatMap(({ files }) => files)).toHaveLength(names.length);
  return { game, exact: scenes.flatMap(({ exact = [] }) => exact.map((path) => path.slice(0, -4))).sort() };
}

test("what a game reads back is recorded, and a lossy build keeps it exact", async () => {
  const read = ["bitmap", "copied", "cut", "element [1]", "texture"];
  const { game, exact } = await record(
    [...read, "shown", "wiped"],
    `const bitmap = async (name) => createImageBitmap(await load(name));
    const drawn = (source) => {
      const context = new OffscreenCanvas(48, 48).getContext("2d");
      context.drawImage(source, 0, 0);
      return context;
    };
    const image = Object.assign(new Image(), { src: URL.createObjectURL(await load("element [1]")) });
    await image.decode();
    drawn(await bitmap("shown"));
    for (const source of [
      image,
      await bitmap("bitmap"),
      drawn(await bitmap("copied")).canvas,
      await createImageBitmap(await bitmap("cut"), 8, 8, 8, 8),
    ]) drawn(source).getImageData(0, 0, 1, 1);

    const reused = drawn(await bitmap("wiped"));
    reused.canvas.width = 48;
    reused.getImageData(0, 0, 48, 48);

    const gl = document.createElement("canvas").getContext("webgl");
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, await bitmap("texture"));
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));`,
  );
  expect(exact).toEqual(read);

  const optimize = { mode: "lossy", cacheFolder: "cache", review: "review.html" };
  await game.build({
    build: { target: "es2022" },
    plugins: [cartouche("assets", { scenes: "scenes.json", optimize })],
  });
  const review = await readFile(join(game.root, "review.html"), "utf8");
  const listed = (result) =>
    Array.from(review.matchAll(RegExp(`<td>([^<]+).png<td>[^<]*<td>${result}`, "g")), (m) => m[1]);
  expect([listed("Exact"), listed("Lossy")]).toEqual([read, ["shown", "wiped"]]);
});

test("under Pixi, extracting a sprite's pixels counts, and text and a screenshot do not", async () => {
  const { exact } = await record(
    ["ground", "hero", "map"],
    `const { Application, Sprite, Text, Texture } = await import("pixi.js");
    const app = new Application();
    await app.init({ width: 64, height: 64, preference: "webgl", autoStart: false });
    document.body.append(app.canvas);
    const sprite = async (name) => new Sprite(Texture.from(await createImageBitmap(await load(name))));
    app.renderer.extract.pixels(await sprite("map"));
    app.stage.addChild(await sprite("ground"), await sprite("hero"), new Text({ text: "Score" }));
    app.render();
    app.renderer.extract.pixels({ target: app.stage, frame: app.screen });`,
    { links: ["pixi.js"] },
  );
  expect(exact).toEqual(["map"]);
});

test("under Phaser, getPixel counts, and its tests of the browser, text, tiling and a snapshot do not", async () => {
  const phaser = await readFile(join(repositoryRoot, "packages/assets/node_modules/phaser3/dist/phaser.esm.min.js"));
  const names = ["ground", "hero", "map"];
  const { exact } = await record(
    names,
    `const { Game, WEBGL } = await import(/* @vite-ignore */ new URL("/phaser.js", location).href);
    const urls = {};
    for (const name of ${JSON.stringify(names)}) urls[name] = URL.createObjectURL(await load(name));
    await new Promise((done) => new Game({ type: WEBGL, width: 64, height: 64, scene: {
      preload() {
        for (const name in urls) this.load.image(name, urls[name]);
      },
      create() {
        this.textures.getPixel(1, 1, "map");
        this.add.tileSprite(32, 32, 64, 64, "ground");
        this.add.image(32, 32, "hero");
        this.add.text(0, 0, "Score");
        this.renderer.snapshot(done);
      },
    } }));`,
    { files: { "public/phaser.js": phaser } },
  );
  expect(exact).toEqual(["map"]);
});
