import { normalizePath } from "@cartouche/archive/internal";
import { AssetError } from "../asset-error.ts";
import type { Sprite } from "../atlas/atlas.ts";
import { withoutExtension } from "../file-names.ts";
import { quote } from "../load-errors.ts";
import type { Asset } from "./asset.ts";

/** The frames of the loaded atlases, by name. */
export class FrameIndex {
  readonly #byName = new Map<string, { atlas: Asset; sprite: Sprite }[]>();
  readonly #names = new Map<Asset, string[]>();

  add(atlas: Asset, frames: Iterable<readonly [string, Sprite]>): void {
    const names: string[] = [];
    this.#names.set(atlas, names);
    for (const [written, sprite] of frames) {
      const name = written.normalize();
      const holders = this.#byName.get(name) ?? [];
      if (holders[0]?.atlas === atlas) continue;
      this.#byName.set(name, [{ atlas, sprite }, ...holders]);
      names.push(name);
    }
  }

  remove(atlas: Asset): void {
    for (const name of this.#names.get(atlas) ?? []) {
      const others = this.#byName.get(name)!.filter((holder) => holder.atlas !== atlas);
      if (others.length > 0) this.#byName.set(name, others);
      else this.#byName.delete(name);
    }
    this.#names.delete(atlas);
  }

  find(name: string): Sprite {
    const holders = this.#byName.get(name) ?? this.#byName.get(name.normalize()) ?? [];
    const [newest] = holders;
    if (!newest) throw new AssetError("not-loaded", `No loaded atlas has a frame ${quote(name)}`);
    const rival = holders.find(({ atlas }) => !areOne(atlas, newest.atlas));
    if (!rival) return newest.sprite;
    const atlases = `${quote(rival.atlas.path)} and ${quote(newest.atlas.path)}`;
    throw new AssetError("ambiguous", `Frame ${quote(name)} is in both ${atlases}`);
  }
}

/**
 * An atlas and its reload may both be here for a while, an exporter may write one atlas in several formats, and each
 * part of a multipack has the frames of the others.
 */
function areOne(a: Asset, b: Asset): boolean {
  const [first, second] = [normalizePath(a.path), normalizePath(b.path)];
  return withoutExtension(first) === withoutExtension(second) || a.files.has(second) || b.files.has(first);
}
