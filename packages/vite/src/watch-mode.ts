import type { AssetModule } from "@cartouche/build/internal";
import type { ResolvedConfig, Rollup } from "vite";

/** What `vite build --watch` must follow. Vite 8.0.0 sees nothing inside a folder, so each file is named too. */
export async function pathsToWatch({ folder, options: { scenes } }: AssetModule): Promise<string[]> {
  const snapshots = await Promise.all([folder.scan(), folder.loose?.scan()]);
  const files = snapshots.flatMap((snapshot) => [...(snapshot?.files.values() ?? [])]);
  return [folder.root, ...files, ...(scenes ? [scenes] : [])];
}

/**
 * Newer versions of Vite keep a worker's bundle until one of the very files that it watches changes. A
 * change inside a watched folder does not count, so this tells Vite that the folder itself has changed.
 */
export function dropWorkersOf(folder: string, context: Rollup.PluginContext, { plugins }: ResolvedConfig): void {
  const hook = plugins.find(({ name }) => name === "vite:worker")?.watchChange;
  if (typeof hook === "function") hook.call(context, folder, { event: "update" });
}
