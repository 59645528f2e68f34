import { decodeText } from "../decode-text.ts";
import { imageDecoder } from "../decoders/image-decoder.ts";
import { fileError, quote } from "../load-errors.ts";
import type { DecodeContext } from "../loader/decoder.ts";
import type { Atlas, AtlasFrame, AtlasSheet, Sprite } from "./atlas.ts";
import { invalidAtlas } from "./fields.ts";
import { parseAtlas } from "./parse-atlas.ts";
import { placesOf, sheetPaths } from "./sheet-paths.ts";
import { isTextAtlas } from "./text-atlas.ts";

/** Loads an atlas, the others of its multipack and all their sheets. The caller closes `images`. */
export async function loadAtlas(
  bytes: Uint8Array,
  context: DecodeContext,
): Promise<{ atlas: Atlas<Sprite>; images: ImageBitmap[] }> {
  const images: ImageBitmap[] = [];
  const warnings: string[] = [];
  const parts = await readMultipack(parseAtlas(bytes), context, warnings);
  const mayBeScaled = isTextAtlas(decodeText(bytes));
  const loading = Array.from(parts, ([path, part]) => withSheets(part, path, context, images, mayBeScaled));
  try {
    return { atlas: merge(await Promise.all(loading), warnings), images };
  } catch (error) {
    void Promise.allSettled(loading).then(() => images.forEach((image) => void image.close()));
    throw error;
  }
}

/** An atlas and all that its links lead to, by path. They are read, not loaded, since they link back. */
async function readMultipack(first: Atlas, context: DecodeContext, warnings: string[]): Promise<Map<string, Atlas>> {
  const parts = new Map([[context.path, first]]);
  // This also visits the parts that are added on the way.
  for (const [from, { linked = [] }] of parts) {
    const paths = new Set<string>();
    for (const name of linked) {
      const path = placesOf(name, from).find(context.exists);
      if (!path) warnings.push(`The multipack's ${quote(name)} is missing`);
      else if (!parts.has(path)) paths.add(path);
    }
    const read = await Promise.all(Array.from(paths, async (path) => [path, await readLinked(path, context)] as const));
    for (const [path, part] of read) parts.set(path, part);
  }
  return parts;
}

async function readLinked(path: string, { read }: DecodeContext): Promise<Atlas> {
  const bytes = await read(path);
  try {
    return parseAtlas(bytes);
  } catch (cause) {
    throw fileError("undecodable", path, cause);
  }
}

/** Spine's regions are shares of the size that their page states, so its pictures `mayBeScaled` after the export. */
async function withSheets(
  atlas: Atlas,
  path: string,
  context: DecodeContext,
  own: ImageBitmap[],
  mayBeScaled: boolean,
): Promise<Atlas<Sprite>> {
  const paths = sheetPaths(atlas, path, context.exists);
  const keep = (image: ImageBitmap): ImageBitmap => own[own.push(image) - 1]!;
  const warnings = [...(atlas.warnings ?? [])];
  const images = await Promise.all(
    paths.map(async (sheet, i) => {
      const { width = 0, height = 0, premultiplied } = atlas.sheets[i]!;
      let image = await (isEmbedded(sheet)
        ? decodeEmbedded(sheet, context).then(keep)
        : context.load(sheet, imageDecoder));
      if (mayBeScaled && isScaled(image, width, height)) {
        warnings.push(
          `${quote(sheet)} is ${image.width}×${image.height}, and is scaled to its page's ${width}×${height}`,
        );
        image = keep(
          await createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" }),
        );
      }
      return premultiplied ? keep(await divideByAlpha(image)) : image;
    }),
  );
  const labels = paths.map((sheet) => (isEmbedded(sheet) ? "its embedded sheet" : quote(sheet)));
  const frames = new Map<string, Sprite>();
  for (const [name, frame] of atlas.frames) {
    const image = images[frame.sheet]!;
    checkInside(frame, image, labels[frame.sheet]!);
    frames.set(name, { ...frame, image });
  }
  return { ...atlas, frames, ...(warnings.length > 0 && { warnings }) };
}

/** `label` is how the message refers to the sheet. */
function checkInside({ name, x, y, width, height }: AtlasFrame, sheet: ImageBitmap, label: string): void {
  if (x + width <= sheet.width && y + height <= sheet.height) return;
  throw invalidAtlas(
    `Frame ${quote(name)} (${width}×${height} at ${x}, ${y}) lies outside ${label}, which is ${sheet.width}×${sheet.height}`,
  );
}

/** The most by which a picture is enlarged or reduced, so that a page's stated size cannot exhaust the memory. */
const MAX_SCALE = 8;

/** A picture of other proportions has been padded or cropped, and its regions are where they were. */
function isScaled(image: ImageBitmap, width: number, height: number): boolean {
  const scale = image.width / width;
  return scale !== 1 && Math.max(scale, 1 / scale) <= MAX_SCALE && Math.abs(image.height - height * scale) <= 1;
}

const isEmbedded = (sheet: string): boolean => sheet.startsWith("data:");

async function decodeEmbedded(url: string, context: DecodeContext): Promise<ImageBitmap> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  return imageDecoder.decode(bytes, context);
}

/** A canvas would multiply the colours by their alpha a second time, which darkens every soft edge. */
function divideByAlpha(image: ImageBitmap): Promise<ImageBitmap> {
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!;
    if (alpha > 0 && alpha < 255) for (let j = i; j < i + 3; j++) data[j] = (data[j]! * 255) / alpha;
  }
  return createImageBitmap(pixels);
}

/** One atlas from the parts of a multipack. Of two frames or animations with one name, the first counts. */
function merge(parts: readonly Atlas<Sprite>[], warnings: string[]): Atlas<Sprite> {
  const sheets: AtlasSheet[] = [];
  const frames = new Map<string, Sprite>();
  const animations = new Map<string, readonly string[]>();
  for (const part of parts) {
    for (const [name, frame] of part.frames) {
      if (!frames.has(name)) frames.set(name, { ...frame, sheet: sheets.length + frame.sheet });
    }
    for (const [name, names] of part.animations) if (!animations.has(name)) animations.set(name, names);
    for (const sheet of part.sheets) sheets.push(sheet);
  }
  const all = [...new Set([...warnings, ...parts.flatMap((part) => part.warnings ?? [])])];
  return { ...parts[0]!, sheets, frames, animations, ...(all.length > 0 && { warnings: all }) };
}
