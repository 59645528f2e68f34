import type { Progress } from "@cartouche/archive";
import { Cache, FileLoader, ImageBitmapLoader, ImageLoader, type Loader, LoadingManager } from "three";
import type { Connection } from "../adapter/connection.ts";
import { imageUrl } from "../adapter/image-url.ts";
import { override } from "../adapter/override.ts";
import { blobUrl } from "../content-type.ts";

/** Every loader of three's, and of its add-ons, fetches through one of these three. */
export function serveLoaders(pack: Connection): (() => void)[] {
  return [FileLoader, ImageLoader, ImageBitmapLoader].map(({ prototype }) =>
    override(
      prototype as Loader,
      "load",
      (load) =>
        function (this: Loader, name, onLoad, onProgress, onError) {
          const { manager } = this;
          const url = manager.resolveURL((this.path ?? "") + (name ?? ""));
          if (!pack.claims(url)) return load.call(this, name, onLoad, onProgress, onError);

          // The game's manager hears of the file now, and by its own URL. A copy of the loader does the work unheard.
          manager.itemStart(url);
          const copy = Object.assign(Object.create(prototype), this, { path: "", manager: new LoadingManager() });
          const loadFrom = (source: string) =>
            new Promise((done, fail) => load.call(copy, source, done, undefined, fail));
          const report = ({ loadedBytes: loaded, totalBytes: total }: Progress): void =>
            onProgress?.(new ProgressEvent("progress", { lengthComputable: total > 0, loaded, total }));
          // An `ImageLoader` also returns its element at once.
          const image = prototype === ImageLoader.prototype ? new Image() : undefined;

          withSource(pack, url, image ? imageUrl : blobUrl, report, loadFrom)
            .then((value) => {
              if (image) Object.assign(image, { crossOrigin: Object(value).crossOrigin, src: Object(value).src });
              onLoad?.(value);
            })
            .catch((error) => {
              (onError ?? reportError)(error);
              manager.itemError(url);
            })
            .finally(() => manager.itemEnd(url));
          return image;
        },
    ),
  );
}

/** Loads from a URL for the archive's file, or from the game's own if the archive turns out to have none. */
async function withSource(
  pack: Connection,
  url: string,
  toUrl: typeof blobUrl,
  onProgress: (progress: Progress) => void,
  loadFrom: (source: string) => Promise<unknown>,
): Promise<unknown> {
  const path = await pack.lookUp(url);
  if (!path) return loadFrom(url);
  const source = toUrl(path, await (pack.archive!.standIn?.(path) ?? pack.read(path, { onProgress })));
  return loadFrom(source).finally(() => {
    if (!source.startsWith("blob:")) return;
    setTimeout(() => URL.revokeObjectURL(source));
    // Nothing will ask for this URL again.
    for (const key of Object.keys(Cache.files)) if (key.endsWith(source)) Cache.remove(key);
  });
}
