import type { Archive } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import type { Chunks } from "@cartouche/archive/node";
import { pathsIn } from "./asset-folder.ts";
import type { PackOptions, RunOptions } from "./options.ts";
import type { ListedScene } from "./scenes/parse-scenes.ts";

/** A file for a front to put somewhere. */
export interface OutputFile {
  /** A pack's file has a bare name. A loose one has its path in the folder. */
  readonly name: string;
  /** In bytes. */
  readonly size: number;
  /** Its bytes from the start, as often as wanted. */
  chunks(): Chunks;
}

/** What a build ships, before it has a format. */
export interface Contents {
  /** The files of the pack. */
  readonly archive: Archive;
  /** Their paths are exact, and in `archive`. */
  readonly scenes: readonly ListedScene[];
  /** The files that ship beside the pack. */
  readonly loose: readonly OutputFile[];
  /** The same files to read, and those that a front ships by itself. */
  readonly beside?: Archive | undefined;
}

/** Changes what ships, if the options ask it to. `withFile` adds a file to an archive. */
export type Step = (contents: Contents, options: PackOptions & RunOptions) => Promise<Contents>;

/** An archive's files, or some of them, under their paths. */
export function outputFilesOf(archive: Archive, { signal }: RunOptions, paths = pathsIn(archive)): OutputFile[] {
  return paths.map((name) => ({
    name,
    size: archive.stat(name)!.size,
    chunks: () => chunksOf(archive.stream(name, { signal })),
  }));
}
