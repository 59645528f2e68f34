import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EditableArchive } from "../testing/editable-archive.ts";
import { gameSite } from "../testing/game-site.ts";
import { squareFont, wav } from "../testing/media.ts";
import { CELL, pictureOf, png } from "../testing/pixels.ts";
import { connectPage } from "./index.ts";

function connect(...args: Parameters<typeof connectPage>): () => void {
  const disconnect = connectPage(...args);
  onTestFinished(disconnect);
  return disconnect;
}

/** The type of the first of these events. */
function first(target: EventTarget, ...types: string[]): Promise<string> {
  return new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, () => resolve(type));
  });
}

describe("an image", () => {
  const shown = (image: HTMLImageElement): Promise<string> => image.decode().then(() => pictureOf(image));

  test("comes from the pack by its property or its attribute, and keeps the URL that it was given", async () => {
    const { cart, site, looseRequests } = await gameSite({ "a.png": await png("rg") }, { "b.png": await png("b") });
    connect(cart);
    const [image, other, loose] = [new Image(), document.createElement("img"), new Image()];
    image.src = "a.png";
    image.crossOrigin = "anonymous";
    other.setAttribute("src", "a.png?v=2");
    Object.assign(loose, { crossOrigin: "anonymous", src: "b.png" });
    const clone = image.cloneNode() as HTMLImageElement;
    expect([image.complete, image.src, image.hasAttribute("src")]).toEqual([false, site.url("a.png"), true]);
    expect(await first(image, "load", "error")).toBe("load");
    expect(await Promise.all([image, other, clone, loose].map(shown))).toEqual(["rg", "rg", "rg", "b"]);
    expect([image.complete, image.currentSrc, other.getAttribute("src")]).toEqual([true, image.src, "a.png?v=2"]);
    expect(await looseRequests()).toEqual(["b.png"]);
  });

  test("shows the URL that it was given last, and a file that nobody waits for is not read on", async () => {
    await gameSite({}, { "loose.png": await png("w") });
    const archive = new EditableArchive({ "slow.png": await png("r"), "b.png": await png("b") });
    connect(archive);
    const [arrive, image] = [archive.hold("slow.png"), Object.assign(new Image(), { crossOrigin: "anonymous" })];
    for (const url of ["loose.png", "slow.png", "b.png"]) image.src = url;
    await first(image, "load");
    expect([pictureOf(image), archive.reads[0]!.signal!.aborted]).toEqual(["b", true]);
    arrive();
    for (const url of ["slow.png", "loose.png"]) image.src = url;
    await first(image, "load");
    expect(pictureOf(image)).toBe("w");
    image.src = "slow.png";
    image.removeAttribute("src");
    await shown(Object.assign(new Image(), { src: "slow.png" }));
    expect([image.src, image.complete]).toEqual(["", true]);
  });

  test("that markup adds to a board costs nothing for those that are there", async () => {
    connect(new EditableArchive({ "a.png": await png("r") }));
    const board = document.createElement("div");
    const addCells = (): void => {
      board.insertAdjacentHTML("beforeend", '<img src="a.png">');
      board.appendChild(document.createElement("p")).innerHTML = '<img src="a.png">';
    };
    addCells();
    const visit = vi.spyOn(board.querySelector("img")!, "getAttribute");
    addCells();
    expect(visit).not.toHaveBeenCalled();
    expect(await Promise.all([...board.querySelectorAll("img")].map(shown))).toEqual(["r", "r", "r", "r"]);
  });

  test("fires error if its file cannot be read, and the next one tries again, or sees a change", async () => {
    const [archive, onError] = [new EditableArchive({ "a.png": await png("r") }), vi.fn()];
    connect(archive, { onError });
    const load = () => Object.assign(new Image(), { src: "a.png" });
    const [fail, broken] = [archive.hold("a.png"), load()];
    fail(new Error("the disk is gone"));
    expect(await first(broken, "load", "error")).toBe("error");
    expect(onError.mock.calls).toMatchObject([[{ code: "unreadable", path: "a.png" }]]);
    const old = load();
    expect(await shown(old)).toBe("r");
    archive.edit({ "a.png": await png("g") });
    expect([await shown(load()), await shown(old)]).toEqual(["g", "r"]);
  });
});

describe("a media element", () => {
  const withSource = (src: string): HTMLAudioElement => {
    const audio = new Audio();
    audio.append(Object.assign(document.createElement("source"), { src }));
    audio.firstChild!.addEventListener("error", () => audio.dispatchEvent(new Event("error")));
    return audio;
  };

  test.each<[string, (url: string) => HTMLMediaElement]>([
    ["new Audio", (url) => new Audio(url)],
    ["src", (src) => Object.assign(document.createElement("video"), { src })],
    ["a clone", (url) => new Audio(url).cloneNode() as HTMLAudioElement],
    ["a source element", withSource],
  ])("made by %s plays as it was told to before its file was there", async (_, create) => {
    const { cart, site, looseRequests } = await gameSite({ "a.wav": wav(1) });
    connect(cart);
    const media = create("a.wav");
    const [ready, end] = [first(media, "canplaythrough"), first(media, "ended", "error")];
    media.load();
    // Without a sound card, Firefox plays only what is muted.
    Object.assign(media, { playbackRate: 2, muted: true });
    await media.play();
    expect([media.duration, media.playbackRate, media.currentSrc]).toEqual([1, 2, site.url("a.wav")]);
    expect([await end, await ready, await looseRequests()]).toEqual(["ended", "canplaythrough", []]);
  });

  test("stays paused if it was paused while it waited, and play() rejects for a file that cannot be read", async () => {
    const archive = new EditableArchive({ "a.wav": wav(1), "b.wav": wav(1) });
    connect(archive, { onError: () => {} });
    const fail = archive.hold("b.wav");
    const [paused, broken] = [new Audio("a.wav"), new Audio("b.wav")];
    const plays = [paused, broken].map((audio) => audio.play().catch(({ name }) => name));
    paused.pause();
    fail(new Error("the disk is gone"));
    await first(paused, "loadedmetadata");
    expect([await Promise.all(plays), paused.paused]).toEqual([["AbortError", "NotSupportedError"], true]);
  });

  test("streams music and reads effects, once for all who play them, and plays on after the undo", async () => {
    const { cart } = await gameSite({ "music.wav": wav(4), "jump.wav": wav(0.25) });
    const [read, stream] = [vi.spyOn(cart, "read"), vi.spyOn(cart, "stream")];
    const disconnect = connect(cart);
    const players = ["music.wav", "music.wav", "jump.wav", "jump.wav"].map((url) => new Audio(url));
    expect(players[0]).toBeInstanceOf(Audio);
    disconnect();
    await Promise.all(players.map((audio) => first(audio, "loadedmetadata")));
    expect(players.map(({ duration }) => duration)).toEqual([4, 4, 0.25, 0.25]);
    expect([stream, read].map(({ mock }) => mock.calls.map(([path]) => path))).toEqual([["music.wav"], ["jump.wav"]]);
  });

  test("gets its poster and its subtitles", async () => {
    const subtitles = "WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n";
    const { cart, site, looseRequests } = await gameSite({ "a.png": await png("r"), "a.vtt": subtitles });
    connect(cart);
    const video = Object.assign(document.createElement("video"), { poster: "a.png" });
    const track = video.appendChild(Object.assign(document.createElement("track"), { src: "a.vtt" }));
    track.track.mode = "hidden";
    expect(await first(track, "load", "error")).toBe("load");
    expect([track.track.cues?.length, video.poster, await looseRequests()]).toEqual([1, site.url("a.png"), []]);
  });
});

describe("a FontFace", () => {
  function letter(font: string): string {
    const context = Object.assign(document.createElement("canvas"), { width: CELL, height: CELL }).getContext("2d")!;
    Object.assign(context, { font, fillStyle: "red" }).fillText("A", -CELL, 2 * CELL);
    return pictureOf(context.canvas);
  }

  test("loads the first of its sources that works, and can be added, drawn with and deleted", async () => {
    const { cart, looseRequests } = await gameSite({ "bad.ttf": "?", "f (1), b.ttf": squareFont() });
    connect(cart);
    const face = new FontFace("First", `local("No, such"), url(bad.ttf), url( "f (1), b.ttf" ) format("truetype")`);
    expect([face instanceof FontFace, face.status]).toEqual([true, "unloaded"]);
    expect(await face.load()).toBe(face);
    document.fonts.add(face);
    expect([face.status, document.fonts.has(face), letter("200px First")]).toEqual(["loaded", true, "r"]);
    expect([document.fonts.delete(face), document.fonts.has(face), await looseRequests()]).toEqual([true, false, []]);
  });

  test("that is broken is named, and one that the pack lacks comes from the host", async () => {
    const { cart, looseRequests } = await gameSite({ "bad.ttf": "?" }, { "a.ttf": squareFont() });
    connect(cart);
    const broken = new FontFace("Broken", "url(bad.ttf)");
    await expect(broken.load()).rejects.toMatchObject({
      name: "NetworkError",
      message: expect.stringMatching(/bad.ttf/),
    });
    await new FontFace("Loose", "url(a.ttf)").load();
    expect([broken.status, await looseRequests()]).toEqual(["error", ["a.ttf"]]);
  });
});
