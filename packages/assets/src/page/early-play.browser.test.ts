import { buildCart, openCart } from "@cartouche/archive";
import { createSite, readFixture } from "@cartouche/testing";
import { Mounts } from "@cartouche/vfs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { wav } from "../testing/media.ts";
import { connectPage } from "./index.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const MUSIC = wav(3);
const soon = (get: () => unknown) => expect.poll(get, { timeout: 30_000 });

/** A pack with one streamed file, on a host that has `copy` too, if the pack says so. */
async function musicSite(name: string, bytes: Bytes, copy?: Bytes | "missing") {
  const scenes = [{ name: "title", files: [], streamed: [name], hasLooseCopies: copy !== undefined }];
  const site = await createSite({ "game.cart": await buildCart([[name, bytes]], { scenes }) });
  if (copy && copy !== "missing") await site.put(name, copy);
  const cart = await openCart(site.url("game.cart"));
  const mounts = new Mounts();
  mounts.mount(cart);
  await site.takeRequests();
  const media = Object.assign(document.createElement("video"), { muted: true, loop: true });
  const onError = vi.fn();
  media.onerror = onError;
  const disconnect = connectPage(mounts, { baseUrl: site.url(), onError });
  onTestFinished(() => {
    media.removeAttribute("src");
    media.load();
    disconnect();
    return cart.close();
  });
  return {
    ...{ site, cart, mounts, media, onError },
    play: () => Object.assign(media, { src: site.url(name) }).play(),
    requested: async () => [...new Set((await site.requests()).map(({ path }) => path))],
    sentBytes: async () => (await site.requests()).reduce((sum, { sentBytes }) => sum + sentBytes, 0),
  };
}

async function expectLoop(media: HTMLMediaElement): Promise<void> {
  media.currentTime = media.duration - 0.2;
  await soon(() => !media.seeking && !media.paused && media.currentTime < media.duration / 2).toBe(true);
}

describe("a file with a copy beside the pack", () => {
  test("plays from the host while most of it is held back", async () => {
    const long = wav(20);
    const { site, media, play, requested, sentBytes } = await musicSite("a.wav", long, long);
    await site.configure({ faults: [{ stallAfter: 800_000 }, { stallAfter: 0 }] });
    await play();
    expect(await sentBytes()).toBeLessThanOrEqual(800_000);
    expect([await requested(), media.duration, media.currentSrc]).toEqual([["a.wav"], 20, site.url("a.wav")]);
  });

  test.each(["src", "source"])("plays from the pack, with no error, if the copy is missing: by %s", async (way) => {
    const { site, media, play, requested, onError } = await musicSite("a.wav", MUSIC, "missing");
    const source = Object.assign(document.createElement("source"), { onerror: onError });
    if (way === "source") media.append(Object.assign(source, { src: site.url("a.wav") }));
    await (way === "src" ? play() : media.play());
    expect([await requested(), media.duration, onError.mock.calls]).toEqual([["a.wav", "game.cart"], 3, []]);
    // It is not made to loop, since WebKitGTK often stops at the end of any blob that it has sought in.
    await soon(() => media.currentTime).toBeGreaterThan(0);
  });

  test("plays from the pack once that has it", async () => {
    const { cart, site, play, requested } = await musicSite("a.wav", MUSIC, MUSIC);
    await cart.prefetch(cart.scene("title"));
    await site.takeRequests();
    await play();
    expect(await requested()).toEqual([]);
  });

  test("gives way to a mod, even one that has copies of its own", async () => {
    const { mounts, media, play, requested } = await musicSite("a.wav", MUSIC, MUSIC);
    const scenes = [{ name: "title", files: [], streamed: ["a.wav"], hasLooseCopies: true }];
    const modSite = await createSite({ "mod.cart": await buildCart([["a.wav", wav(5)]], { scenes }) });
    mounts.mount(await openCart(modSite.url("mod.cart")));
    await play();
    expect([await requested(), media.duration]).toEqual([[], 5]);
  });
});

/** Silent frames of MPEG 1, layer III, at 128 kbit/s and 48 kHz: each has 384 bytes and lasts 24 ms. */
function mp3(seconds: number): Bytes {
  return Uint8Array.from({ length: 16_000 * seconds }, (_, i) => [0xff, 0xfb, 0x94][i % 384] ?? 0);
}

/** The short film, and then elements that a player skips. */
async function longWebm(): Promise<Bytes> {
  const film = await readFixture("packages/assets/testdata/green.webm");
  const filler = Uint8Array.from({ length: 128 * 7500 }, (_, i) => [0xec, 0xfe][i % 128] ?? 0);
  return new Uint8Array(await new Blob([film, filler]).arrayBuffer());
}

describe("a file that only the pack has", () => {
  test("starts while most of it is held back, if it is WebM", async () => {
    const { site, media, play, sentBytes } = await musicSite("a.webm", await longWebm());
    await site.configure({ faults: [{ stallAfter: 200_000 }, ...Array(9).fill({ stallAfter: 0 })] });
    play().catch(() => {});
    await soon(() => media.videoWidth).toBe(16);
    expect(await sentBytes()).toBeLessThanOrEqual(200_000);
  });

  // The rest is about MP3, which Firefox's and WebKitGTK's MediaSource do not take.
  if (!MediaSource.isTypeSupported("audio/mpeg")) return;

  test("plays while most of it is held back, and knows its length, if it is MP3", async () => {
    const { site, media, play, sentBytes } = await musicSite("a.mp3", mp3(60));
    await site.configure({ faults: [{ stallAfter: 200_000 }, ...Array(9).fill({ stallAfter: 0 })] });
    await play();
    expect(await sentBytes()).toBeLessThanOrEqual(200_000);
    expect([media.duration, media.currentSrc]).toEqual([60, site.url("a.mp3")]);
  });

  test("seeks and loops, and plays again after load()", async () => {
    const { media, play, onError } = await musicSite("a.mp3", mp3(60));
    await play();
    await expectLoop(media);
    media.load();
    await media.play();
    expect([media.duration, onError.mock.calls]).toEqual([expect.closeTo(60, 1), []]);
  });

  test("goes on from where it was if the browser's buffer is full", async () => {
    const { appendBuffer } = SourceBuffer.prototype;
    const append = vi.spyOn(SourceBuffer.prototype, "appendBuffer").mockImplementationOnce(appendBuffer);
    append.mockImplementation(() => {
      throw new DOMException("", "QuotaExceededError");
    });
    onTestFinished(() => append.mockRestore());
    const { media, play, onError } = await musicSite("a.mp3", mp3(60));
    const playing = play();
    media.currentTime = 3;
    await playing;
    await soon(() => media.currentTime > 3 && media.buffered.length > 0 && !media.error).toBe(true);
    await expectLoop(media);
    expect(onError).not.toHaveBeenCalled();
  });
});
