import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor, overrideConstructor } from "../adapter/override.ts";
import { ElementFiles } from "./element-files.ts";
import { type ElementKind, UrlAttribute } from "./url-attribute.ts";

type Media = HTMLMediaElement;

/**
 * While its file is on the way, a media element has no URL. `play()` still reaches the browser at once, within the
 * player's gesture, and is repeated when the file is here.
 */
export function serveMedia(pack: Connection): (() => void)[] {
  const files = new ElementFiles(pack);
  const { prototype } = HTMLMediaElement;
  const { play, load } = prototype;
  const getCurrentSrc = Object.getOwnPropertyDescriptor(prototype, "currentSrc")!.get!;
  /** The `play()` that was repeated last for each element. */
  const replays = new WeakMap<Media, Promise<void>>();
  /** The elements whose `play` event is still queued. A reset would drop it. */
  const starting = new WeakSet<Media>();

  /** A new URL resets an element, but the game takes what it did while waiting to have come after that. */
  function restart(media: Media, reset: () => void): void {
    const { paused, playbackRate, currentTime } = media;
    if (starting.delete(media)) media.pause();
    if (media.networkState !== media.NETWORK_EMPTY) {
      media.addEventListener("emptied", (event) => event.stopImmediatePropagation(), { capture: true, once: true });
    }
    reset();
    media.playbackRate = playbackRate;
    if (currentTime > 0) media.currentTime = currentTime;
    if (paused) return;
    const replay = play.call(media);
    replay.catch(() => {});
    replays.set(media, replay);
  }

  /** A restart may reject the promise of a `play()`, and the repeated call then speaks for it. */
  function follow(media: Media, playing: Promise<void>): Promise<void> {
    return playing.catch(async (error) => {
      // WebKit rejects before it fires the `error` that leads to a restart.
      if (media.error) await new Promise((resolve) => setTimeout(resolve));
      const replay = replays.get(media);
      return replay && replay !== playing ? follow(media, replay) : Promise.reject(error);
    });
  }

  /** Libraries wait for `canplaythrough`, which WebKit may never fire for a blob, though all its bytes are there. */
  function onCanPlay(this: Media): void {
    const url = getCurrentSrc.call(this);
    const isPacked = url.startsWith("blob:") && asRequested(this, url) !== url;
    if (isPacked && this.readyState < this.HAVE_ENOUGH_DATA) this.dispatchEvent(new Event("canplaythrough"));
  }

  const mediaKind: ElementKind<Media> = {
    isPlayed: true,
    adopt: (media) => media.addEventListener("canplay", onCanPlay),
    suspend(media, clear) {
      clear();
      if (media.networkState !== media.NETWORK_EMPTY) load.call(media);
    },
    resume: restart,
  };
  const sourceKind: ElementKind<HTMLSourceElement> = {
    isPlayed: true,
    // A game sets the URL first, and then appends the element.
    adopt: (source) => queueMicrotask(() => source.parentElement?.addEventListener("canplay", onCanPlay)),
    suspend: (source, clear) => clearQuietly(source, clear, () => sourceSrc.pending(source)),
    resume(source, assign) {
      assign();
      const media = source.parentElement;
      if (media instanceof HTMLMediaElement && !media.src && !isWaiting(media)) restart(media, () => load.call(media));
    },
  };
  const trackKind: ElementKind<HTMLTrackElement> = {
    suspend: (track, clear) => clearQuietly(track, clear, () => trackSrc.pending(track)),
  };
  const trackSrc = new UrlAttribute(HTMLTrackElement.prototype, "src", trackKind, pack, files);
  const src = new UrlAttribute(prototype, "src", mediaKind, pack, files);
  const sourceSrc = new UrlAttribute(HTMLSourceElement.prototype, "src", sourceKind, pack, files);
  const sourcesOf = (media: Media): HTMLSourceElement[] => [...media.querySelectorAll("source")];
  const asRequested = (media: Media, url: string): string =>
    sourcesOf(media).reduce((url, source) => sourceSrc.asRequested(source, url), src.asRequested(media, url));
  const isWaiting = (media: Media): boolean =>
    Boolean(src.pending(media)) || sourcesOf(media).some((source) => sourceSrc.pending(source));

  return [
    files.unwatch,
    ...src.undos,
    ...sourceSrc.undos,
    ...new UrlAttribute(HTMLVideoElement.prototype, "poster", { mayInline: true }, pack, files).undos,
    ...trackSrc.undos,
    overrideConstructor(globalThis, "Audio", ([url], construct) =>
      url !== undefined && pack.claims(`${url}`) ? Object.assign(construct(), { src: url }) : construct(url),
    ),
    overrideAccessor(prototype, "currentSrc", (original) => ({
      get() {
        return asRequested(this, original.get.call(this));
      },
    })),
    override(
      prototype,
      "play",
      (original) =>
        function (this: Media) {
          if (!src.isUnsettled(this) && !sourcesOf(this).some((source) => sourceSrc.isUnsettled(source))) {
            return original.call(this);
          }
          replays.delete(this);
          if (this.paused) {
            starting.add(this);
            this.addEventListener("play", () => starting.delete(this), { capture: true, once: true });
          }
          // Firefox resets the rate of an element that is played without a URL.
          const { playbackRate } = this;
          const playing = original.call(this);
          this.playbackRate = playbackRate;
          return follow(this, playing);
        },
    ),
  ];
}

/** The browser reports a `<source>` or a `<track>` without a URL as one that failed. */
function clearQuietly(element: HTMLElement, clear: () => void, isWaiting: () => unknown): void {
  clear();
  element.addEventListener("error", (event) => isWaiting() && event.stopImmediatePropagation(), true);
}
