import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor } from "../adapter/override.ts";
import { ElementFiles } from "./element-files.ts";
import { type ElementKind, UrlAttribute } from "./url-attribute.ts";

const POLL_MS = 10;

export function serveImages(pack: Connection): (() => void)[] {
  const { prototype } = HTMLImageElement;
  const isComplete = Object.getOwnPropertyDescriptor(prototype, "complete")!.get!;
  const files = new ElementFiles(pack);
  const kind: ElementKind<HTMLImageElement> = {
    mayInline: true,
    adopt: document.readyState === "complete" ? undefined : delayLoadEvent(),
    // A picture that has loaded stays until the next is here. One that has not must not fire `load` in its place.
    suspend: (image, clear) => (isComplete.call(image) && image.naturalWidth) || clear(),
  };
  const src = new UrlAttribute(prototype, "src", kind, pack, files);
  return [
    ...src.undos,
    files.unwatch,
    overrideAccessor(prototype, "complete", (original) => ({
      get() {
        return !src.pending(this) && original.get.call(this);
      },
    })),
    overrideAccessor(prototype, "currentSrc", (original) => ({
      get() {
        return src.asRequested(this, original.get.call(this));
      },
    })),
    override(
      prototype,
      "decode",
      (decode) =>
        function (this: HTMLImageElement) {
          const { src: url } = this;
          const afterWait = (): Promise<void> => {
            if (this.src === url) return this.decode();
            throw new DOMException("The image was given another source", "EncodingError");
          };
          return src.pending(this)?.then(afterWait) ?? decode.call(this);
        },
    ),
  ];
}

/**
 * The window's `load` waits for the pictures that the page has asked for, and simple games draw them then. The browser
 * knows nothing of those that wait for the archive, so the event is held back for each that is given to the result.
 */
function delayLoadEvent(): (image: HTMLImageElement) => void {
  let images: HTMLImageElement[] | undefined = [];
  const isLoading = (): boolean => images!.some((image) => !image.complete && image.loading !== "lazy");
  const onLoad = async (event: Event): Promise<void> => {
    const isHeld = isLoading();
    if (isHeld) event.stopImmediatePropagation();
    // One more turn at the end lets the last picture's own event come first.
    for (let wasLoading = isHeld; wasLoading; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
      wasLoading = isLoading();
    }
    images = undefined;
    if (isHeld) dispatchEvent(new Event("load"));
  };
  addEventListener("load", onLoad, { capture: true, once: true });
  return (image) => images?.push(image);
}
