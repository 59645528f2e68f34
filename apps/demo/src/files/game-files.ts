import type { AssetPath } from "virtual:cartouche";
import type { Archive } from "@cartouche/archive";
import { type AssetEvents, AssetLoader } from "@cartouche/assets";
import { EventManager } from "@cartouche/event-pool";
import { Mounts } from "@cartouche/vfs";
import { decoders } from "./decoders.ts";
import { Mods } from "./mods.ts";

/** The layers that every asset comes through. */
export interface GameFiles {
  /** The `assets` folder, which the Vite plugin packs. It fetches ranges of the pack, and caches them. */
  readonly pack: Archive;
  /** The pack, with any mods on top. */
  readonly mounts: Mounts;
  readonly mods: Mods;
  /** Decodes what the mounts hold, and does so again when a mod covers a file. A mistyped path does not compile. */
  readonly assets: AssetLoader<AssetPath>;
  /** The loader's news, which the director dispatches at the start of each frame. */
  readonly assetEvents: EventManager<AssetEvents>;
}

export function openGameFiles(pack: Archive): GameFiles {
  const mounts = new Mounts();
  mounts.mount(pack);
  const assetEvents = new EventManager<AssetEvents>();
  const assets = new AssetLoader<AssetPath>(mounts, decoders, { events: assetEvents });
  return { pack, mounts, mods: new Mods(pack, mounts), assets, assetEvents };
}
