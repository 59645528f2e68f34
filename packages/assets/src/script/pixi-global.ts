// In the files for a script tag, this module stands in for "pixi.js". It names each value that the adapter imports.
import type * as Pixi from "pixi.js";

export let Assets: unknown, BitmapFontManager: unknown, Cache: unknown, DOMAdapter: unknown, VERSION: unknown;
export let ImageSource: unknown, Spritesheet: unknown, Texture: unknown;
export let createTexture: unknown, getResolutionOfUrl: unknown;
export let loadSvg: unknown, loadTextures: unknown, spritesheetAsset: unknown;

/** Takes them from the global `PIXI`, whose script may come after this one. */
export function bindPixi(): void {
  const { PIXI } = globalThis as { PIXI?: typeof Pixi };
  if (!PIXI?.Assets) throw new TypeError("connectPixi needs the global PIXI. Load PixiJS 8 before calling it");
  ({ Assets, BitmapFontManager, Cache, DOMAdapter, VERSION } = PIXI);
  ({ ImageSource, Spritesheet, Texture } = PIXI);
  ({ createTexture, getResolutionOfUrl } = PIXI);
  ({ loadSvg, loadTextures, spritesheetAsset } = PIXI);
}
