import type { Archive } from "@cartouche/archive";
import { readFixture } from "@cartouche/testing";
import Phaser4 from "phaser";
import Phaser3 from "phaser3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gameSite, ODD_NAMES, sceneSite } from "../testing/game-site.ts";
import { squareFont, wav } from "../testing/media.ts";
import { atlasJson, CELL, multipack, pictureOf, png } from "../testing/pixels.ts";
import { SCENE } from "../testing/scene-pack.ts";
import { connectPhaser, type LiveOptions } from "./index.ts";

const tileMap = (data: number[]): string =>
  JSON.stringify({
    orientation: "orthogonal",
    ...{ width: 2, height: 1, tilewidth: CELL, tileheight: CELL },
    layers: [{ type: "tilelayer", name: "ground", x: 0, y: 0, width: 2, height: 1, opacity: 1, visible: true, data }],
    tilesets: [
      { firstgid: 1, name: "tiles", image: "tiles.png", imagewidth: 16, imageheight: 8, tilewidth: 8, tileheight: 8 },
    ],
  });

/** A font of one letter, "A", at these cells of its page. */
const fontXml = (x: number, width = 1): string => `<font><info face="f" size="8"/><common lineHeight="8"/><chars>
  <char id="65" x="${x * CELL}" y="0" width="${width * CELL}" height="8" xoffset="0" yoffset="0" xadvance="${width * CELL}"/>
</chars></font>`;

describe.each([
  ["Phaser 3", Phaser3],
  ["Phaser 4", Phaser4],
])("%s", (_, Phaser: typeof Phaser4) => {
  function connect(archive: Archive | Promise<Archive>, options?: LiveOptions): () => void {
    const disconnect = connectPhaser(archive, Phaser, options);
    onTestFinished(disconnect);
    return disconnect;
  }

  /** Starts a game, and resolves once its scene has loaded. */
  async function play(preload: (load: Phaser.Loader.LoaderPlugin) => void, config: Phaser.Types.Core.GameConfig = {}) {
    const scene = await new Promise<Phaser.Scene>((created) => {
      const game = new Phaser.Game({
        ...{ type: Phaser.WEBGL, width: 4 * CELL, height: 2 * CELL, banner: false, preserveDrawingBuffer: true },
        ...config,
        scene: {
          preload() {
            preload(this.load);
          },
          create() {
            created(this);
          },
        },
      });
      onTestFinished(() => game.destroy(true));
    });
    const show = (x: number, key: string, frame?: string) => scene.add.image(x * CELL, 0, key, frame).setOrigin(0);
    const screen = () => expect.poll(() => pictureOf(scene.game.canvas), { timeout: 30_000 });
    return { scene, show, screen };
  }

  test("an image comes from the pack, and what it lacks from the network", async () => {
    const { cart, looseRequests } = await gameSite(
      { "art/a.png": await png("rg/h.") },
      { "assets/art/b.png": await png("by") },
    );
    connect(cart, { baseUrl: "assets/" });
    const { show, screen } = await play((load) =>
      load.setBaseURL("assets").setPath("art").image("a", "a.png").image("b"),
    );
    show(0, "a");
    show(2, "b");
    await screen().toBe("rgby/h...");
    expect(await looseRequests()).toEqual(["assets/art/b.png"]);
  });

  test("atlases, a tile map, a sound and a font come from the pack", async () => {
    const frames = [{ filename: "no", frame: { x: 0, y: CELL, w: CELL, h: CELL } }];
    const { cart, looseRequests } = await gameSite({
      "ui.json": atlasJson("ui.png", { ok: [1, 0, 1, 2] }),
      "multi.json": JSON.stringify({ textures: [{ image: "ui.png", frames }] }),
      "ui.png": await png("rg/by"),
      "map.json": tileMap([2, 1]),
      "tiles.png": await png("rw"),
      "jump.wav": wav(0.25),
      "square.ttf": squareFont(),
    });
    connect(cart);
    const { scene, show, screen } = await play((load) => {
      load.atlas("ui", "ui.png", "ui.json").multiatlas("multi", "multi.json").audio("jump", "jump.wav");
      load.tilemapTiledJSON("map", "map.json").image("tiles", "tiles.png").font("Square", "square.ttf");
    });
    const map = scene.make.tilemap({ key: "map" });
    map.createLayer("ground", map.addTilesetImage("tiles")!);
    show(2, "ui", "ok");
    show(3, "multi", "no");
    await screen().toBe("wrgb/..y.");
    expect(scene.sound.add("jump").duration).toBeCloseTo(0.25);
    expect([...document.fonts].map(({ family }) => family)).toContain("Square");
    expect(await looseRequests()).toEqual([]);
  });

  test("a pack file's spritesheet, bitmap font, SVG and binary come from the archive", async () => {
    const frameConfig = { frameWidth: CELL };
    const files = [
      { type: "spritesheet", key: "walk", url: "walk.png", frameConfig },
      { type: "bitmapFont", key: "font", textureURL: "walk.png", fontDataURL: "font.xml" },
      { type: "svg", key: "dot" },
      { type: "binary", key: "save" },
    ];
    const { cart, looseRequests } = await gameSite({
      "pack.json": JSON.stringify({ level: { files } }),
      "walk.png": await png("rg"),
      "font.xml": fontXml(0),
      "dot.svg":
        '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="blue"/></svg>',
      "save.bin": "AB",
    });
    connect(cart);
    const { scene, show, screen } = await play((load) => load.pack("pack"));
    show(0, "walk", "1");
    scene.add.bitmapText(CELL, 0, "font", "A");
    show(2, "dot");
    await screen().toBe("grb./....");
    expect([[...new Uint8Array(scene.cache.binary.get("save"))], await looseRequests()]).toEqual([[65, 66], []]);
  });

  test("a game may start while the pack is opening, and a doubled slash is one", async () => {
    const { cart, looseRequests } = await gameSite(
      { "img/a.png": await png("r"), "n.json": "[1]", "square.ttf": squareFont() },
      { "b.png": await png("g") },
    );
    let open: (archive: Archive) => void;
    connect(new Promise((resolve) => (open = resolve)));
    const { scene, show, screen } = await play((load) => {
      load.image("a", "img//a.png").image("b").json("n").font("Early", "square.ttf");
      load.once("start", () => setTimeout(open, 0, cart));
    });
    show(0, "a");
    show(1, "b");
    await screen().toBe("rg../....");
    expect([scene.cache.json.get("n"), await looseRequests()]).toEqual([[1], ["b.png"]]);
  });

  test("a late sound's stand-in is decoded in its place", async () => {
    const { cart } = await gameSite({ "jump.wav": wav(1) });
    connect(Object.assign(cart, { standIn: async () => wav(0.25) }));
    const { scene } = await play((load) => load.audio("jump", "jump.wav"));
    expect(scene.sound.add("jump").duration).toBeCloseTo(0.25);
  });

  test("text in any encoding reads as it does from the host", async () => {
    const latin1 = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const texts = {
      "le.txt": latin1("\xff\xfe\xe9\0"),
      "be.txt": latin1("\xfe\xff\0\xe9"),
      "marked.txt": latin1("\xef\xbb\xbf\xc3\xa9"),
      "latin.xml": latin1('<?xml version="1.0" encoding="ISO-8859-1"?><a>\xe9</a>'),
      "empty.txt": latin1(""),
    };
    const { cart, looseRequests } = await gameSite(texts, texts);
    const types = [undefined, "text/plain; charset=iso-8859-1", "text/plain; charset=nonsense"];
    const files = Object.keys(texts).flatMap((url) =>
      types.map((overrideMimeType) => ({ key: `${url} ${overrideMimeType}`, url, xhrSettings: { overrideMimeType } })),
    );
    const read = async () => {
      const { scene } = await play((load) => load.text(files as never));
      return Object.fromEntries(files.map(({ key }) => [key, scene.cache.text.get(key)]));
    };
    const fromHost = await read();
    const requestCount = (await looseRequests()).length;
    connect(cart);
    expect([await read(), (await looseRequests()).length]).toEqual([fromHost, requestCount]);
    expect(fromHost["le.txt undefined"]).toBe("é");
  });

  test("a video plays from the pack, by its key or by its URL", async () => {
    const { cart, looseRequests } = await gameSite({
      "a.webm": await readFixture("packages/assets/testdata/green.webm"),
    });
    connect(cart);
    const { scene } = await play((load) => load.video("a", "a.webm", true));
    const videos = [scene.add.video(0, 0, "a"), scene.add.video(0, 0).loadURL("a.webm", true)];
    for (const video of videos) video.play(true);
    await expect.poll(() => videos.map(({ video }) => video!.videoWidth), { timeout: 30_000 }).toEqual([16, 16]);
    expect(await looseRequests()).toEqual([]);
  });

  test("a mod that repacks a bitmap font shows its glyphs, and one with a broken font shows nothing new", async () => {
    const { mounts, mountMod } = await gameSite({ "f.xml": fontXml(0), "f.png": await png("rg") });
    const onError = vi.fn();
    connect(mounts, { onError });
    const { scene, screen } = await play((load) => load.bitmapFont("f"));
    const text = scene.add.bitmapText(0, 0, "f", "AA");
    await screen().toBe("rr../....");
    await mountMod({ "f.xml": fontXml(1, 2), "f.png": await png("wby/www") });
    await screen().toBe("byby/....");
    expect(text.width).toBe(4 * CELL);

    await mountMod({ "f.xml": "<font/>", "f.png": await png("gggr") });
    await vi.waitFor(() => expect(onError.mock.calls).toMatchObject([[{ path: "f.xml" }]]), 30_000);
    await new Promise((drawn) => scene.game.events.once("postrender", drawn));
    await screen().toBe("byby/....");
    await mountMod({ "f.xml": fontXml(3) });
    await screen().toBe("rr../....");
  });

  test("a sprite sheet and a tile set that a mod lays out anew are cut again", async () => {
    const { mounts, mountMod } = await gameSite({
      "walk.png": await png("rgby"),
      "map.json": tileMap([2, 1]),
      "tiles.png": await png("rw"),
    });
    connect(mounts);
    const { scene, show, screen } = await play((load) =>
      load.spritesheet("walk", "walk.png", { frameWidth: CELL }).image("tiles").tilemapTiledJSON("map"),
    );
    for (const x of [0, 1, 2, 3]) show(x, "walk", `${x}`);
    const map = scene.make.tilemap({ key: "map" });
    map.createLayer("ground", map.addTilesetImage("tiles")!, 0, CELL);
    await screen().toBe("rgby/wr..");
    const unmount = await mountMod({ "walk.png": await png("yb/wr"), "tiles.png": await png("g/b") });
    await screen().toBe("ybwr/bg..");
    unmount();
    await screen().toBe("rgby/wr..");
  });

  test.each([
    ["has fewer frames", "w"],
    ["is scaled", "wwbb/wwbb"],
  ])("a sprite sheet that %s stays as it was, and is reported", async (reason, picture) => {
    const { mounts, mountMod } = await gameSite({ "walk.png": await png("rg") });
    const onError = vi.fn();
    connect(mounts, { onError });
    const { show, screen } = await play((load) => load.spritesheet("walk", "walk.png", { frameWidth: CELL }));
    await mountMod({ "walk.png": await png(picture) });
    await vi.waitFor(() => expect(onError.mock.calls[0][0].message).toContain(reason), 10_000);
    show(0, "walk", "1");
    await screen().toBe("g.../....");
  });

  test("the canvas renderer, image elements and HTML5 audio work too", async () => {
    const { mounts, mountMod, looseRequests } = await gameSite({ "a.png": await png("rg"), "jump.wav": wav(0.25) });
    connect(mounts);
    const config = {
      type: Phaser.CANVAS,
      loader: { imageLoadType: "HTMLImageElement" },
      audio: { disableWebAudio: true },
    };
    const { scene, show, screen } = await play((load) => load.image("a", "a.png").audio("jump", "jump.wav"), config);
    show(0, "a");
    await screen().toBe("rg../....");
    expect([scene.sound.add("jump").duration, await looseRequests()]).toEqual([0.25, []]);
    await mountMod({ "a.png": await png("b/y") });
    await screen().toBe("b.../y...");
  });

  test("odd names load, escaped or not, and a hundred files share their requests", async () => {
    const image = await png("g");
    const names = [...ODD_NAMES, ...Array(100).keys()].map((name) => `${name}.png`);
    const padded = (i: number) => Uint8Array.from([...image, ...new Uint8Array(4000).fill(i)]);
    const { cart, site, looseRequests } = await gameSite(Object.fromEntries(names.map((name, i) => [name, padded(i)])));
    connect(cart);
    const urls = [...new Set([...names, ...names.map(encodeURIComponent)])];
    const { scene } = await play((load) => load.image(urls.map((url) => ({ key: url, url }))));
    expect(urls.filter((key) => !scene.textures.exists(key))).toEqual([]);
    expect([await looseRequests(), scene.load.maxParallelDownloads]).toEqual([[], 32]);
    expect((await site.requests()).length).toBeLessThan(5);
  });

  test("mounting a mod changes what is on screen, in colour and size, and unmounting changes it back", async () => {
    const { mounts, mountMod } = await gameSite({
      "a.png": await png("r"),
      "tiles.png": await png("rw"),
      "map.json": tileMap([2, 1]),
    });
    const onReload = vi.fn();
    connect(mounts, { onReload });
    const { scene, screen } = await play((load) => load.image("a").image("tiles").tilemapTiledJSON("map"));
    const map = scene.make.tilemap({ key: "map" });
    map.createLayer("ground", map.addTilesetImage("tiles")!);
    scene.add.container(4 * CELL, 0, scene.add.sprite(0, 0, "a").setOrigin(1, 0));
    await screen().toBe("wr.r/....");
    const unmount = await mountMod({ "a.png": await png("gb/yh"), "tiles.png": await png("by"), "unused.png": "" });
    await screen().toBe("ybgb/..yh");
    expect(onReload.mock.calls.toSorted()).toEqual([["a.png"], ["tiles.png"]]);
    unmount();
    await screen().toBe("wr.r/....");
  });

  test.each([
    ["swaps them", ["b", "a"]],
    ["adds a sheet", ["c", "a", "b"]],
  ])("a sprite keeps its picture when a mod of a multi-atlas %s, and when the mod goes", async (_, modded) => {
    const { mounts, mountMod } = await gameSite(await multipack(["a", "b"], { a: "r", b: "g" }));
    const onError = vi.fn();
    connect(mounts, { onError });
    const { show, screen } = await play((load) => load.multiatlas("all", "all.json"));
    show(0, "all", "a");
    show(2, "all", "b");
    const unmount = await mountMod(await multipack(modded, { a: "y", b: "b", c: "w" }));
    await screen().toBe("y.b./....");
    unmount();
    await screen().toBe("r.g./....");
    expect(onError).not.toHaveBeenCalled();
  });

  test.for([
    ["atlasXML", (x) => `<TextureAtlas><SubTexture name="a" x="${x}" y="0" width="8" height="8"/></TextureAtlas>`],
    ["unityAtlas", (x) => `    - name: a\n      x: ${x}\n      y: 0\n      width: 8\n      height: 8\n`],
  ])("a sprite follows its frame when a mod repacks an %s", async ([type, describeFrame]) => {
    const { mounts, mountMod } = await gameSite({ "ui.txt": describeFrame(0), "ui.png": await png("rg") });
    connect(mounts);
    const { show, screen } = await play((load) => load[type]("ui", "ui.png", "ui.txt"));
    show(0, "ui", "a");
    await screen().toBe("r.../....");
    await mountMod({ "ui.txt": describeFrame(CELL), "ui.png": await png("gb") });
    await screen().toBe("b.../....");
  });

  test("a repacked atlas moves its frames under the sprites, and the caches get new data", async () => {
    const data = (n: number) => ({
      "n.json": `{"n":${n}}`,
      "t.txt": `${n}`,
      "s.wav": wav(n / 4),
      "m.json": tileMap([n, n]),
    });
    const { mounts, mountMod } = await gameSite({
      "ui.json": atlasJson("", { a: [0, 0, 1, 1] }),
      "ui.png": await png("rg"),
      ...data(1),
    });
    connect(mounts);
    const { scene, show, screen } = await play((load) =>
      load.atlas("ui").json("n", "n.json", "n").text("t").audio("s", "s.wav").tilemapTiledJSON("m"),
    );
    show(0, "ui", "a");
    await screen().toBe("r.../....");
    await mountMod({
      "ui.json": atlasJson("", { a: [1, 1, 2, 1], added: [0, 0, 1, 1] }),
      "ui.png": await png("wgg/gby"),
      ...data(2),
    });
    await screen().toBe("by../....");
    show(3, "ui", "added");
    await screen().toBe("by.w/....");
    const { json, text, audio } = scene.cache;
    expect([json.get("n"), text.get("t"), scene.make.tilemap({ key: "m" }).getTileAt(0, 0)?.index]).toEqual([
      2,
      "2",
      2,
    ]);
    expect(audio.get("s").duration).toBeCloseTo(0.5);
  });

  test("a scene's files, loaded one after another, take one request", async () => {
    const { mounts, requestCount } = await sceneSite();
    connect(mounts);
    const { scene } = await play(() => {});
    for (const path of SCENE) await new Promise((done) => scene.load.image(path, path).once("complete", done).start());
    expect([SCENE.every((key) => scene.textures.exists(key)), await requestCount()]).toEqual([true, 1]);
  });

  test("a file that cannot be read or decoded is named, and the rest load", async () => {
    const files = { "a.png": await png("r"), "ui.png": "?", "ui.json": atlasJson("", {}), "far.wav": wav(3) };
    const { cart, site } = await gameSite(files);
    const errors: unknown[] = [];
    connect(cart, { onError: (error) => errors.push(error) });
    const { scene, show, screen } = await play((load) => load.image("a").atlas("ui"));
    show(0, "a");
    await screen().toBe("r.../....");

    await site.remove("game.cart");
    const onLoadError = vi.fn();
    await new Promise((complete) =>
      scene.load.audio("far", "far.wav").on("loaderror", onLoadError).once("complete", complete).start(),
    );
    expect(errors).toMatchObject([{ code: "undecodable", path: "ui.png", neededBy: ["ui"] }, { path: "far.wav" }]);
    expect(onLoadError).toHaveBeenCalledOnce();
  });

  test("stopping a scene ends its reads, and the undo sends later loads to the network", async () => {
    const { cart, site, looseRequests } = await gameSite(
      { "a.png": "", "far.wav": wav(3) },
      { "a.png": await png("g") },
    );
    const disconnect = connect(cart);
    const { scene, show, screen } = await play(() => {});
    await site.configure({ faults: [{ stallAfter: 10 }] });
    const isReading = () =>
      expect.poll(async () => (await site.requests()).some(({ open }) => open), { timeout: 30_000 });
    scene.load.audio("far", "far.wav").start();
    await isReading().toBe(true);
    scene.scene.restart();
    await isReading().toBe(false);

    disconnect();
    await new Promise((complete) => scene.load.image("a").once("complete", complete).start());
    show(0, "a");
    await screen().toBe("g.../....");
    expect(await looseRequests()).toEqual(["a.png"]);
  });
});
