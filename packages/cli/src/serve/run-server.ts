import type { RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { fileError } from "@cartouche/archive/node/internal";
import { listen } from "@cartouche/build/internal";
import { type Command, InvalidArgumentError } from "commander";
import { collect } from "../collect.ts";
import { CommandError } from "../command-error.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { untilAborted } from "../until-aborted.ts";

/** The flags of the commands that serve. */
export interface ServerFlags {
  host: string;
  port: number;
  allowedHost?: string[];
}

export function addServerFlags(command: Command): Command {
  return command
    .option("--port <number>", "0 takes any that is free", parsePort, 8000)
    .option("--host <address>", "0.0.0.0 opens it to the network", parseHost, "127.0.0.1")
    .option("--allowed-host <name>", "also answer to this host name; repeatable", collect);
}

/**
 * Serves until Ctrl-C.
 * @param announce Gives the lines to print, for the server's addresses.
 */
export async function runServer(
  answer: RequestListener,
  { host, port, allowedHost: allowedHosts }: ServerFlags,
  terminal: Terminal,
  announce: (urls: string) => string[],
): Promise<void> {
  const server = await listen(answer, { host, port, allowedHosts }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw fileError(error, `listen on ${host}`);
    throw new CommandError("input", `Port ${port} is in use. Give another with --port`, { cause: error });
  });
  terminal.print(announce(urlsOf(server.address() as AddressInfo).join(" and ")));
  await untilAborted(terminal.signal);
  server.close();
  server.closeAllConnections();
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
