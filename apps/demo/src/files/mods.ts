import type { Archive } from "@cartouche/archive";
import { AssetError } from "@cartouche/assets";
import type { Mounts } from "@cartouche/vfs";
import { archiveOf } from "./archive-of.ts";
import { openAnyArchive } from "./open-any-archive.ts";
import { placeModFiles } from "./place-mod-files.ts";

/** A mod is held in memory. */
const MAX_MOD_BYTES = 200_000_000;

interface Mod {
  readonly name: string;
  remove?(): void;
}

/**
 * The player's archives, on top of the pack.
 *
 * Mounting is all there is to it. The loader reloads what a mod covers, and scenes ask it for their art on each frame.
 */
export class Mods {
  readonly #pack: Archive;
  readonly #mounts: Mounts;
  readonly #mods = new Map<Archive, Mod>();

  constructor(pack: Archive, mounts: Mounts) {
    this.#pack = pack;
    this.#mounts = mounts;
  }

  get count(): number {
    return this.#mods.size;
  }

  /** It takes the place of any mod of the same name. */
  async add(name: string, file: Blob): Promise<{ replacedCount: number; addedCount: number }> {
    if (file.size > MAX_MOD_BYTES) throw new RangeError(`${name} is over ${MAX_MOD_BYTES / 1e6} MB`);
    // A copy, since a browser cannot read on in a file that its author has saved again.
    const source = await openAnyArchive(new File([await file.arrayBuffer()], name));
    const places = placeModFiles(source, this.#pack);
    if (places.size === 0) {
      await source.close();
      throw new Error(`${name} has none of the game's files, such as sprites.png or Nivel1.txt`);
    }
    const entries = Array.from(places, ([path, from]) => ({ path, size: source.stat(from)!.size }));
    const archive = archiveOf(entries, (path) => source.read(places.get(path)!));
    const earlier = [...this.#mods.values()].find((mod) => mod.name === name);

    // Counted before it is mounted, which is when those who watch the mounts look.
    const mod: Mod = { name };
    this.#mods.set(archive, mod);
    const unmount = this.#mounts.mount(archive);
    mod.remove = () => {
      this.#mods.delete(archive);
      unmount();
      void source.close();
    };
    earlier?.remove?.();
    const replacedCount = entries.filter(({ path }) => this.#pack.stat(path)).length;
    return { replacedCount, addedCount: entries.length - replacedCount };
  }

  removeAll(): void {
    for (const mod of this.#mods.values()) mod.remove?.();
  }

  /** The name of the mod that holds the file at fault, or else a file that asked for it. */
  culprit(error: unknown): string | undefined {
    if (!(error instanceof AssetError && error.path)) return undefined;
    const holders = [error.path, ...error.neededBy].flatMap((path) => this.#mounts.resolve(path)?.archive ?? []);
    return holders.map((archive) => this.#mods.get(archive)?.name).find(Boolean);
  }

  /** A sentence to put before an error. One that names no mod's file may still be any mod's doing. */
  blame(error: unknown): string {
    const culprit = this.culprit(error);
    if (culprit) return `The mod ${culprit} is at fault.`;
    return `Mods in use: ${Array.from(this.#mods.values(), ({ name }) => name).join(", ")}.`;
  }
}
