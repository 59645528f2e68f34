import type Phaser from "phaser";
import { loadImage } from "../adapter/image-url.ts";
import { type AtlasJson, jsonLayout } from "./layouts.ts";
import { replaceImage } from "./replace-texture.ts";

/** Follows which picture each source of a multi-atlas is, since a repacked one may reorder, rename or add sheets. */
export class MultiatlasSwap {
  readonly #engine: typeof Phaser;
  /** The name of each source's picture. */
  readonly #names: string[];
  /** Phaser loaded this many, and those are swapped as any image is. */
  readonly #loadedCount: number;

  constructor(engine: typeof Phaser, loaded: AtlasJson) {
    this.#engine = engine;
    this.#names = namesOf(loaded);
    this.#loadedCount = this.#names.length;
  }

  /** `readBeside` gets the first sheet's name, and that of another which lies in the same way. */
  async prepare(
    texture: Phaser.Textures.Texture,
    json: AtlasJson,
    readBeside: (first: string, name: string) => Promise<Blob>,
  ): Promise<() => void> {
    const names = namesOf(json);
    const showFrames = jsonLayout(this.#engine, texture, json, (sheet) => this.#names.indexOf(names[sheet]!));
    const added = names.filter((name) => !this.#names.slice(0, this.#loadedCount).includes(name));
    const images = await Promise.all(added.map((name) => readBeside(this.#names[0]!, name).then(loadImage)));
    return () => {
      if (!texture.manager) return;
      for (const [i, name] of added.entries()) this.#setSource(texture, name, images[i]!);
      showFrames();
    };
  }

  #setSource(texture: Phaser.Textures.Texture, name: string, image: HTMLImageElement): void {
    const known = texture.source[this.#names.indexOf(name)];
    if (known) replaceImage(known, image);
    else {
      const { flipY, scaleMode } = texture.source[0]!;
      const source = new this.#engine.Textures.TextureSource(texture, image, image.width, image.height, flipY);
      source.setFilter(scaleMode);
      this.#names[texture.source.push(source) - 1] = name;
    }
  }
}

function namesOf(json: AtlasJson): string[] {
  return json?.textures?.map(({ image }) => `${image}`) ?? [];
}
