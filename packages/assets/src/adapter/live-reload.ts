import type { Archive } from "@cartouche/archive";
import { AssetError } from "../asset-error.ts";
import { contentType } from "../content-type.ts";
import { decodeError, quote } from "../load-errors.ts";
import type { Connection } from "./connection.ts";
import type { ConnectOptions } from "./pack-urls.ts";

/** What the adapters that swap changed files into a running game can be given. */
export interface LiveOptions extends ConnectOptions {
  /** Whether to follow the archive's changes; true by default. */
  reload?: boolean;
  /** Called after a changed file has been swapped in. */
  onReload?(path: string): void;
  /** Gets the failures that the engine has no way to report in full. By default they go to `reportError`. */
  onError?(error: AssetError): void;
}

/** The reload of one file. */
export interface Swap {
  readonly path: string;
  /** The textures that it changes or describes, known by the end of `prepare`. A texture's swaps show all or none. */
  readonly textures: readonly object[];
  /** Fetches and decodes, and resolves to the step that shows the result, if there is anything to show. */
  prepare(): Promise<(() => void) | undefined>;
}

/**
 * Runs the swaps that each change calls for. Those of one change show in the same frame, so that an atlas is never
 * seen with another version's sheet. Changes take turns, so that the last one wins.
 */
export function followChanges(
  archive: Pick<Archive, "watch">,
  { reload = true, onReload, onError = (error) => reportError(error) }: LiveOptions,
  plan: (affects: (path: string) => boolean) => Iterable<Swap>,
): () => void {
  let stopped = false;
  let last = Promise.resolve();
  /** The paths of a texture that a failure kept back. They are tried again with the next change. */
  let keptBack = new Set<string>();

  async function run(swaps: Swap[]): Promise<void> {
    const steps = await Promise.allSettled(swaps.map((swap) => swap.prepare()));
    if (stopped) return;
    const spoiled = new Set(swaps.flatMap(({ textures }, i) => (steps[i]!.status === "rejected" ? textures : [])));
    const unfit = swaps.map(({ textures }) => textures.some((texture) => spoiled.has(texture)));
    const isAnyWaiting = steps.some(({ status }, i) => status === "fulfilled" && unfit[i]);
    keptBack = new Set(swaps.flatMap(({ path }, i) => (isAnyWaiting && unfit[i] ? path.normalize() : [])));
    const shown = new Set<string>();
    for (const [i, step] of steps.entries()) {
      const { path } = swaps[i]!;
      try {
        if (step.status === "rejected") throw step.reason;
        if (unfit[i]) continue;
        step.value?.();
        if (step.value) shown.add(path);
      } catch (cause) {
        queueMicrotask(() => onError(decodeError(path, cause)));
      }
    }
    for (const path of shown) onReload?.(path);
  }

  const onChange = (affects: (path: string) => boolean): void => {
    last = last
      .then(() => (stopped ? undefined : run([...plan((path) => affects(path) || keptBack.has(path))])))
      .catch(reportError);
  };
  const unwatch = reload ? archive.watch?.(onChange) : undefined;
  return () => {
    stopped = true;
    unwatch?.();
  };
}

/** What a URL stands for now: the archive's file, or the host's once the archive has none. */
export async function readAgain(pack: Connection, url: string): Promise<Blob> {
  const path = pack.find(url);
  if (path) {
    const bytes = await pack.read(path);
    return new Blob([bytes], { type: contentType(path, bytes) });
  }
  const response = await fetch(url);
  if (response.ok) return response.blob();
  throw new AssetError("not-found", `it has left the archive, and ${quote(url)} gives status ${response.status}`);
}
