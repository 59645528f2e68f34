import { buildCart, openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import { expectSameBytes } from "@cartouche/testing";
import { Mounts } from "@cartouche/vfs";
import { expect, onTestFinished, test, vi } from "vitest";
import { AssetLoader, bytesDecoder, usualDecoders } from "../index.ts";
import { hasArrived, latePack, ramp } from "../testing/late-pack.ts";
import { wav } from "../testing/media.ts";
import { DownloadQueue } from "./download-queue.ts";
import { withLateSounds } from "./index.ts";

const context = new OfflineAudioContext(1, 1, 48_000);
const samplesOf = async (bytes) => [...(await context.decodeAudioData(bytes.slice().buffer)).getChannelData(0)];

test("two sounds of one size are told apart, in copies and through callbacks, and read gives the real bytes", async () => {
  const sounds = { "a é.wav": wav(0.1), "b.wav": ramp(0.05) };
  const { cart, release } = await latePack(sounds);
  const buffers = await Promise.all(
    Object.keys(sounds).map(async (path) => {
      const standIn = await cart.standIn(path);
      expect(new TextDecoder().decode(standIn)).toMatch(/^RIFF/);
      return new Promise<AudioBuffer>((resolve) => context.decodeAudioData(standIn.buffer.slice(0), resolve));
    }),
  );
  expect(cart.standIn("title.txt")).toBeUndefined();
  release();
  await expect.poll(() => buffers.every(hasArrived)).toBe(true);
  for (const [i, [path, bytes]] of Object.entries(sounds).entries()) {
    expect([...buffers[i].getChannelData(0)]).toEqual(await samplesOf(bytes));
    expectSameBytes(await cart.read(path), bytes);
    expect(cart.standIn(path)).toBeUndefined();
  }
});

test("the loader finishes without a sound, but gives a mod's sound, and the bytes, as they are", async () => {
  const { cart, release } = await latePack({ "a.wav": wav(1), "b.wav": wav(2), "c.wav": wav(3) });
  const mounts = new Mounts();
  mounts.mount(cart);
  mounts.mount(await openCart(await buildCart([["b.wav", ramp(1)]])));
  const loader = new AssetLoader(mounts, usualDecoders);
  onTestFinished(() => loader.close());
  const [late, modded] = [await loader.load("a.wav"), await loader.load("b.wav")];
  expect([late.duration, hasArrived(late)]).toEqual([1, false]);
  expect([...modded.getChannelData(0)]).toEqual(await samplesOf(ramp(1)));
  const bytes = loader.load("c.wav", { decoder: bytesDecoder });
  release();
  expectSameBytes(await bytes, wav(3));
});

test("a sound comes from the pack that gave its stand-in, though the same one was opened again and closed", async () => {
  const { site, decode } = await latePack({ "a.wav": wav(1) }, { isHeld: false });
  await (await withLateSounds(await openCart(site.url("game.cart")))).close();
  const buffer = await decode(context, "a.wav");
  await expect.poll(() => hasArrived(buffer)).toBe(true);
});

test("a sound that is cached is simply loaded", async () => {
  const { site } = await latePack({ "a.wav": wav(1), "b.wav": wav(2) });
  const cache = indexedDbCache(crypto.randomUUID());
  const first = await openCart(site.url("game.cart"), { cache });
  await first.prefetch(["a.wav"]);
  await first.close();
  const cart = await withLateSounds(await openCart(site.url("game.cart"), { cache }));
  expect([cart.standIn("a.wav"), cart.standIn("b.wav")]).toEqual([undefined, expect.any(Promise)]);
  await cart.read("b.wav");
});

test("a sound that cannot be fetched is reported with its path, and comes when the network is back", async () => {
  const onError = vi.fn();
  const { site, decode } = await latePack({ "a.wav": wav(3) }, { onError, isHeld: false });
  await site.configure({ down: "refuse" });
  const buffer = await decode(context, "a.wav");
  await expect.poll(() => onError.mock.calls).toMatchObject([[{ code: "unreadable", path: "a.wav" }]]);
  await site.configure({});
  dispatchEvent(new Event("online"));
  await expect.poll(() => hasArrived(buffer)).toBe(true);
  expect(onError).toHaveBeenCalledOnce();
});

test("a sound comes from its loose copy if the pack has gone", async () => {
  const fetchLoose = async () => new Response(ramp(1));
  const { site, decode } = await latePack({ "a.wav": wav(3) }, { fetchLoose, isHeld: false });
  await site.remove("game.cart");
  const buffer = await decode(context, "a.wav");
  await expect.poll(() => hasArrived(buffer)).toBe(true);
  expect([...buffer.getChannelData(0)]).toEqual(await samplesOf(ramp(1)));
});

test("a sound that the browser cannot decode is reported, and the next one still comes", async () => {
  const onError = vi.fn();
  const { decode } = await latePack({ "bad.wav": wav(1).fill(1, 0, 44), "b.wav": wav(2) }, { onError, isHeld: false });
  const [, next] = [await decode(context, "bad.wav"), await decode(context, "b.wav")];
  await expect.poll(() => hasArrived(next)).toBe(true);
  await expect.poll(() => onError.mock.calls).toMatchObject([[{ code: "undecodable", path: "bad.wav" }]]);
});

test("sounds come by rank, behind what the game awaits, and one that is playing goes first", async () => {
  const asked = [];
  const pending = [];
  const read = (path, { length }) => {
    if (asked.at(-1) !== path) asked.push(path);
    return new Promise((resolve) => pending.push(() => resolve(new Uint8Array(length))));
  };
  const settle = () => new Promise((resolve) => setTimeout(resolve, 20));
  const queue = new DownloadQueue(read, () => {});
  let finishLevel: (value?) => void;
  queue.yieldTo(new Promise((resolve) => (finishLevel = resolve)));
  const [third, click, first, second] = [2, 3, 0, 1].map((rank) => queue.add({ path: `${rank}`, size: 1e6 }, rank));
  await settle();
  expect(asked).toEqual([]);

  finishLevel();
  await expect.poll(() => asked).toEqual(["0"]);
  expect(pending).toHaveLength(4);
  click.hurry();
  await expect.poll(() => asked).toEqual(["0", "3"]);
  const link = setInterval(() => pending.shift()?.());
  onTestFinished(() => clearInterval(link));
  await Promise.all([first, second, third].map(({ bytes }) => bytes));
  expect(asked).toEqual(["0", "3", "0", "1", "2"]);
});

test("a page whose frames take half a second is not taken for a slow link", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { setTimeout: onTime } = globalThis;
  vi.stubGlobal("setTimeout", (task) => onTime(task, 500));
  let [inFlight, most] = [0, 0];
  const read = async (_, { length }) => {
    most = Math.max(most, ++inFlight);
    await new Promise((resolve) => onTime(resolve, 1500));
    inFlight--;
    return new Uint8Array(length);
  };
  new DownloadQueue(read, () => {}).add({ path: "a", size: 5e6 }, 0);
  await vi.runAllTimersAsync();
  vi.unstubAllGlobals();
  expect(most).toBeGreaterThan(8);
});
