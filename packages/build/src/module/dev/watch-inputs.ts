import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { AssetFolder, isWrittenBy, type PackFolderOptions } from "../../pipeline/index.ts";
import { watchTree } from "./watch-tree.ts";

/**
 * Calls `onChange` whenever packing a folder again might give another result, until the function that it returns is
 * called. What packing itself writes does not count. It does not keep the process alive.
 */
export function watchInputs(
  folder: string,
  output: string,
  options: PackFolderOptions,
  onChange: () => void,
): () => void {
  const { scenes, onWarning } = options;
  // Packing warns of what it leaves out.
  const assets = new AssetFolder(folder, options, () => {});
  // Deno also reports a file under each watched folder above its own, where there is no such file.
  const isWritten = (file: string): boolean =>
    isWrittenBy(output, options, existsSync(file) ? file : join(dirname(output), basename(file)));
  const events = { onFolderGone: onChange, onError: ({ message }: Error) => onWarning?.(message) };
  const watchers = [
    watchTree(assets.root, {
      ...events,
      onFile: (file) => (assets.pathOf(file) || assets.loose?.pathOf(file)) && !isWritten(file) && onChange(),
      enters: (below) => assets.mayHoldAssets(below),
    }),
    ...(scenes ? [watchTree(resolve(scenes), { ...events, onFile: onChange })] : []),
  ];
  return () => {
    for (const stop of watchers) stop();
  };
}
