import { stat } from "node:fs/promises";
import { type AbortOptions, type Archive, ArchiveError } from "@cartouche/archive";
import { fileSource, openFolder } from "@cartouche/archive/node";
import { openZip } from "@cartouche/archive/zip";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";

const WHAT_A_GAME_IS = "Give the folder or the ZIP that you would upload, with index.html at its top.";

/** Opens a finished game: a folder or a ZIP with an `index.html` at its top. The caller closes it. */
export async function openGame(location: string, options: AbortOptions = {}): Promise<Archive> {
  const refuse = (reason: string, cause?: unknown): never => {
    throw new CommandError("input", `${quote(location)} ${reason}`, { cause, details: [WHAT_A_GAME_IS] });
  };
  const found = await stat(location).catch((cause) => refuse("was not found", cause));
  if (!found.isDirectory() && !found.isFile()) refuse("is neither a folder nor a ZIP");
  const game = found.isDirectory()
    ? await openFolder(location, options)
    : await openZip(await fileSource(location), options).catch((error) => {
        if (error instanceof ArchiveError && error.code === "unknown-format") refuse("is neither a folder nor a ZIP");
        throw error;
      });
  if (game.stat("index.html")) return game;

  const pages = Array.from(game.list(), ({ path }) => path).filter((path) => /\.html?$/i.test(path));
  const [nearest] = pages.sort((a, b) => a.split("/").length - b.split("/").length);
  await game.close();
  return refuse(`has no index.html at its top${nearest ? `, though it has ${quote(nearest)}` : ""}`);
}
