import type { Archive, Entry } from "@cartouche/archive";
import { globMatcher } from "@cartouche/archive/node/internal";
import type { Recipe } from "./conversion.ts";
import type { OptimizeOptions } from "./options.ts";
import { findDataPictures } from "./pictures/find-data-pictures.ts";

const DEFAULT_FLOOR_DB = 33;

/** The files that the options ask to convert, and how. It goes by names: content is judged during conversion. */
export async function chooseRecipes(archive: Archive, options: OptimizeOptions): Promise<[Entry, Recipe][]> {
  const { mode, floorDb = DEFAULT_FLOOR_DB, flac, exact = [], untouched = [], beside } = options;
  const [isListedExact, isUntouched] = [globMatcher(exact), globMatcher(untouched)];
  const described = mode === "exact" ? [] : beside ? [archive, beside] : [archive];
  const dataTests = await Promise.all(described.map((files) => findDataPictures(files, options)));

  function recipeFor(path: string): Recipe | undefined {
    if (isUntouched(path)) return undefined;
    const isExact = mode === "exact" || isListedExact(path);
    if (/\.wav$/i.test(path)) {
      const formats = (["mp3", "flac"] as const).filter((format) => (format === "mp3" ? !isExact : flac));
      return formats.length > 0 ? { kind: "sound", formats } : undefined;
    }
    if (!/\.(png|jpe?g)$/i.test(path)) return undefined;
    return { kind: "picture", floorDb: isExact || dataTests.some((isData) => isData(path)) ? undefined : floorDb };
  }

  return [...archive.list()].flatMap((entry): [Entry, Recipe][] => {
    const recipe = recipeFor(entry.path);
    return recipe ? [[entry, recipe]] : [];
  });
}
