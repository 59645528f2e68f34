import type Phaser from "phaser";
import type { Connection } from "../adapter/connection.ts";
import { loadImage } from "../adapter/image-url.ts";
import { readAgain, type Swap } from "../adapter/live-reload.ts";
import { xhrBody } from "../adapter/xhr-body.ts";
import { oldEngineError } from "../load-errors.ts";
import { gridLayout, LAYOUTS } from "./layouts.ts";
import { MultiatlasSwap } from "./multiatlas-swap.ts";
import { replaceImage } from "./replace-texture.ts";

type Game = Phaser.Game;
type Texture = Phaser.Textures.Texture;
type Prepare = (file: Blob, pack: Connection) => Promise<() => void>;

/** A file that went into a texture as a picture. */
interface ImageFile {
  readonly url: string;
  /** For a sprite sheet, how the game has it cut, and the size that it had at first. */
  readonly grid?: readonly [config: object, size: { width: number; height: number }];
}

/** A file that went into a cache, or into the frames of the texture that has its key. */
interface DataFile {
  readonly url: string;
  readonly key: string;
  readonly cache?: Phaser.Cache.BaseCache;
  readonly prepare: Prepare;
}

/** Remembers which URL each of a game's images and data came from, without keeping any of them alive. */
export class LoadedFiles {
  readonly #engine: typeof Phaser;
  readonly #images = new WeakMap<object, ImageFile>();
  /** By type and key. */
  readonly #games = new Map<Game, Map<string, DataFile>>();

  constructor(engine: typeof Phaser) {
    this.#engine = engine;
  }

  track(file: Phaser.Loader.File, url: string): void {
    const { game } = file.loader.systems;
    if (!this.#games.has(game)) {
      this.#games.set(game, new Map());
      game.events.once("destroy", () => this.#games.delete(game));
    }
    const { onProcessComplete } = file;
    file.onProcessComplete = () => {
      const { key, type, data, config } = file;
      // An SVG is rewritten to the size that the game asked for, so its file alone does not give its texture.
      if (data instanceof HTMLImageElement && type !== "svg") {
        const { width, height } = data;
        this.#images.set(data, { url, grid: type === "spritesheet" ? [config, { width, height }] : undefined });
      }
      const reload = this.#describe(game, file);
      if (reload) this.#games.get(game)?.set(`${file.multiFile?.type}/${type}/${key}`, { url, key, ...reload });
      onProcessComplete.call(file);
    };
  }

  *planSwaps(pack: Connection, affects: (path: string) => boolean): Generator<Swap> {
    const { VERSION } = this.#engine;
    for (const [url, prepare, texture] of this.#reloadables()) {
      const path = pack.urls.findAffected(url, affects);
      if (!path) continue;
      yield {
        path,
        textures: texture ? [texture] : [],
        async prepare() {
          // There, a texture that is swapped goes blank.
          if (texture && /^3\.[67]\d\./.test(VERSION)) throw oldEngineError("Phaser 3.80", VERSION);
          return prepare(await readAgain(pack, url), pack);
        },
      };
    }
  }

  /** Images come first, since an atlas's frames are measured against its new sheet. */
  *#reloadables(): Generator<[url: string, prepare: Prepare, texture?: Texture]> {
    for (const [{ textures }, dataFiles] of this.#games) {
      for (const texture of Object.values<Texture>(textures.list as never)) {
        for (const source of [...texture.source, ...texture.dataSource]) {
          const origin = source.image && this.#images.get(source.image);
          if (origin) yield [origin.url, (file) => this.#prepareImage(texture, source, origin, file), texture];
        }
      }
      for (const [id, { url, key, cache, prepare }] of dataFiles) {
        if ((cache ?? textures).exists(key)) yield [url, prepare, cache ? undefined : textures.get(key)];
        else dataFiles.delete(id);
      }
    }
  }

  async #prepareImage(
    texture: Texture,
    source: Phaser.Textures.TextureSource,
    origin: ImageFile,
    file: Blob,
  ): Promise<() => void> {
    const image = await loadImage(file);
    const cutAgain = origin.grid && gridLayout(this.#engine, texture, ...origin.grid, image);
    this.#images.set(image, origin);
    return () => {
      replaceImage(source, image);
      cutAgain?.();
    };
  }

  #describe(game: Game, file: Phaser.Loader.File): Pick<DataFile, "prepare" | "cache"> | undefined {
    const engine = this.#engine;
    const { key, type, multiFile, config } = file;
    const parse = async (blob: Blob): Promise<object> => JSON.parse(await readText(blob));
    if (type === "json" && multiFile?.type === "multiatlas") {
      const swap = new MultiatlasSwap(engine, file.data);
      const prepare: Prepare = async (blob, pack) => {
        const texture = game.textures.get(key);
        const firstUrl = this.#images.get(texture.source[0]!.image!)?.url ?? "";
        const readBeside = (first: string, name: string) => readAgain(pack, firstUrl.slice(0, -first.length) + name);
        return swap.prepare(texture, await parse(blob), readBeside);
      };
      return { prepare };
    }
    const layout = LAYOUTS[`${multiFile?.type}/${type}`];
    if (layout) return { prepare: async (blob) => layout(engine, game.textures.get(key), await readText(blob)) };

    const decoders: Record<string, (blob: Blob) => Promise<unknown>> = {
      text: readText,
      json: async (blob) => {
        const json = await parse(blob);
        return typeof config === "string" ? engine.Utils.Objects.GetValue(json, config, json) : json;
      },
      tilemapJSON: async (blob) => ({ format: engine.Tilemaps.Formats.TILED_JSON, data: await parse(blob) }),
    };
    const { context } = game.sound as Phaser.Sound.WebAudioSoundManager;
    if (context) decoders.audio = async (blob) => context.decodeAudioData(await blob.arrayBuffer());
    const decode = decoders[type];
    const cache = file.cache as Phaser.Cache.BaseCache;
    return (
      decode && {
        cache,
        prepare: (blob) => decode(blob).then((value) => () => cache.exists(key) && cache.add(key, value)),
      }
    );
  }
}

async function readText(file: Blob): Promise<string> {
  return (await xhrBody(new Uint8Array(await file.arrayBuffer()), file.type, "text")).response;
}
