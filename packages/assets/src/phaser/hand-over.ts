import type { Bytes } from "@cartouche/archive";
import type Phaser from "phaser";
import { imageUrl, revokeImageUrl } from "../adapter/image-url.ts";
import { xhrBody } from "../adapter/xhr-body.ts";
import { blobUrl, contentType } from "../content-type.ts";

type File = Phaser.Loader.File;

/**
 * Resolves to the step that gives a file its bytes, so that Phaser carries on as if it had downloaded them. `load` is
 * the file's own method.
 */
export async function prepareHandOver(
  { Loader }: typeof Phaser,
  file: File,
  load: File["load"],
  { url, path, bytes }: { url: string; path: string; bytes: Bytes },
): Promise<() => void> {
  if (load !== Loader.File.prototype.load) {
    return () => {
      const source = blobUrl(path, bytes);
      file.loader.once("complete", () => URL.revokeObjectURL(source));
      file.url = source;
      load.call(file);
    };
  }
  const xhr = { status: 200, readyState: 4 } as XMLHttpRequest;
  if (file.onProcess === Loader.FileTypes.ImageFile.prototype.onProcess) {
    file.onProcess = () => loadImage(file, imageUrl(path, bytes));
  } else {
    const { responseType = "", overrideMimeType = file.loader.xhr.overrideMimeType } = file.xhrSettings;
    const { response } = await xhrBody(bytes, overrideMimeType || contentType(path, bytes), responseType);
    Object.assign(xhr, { response, responseText: response });
  }
  return () => {
    // The file keeps its real URL, which plugins such as Spine's resolve other files against.
    file.src = url;
    file.xhrLoader = xhr;
    file.onLoad(xhr, { target: xhr } as unknown as ProgressEvent);
  };
}

/** An `ImageBitmap` would be quicker still, but WebGL cannot flip one, which Phaser 4 does to every texture. */
function loadImage(file: File, url: string): void {
  const image = new Image();
  file.data = image;
  image.onload = image.onerror = (event) => {
    image.onload = image.onerror = null;
    revokeImageUrl(url);
    if ((event as Event).type === "load") file.onProcessComplete();
    else file.onProcessError();
  };
  image.src = url;
}
