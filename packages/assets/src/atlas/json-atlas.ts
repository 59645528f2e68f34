import { quote } from "../load-errors.ts";
import { addSliceBorders, correctPlacement, numberNamesakes } from "./aseprite/frames.ts";
import { placeTags } from "./aseprite/place-tags.ts";
import type { AtlasDraft, AtlasFrame, AtlasSheet } from "./atlas.ts";
import { bordersAround, checkedBorders } from "./borders.ts";
import { Fields, invalidAtlas, isRecord } from "./fields.ts";
import { orderedEntries } from "./key-order.ts";

/** An atlas has `frames`, at the top or under `textures`, and either rectangles in them or the name of an image. */
export function isJsonAtlas(json: unknown): json is Record<string, unknown> {
  return isRecord(json) && pagesOf(json).some(isPage);
}

function isPage(page: unknown): boolean {
  if (!isRecord(page) || typeof page.frames !== "object" || !page.frames) return false;
  const hasRectangle = (entry: unknown): boolean => isRecord(entry) && isRecord(entry.frame) && "w" in entry.frame;
  return (isRecord(page.meta) && "image" in page.meta) || Object.values(page.frames).some(hasRectangle);
}

function pagesOf(json: Record<string, unknown>): unknown[] {
  return Array.isArray(json.textures) && !json.frames ? json.textures : [json];
}

export function readJsonAtlas(json: Record<string, unknown>): AtlasDraft {
  const meta = new Fields(json.meta ?? {}, '"meta"');
  const pages = pagesOf(json);
  const sheets = pages.map((page, i) => readSheet(page === json ? meta : new Fields(page, `texture ${i}`)));
  const written = pages.flatMap((page, sheet) =>
    namedFrames(Object(page).frames).map((entry) => [sheet, ...entry] as const),
  );
  // No other tool gives its frames a duration.
  const isAseprite = written.length > 0 && written.every(([, , frame]) => isRecord(frame) && "duration" in frame);
  const areCounted = isAseprite || meta.list("frameTags").length > 0;
  // Engines take the last frame of a name that a hash repeats. That would shift tags, so there all are kept.
  const kept =
    areCounted || !isRecord(json.frames) ? written : [...new Map(written.map((each) => [each[1], each])).values()];

  const warnings = new Set<string>();
  const read = kept.map(([sheet, name, value]) => {
    const frame = readFrame(name, sheet, value);
    return isAseprite ? correctPlacement(frame, Object(value).spriteSourceSize) : frame;
  });
  const { frames, tags, times } = placeTags(read, Object(json.meta), warnings);
  return {
    sheets,
    frames: isAseprite ? numberNamesakes(addSliceBorders(frames, times, Object(json.meta).slices), warnings) : frames,
    tags,
    animations: readAnimations(json.animations),
    linked: stringsOf(Object(json.meta).related_multi_packs),
    warnings: [...warnings],
  };
}

/** Like Pixi, this passes over anything else. */
function stringsOf(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((name) => typeof name === "string") : [];
}

function readSheet(sheet: Fields): AtlasSheet {
  const size = sheet.optionalObject("size");
  return {
    image: (sheet.has("image") && sheet.string("image")) || undefined,
    width: size?.number("w"),
    height: size?.number("h"),
    scale: sheet.number("scale", 1),
  };
}

function namedFrames(frames: unknown): [string, unknown][] {
  if (isRecord(frames)) return orderedEntries(frames);
  if (!Array.isArray(frames)) throw invalidAtlas('One of the "textures" has no "frames"');
  return frames.map((frame, i) => {
    const fields = new Fields(frame, `frame ${i}`);
    return [(fields.has("filename") && fields.string("filename")) || `${i}`, frame];
  });
}

function readFrame(name: string, sheet: number, value: unknown): AtlasFrame {
  const frame = new Fields(value, `frame ${quote(name)}`);
  const rectangle = frame.object("frame");
  const rotated = frame.flag("rotated");
  const source = frame.optionalObject("sourceSize") ?? rectangle;
  const trim = frame.optionalObject("spriteSourceSize");
  const pivot = frame.optionalObject("pivot") ?? frame.optionalObject("anchor");
  const [sourceWidth, sourceHeight] = [source.number("w"), source.number("h")];
  const borders = readBorders(Object(value), sourceWidth, sourceHeight);
  return {
    name,
    sheet,
    x: rectangle.number("x"),
    y: rectangle.number("y"),
    width: rectangle.number(rotated ? "h" : "w"),
    height: rectangle.number(rotated ? "w" : "h"),
    rotated,
    sourceWidth,
    sourceHeight,
    offsetX: trim?.number("x") ?? 0,
    offsetY: trim?.number("y") ?? 0,
    ...(frame.has("duration") && { durationMs: frame.number("duration") }),
    ...(pivot && { pivot: { x: pivot.number("x"), y: pivot.number("y") } }),
    ...(borders && { borders }),
  };
}

/** Pixi's exporter gives the four edges, and Phaser's the rectangle between them. Both engines pass over odd ones. */
function readBorders(
  { borders, scale9Borders }: Record<string, unknown>,
  width: number,
  height: number,
): AtlasFrame["borders"] {
  const { left, top, right, bottom } = Object(borders);
  return checkedBorders({ left, top, right, bottom }) ?? bordersAround(Object(scale9Borders), width, height);
}

function readAnimations(animations: unknown): Map<string, string[]> {
  const entries = isRecord(animations) ? orderedEntries(animations) : [];
  return new Map(
    entries.map(([name, frames]) => [name, new Fields({ frames }, `animation ${quote(name)}`).names("frames")]),
  );
}
