import { pictureOf } from "../pixels.ts";
import { attempt, first, isWebKit, type Observations, pause } from "./observe.ts";

const image = (src: string): HTMLImageElement => Object.assign(new Image(), { src });
const box = (): HTMLDivElement => document.body.appendChild(document.createElement("div"));

/** What an image says at once, and when it has loaded. */
async function shown(image: HTMLImageElement): Promise<unknown> {
  const atOnce = [image.src, image.getAttribute("src"), image.hasAttribute("src")];
  const picture = await attempt(() => image.decode().then(() => pictureOf(image)));
  return [atOnce, picture, image.complete, image.currentSrc, image.naturalWidth, image.outerHTML];
}

async function played(media: HTMLMediaElement): Promise<unknown> {
  // Without a sound card, Firefox plays only what is muted.
  media.muted = true;
  const result = await attempt(() => media.play());
  const seen = [result, media.duration, media.currentSrc, media.error?.code, media.outerHTML];
  media.pause();
  return seen;
}

const MARKUP = '<p><img src="assets/img/a.png"><audio src="assets/a.wav"></audio></p>';

function parentOfBoth(): HTMLDivElement {
  const parent = box();
  parent.append(image("assets/img/a.png"), new Audio("assets/a.wav"));
  return parent;
}

function both(parent: ParentNode): Promise<unknown> {
  return Promise.all([shown(parent.querySelector("img")!), played(parent.querySelector("audio")!)]);
}

function withSources(...urls: string[]): HTMLAudioElement {
  const audio = new Audio();
  audio.append(...urls.map((src) => Object.assign(document.createElement("source"), { src })));
  return audio;
}

export const elementObservations: Observations = {
  pictures: () =>
    Promise.all(
      ["a.png?v=2#top", "/a.png", "a.svg", "bad.png", "gone.png"].map((url) => shown(image(`assets/img/${url}`))),
    ),
  "the events of pictures": () =>
    Promise.all(
      ["a.png?events", "bad.png", "gone.png"].map(async (url) => {
        const [element, log] = [image(`assets/img/${url}`), [] as unknown[]];
        element.onload = element.onerror = (event) => log.push((event as Event).type, element.complete);
        await first(element, "load", "error");
        await pause(20);
        return log;
      }),
    ),
  async "whether a picture is complete"() {
    const element = image("assets/img/a.png?complete");
    await first(element, "load");
    const seen = [element.complete];
    element.src = "assets/img/a.svg?complete";
    seen.push(element.complete);
    element.src = "";
    return [...seen, element.complete];
  },
  async "a picture that another element has loaded"() {
    const element = image("assets/img/a.png?twice");
    await first(element, "load");
    return [image(element.src).complete, element.complete];
  },
  "a picture by its attribute"() {
    const element = new Image();
    element.crossOrigin = "anonymous";
    element.setAttribute("SRC", "assets/img/a.png");
    return shown(element);
  },
  async "a picture that is replaced on the way"() {
    const element = image("assets/img/a.png?replaced");
    const decoding = attempt(() => element.decode());
    await Promise.resolve();
    element.src = "assets/img/b.png";
    return [isWebKit || (await decoding), await shown(element)];
  },
  async "a picture that is removed on the way"() {
    const element = image("assets/img/a.png?removed");
    element.removeAttribute("src");
    await image("assets/img/a.png").decode();
    return [element.src, element.complete, element.naturalWidth, element.outerHTML];
  },
  "a picture that is drawn on the way"() {
    const context = document.createElement("canvas").getContext("2d")!;
    const element = image("assets/img/a.png?drawn");
    const draw = () => [context.drawImage(element, 0, 0), context.createPattern(element, null), element.width];
    return Promise.all([attempt(draw), attempt(() => Promise.resolve().then(draw))]);
  },
  "a clone of a parent": () => both(parentOfBoth().cloneNode(true) as Element),
  "an import of a parent": () => both(document.importNode(parentOfBoth(), true)),
  async "a clone of a parent whose files are here"() {
    const parent = parentOfBoth();
    await both(parent);
    return both(parent.cloneNode(true) as Element);
  },
  async "innerHTML +="() {
    const parent = parentOfBoth();
    parent.innerHTML += "<hr>";
    const early = await both(parent);
    parent.innerHTML += "<hr>";
    return [early, await both(parent), parent.outerHTML];
  },
  "markup from a script": () => both(Object.assign(box(), { innerHTML: MARKUP })),
  "markup beside an element"() {
    const parent = box();
    parent.appendChild(document.createElement("hr")).insertAdjacentHTML("afterend", MARKUP);
    return both(parent);
  },
  async "markup that is copied from a template, and then taken out of it"() {
    const template = Object.assign(document.createElement("template"), { innerHTML: MARKUP });
    const [copied, taken] = [box(), box()];
    copied.append(template);
    const written = [template.innerHTML, copied.innerHTML];
    copied.append(template.content.cloneNode(true));
    taken.append(template.content);
    return [written, await both(copied), await both(taken)];
  },
  sounds: () => Promise.all(["a.wav", "bad.wav", "gone.wav"].map((url) => played(new Audio(`assets/${url}`)))),
  "a sound by its second source": () => played(withSources("assets/bad.wav", "assets/a.wav")),
  async "a sound that is paused on the way"() {
    const audio = Object.assign(new Audio("assets/a.wav"), { muted: true });
    const playing = attempt(() => audio.play());
    audio.pause();
    await first(audio, "loadedmetadata");
    return [await playing, audio.paused];
  },
  async "a sound that is replaced on the way"() {
    const audio = Object.assign(new Audio("assets/a.wav"), { muted: true });
    const playing = attempt(() => audio.play());
    await Promise.resolve();
    audio.src = "assets/b.wav";
    await first(audio, "loadedmetadata");
    return [audio.paused, audio.duration, await playing];
  },
  async "the next track, by src and by source"() {
    const [bySrc, bySource] = [new Audio("assets/a.wav"), withSources("assets/a.wav")];
    await Promise.all([bySrc, bySource].map(played));
    bySrc.src = bySource.querySelector("source")!.src = "assets/b.wav";
    bySource.load();
    return Promise.all([bySrc, bySource].map(played));
  },
  async "a sound that is sought on the way"() {
    const audio = Object.assign(new Audio("assets/b.wav"), { currentTime: 0.25 });
    await first(audio, "seeked");
    return [audio.currentTime.toFixed(2), audio.paused];
  },
  "a sound that is not to be preloaded": () =>
    played(Object.assign(new Audio(), { preload: "none", src: "assets/a.wav" })),
  async "the events of a sound that plays to its end"() {
    const audio = Object.assign(new Audio("assets/a.wav"), { muted: true, playbackRate: 2 });
    const counts: Record<string, number> = {};
    for (const type of ["loadedmetadata", "play", "ended", "error", "abort", "emptied"]) {
      audio.addEventListener(type, () => (counts[type] = (counts[type] ?? 0) + 1));
    }
    audio.play();
    await first(audio, "ended");
    return [counts, audio.playbackRate];
  },
  async "a poster and subtitles"() {
    const video = Object.assign(document.createElement("video"), { poster: "assets/img/a.png" });
    const track = video.appendChild(Object.assign(document.createElement("track"), { src: "assets/a.vtt" }));
    track.track.mode = "hidden";
    return [await first(track, "load", "error"), track.track.cues?.length, video.poster, video.outerHTML];
  },
};
