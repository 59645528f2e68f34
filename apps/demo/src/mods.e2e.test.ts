import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildCart } from "@cartouche/archive";
import { buildJgdat } from "@cartouche/archive/jgdat";
import { generateSecret, sealWith } from "@cartouche/archive/keys";
import { writeCart } from "@cartouche/archive/node";
import { buildZip } from "@cartouche/archive/zip";
import { encodeLevel, parseLevel } from "@cartouche/snake-level";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { day, night } from "../art/palettes.ts";
import { pictureFiles } from "../art/picture-files.ts";
import { readAsset } from "./testing/asset-files.ts";
import { phone, useDemo } from "./testing/demo-site.ts";
import { eventually } from "./testing/player.ts";

const newPlayer = useDemo();

test("the button changes the art of a running game, and changes it back", async () => {
  const { player } = await newPlayer();
  await player.visit("dunes");
  await player.hold(["ArrowRight"], 1500);
  await player.click("Try a mod");
  for (const letter of "lSp") await eventually(() => player.sees(night[letter]!)).toBe(true);
  expect(await player.sees(day.S!)).toBe(false);
  expect(await player.figures()).toMatchObject({ Scarabs: "2/21" });

  // The button has the focus, but Space belongs to the game.
  await player.hold(["Space"], 100);
  await player.click("Remove mod");
  for (const letter of "lSp") await eventually(() => player.sees(day[letter]!)).toBe(true);
});

test("a dropped ZIP with a folder around its files replaces a level, whose gate leads on", async () => {
  const { player } = await newPlayer();
  await player.visit("tomb");
  const kinds = ["mur", "start", "scarab", "gate"].map((kind, id) => `tile${id}: ${kind}`).join("\n");
  const map = `#tileset\ncell.svg\n4 1\n${kinds}\n#level\n4 2\n1 2 2 3\n0 0 0 0\n`;
  const sheet = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="16"/>';
  const files = { "My mod/world/tomb.txt": map, "My mod/world/cell.svg": sheet };
  await player.drop("short.zip", await buildZip(Object.entries(files)));
  await eventually(() => player.wait(1).then(() => player.figures())).toMatchObject({ Scarabs: "0/2" });

  await player.hold(["ArrowRight"], 600);
  expect(await player.card()).toContain("Every scarab is yours");
  await player.page.keyboard.press("Enter");
  await eventually(() => player.card()).toContain("The edges wrap");
});

test("a Snake level without a board gets the parser's message, and the old level plays on", async () => {
  const { player } = await newPlayer();
  await player.visit("snake");
  const level = new TextDecoder("latin1").decode(await readAsset("snake/Nivel1.txt"));
  await player.drop("bare.zip", await buildZip([["snake/Nivel1.txt", level.replace(/^Tablero\[.*/gm, "")]]));
  await eventually(() => player.toast()).toMatch(/Nivel1\.txt.*Tablero\[0\]/);

  await player.click("Play");
  await player.wait(400);
  expect(await player.figures()).toMatchObject({ Distance: "2" });
});

test("a bad mod says what is wrong, and the game goes on", async () => {
  const { player } = await newPlayer();
  await player.visit("dunes");
  await player.drop("notes.txt", new TextEncoder().encode("This is no archive."));
  await eventually(() => player.toast()).toMatch(/^Cannot use that as a mod\. notes\.txt is not .* archive$/);
  await player.drop("other.zip", await buildZip([["a.png", ""]]));
  await eventually(() => player.toast()).toContain("none of the game's files");
  const files = [["snake/año.txt", ""]] as const;
  await player.drop("old.dat", await buildJgdat(files, { nameEncoding: "windows-1252" }));
  await eventually(() => player.toast()).toMatch(/The names in old\.dat are in another code page$/);
  await player.drop("dlc.cart", await buildCart(files, { seal: sealWith({ secret: generateSecret() }) }));
  await eventually(() => player.toast()).toMatch(/dlc\.cart is encrypted$/);
  const first = join(await temporaryFolder(), "cut.cart");
  await writeCart(first, [["music/theme.mp3", await readAsset("music/theme.mp3")]], { volumeBytes: 200_000 });
  await player.drop("cut.cart", await readFile(first));
  await eventually(() => player.toast()).toMatch(/cut\.cart is a part of a pack$/);
  await player.drop("broken.zip", await buildZip([["world/tiles.png", "no picture"]]));
  await eventually(() => player.toast()).toMatch(/mod broken\.zip.*world\/tiles\.png/);
  expect(await player.sees(day.S!)).toBe(true);
});

test("a mod of one's own is picked by a tap or by the keyboard, and the same file can be picked again", async () => {
  const { player } = await newPlayer(phone(390, 664));
  await player.visit();
  const button = player.page.getByRole("button", { name: "Your mod" });
  const buffer = Buffer.from(await readAsset("examples/night.zip"));
  for (const press of [() => button.tap(), () => button.press("Space"), () => button.press("Enter")]) {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), press()]);
    await chooser.setFiles({ name: "mine.zip", mimeType: "application/zip", buffer });
    await eventually(() => player.sees(night.S!)).toBe(true);
    await player.click("Remove mod");
    await eventually(() => player.sees(day.S!)).toBe(true);
  }
});

test("Snake counts a mod's levels at once, and forgets them with the mod, without an error", async () => {
  const { player } = await newPlayer();
  const level = await readAsset("snake/Nivel6.txt");
  const levelShown = () => player.toast().then(async () => (await player.figures()).Level);
  const remove = async () => {
    await player.click("Remove mod");
    await eventually(levelShown).toBe("1/6");
  };

  await player.visit();
  await player.page.locator("#toast").evaluate((toast) => {
    const messages: unknown[] = [];
    Object.assign(window, { messages });
    new MutationObserver(() => messages.push(toast.textContent)).observe(toast, { childList: true });
  });
  await player.drop("seven.zip", await buildZip([["snake/Nivel7.txt", level]]));
  await eventually(() => player.toast()).toBe("seven.zip adds 1 file.");
  await player.enter("snake");
  expect(await levelShown()).toBe("1/7");
  await remove();

  await player.click("Play");
  await player.wait(400);
  const paths = ["Mine/snake/Nivel2.txt", "Mine/snake/Nivel7.txt", "Mine/snake/Nivel10.txt"];
  await player.drop("more.zip", await buildZip(paths.map((path) => [path, level])));
  await eventually(levelShown).toBe("1/8");
  expect(await player.toast()).toBe("more.zip replaces 1 file and adds 2 files.");
  await remove();
  expect(await player.figures()).toMatchObject({ Distance: "2" });

  const huge = encodeLevel({ ...parseLevel(level), width: 129 });
  await player.drop("huge.zip", await buildZip([["snake/Nivel8.txt", huge]]));
  await eventually(() => player.toast()).toMatch(/mod huge\.zip.*Nivel8\.txt.*over 128 cells/);
  expect(await levelShown()).toBe("1/6");
  expect(await player.page.evaluate("messages.join()")).not.toMatch(/Nivel(7|10)/);
});

test("a scene that a mod breaks names the mod, and comes back without it", async () => {
  const { player } = await newPlayer();
  const tomb = new TextDecoder().decode(await readAsset("world/tomb.txt"));
  await player.visit();
  for (const [path, content, scene, blame, button] of [
    ["world/wall.png", "no picture", "tomb", "The mod bad.zip", "Remove mod"],
    ["world/tomb.txt", tomb.replace("tiles.png", "absent.png"), "tomb", "The mod bad.zip", "Play without mods"],
    ["world/tomb.txt", tomb.replace("start", "air"), "tomb", "Mods in use: bad.zip", "Remove mod"],
    ["snake/Nivel7.txt", "no level", "snake", "The mod bad.zip", "Play without mods"],
  ] as const) {
    await player.drop("bad.zip", await buildZip([[path, content]]));
    await eventually(() => player.toast()).toContain("bad.zip");
    await player.page.evaluate((scene) => (location.hash = scene), scene);
    await eventually(() => player.card()).toContain(blame);
    await player.click(button);
    await player.arrive();
    expect(await player.sees(day.u!)).toBe(true);
    await player.enter("title");
  }
});

test("a mod that is saved again while in use plays on, and picking it again replaces it", async () => {
  const { player } = await newPlayer();
  const file = join(await temporaryFolder(), "mine.zip");
  await writeFile(file, await readAsset("examples/night.zip"));
  await player.visit();
  await player.page.locator("#mod-picker").setInputFiles(file);
  await eventually(() => player.sees(night.S!)).toBe(true);

  await writeFile(file, await buildZip([["snake/Nivel7.txt", await readAsset("snake/Nivel6.txt")]]));
  await player.page.getByRole("link", { name: "Snake" }).click();
  await eventually(() => player.card()).toMatch(/The edges wrap|did not load/);
  expect(await player.card()).toContain("The edges wrap");

  await player.page.locator("#mod-picker").setInputFiles(file);
  await eventually(() => player.toast()).toBe("mine.zip adds 1 file.");
  await player.enter("dunes");
  await eventually(() => player.sees(day.S!)).toBe(true);
});

test("a ZIP is a mod if the game would use one of its files, whatever its folders", async () => {
  const { player } = await newPlayer();
  await player.visit("dunes");
  await player.drop("album.zip", await buildZip([["music/song.mp3", "la"]]));
  await eventually(() => player.toast()).toContain("album.zip");
  expect(await player.toast()).toMatch(/^Cannot use that as a mod/);

  const sheet = pictureFiles("night").find(([path]) => path === "sprites/sprites.png")![1];
  await player.drop("cat.zip", await buildZip([["sprites.png", sheet]]));
  await eventually(() => player.toast()).toBe("cat.zip replaces 1 file.");
  await eventually(() => player.sees(night.l!)).toBe(true);
});
