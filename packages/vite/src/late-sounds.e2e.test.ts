import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { startHost } from "@cartouche/testing/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { wav } from "../../assets/src/testing/media.ts";
import { cartouche } from "./index.ts";
import { below, createGame, usePlayers } from "./testing/game.ts";

const newPlayer = usePlayers();
const mp3 = () => readFile(new URL("../../build/testdata/sounds/lame.mp3", import.meta.url));
const NAMES = ["unplayed", "second", "first", "read", "hall", "element", "changed", "kept"];

/** It gives each sound to its namesake's use. `kept` is never decoded. */
const MAIN = `import { connectPage } from "@cartouche/assets/page";
import { openAssets } from "virtual:cartouche";
connectPage(openAssets(), { baseUrl: "assets/" });
const context = new AudioContext();
const get = async (name) => (await fetch("assets/" + name)).arrayBuffer();
async function start() {
  const [bytes, sounds] = [{}, {}];
  await Promise.all(["logo.png", "parsed.mp3", ...${JSON.stringify(NAMES)}.map((name) => name + ".wav")].map(async (file) => {
    bytes[file.split(".")[0]] = await get(file);
  }));
  new Uint8Array(bytes.changed)[100] ^= 1;
  new DataView(bytes.parsed).getUint32(0);
  new Audio(URL.createObjectURL(new Blob([bytes.element]))).play().catch(() => {});
  for (const name in bytes) if (!/logo|kept/.test(name)) sounds[name] = await context.decodeAudioData(bytes[name].slice(0));
  sounds.read.getChannelData(0);
  new ConvolverNode(context, { buffer: sounds.hall });
  for (const name of ["first", "second"]) new AudioBufferSourceNode(context, { buffer: sounds[name] }).start();
  Object.assign(window, { sounds, sizes: Object.values(bytes).map(({ byteLength }) => byteLength) });
}
start();`;

test("a recording finds the sounds that are only played, and a build and ?slow then start without them", async () => {
  const sounds = Object.fromEntries(NAMES.map((name, i) => [`${name}.wav`, wav(1 + i / 100)]));
  const assets = { ...sounds, "logo.png": noise(9000), "parsed.mp3": await mp3() };
  const game = await createGame({ ...below("assets", assets), "src/main.js": MAIN });
  await game.link("@cartouche/assets");
  const plugins = (lateSounds) => [cartouche("assets", { scenes: "scenes.json", lateSounds })];
  const { page } = await newPlayer();
  const warnings = [];
  page.on("console", (message) => /samples|Cannot/.test(message.text()) && warnings.push(message.text()));

  const url = await game.serve({ plugins: plugins(true) });
  await page.goto(`${url}?record`);
  const late = async () =>
    JSON.parse(await readFile(join(game.root, "scenes.json"), "utf8")).scenes.map(({ late }) => late);
  await vi.waitFor(async () => expect(await late()).toEqual([["first.wav", "second.wav", "unplayed.wav"]]), 60_000);

  async function expectLateStart(address) {
    await page.goto(address);
    await page.waitForFunction("window.sounds");
    expect(await page.evaluate("sizes.filter((size) => size < 200).length")).toBe(3);
    expect(await page.evaluate("sounds.first.duration")).toBeCloseTo(1.02, 3);
    expect(warnings.splice(0)).toEqual([]);
    await page.waitForFunction("sounds.unplayed.getChannelData(0).some(Boolean)");
    await page.goto("about:blank");
    warnings.length = 0;
  }
  await expectLateStart(`${url}?slow=20`);

  const scripts = async () => {
    const names = (await readdir(join(game.root, "dist/assets"))).filter((name) => name.endsWith(".js"));
    return (await Promise.all(names.map((name) => readFile(join(game.root, "dist/assets", name), "utf8")))).join();
  };
  await game.build({ plugins: plugins(false) });
  expect(await scripts()).not.toContain("cartouche-late-sounds");
  await game.build({ plugins: plugins(true) });
  expect(await scripts()).toContain("cartouche-late-sounds");
  const server = await startHost({ folder: join(game.root, "dist") });
  onTestFinished(() => server.close());
  await expectLateStart(server.url);
});
