import { normalizePath } from "@cartouche/archive/internal";
import { ServedAssets } from "@cartouche/build/internal";
import { Command, InvalidArgumentError } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { isFolder } from "../input.ts";
import { answerSite } from "../serve/answer-site.ts";
import { addServerFlags, runServer, type ServerFlags } from "../serve/run-server.ts";
import { flagOf, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { addPackFlags, type PackFlags, packOptionsOf } from "./pack-flags.ts";

interface ServeOptions extends PackFlags, ServerFlags {
  pack?: string;
  assets?: string;
}

export function serveCommand(terminal: Terminal): Command {
  const command = new Command("serve")
    .description("serve a site for development, with a folder as its pack")
    .argument("[site]", "the folder of the pages and scripts", ".")
    .option("--assets <folder>", "serve it as the pack, with live changes")
    .option("--pack <path>", "where the game expects the pack in the site (default: game.cart)", parsePackPath);
  return addPackFlags(addServerFlags(command), ["previous"])
    .addHelpText(
      "after",
      examples(
        "serve --assets assets",
        "serve public --assets assets --scenes scenes.json",
        "serve dist --host 0.0.0.0",
      ),
    )
    .action((site: string, options: ServeOptions) => serve(site, options, terminal));
}

async function serve(site: string, options: ServeOptions, terminal: Terminal): Promise<void> {
  const { assets: folder, host, port, allowedHost, ...flags } = options;
  const [idle] = Object.keys(flags);
  if (folder === undefined && idle) {
    throw new CommandError("usage", `${flagOf(idle)} does nothing without --assets`);
  }
  for (const path of [site, folder ?? site]) {
    if (!(await isFolder(path))) throw new CommandError("input", `There is no folder ${quote(path)}`);
  }

  const warned = new Set<string>();
  const warn = (message: string): void => {
    if (!warned.has(message)) terminal.warn(`warning: ${message}`);
    warned.add(message);
  };
  const { pack = "game.cart" } = flags;
  const packOptions = { ...packOptionsOf(flags, terminal), onWarning: warn };
  const assets = folder ? await ServedAssets.open(folder, site, `/${pack}`, packOptions) : undefined;
  try {
    const what = folder ? `${site}, with ${folder} as ${pack},` : site;
    await runServer(answerSite(site, assets, warn), options, terminal, (urls) => [`Serving ${what} at ${urls}`]);
  } finally {
    await assets?.close();
  }
}

function parsePackPath(text: string): string {
  if (!/[^/\\]$/.test(text) || /:|(^|[/\\])\.[^/\\]|^\.$/.test(text)) {
    throw new InvalidArgumentError("Give a file's path in the site, such as data/game.cart.");
  }
  return normalizePath(text);
}
