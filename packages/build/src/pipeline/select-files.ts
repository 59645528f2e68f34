import { posix } from "node:path";
import type { Archive } from "@cartouche/archive";
import { globMatcher, openFolder } from "@cartouche/archive/node/internal";
import { AssetFolder, pathsIn } from "./asset-folder.ts";
import { describeLfsPointers, findLfsPointers } from "./lfs-pointers.ts";
import { type PackOptions, type RunOptions, suggestion } from "./options.ts";

/** What {@link selectFiles} takes. */
export interface SelectOptions extends Pick<PackOptions, "include" | "exclude" | "loose" | "followLinks">, RunOptions {
  /** Leaves out a file or a folder without a word, by its absolute path: what an earlier run wrote, for one. */
  skip?(file: string): boolean;
}

/** The files that a build ships. */
export interface Selection {
  /** Those for the pack. */
  readonly archive: Archive;
  /** Those that ship beside it, if there are globs for any. */
  readonly loose?: Archive | undefined;
  /** All that ship beside it, if a front copies them by itself. */
  readonly beside?: Archive | undefined;
  /** The path that a file on the disk has in `archive`, if any. */
  pathOf?(file: string): string | undefined;
}

/** Lists a folder for a build. Globs that leave nothing are an error; what is merely doubtful is a warning. */
export async function selectFiles(root: string, options: SelectOptions): Promise<Selection> {
  const { include, onWarning = () => {} } = options;
  const leftOut = new Set<string>();
  const folder = new AssetFolder(root, options, (message) => leftOut.add(message));
  const { archive } = await folder.scan(options);
  const loose = (await folder.loose?.scan(options))?.archive;
  for (const message of leftOut) onWarning(message);

  const loosePaths = loose ? pathsIn(loose) : [];
  const paths = [...pathsIn(archive), ...loosePaths];
  if (paths.length === 0) {
    const message = `There is nothing to pack in ${JSON.stringify(root)}`;
    const skip = (file: string): boolean => options.skip?.(file) || folder.isLeftOut(file);
    const all = pathsIn(await openFolder(root, { skip }));
    if (all.length > 0)
      throw new TypeError(`${message}. ${idleGlobs({ include }, all)[0] ?? "The globs leave no file"}`);
    onWarning(message);
  }
  for (const message of idleGlobs({ include, loose: options.loose }, paths)) onWarning(message);
  const pointers = [
    ...(await findLfsPointers(archive, options)),
    ...(loose ? await findLfsPointers(loose, options) : []),
  ];
  if (pointers.length > 0) {
    const { message, remedy } = describeLfsPointers(pointers);
    onWarning(`${message}. ${remedy}`);
  }
  return { archive, loose, pathOf: (file) => folder.pathOf(file) };
}

/**
 * A message for each glob that takes none of the paths, since it is most likely mistyped.
 * @param globs By the names of their options.
 */
export function idleGlobs(globs: Record<string, readonly string[] | undefined>, paths: readonly string[]): string[] {
  // Each folder, file and kind of file that a glob may have meant.
  const names = () => new Set(paths.flatMap((path) => [path, ...path.split("/"), `*${posix.extname(path)}`]));
  return Object.entries(globs).flatMap(([option, list = []]) =>
    list
      .filter((glob) => !paths.some(globMatcher([glob])))
      .map((glob) => {
        const advice = suggestion(glob, names()) || ". Globs start inside the folder";
        return `The ${option} glob ${JSON.stringify(glob)} takes no file${advice}`;
      }),
  );
}
