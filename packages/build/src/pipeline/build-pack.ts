import { tmpdir } from "node:os";
import { ArchiveError, type CartDescription, checkCartPaths } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { hosts, type PreparedCart, prepareCart, updateName, volumeName } from "@cartouche/archive/node/internal";
import { pathsIn } from "./asset-folder.ts";
import type { AssetNames } from "./asset-types.ts";
import { copyStreamed } from "./copy-streamed.ts";
import { metered } from "./derived-archives.ts";
import { type EarlyRequest, earlyScript } from "./early-script.ts";
import { deferredSounds } from "./late-sounds/late-sounds-step.ts";
import { type ContentsOptions, loadContents } from "./load-contents.ts";
import { loadPackKeys } from "./load-keys.ts";
import { loadPrevious } from "./previous-release.ts";
import { measureScenes, type SceneCosts } from "./scenes/scene-costs.ts";
import type { Selection } from "./select-files.ts";
import type { OutputFile } from "./step.ts";

/** What {@link buildPack} takes. */
export interface BuildOptions extends ContentsOptions {
  /** Names the pack's first file, such as `game.cart`, given the pack's id. The other files are named after it. */
  fileName(id: string): string;
  /** The pack's data waits on the disk of this folder. The default is the system's temporary one, which may be memory. */
  scratchFolder?: string;
}

/** All that a build has made. A front puts it somewhere, and then closes it. */
export interface BuiltPack extends PreparedCart {
  /** First to last. */
  readonly volumes: readonly OutputFile[];
  /** There are none without `previous`. */
  readonly updateFiles: readonly OutputFile[];
  /** The files that ship beside it. */
  readonly loose: readonly OutputFile[];
  /** Those of them that it holds too: streamed sounds and videos. */
  readonly copiedPaths: readonly string[];
  /** For the types. What a step has added is not among them. */
  readonly names: AssetNames;
  /** The figures in its index. */
  readonly description: CartDescription;
  /** The sum of its files' sizes. */
  readonly contentBytes: number;
  /** What its scenes cost. */
  readonly costs: SceneCosts;
  /** The public half of the key that signed it, if one did. */
  readonly publicKey: string | undefined;
  /** The text of the script that asks for its start early. The script lies beside the pack. */
  earlyScript(cacheName: EarlyRequest["cacheName"]): string;
}

/**
 * The one way from a folder to a pack. Every option takes effect here, so no front can differ from another. It puts no
 * file anywhere, and its memory does not grow with the data.
 *
 * @param input A folder, or files that are selected already.
 */
export async function buildPack(input: string | Selection, options: BuildOptions): Promise<BuiltPack> {
  const { target, volumeBytes = target && hosts[target].volumeBytes, scratchFolder = tmpdir(), signal } = options;
  const { seal, ...keys } = await loadPackKeys(options);
  const contents = await loadContents(input, options, keys);
  const { archive, loose, names } = contents;
  const unfit = checkCartPaths(pathsIn(archive)).map(({ path, reason }) => `${JSON.stringify(path)}: ${reason}`);
  if (unfit.length > 0) throw new ArchiveError("invalid-path", `A pack cannot hold ${unfit.join("; ")}`);
  // A copy would be neither secret nor signed. Whoever selects the files also decides what lies beside them.
  const mayCopy = !seal && typeof input === "string";
  const { scenes, copies } = mayCopy ? copyStreamed(contents, options) : { ...contents, copies: [] };
  const previous = options.previous ? await loadPrevious(options.previous, options) : undefined;

  const totalBytes = [...archive.list()].reduce((sum, { size }) => sum + size, 0);
  const source = metered(archive, totalBytes, (progress) => options.onProgress?.("Packing", progress));
  const files = filesOf(source, { signal });
  const cart = await prepareCart(files, scratchFolder, { scenes, volumeBytes, previous, seal, signal });

  const { description, storedFiles } = cart.describe();
  const fileName = options.fileName(description.id);
  const volumes = cart.volumes.map((file, i) => ({ ...file, name: volumeName(fileName, i) }));
  // It has to come to the URL that the game opens, so it escapes only what the game has to.
  const [url, startVolumeUrl] = volumes.map(({ name }) => `./${name.replace(/[%#?]/g, encodeURIComponent)}`);
  return {
    ...cart,
    volumes,
    updateFiles: cart.updateFiles.map((file, i) => ({ ...file, name: updateName(fileName, i + 1) })),
    loose: [...loose, ...copies],
    copiedPaths: copies.map(({ name }) => name),
    names,
    description,
    contentBytes: totalBytes,
    costs: measureScenes(description, storedFiles, await deferredSounds(archive, options)),
    publicKey: seal?.signer?.publicKey,
    earlyScript: (cacheName) => earlyScript({ ...description, url: url!, startVolumeUrl, cacheName }),
  };
}
