import { decodeJson, type JsonObject, objectsIn, stringsIn } from "./loose-json.ts";
import type { Finder } from "./reference.ts";
import { isExternal, resolveFromBestBase } from "./urls.ts";

/** Real assets have a dozen at most. */
const MAX_VARIANTS = 256;

/** The manifest that AssetPack writes and Pixi's `Assets.init` takes. */
export const findInManifest: Finder = ({ path, bytes, files }) => {
  const found = objectsIn(decodeJson(bytes).bundles).flatMap((bundle) =>
    assetsOf(bundle).flatMap(([alias, source]) => {
      const urls = stringsIn(source, "src").flatMap(expandBraces);
      const names = { group: stringsIn(bundle.name)[0], asset: stringsIn(alias)[0] ?? urls[0] };
      return urls.filter((url) => !isExternal(url)).map((url) => ({ url, names }));
    }),
  );
  const urls = found.map(({ url }) => url);
  const paths = resolveFromBestBase(path, urls, files);
  return { references: found.map(({ names }, i) => ({ path: paths[i]!, role: "needed", ...names })) };
};

/** Pixi 7 wrote `name` and `srcs`. Both versions also take an object, by alias. */
function assetsOf({ assets }: JsonObject): [alias: unknown, source: unknown][] {
  if (Array.isArray(assets)) return objectsIn(assets).map((each) => [each.alias ?? each.name, each.src ?? each.srcs]);
  return Object.entries<JsonObject | null>(Object(assets)).map(([alias, each]) => [alias, each?.src ?? each]);
}

/** Pixi reads `hero@{1,2}x.{png,webp}` as four files. */
function expandBraces(url: string): string[] {
  let urls = [""];
  for (const [i, part] of url.split(/\{([^{}]*)\}/).entries()) {
    const choices = i % 2 === 0 ? [part] : part.split(",");
    if (urls.length * choices.length > MAX_VARIANTS) {
      throw new SyntaxError(`An asset has more variants than the limit of ${MAX_VARIANTS}`);
    }
    urls = urls.flatMap((start) => choices.map((choice) => start + choice));
  }
  return urls;
}
