import { withLateSounds } from "@cartouche/assets/late-sounds";
import type { VirtualModule } from "./assets.ts";

/** The module of a build with `lateSounds`. It is a file apart, so that other games have no code for them. */
export function lateModule<Module extends VirtualModule>(module: Module): Module {
  return { ...module, openAssets: async (options) => withLateSounds(await module.openAssets(options), options) };
}
