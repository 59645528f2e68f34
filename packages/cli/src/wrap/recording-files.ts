import { pageScript } from "@cartouche/build/internal";
import { SCRIPT } from "./connect-pages.ts";
import type { Game } from "./game.ts";
import { isCode } from "./sort-files.ts";

/** The script that records what a game reads, and the game's pages with its tag. */
export async function recordingFiles(
  { files, pages }: Game,
  { isPosted }: { isPosted: boolean },
): Promise<[path: string, content: string | Uint8Array][]> {
  const assets = [...files.list()].filter(({ path }) => !isCode(path));
  const code = await pageScript("recording-script", { files: assets.map(({ path, size }) => [path, size]), isPosted });
  const edited = pages
    .filter(({ runsScripts }) => runsScripts)
    .map((page): [string, Uint8Array] => [page.path, page.withScript({ url: SCRIPT, code }).bytes]);
  return [[SCRIPT, code], ...edited];
}
