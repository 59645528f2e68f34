import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Archive } from "@cartouche/archive";
import type { PackFolderOptions } from "@cartouche/build";
import { type ListedScene, loadContents, loadPackKeys } from "@cartouche/build/internal";
import { openGame } from "../browser/index.ts";
import { CommandError } from "../command-error.ts";
import { isFolder } from "../input.ts";
import { quote } from "../terminal/format.ts";
import { pathsOf } from "./archives.ts";
import { HtmlPage } from "./html-page.ts";
import { MARK } from "./output.ts";

/** Hidden files that tell a host how to serve the others. */
const HOST_SETTINGS = [".nojekyll", ".htaccess"];

/** A finished game, as a bundler or an editor left it. */
export interface Game {
  /** All that ships. */
  readonly files: Archive;
  /** The names on the disk that spell an accent in another way than `files` does, as macOS may. A host tells them apart. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly pages: readonly HtmlPage[];
  readonly index: HtmlPage;
  /** Those of the option, if it was given. */
  readonly scenes: readonly ListedScene[] | undefined;
}

/** Has the pipeline select a game's files, and refuses a folder that cannot be wrapped. */
export async function loadGame(folder: string, options: PackFolderOptions): Promise<Game> {
  const refuse = (reason: string): CommandError => new CommandError("input", `${quote(folder)} ${reason}`);
  const { exclude, followLinks, onWarning, signal } = options;
  await (await openGame(folder, { signal })).close();
  if (!(await isFolder(folder))) throw refuse("is a ZIP. Extract it first");
  // These globs choose only what is packed. But the pipeline warns of an idle one, and takes a hidden file that one names.
  const include = ["**", ...(options.include ?? []), ...(options.loose ?? [])];
  include.push(...HOST_SETTINGS.filter((name) => existsSync(join(folder, name))));
  const selection = { include, exclude, followLinks, scenes: options.scenes, onWarning, signal };
  const { signingKey } = await loadPackKeys(options);
  const { archive: files, scenes } = await loadContents(folder, selection, { signingKey });

  const paths = pathsOf(files);
  if (files.stat(MARK)) throw refuse("is wrapped already. Give the game as it was before");
  const pack = paths.find((path) => path.endsWith(".cart"));
  if (pack) throw refuse(`is wrapped already, or opens a pack by itself: it has ${quote(pack)}`);
  const pages: HtmlPage[] = [];
  for (const path of paths) if (/\.html?$/i.test(path)) pages.push(await HtmlPage.load(files, path));
  const index = pages.find(({ path }) => path === "index.html");
  if (!index) throw refuse("has its index.html left out, so there is no game");
  if (!pages.some(({ runsScripts }) => runsScripts)) throw refuse("has no page with a <script> that could read a pack");
  const names = paths.some((path) => path !== path.normalize("NFD")) ? await readdir(folder, { recursive: true }) : [];
  const spellings = new Map(
    names
      .map((name) => name.replaceAll(sep, "/"))
      .flatMap((name) => (name === name.normalize() ? [] : [[name.normalize(), name] as const])),
  );
  return { files, spellings, pages, index, scenes: options.scenes === undefined ? undefined : scenes };
}
