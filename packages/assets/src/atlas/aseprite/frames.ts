// What Aseprite's export options do to frames, and how to undo it.
import { quote } from "../../load-errors.ts";
import type { AtlasFrame } from "../atlas.ts";
import { bordersAround } from "../borders.ts";

/** `trim` is the frame's `spriteSourceSize`. */
export function correctPlacement(frame: AtlasFrame, trim: unknown): AtlasFrame {
  const { w: width, h: height } = Object(trim);
  if (typeof width !== "number" || typeof height !== "number") return frame;
  // "Inner Padding" surrounds the picture in the sheet, and only `frame` counts it.
  const padding = (frame.width - width) / 2;
  const isPadded = padding > 0 && frame.height - height === 2 * padding;
  // "Split Grid" gives a cell's place in the sprite as if it had been trimmed from the cell.
  const isWhole = width === frame.sourceWidth && height === frame.sourceHeight;
  return {
    ...frame,
    ...(isPadded && { padding }),
    ...(isWhole && { offsetX: 0, offsetY: 0 }),
  };
}

/**
 * Names repeat with "Split Grid", and with an "Item Filename" that has no number. The last frame keeps the name, as
 * it does in an engine, and the earlier ones become "name#0", "name#1" and so on.
 */
export function numberNamesakes(frames: readonly AtlasFrame[], warnings: Set<string>): AtlasFrame[] {
  const last = new Map(frames.map((frame) => [frame.name, frame]));
  const counts = new Map<string, number>();
  const renamed = frames.map((frame) => {
    if (last.get(frame.name) === frame) return frame;
    let count = counts.get(frame.name) ?? 0;
    while (last.has(`${frame.name}#${count}`)) count++;
    counts.set(frame.name, count + 1);
    return { ...frame, name: `${frame.name}#${count}` };
  });
  for (const name of counts.keys()) {
    warnings.add(
      `Several frames are named ${quote(name)}, so all but the last are numbered, from ${quote(`${name}#0`)}`,
    );
  }
  return renamed;
}

/** If one slice alone has a centre, that gives the frames their borders. `times` are their places on the timeline. */
export function addSliceBorders(
  frames: readonly AtlasFrame[],
  times: readonly number[],
  slices: unknown,
): readonly AtlasFrame[] {
  const keyLists = Array.isArray(slices) ? slices.map((slice) => slice?.keys).filter(Array.isArray) : [];
  const [keys, rival] = keyLists.filter((each) => each.some((key) => key?.center));
  if (!keys || rival) return frames;
  // A key holds until the next one.
  const keyAt = new Map<number, unknown>();
  let next = 0;
  for (const time of times.toSorted((a, b) => a - b)) {
    while (Number.isFinite(keys[next]?.frame) && keys[next].frame <= time) next++;
    keyAt.set(time, keys[next - 1]);
  }
  return frames.map((frame, i) => {
    const { bounds, center } = Object(keyAt.get(times[i]!));
    if (![bounds?.x, bounds?.y, center?.x, center?.y].every(Number.isFinite)) return frame;
    const centre = { ...center, x: bounds.x + center.x, y: bounds.y + center.y };
    const borders = bordersAround(centre, frame.sourceWidth, frame.sourceHeight);
    return borders ? { ...frame, borders } : frame;
  });
}
