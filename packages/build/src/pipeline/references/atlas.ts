import { posix } from "node:path";
import { AssetError, type Atlas, parseAtlas, sheetPaths } from "@cartouche/assets/atlas";
import { type FileLookup, type Finder, remarkOn } from "./reference.ts";
import { isExternal, resolveUrl } from "./urls.ts";

/** An atlas's sheets, as the loader finds them, and the other atlases of its multipack. */
export const findInAtlas: Finder = ({ path, bytes, files }) => {
  try {
    const atlas = parseAtlas(bytes);
    const sheets = sheetPaths(atlas, path, (sheet) => files.has(sheet));
    const linked = (atlas.linked ?? []).map((name) => resolveUrl(posix.dirname(path), name, files));
    const named = [...sheets.filter((_, i) => !isExternal(atlas.sheets[i]!.image ?? "")), ...linked];
    const warnings = [...(atlas.warnings ?? []), ...describeStandIn(atlas, sheets[0]!, files)];
    return {
      atlas: { ...atlas, sheetPaths: sheets },
      references: named.map((each) => ({ path: each, role: "needed" })),
      warnings: warnings.map((warning) => remarkOn(path, warning)),
    };
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    return error.code === "not-atlas" ? undefined : { references: [], problem: remarkOn(path, error.message) };
  }
};

function describeStandIn({ sheets: [first] }: Atlas, taken: string, files: FileLookup): string[] {
  const image = first?.image;
  if (!image || !files.has(taken)) return [];
  if ([image, resolveUrl("", image, files)].some((name) => name.endsWith(posix.basename(taken)))) return [];
  const [named, other] = [image, taken].map((name) => JSON.stringify(name));
  return [`Its sheet ${named} is missing. The loader takes ${other} instead, but Pixi and Spine do not`];
}
