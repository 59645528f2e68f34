import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor } from "../adapter/override.ts";
import type { AssetError } from "../asset-error.ts";
import { ElementFiles } from "./element-files.ts";
import { serveMedia } from "./serve-media.ts";
import { UrlAttribute } from "./url-attribute.ts";

export function serveElements(pack: Connection, onError: (error: AssetError) => void): (() => void)[] {
  const files = new ElementFiles(pack, onError);
  const unwatch = pack.watch((affects) => files.forget(affects));
  return [...serveImages(pack, files), ...serveMedia(pack, files), unwatch];
}

function serveImages(pack: Connection, files: ElementFiles): (() => void)[] {
  const { prototype } = HTMLImageElement;
  const isComplete = Object.getOwnPropertyDescriptor(prototype, "complete")!.get!;
  // A picture that has loaded stays until the next is here. One that has not must not fire `load` in its place.
  const suspend = (image: HTMLImageElement, clear: () => void): void => isComplete.call(image) || clear();
  const src = new UrlAttribute(prototype, "src", { suspend }, pack, files);
  return [
    ...src.undos,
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
          return src.pending(this)?.then(() => this.decode()) ?? decode.call(this);
        },
    ),
  ];
}
