import type { Archive } from "@cartouche/archive";
import type { AtlasFrame } from "@cartouche/assets/atlas";
import type { Referrer } from "@cartouche/build/internal";
import { imageMeta } from "image-meta";
import { quote } from "../terminal/format.ts";
import { type Finding, nameSome } from "./finding.ts";

/** Enough for the metadata that comes before a JPEG's size. */
const HEADER_BYTES = 128 * 1024;

/**
 * Finds the frames that lie outside their sheet, as they do when only one of the two files was exported again.
 * The loader refuses such an atlas, but engines draw what there is, so it is a warning.
 */
export async function checkSheets(
  archive: Archive,
  path: string,
  { atlas }: Referrer,
  signal: AbortSignal,
): Promise<Finding[]> {
  if (!atlas) return [];
  const frames = atlas.sheets.map((): AtlasFrame[] => []);
  for (const frame of atlas.frames.values()) frames[frame.sheet]!.push(frame);
  const findings: Finding[] = [];
  for (const [i, sheet] of atlas.sheetPaths.entries()) {
    const found = archive.stat(sheet) && (await checkSheet(archive, path, sheet, frames[i]!, signal));
    if (found) findings.push(found);
  }
  return findings;
}

async function checkSheet(
  archive: Archive,
  atlas: string,
  sheet: string,
  frames: readonly AtlasFrame[],
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const size = measure(await archive.read(sheet, { length: HEADER_BYTES, signal }));
  const outside = frames.filter(({ x, y, width, height }) => x + width > size.width || y + height > size.height);
  if (outside.length === 0) return undefined;
  const names = nameSome(outside.map(({ name }) => name));
  return {
    severity: "warning",
    code: "outside-sheet",
    paths: [atlas, sheet],
    message: `${quote(atlas)} puts ${names} outside ${quote(sheet)}, which is ${size.width}×${size.height}`,
    remedy: "Export the atlas and its sheet together",
  };
}

/** A picture of an unknown format, such as a compressed texture, has room for any frame. */
function measure(header: Uint8Array): { width: number; height: number } {
  try {
    const { width, height } = imageMeta(header);
    return { width: width || Infinity, height: height || Infinity };
  } catch {
    return { width: Infinity, height: Infinity };
  }
}
