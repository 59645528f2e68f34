import { shouldStream } from "@cartouche/assets/internal";
import type { RunOptions } from "./options.ts";
import { type Contents, type OutputFile, outputFilesOf } from "./step.ts";

const MEDIA = /\.(mp3|ogg|oga|opus|m4a|aac|flac|wav|weba|webm|mp4|m4v|mov|ogv)$/i;

/**
 * A browser streams every format only from a URL of its own. So the long sounds and videos that scenes list as streamed
 * also ship beside the pack, and the scenes say so. The pack keeps them too, for reads and for offline play.
 */
export function copyStreamed(
  { archive, scenes }: Pick<Contents, "archive" | "scenes">,
  options: RunOptions,
): { scenes: Contents["scenes"]; copies: OutputFile[] } {
  // The game decodes these, so no element will ask for them.
  const late = new Set(scenes.flatMap(({ late = [] }) => late));
  const isCopied = (path: string): boolean =>
    MEDIA.test(path) && !late.has(path) && shouldStream(archive.stat(path)!.size, true);
  const paths = new Set(scenes.flatMap(({ streamed = [] }) => streamed.filter(isCopied)));
  return {
    scenes: scenes.map((scene) => ({ ...scene, hasLooseCopies: scene.streamed?.some(isCopied) })),
    copies: outputFilesOf(archive, options, [...paths]),
  };
}
