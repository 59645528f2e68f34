import type { Files } from "../../content/content.ts";
import type { PreviousCart } from "../previous-cart.ts";
import { UPDATE_NUMBER_BASE } from "../update-files.ts";
import { type NewBlock, type Stash, storedBytesOf } from "./block-maker.ts";
import { checkFits, cutVolumes } from "./cut-volumes.ts";
import { encodeFront, encodeVolumeHeader } from "./encode-front.ts";
import { gatherUpdate } from "./gather-update.ts";
import { type BuildCartOptions, blocksOf, layOutCart } from "./lay-out-cart.ts";

/** One file of a pack: its head, then its blocks. */
export interface NewVolume {
  readonly head: Uint8Array;
  readonly blocks: readonly NewBlock[];
}

export interface NewCart {
  /** The first is the file that has the header. */
  readonly volumes: readonly NewVolume[];
  readonly updateFiles: readonly NewVolume[];
  /** The same pack as a single file. */
  readonly uncut: NewVolume;
}

interface AssembleOptions extends BuildCartOptions {
  volumeBytes?: number;
  previous?: PreviousCart;
}

/** Does all the work of writing a pack but the last copy, one step after another. The data waits in the stash. */
export async function assembleCart(files: Files, stash: Stash, options: AssembleOptions): Promise<NewCart> {
  const { volumeBytes = Infinity, previous, seal } = options;
  // The keys themselves in its place would leave the pack in the open.
  if (seal && !seal.cipher && !seal.signer) throw new TypeError("seal must be what sealWith gives");
  const layout = await layOutCart(files, stash, options);
  const blocks = blocksOf(layout);
  const updateFiles = previous ? gatherUpdate(blocks, previous, volumeBytes) : [];

  const uncut = await encodeFront(layout, [], updateFiles, seal);
  const fits = uncut.bytes.length + storedBytesOf(blocks) <= volumeBytes;
  const laterVolumes = fits ? [] : cutVolumes(layout, volumeBytes);
  const { bytes, id } = fits ? uncut : await encodeFront(layout, laterVolumes, updateFiles, seal);
  checkFits("the index", bytes.length, volumeBytes);

  const withHeaders = (files: NewBlock[][], base: number): NewVolume[] =>
    files.map((blocks, i) => ({ head: encodeVolumeHeader(id, base + i + 1), blocks }));
  return {
    // Among volumes the first gets no blocks: it changes with every release, and some hosts only send it whole.
    volumes: [{ head: bytes, blocks: fits ? blocks : [] }, ...withHeaders(laterVolumes, 0)],
    updateFiles: withHeaders(updateFiles, UPDATE_NUMBER_BASE),
    uncut: { head: uncut.bytes, blocks },
  };
}
