import {
  Assets,
  type BitmapFont,
  BitmapFontManager,
  type Loader,
  type LoaderParser,
  type TextStyle,
  Texture,
} from "pixi.js";
import type { Connection } from "../adapter/connection.ts";
import { readAgain } from "../adapter/live-reload.ts";
import { override } from "../adapter/override.ts";
import { decodeLike } from "./parsers.ts";

/** The styles that have been laid out in a bitmap font. Nothing else leads from a font to its texts. */
const styles = new Set<WeakRef<TextStyle>>();
const known = new WeakSet<TextStyle>();
const collected = /* @__PURE__ */ new FinalizationRegistry<WeakRef<TextStyle>>((style) => styles.delete(style));

export function followFontUsers(isLive: () => boolean): () => void {
  return override(BitmapFontManager, "getFont", (getFont) => (text, style) => {
    if (!known.has(style) && isLive()) {
      const reference = new WeakRef(style);
      known.add(style);
      styles.add(reference);
      collected.register(style, reference);
    }
    return getFont.call(BitmapFontManager, text, style);
  });
}

/** Reads a bitmap font again with the parser that loaded it. */
export async function prepareFont(
  font: BitmapFont,
  url: string,
  parser: LoaderParser,
  pack: Connection,
): Promise<() => void> {
  const loadPage = async (src: string): Promise<Texture> =>
    Assets.loader.promiseCache[src]?.promise ??
    new Texture({ source: await decodeLike(font.pages[0]!.texture.source, await readAgain(pack, src)) });
  const loader = {
    async load(pages: (string | { src: string })[]): Promise<Record<string, Texture>> {
      const urls = pages.map((page) => (typeof page === "string" ? page : page.src));
      return Object.fromEntries(await Promise.all(urls.map(async (src) => [src, await loadPage(src)])));
    },
  };
  const text = await (await readAgain(pack, url)).text();
  if (!(await parser.testParse!(text))) throw new Error("it is not a bitmap font");
  const fresh = (await parser.parse!(text, { src: url }, loader as unknown as Loader)) as BitmapFont;

  return () => {
    if (!font.chars) return;
    // It keeps its name, which texts ask for, and its pages, which it unloads.
    const { chars, fontMetrics, lineHeight, baseLineOffset, distanceField } = fresh;
    const { baseMeasurementFontSize, baseRenderedFontSize } = fresh as unknown as Record<string, number>;
    Object.assign(font, { chars, fontMetrics, lineHeight, baseLineOffset, distanceField });
    Object.assign(font, { baseMeasurementFontSize, baseRenderedFontSize });
    for (const style of styles) style.deref()?.update();
  };
}
