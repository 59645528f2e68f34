import { availableParallelism } from "node:os";
import type { Archive } from "@cartouche/archive";
import { ConversionCache } from "./cache.ts";
import type { Conversion, Recipe } from "./conversion.ts";
import { ConvertedArchive, type Replacement } from "./converted-archive.ts";
import { Converter } from "./converter.ts";
import type { OptimizedArchive, OptimizedFile } from "./optimized-archive.ts";
import { checkOptions, type OptimizeOptions } from "./options.ts";
import { chooseRecipes } from "./recipes.ts";

const MAX_FILE_BYTES = 256 * 2 ** 20;
const TOO_LARGE: Conversion = { result: "left-alone", reason: "it is over 256 MiB" };

/**
 * Converts an archive's PNG and JPEG files to WebP, and its WAV files to MP3 or FLAC, wherever that is smaller. Each
 * keeps its path, and equal input always gives equal bytes. A file that does not decode, or that conversion would
 * change, stays as it is.
 *
 * @example
 * ```ts
 * import { filesOf } from "@cartouche/archive/kit";
 * import { openFolder, writeCart } from "@cartouche/archive/node";
 * import { optimize } from "@cartouche/optimize";
 *
 * const smaller = await optimize(await openFolder("assets"), { mode: "lossy", exact: ["tiles"] });
 * await writeCart("game.cart", filesOf(smaller));
 * ```
 */
export async function optimize(archive: Archive, options: OptimizeOptions): Promise<OptimizedArchive> {
  checkOptions(options);
  const { signal, onProgress } = options;
  const cache = new ConversionCache(options.cacheFolder);
  const jobs = await chooseRecipes(archive, options);
  const replacements = new Map<string, Replacement>();
  const report: OptimizedFile[] = [];
  const totalBytes = jobs.reduce((sum, [{ size }]) => sum + size, 0);
  let loadedBytes = 0;

  /** Gives the key of the result too, by which it can be read again without the original. */
  async function convert(path: string, recipe: Recipe, converter: Converter): Promise<[Conversion, string]> {
    const original = await archive.read(path, { signal });
    const key = cache.keyOf(original, recipe);
    return [cache.get(key) ?? (await cache.put(key, await converter.convert(path, original, recipe))), key];
  }

  /** The cache may have been deleted since. */
  async function readAgain(path: string, recipe: Recipe, key: string): Promise<Uint8Array | undefined> {
    const conversion = cache.get(key) ?? (await Converter.use(signal, (one) => convert(path, recipe, one)))[0];
    return conversion.bytes;
  }

  // The largest go first, so that no core is left to finish one alone.
  const waiting = [...jobs.entries()].sort(([, [a]], [, [b]]) => b.size - a.size).values();
  await Converter.useMany(availableParallelism(), signal, async (converter) => {
    for (const [index, [{ path, size: originalSize }, recipe]] of waiting) {
      converter.signal.throwIfAborted();
      const [{ bytes, ...outcome }, key] =
        originalSize > MAX_FILE_BYTES ? [TOO_LARGE, ""] : await convert(path, recipe, converter);
      const size = bytes?.length ?? originalSize;
      if (bytes) replacements.set(path, { entry: { path, size }, read: () => readAgain(path, recipe, key) });
      report[index] = { path, size, originalSize, ...outcome };
      loadedBytes += originalSize;
      onProgress?.({ loadedBytes, totalBytes });
    }
  });
  const optimized = Object.assign(new ConvertedArchive(archive, replacements), { report });
  if (options.review) {
    // It needs the decoders, which a build that finds all in its cache never loads otherwise.
    const { writeReview } = await import("./review/write-review.ts");
    await writeReview(options.review, archive, optimized, { signal });
  }
  return optimized;
}
