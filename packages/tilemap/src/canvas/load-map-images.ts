import { namedImages, shownImages } from "../model/map-images.ts";
import type { TileMap } from "../model/tile-map.ts";
import { isDataUrl } from "../reading/data-url.ts";
import { type AbortOptions, MapFiles, type ReadFile } from "../reading/map-files.ts";
import { measureAseprite, type Size } from "../reading/measure-image.ts";
import { errorAt, reasonOf } from "../reading/place.ts";
import { pictureBounds } from "../space/coordinates.ts";
import { MapRenderer } from "./map-renderer.ts";

/** What {@link loadMapImages} takes. */
export interface MapImagesOptions extends AbortOptions {
  /**
   * Gets a picture file from an asset loader, in place of reading and decoding it here. Its bitmap stays the
   * loader's to close. Calling `replace` with a later version puts that into the result. It returns `false` for a sheet
   * of another width, which is cut rightly only once the map is loaded again.
   */
  readonly load?: (path: string, replace: (image: ImageBitmap) => boolean) => Promise<ImageBitmap>;
}

/**
 * Reads and decodes every picture that a map names or embeds. The bitmaps are the caller's to close.
 * A picture that fails is left out if no visible layer shows it.
 *
 * @throws TileMapError if one that is shown cannot be read, or is in a format that the browser lacks.
 */
export async function loadMapImages(
  map: TileMap,
  readFile: ReadFile,
  { signal, load }: MapImagesOptions = {},
): Promise<Map<string, ImageBitmap>> {
  const files = new MapFiles(readFile, { signal });
  const named = namedImages(map);
  // These are drawn into the picture of a map that this one uses as a picture.
  const inner = new Set([...named.values()].flatMap((image) => image.map?.files.map(({ path }) => path) ?? []));
  const paths = [
    ...map.files
      .filter(
        ({ path, role, missing }) => role === "image" && missing !== "unused" && (named.has(path) || !inner.has(path)),
      )
      .map(({ path }) => path),
    ...[...named.keys()].filter(isDataUrl),
  ];
  const images = new Map<string, ImageBitmap>();
  const decoded: ImageBitmap[] = [];

  function replace(path: string, image: ImageBitmap): boolean {
    images.set(path, image);
    return (
      !inner.has(path) && !map.tilesets.some(({ image: sheet }) => sheet?.path === path && sheet.width !== image.width)
    );
  }

  async function obtain(path: string): Promise<ImageBitmap> {
    const source = named.get(path);
    const isPlainFile = !source?.map && !isDataUrl(path) && !/\.ase(?:prite)?$/i.test(path);
    if (load && isPlainFile) return load(path, (image) => replace(path, image));
    files.add({ path, role: "image" });
    const image = source?.map
      ? await drawWhole(source.map, readFile, signal)
      : await decodePicture(await files.read(path), path, source);
    decoded.push(image);
    return image;
  }

  try {
    const results = await Promise.allSettled(paths.map(async (path) => images.set(path, await obtain(path))));
    signal?.throwIfAborted();
    let shown: Set<string | undefined> | undefined;
    for (const [index, result] of results.entries()) {
      if (result.status === "fulfilled") continue;
      shown ??= shownImages(map);
      if (shown.has(paths[index])) throw result.reason;
    }
    return images;
  } catch (error) {
    for (const image of decoded) image.close();
    throw error;
  }
}

async function drawWhole(map: TileMap, readFile: ReadFile, signal: AbortSignal | undefined): Promise<ImageBitmap> {
  const images = await loadMapImages(map, readFile, { signal });
  try {
    const view = pictureBounds(map);
    const canvas = new OffscreenCanvas(view.width, view.height);
    const context = canvas.getContext("2d")!;
    context.fillStyle = map.backgroundColor ?? "transparent";
    context.fillRect(0, 0, view.width, view.height);
    new MapRenderer(map, images).draw(context, { view, zoom: 1 }, { parallax: false });
    return canvas.transferToImageBitmap();
  } finally {
    for (const image of images.values()) image.close();
  }
}

/**
 * Decodes a picture by its content. `size` is that at which to draw an SVG, which need not state one, or the room for
 * the frames of an Aseprite file.
 */
async function decodePicture(bytes: Uint8Array, path: string, size?: Size): Promise<ImageBitmap> {
  // Imported on first use, so bundlers put this in a chunk that most games never fetch.
  if (measureAseprite(bytes)) return (await import("./aseprite/draw-aseprite.ts")).drawAseprite(bytes, path, size);
  const parts = [bytes as Uint8Array<ArrayBuffer>];
  try {
    if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
      return await drawSvg(new Blob(parts, { type: "image/svg+xml" }), size);
    }
    // Editors ignore colour profiles, and a colour key must meet the very numbers that the file holds.
    return await createImageBitmap(new Blob(parts), { colorSpaceConversion: "none" });
  } catch (cause) {
    throw errorAt(path, [], "unsupported", `the browser cannot decode this picture (${reasonOf(cause)})`, cause);
  }
}

async function drawSvg(svg: Blob, size?: Size): Promise<ImageBitmap> {
  if (typeof Image === "undefined") throw new Error("an SVG needs a page, and this is a worker");
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(size?.width || image.width, size?.height || image.height);
    canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.transferToImageBitmap();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
