import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { normalizePath } from "@cartouche/archive/kit";
import { listen, ServedAssets } from "@cartouche/build/internal";
import { Command, InvalidArgumentError } from "commander";
import { collect } from "../collect.ts";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { isFolder } from "../input.ts";
import { answerSite } from "../serve/answer-site.ts";
import { systemError } from "../system-error.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { untilAborted } from "../until-aborted.ts";
import { addPackFlags, type PackFlags, packOptionsOf } from "./pack-flags.ts";

interface ServeOptions extends PackFlags {
  pack?: string;
  assets?: string;
  host: string;
  port: number;
  allowedHost?: string[];
}

export function serveCommand(terminal: Terminal): Command {
  const command = new Command("serve")
    .description("serve a site for development, with a folder as its pack")
    .argument("[site]", "the folder of the pages and scripts", ".")
    .option("--assets <folder>", "serve it as the pack, with live changes")
    .option("--pack <path>", "where the game expects the pack in the site (default: game.cart)", parsePackPath)
    .option("--port <number>", "0 takes any that is free", parsePort, 8000)
    .option("--host <address>", "0.0.0.0 opens it to the network", parseHost, "127.0.0.1")
    .option("--allowed-host <name>", "also answer to this host name; repeatable", collect);
  return addPackFlags(command, ["previous"])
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
  const { assets: folder, host, port, allowedHost: allowedHosts, ...flags } = options;
  const [idle] = Object.keys(flags);
  if (folder === undefined && idle) {
    throw new CommandError("usage", `--${idle.replace(/[A-Z]/, "-$&").toLowerCase()} does nothing without --assets`);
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
    const server = await listen(answerSite(site, assets, warn), { host, port, allowedHosts }).catch((error) => {
      if (error.code !== "EADDRINUSE") throw systemError(error, `listen on ${host}`);
      throw new CommandError("input", `Port ${port} is in use. Give another with --port`, { cause: error });
    });
    const what = folder ? `${site}, with ${folder} as ${pack},` : site;
    terminal.print(`Serving ${what} at ${urlsOf(server.address() as AddressInfo).join(" and ")}`);
    await untilAborted(terminal.signal);
    server.close();
    server.closeAllConnections();
  } finally {
    await assets?.close();
  }
}

/** A server on every address gets one URL for each, so that a phone can be given its own. */
function urlsOf({ address, port }: AddressInfo): string[] {
  if (address !== "0.0.0.0" && address !== "::")
    return [`http://${isIPv6(address) ? `[${address}]` : address}:${port}/`];
  const own = Object.values(networkInterfaces()).flatMap((each) => each!.filter(({ family }) => family === "IPv4"));
  return own.map((each) => `http://${each.address}:${port}/`);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** An empty one, as from a variable that is not set, would mean every address. */
function parseHost(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Give an address, such as 0.0.0.0.");
  return text;
}

function parsePackPath(text: string): string {
  if (!/[^/\\]$/.test(text) || /:|(^|[/\\])\.[^/\\]|^\.$/.test(text)) {
    throw new InvalidArgumentError("Give a file's path in the site, such as data/game.cart.");
  }
  return normalizePath(text);
}
