import { Assets, Cache, Spritesheet, type SpritesheetData, type Texture } from "pixi.js";
import type { Connection } from "../adapter/connection.ts";
import { readAgain } from "../adapter/live-reload.ts";
import { decodeLike } from "./parsers.ts";

/** The new version of one sheet of a multipack, and the loaded sheet that it takes the place of, if there is one. */
interface Part {
  readonly fresh: Spritesheet;
  readonly loaded: Spritesheet | undefined;
}

/** Reads a sheet again with all that it links to, since a repacked multipack moves frames from one to another. */
export async function prepareSheet(sheet: Spritesheet, url: string, pack: Connection): Promise<() => void> {
  const readPart = async (partUrl: string): Promise<Part> => {
    const data: SpritesheetData = JSON.parse(await (await readAgain(pack, partUrl)).text());
    const cached: unknown = await Assets.loader.promiseCache[partUrl]?.promise.catch(() => undefined);
    const loaded = cached instanceof Spritesheet ? cached : undefined;
    const imageUrl = beside(partUrl, data.meta.image ?? "");
    let source = loaded?.textureSource;
    if (!loaded) source = await decodeLike(sheet.textureSource, await readAgain(pack, imageUrl));
    else if (data.meta.image !== loaded.data.meta.image) source = (await Assets.loader.load<Texture>(imageUrl)).source;
    const fresh = new Spritesheet(source!, data);
    await fresh.parse();
    return { fresh, loaded };
  };
  const own = await readPart(url);
  const linked = (own.fresh.data.meta.related_multi_packs ?? []).map((name) => beside(url, name));
  const parts = [own, ...(await Promise.all(linked.filter((each) => each !== url).map(readPart)))];

  return () => {
    if (!sheet.textures) return;
    const family = [sheet, ...sheet.linkedSheets];
    for (const { fresh, loaded } of parts) moveFrames(fresh, loaded?.textures ? loaded : sheet, family);
    for (const { fresh, loaded } of parts) {
      if (!loaded?.textures) continue;
      for (const [name, frames] of Object.entries(fresh.data.animations ?? {})) {
        loaded.animations[name] = frames.map((frame) => findTexture(frame, [loaded, ...family])!);
      }
      Object.assign(loaded, { data: fresh.data, textureSource: fresh.textureSource, resolution: fresh.resolution });
    }
  };
}

function beside(url: string, name: string): string {
  return url.replace(/[^/?]*(\?.*)?$/, (_, query = "") => name + query);
}

function findTexture(name: string, sheets: readonly Spritesheet[]): Texture | undefined {
  return sheets.find(({ textures }) => textures && Object.hasOwn(textures, name))?.textures[name];
}

/** Sprites hold on to textures, so each keeps its name whichever sheet it came from. */
function moveFrames(fresh: Spritesheet, sheet: Spritesheet, family: readonly Spritesheet[]): void {
  for (const [name, texture] of Object.entries(fresh.textures)) {
    const shown = findTexture(name, [sheet, ...family]);
    sheet.textures[name] = shown ?? Object.assign(texture, { dynamic: true });
    if (shown) copyFrame(texture, shown);
    else Cache.set(`${sheet.cachePrefix ?? ""}${name}`, texture);
  }
}

function copyFrame(from: Texture, to: Texture): void {
  const { source, frame, orig, trim, rotate, defaultBorders } = from;
  Object.assign(to, { source, frame, orig, trim, rotate, defaultBorders });
  from.destroy();
  to.update();
}
