import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildCart } from "@cartouche/archive";
import { buildCcp } from "@cartouche/archive/ccp";
import { buildJgdat } from "@cartouche/archive/jgdat";
import { generateSecret, generateSigningKeys, sealWith } from "@cartouche/archive/keys";
import { writeCart } from "@cartouche/archive/node";
import { buildZip } from "@cartouche/archive/zip";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { day } from "../../art/palettes.ts";
import { phone, useDemo } from "../testing/demo-site.ts";
import { eventually, type Player } from "../testing/player.ts";

const newPlayer = useDemo();

const shown = (player: Player) => eventually(() => player.page.locator(".preview").innerText());
const pick = (player: Player, name: string) => player.page.getByRole("option", { name }).click();
const pixelsOf = async (player: Player, color: number) => (await player.find([color], ".preview canvas"))[0]!.count;
const alerted = (player: Player) => eventually(() => player.page.getByRole("alert").textContent());
const heading = (player: Player) => eventually(() => player.page.locator(".archive h2").textContent());
/** Bytes that do not compress. */
const noise = (length: number, seed: string) => createHash("shake256", { outputLength: length }).update(seed).digest();

function give(player: Player, files: Record<string, Uint8Array | string>): Promise<void> {
  const picked = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  return player.page.locator("#inspector input[type=file]").setInputFiles(picked);
}

async function inspect(): Promise<Player> {
  const { player } = await newPlayer({ viewport: { width: 900, height: 700 } });
  await player.visit("inspector");
  return player;
}

test("it previews the maps, pictures, levels, XML and text of the pack and the examples", async () => {
  const player = await inspect();
  await shown(player).toContain("A map of 162 × 15 tiles");
  expect(await pixelsOf(player, day.T!)).toBeGreaterThan(1000);
  expect(await player.page.locator(".usage li").first().textContent()).toMatch(/^music\/ 1\.1 MB$/);

  await player.click("JGDAT");
  await pick(player, "Nivel2.txt");
  await shown(player).toContain("A Snake level of 21 × 13 cells");
  expect(await pixelsOf(player, day.f!)).toBeGreaterThan(1000);
  await pick(player, "logo.png");
  await shown(player).toContain("166 × 36 pixels");
  expect(await pixelsOf(player, day.g!)).toBeGreaterThan(100);
  await pick(player, "readme.txt");
  await shown(player).toContain("a table of names");

  await player.click("CCP");
  await pick(player, "scroll.xml");
  await shown(player).toContain("<saying>Touch every ankh.</saying>");
  await pick(player, "tomb.txt");
  await shown(player).toContain("A map of 52 × 25 tiles");
});

test("a sound loops, Space pauses it, and another file ends it", async () => {
  const { player } = await newPlayer({ viewport: { width: 900, height: 700 } });
  const sounds = await player.listen();
  await player.visit("inspector");
  await player.click("CCP");
  await pick(player, "ankh.wav");
  await eventually(sounds).toMatchObject([{ loop: true, state: "running" }]);
  await player.page.keyboard.press("Space");
  await eventually(sounds).toMatchObject([{ state: "suspended" }]);
  await player.page.keyboard.press("Space");
  await eventually(sounds).toMatchObject([{ state: "running" }]);
  await player.page.keyboard.press("ArrowUp");
  await eventually(sounds).toMatchObject([{ state: "closed" }]);
});

test("names and contents stay text, and a bad file says what is wrong", async () => {
  const player = await inspect();
  const markup = "<img src=x onerror=alert(1)>";
  const files = { [`${markup}/a.<b>`]: markup, "b.png": "\0no picture", "c.txt": "Tablero[0] = ..;" };
  await player.drop(`${markup}.zip`, await buildZip(Object.entries(files)));
  await pick(player, markup);
  await eventually(() => player.page.locator("pre").textContent()).toBe(markup);
  expect(await player.page.locator("#inspector :is(img, b)").count()).toBe(0);
  await pick(player, "b.png");
  await shown(player).toMatch(/b\.png.*0000 {2}00 6e 6f/s);
  await pick(player, "c.txt");
  await eventually(() => player.page.locator(".preview .fault").textContent()).toMatch(/Numero Bolas/);

  await player.drop("cut.zip", (await buildZip(Object.entries(files))).subarray(0, 90));
  await eventually(() => player.page.getByRole("alert").textContent()).toContain("cut.zip");
  expect(await player.page.getByRole("option").count()).toBe(3);
});

test("100,000 files make only a screenful of rows, and the last can be reached and found", async () => {
  const player = await inspect();
  const { page } = player;
  const files = Array.from(
    { length: 100_000 },
    (_, n) => [`${n % 7}/${`${n}`.padStart(5, "0")}.txt`, `#${n}`] as const,
  );
  await give(player, { "many.cart": await buildCart(files) });
  await page.getByText("100,000 files").waitFor();
  await page.getByRole("listbox").press("End");
  await shown(player).toContain("#99994");
  await page.getByRole("option", { name: "6/99994.txt" }).waitFor();
  expect(await page.getByRole("option").count()).toBeLessThan(40);

  await page.getByRole("searchbox").fill("54321");
  expect(await page.getByRole("option").allTextContents()).toEqual(["1/54321.txt6 B"]);
});

test("an atlas shows its sheet, its frames and their names, and a picture the type of its content", async () => {
  const player = await inspect();
  const { page } = player;
  await pick(player, "sprites.plist");
  await shown(player).toMatch(/An atlas of \d+ frames on 1 sheet/);

  const webp = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 8 });
    canvas.getContext("2d")!.fillRect(8, 0, 8, 8);
    return canvas.toDataURL("image/webp", 1).split(",")[1]!;
  });
  const frame = (x: number) => ({ frame: { x, y: 0, w: 8, h: 8 } });
  const files = {
    "a.png": Buffer.from(webp, "base64"),
    "a.json": JSON.stringify({ frames: { clear: frame(0), black: frame(8) }, meta: { image: "a.png" } }),
    "a.xml": `<TextureAtlas imagePath="a.png"><SubTexture name="starling" x="8" y="0" width="8" height="8"/></TextureAtlas>`,
    "a.atlas": "a.png\nsize: 16, 8\ngdx\n  bounds: 8, 0, 8, 8\n",
    "b.mp3": await readFile(new URL("../../assets/sounds/jump.wav", import.meta.url)),
  };
  await give(player, { "atlases.zip": await buildZip(Object.entries(files)) });
  await shown(player).toContain("image/webp, 16 × 8 pixels");
  for (const [path, name] of Object.entries({ "a.json": "black", "a.xml": "starling", "a.atlas": "gdx" })) {
    await pick(player, path);
    await pick(player, name);
    const opaque = await page.getByRole("img", { name }).evaluate((canvas: HTMLCanvasElement) => {
      return canvas
        .getContext("2d")!
        .getImageData(0, 0, 8, 8)
        .data.filter((value) => value === 255).length;
    });
    expect(opaque).toBe(64);
    expect((await player.find([0xff40c0], '[aria-label="The sheet"]'))[0]!.x).toBeGreaterThan(700);
  }
  await pick(player, "b.mp3");
  await shown(player).toContain("audio/wav");
});

test("a long path shows its end, and the filter opens a match with Enter or says that there is none", async () => {
  const player = await inspect();
  const { page } = player;
  const folder = "a-long-folder/".repeat(12);
  const files = ["first", "he\u0301ros (2)"].map((name) => [`${folder}${name}.txt`, `I am ${name}`] as const);
  await give(player, { "long.zip": await buildZip(files) });
  await page.getByRole("option", { name: "first.txt" }).waitFor();
  // From the list, since that makes its rows anew once it knows its size.
  const overhang = await page.getByRole("listbox").evaluate((list) => {
    const [text, room] = ["bdi", "span"].map((tag) => list.querySelector(tag)!.getBoundingClientRect());
    return { start: room!.left - text!.left, end: text!.right - room!.right };
  });
  expect(overhang.start).toBeGreaterThan(100);
  expect(overhang.end).toBeLessThan(1);

  await page.getByRole("searchbox").fill("nothing");
  await page.getByText("No file matches “nothing”").waitFor();
  await page.getByRole("searchbox").fill("H\xe9ros");
  await page.keyboard.press("Enter");
  await shown(player).toContain("I am he");
  expect(await page.getByText("No file matches").count()).toBe(0);
});

test("the Sound switch silences a preview, also after a reload", async () => {
  const { player } = await newPlayer();
  await player.page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode) {
      if (to === this.context.destination) Object.assign(window, { lastOutput: this });
      return Reflect.apply(connect, this, [to]);
    };
  });
  const volume = () => player.page.evaluate("lastOutput.gain?.value");
  const play = async () => {
    await player.visit("inspector");
    await player.click("CCP");
    await pick(player, "ankh.wav");
    await shown(player).toContain("looping");
  };
  await play();
  expect(await volume()).toBe(1);
  await player.click("Sound");
  expect(await volume()).toBe(0);
  await play();
  expect(await volume()).toBe(0);
  await shown(player).toContain("sound is off");
  await player.click("Sound");
  expect(await volume()).toBe(1);
});

test("stored bytes add up to the archive, and scenes show their cost", async () => {
  const player = await inspect();
  const folders = () => player.page.locator(".usage figure").first().locator("li").allTextContents();
  const equal = ["a/1.bin", "b/1.bin", "c/1.bin"].map((path) => [path, noise(90_000, "equal")] as const);
  const scenes = [{ name: "menu", start: true, files: ["a/1.bin"] }];
  await give(player, { "equal.cart": await buildCart(equal, { scenes }) });
  await heading(player).toMatch(/270 KB · stored in 90\.\d KB, of which \d+ B is overhead/);
  expect(await folders()).toEqual(["a/ 30.0 KB", "b/ 30.0 KB", "c/ 30.0 KB"]);
  // 4 round trips and 90 KB, at 150 ms and 9 Mbit/s and at 30 ms and 100 Mbit/s.
  const cells = await player.page.locator(".scenes td").allTextContents();
  expect(cells).toEqual(["menu (start)", "1", "90.0 KB", "1", "0.68 s", "0.13 s"]);

  const ccp = await buildCcp([["zeros.bin", new Uint8Array(50_000)]]);
  await give(player, { "data.bin": ccp });
  await heading(player).toContain(`50.0 KB · stored in ${ccp.length} B`);
  expect(await folders()).toEqual([`top level ${ccp.length} B`]);
});

test("a pack opens from its volumes, and names in the code page that is chosen", async () => {
  const player = await inspect();
  const folder = await temporaryFolder();
  const files = ["a", "b"].map(
    (name) => [`${name}.bin`, Buffer.concat([Buffer.from(`${name}!\0`), noise(60_000, name)])] as const,
  );
  await writeCart(join(folder, "game.cart"), files, { volumeBytes: 100_000 });
  const volumes: Record<string, Uint8Array> = {};
  for (const name of await readdir(folder)) volumes[name] = await readFile(join(folder, name));
  for (const name of ["game.cart", "game.1.cart"]) {
    await give(player, { [name]: volumes[name]! });
    await alerted(player).toMatch(new RegExp(`^${name} .*Pick or drop all of its volumes together$`));
  }
  await give(player, volumes);
  await heading(player).toContain(`${Object.keys(volumes).length} volumes`);
  await pick(player, "b.bin");
  await shown(player).toContain("62 21 00");

  await give(player, { "old.dat": await buildJgdat([["año.txt", "old"]], { nameEncoding: "windows-1252" }) });
  await alerted(player).toBe("The names in old.dat are in another code page. Choose it");
  await player.page.getByLabel("Code page").selectOption("windows-1251");
  await pick(player, "aсo.txt");
  await player.page.getByLabel("Code page").selectOption("windows-1252");
  await pick(player, "año.txt");
  await alerted(player).toBe("");
});

test("a bad file's message names it once, in words, and stays", async () => {
  const player = await inspect();
  const bad = {
    "notes.txt": ["Some notes of mine", /^notes\.txt is not a cart, .* archive$/],
    "cut.cart": [(await buildCart([])).subarray(0, 5), /^cut\.cart is cut short/],
    "empty.zip": ["", /it is empty$/],
  } as const;
  for (const [name, [bytes, message]] of Object.entries(bad)) {
    await give(player, { [name]: bytes });
    await alerted(player).toMatch(message);
    expect((await player.page.getByRole("alert").innerText()).split(name)).toHaveLength(2);
  }
  await player.wait(20_000);
  await alerted(player).toContain("empty.zip");
  expect(await player.page.getByRole("alert").evaluate((alert) => alert.getAnimations().length)).toBe(0);
});

test("a damaged file in an archive is told in words, not in checksums", async () => {
  const player = await inspect();
  const files = [["a.png", noise(100, "a")]] as const;
  for (const [name, bytes] of [
    ["a.zip", await buildZip(files)],
    ["a.ccp", await buildCcp(files, { gzip: false })],
  ] as const) {
    bytes[Buffer.from(bytes).indexOf(files[0][1])]! ^= 1;
    await give(player, { [name]: bytes });
    await shown(player).toMatch(new RegExp(`${name} is damaged: the (CRC-32|MD5) is wrong$`));
  }
});

test("a pack takes its keys as text or as files, and only then are the ciphers fetched", async () => {
  const { player, context } = await newPlayer({ viewport: { width: 900, height: 700 } });
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  await player.visit("inspector");
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const [secret, { signingKey, publicKey }] = [generateSecret(), generateSigningKeys()];
  const pack = await buildCart([["dlc.txt", "Bought"]], { seal: sealWith({ signingKey, secret }) });
  const type = async (key: string) => {
    await player.page.getByLabel("Key", { exact: true }).fill(key);
    await player.page.keyboard.press("Enter");
  };

  await give(player, { "dlc.cart": pack });
  await alerted(player).toBe("dlc.cart is encrypted. Give its secret");
  expect(fetched.join()).not.toContain("key-ring");
  await type(signingKey);
  await alerted(player).toBe("The key must be an encryption secret, but is a private signing key");
  expect(fetched.join()).toContain("key-ring");
  await type(generateSecret());
  await alerted(player).toContain("another secret");
  await type(secret);
  await shown(player).toContain("Bought");
  await heading(player).toContain("encrypted · signed, but not checked");
  await type(generateSigningKeys().publicKey);
  await alerted(player).toContain("signed by none");
  await give(player, { "studio.pub": `\uFEFF${publicKey}\r\n` });
  await heading(player).toContain("signed by the key that you gave");

  await give(player, { "a.key": secret, "again.cart": pack });
  await heading(player).toMatch(/^again\.cart .*not checked/);
});

test("while a sound plays, Space still presses the button that has the focus", async () => {
  const player = await inspect();
  await player.click("CCP");
  await pick(player, "ankh.wav");
  await shown(player).toContain("looping");
  await player.page.getByRole("button", { name: "JGDAT" }).press("Space");
  await heading(player).toContain("example.dat");
});

test("the focus stays through a wrong key and through the code pages, and moves on to the files", async () => {
  const player = await inspect();
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.tagName);
  const secret = generateSecret();
  await give(player, { "dlc.cart": await buildCart([["dlc.txt", "Bought"]], { seal: sealWith({ secret }) }) });
  await page.getByLabel("Key", { exact: true }).fill(generateSecret());
  await page.keyboard.press("Enter");
  await alerted(player).toContain("another secret");
  expect(await focused()).toBe("Key");
  await page.keyboard.insertText(secret);
  await page.keyboard.press("Enter");
  await shown(player).toContain("Bought");
  expect(await focused()).toBe("Files");

  await give(player, { "old.dat": await buildJgdat([["año.txt", "old"]], { nameEncoding: "windows-1252" }) });
  await page.getByLabel("Code page").focus();
  for (const name of ["año.txt", "ańo.txt", "aсo.txt"]) {
    await page.keyboard.press("ArrowDown");
    await page.getByRole("option", { name }).waitFor();
    expect(await focused()).toBe("SELECT");
  }
});

test("a pack is found among the other files that come with it", async () => {
  const player = await inspect();
  const files = [["a.txt", "Packed"]] as const;
  await give(player, { "a.md": "Notes", "b.zip": await buildZip(files), "my-game.cart": await buildCart(files) });
  await eventually(() => player.page.locator("#inspector").innerText()).toMatch(/a\.md|my-game/);
  expect(await player.page.locator(".archive h2").textContent()).toContain("my-game.cart");
  const locked = await buildCart(files, { seal: sealWith({ secret: generateSecret() }) });
  await give(player, { "a.md": "Notes", "locked.cart": locked });
  await alerted(player).toBe("locked.cart is encrypted. Give its secret");
});

test("a text that only speaks of maps or levels is shown as a text", async () => {
  const player = await inspect();
  const files = {
    "a.txt": 'A Tiled file starts with <map version="1.10">',
    "b.txt": "Each row is a Tablero[n] line",
    "c.json": '{ "tilesets": "art/", "tiledversion": "1.11" }',
  };
  await give(player, { "notes.zip": await buildZip(Object.entries(files)) });
  for (const [path, text] of Object.entries(files)) {
    await pick(player, path);
    await shown(player).toContain(text);
    expect(await player.page.locator(".preview .fault").allTextContents()).toEqual([]);
  }
});

test("a pack that is cut within its index is not given a size that it never had", async () => {
  const player = await inspect();
  const pack = await buildCart(
    Array.from({ length: 60 }, (_, n) => [noise(20, `${n}`).toString("hex"), "text"] as const),
  );
  await give(player, { "cut.cart": pack.subarray(0, 300) });
  await alerted(player).toContain("cut.cart");
  expect(await player.page.getByRole("alert").textContent()).toMatch(/ends at byte 300, within its index$/);
});

test("on a phone, a sound that is picked shows all of its button", async () => {
  const { player } = await newPlayer(phone(360, 640));
  await player.visit("inspector");
  await player.click("CCP");
  await pick(player, "ankh.wav");
  const hidden = await player.page.locator(".preview button").evaluate((button) => {
    const bottomOf = (selector: string) => button.closest(selector)!.getBoundingClientRect().bottom;
    return bottomOf("button") - Math.min(bottomOf(".preview"), bottomOf("#inspector"));
  });
  expect(hidden).toBeLessThanOrEqual(0);
});
