import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener, type Server } from "node:http";
import { isIP } from "node:net";
import { refuse } from "./serve-folder.ts";

/** Where a development server listens, and by which names it may be reached. */
export interface ListenOptions {
  /** The address to listen on. The default is loopback. */
  readonly host?: string;
  /** The default is any that is free. */
  readonly port?: number;
  /** Names to answer to, besides `localhost`, IP addresses and `host`. */
  readonly allowedHosts?: readonly string[];
}

/** Starts an HTTP server that the other sites in a developer's browser can neither read from nor post to. */
export async function listen(answer: RequestListener, options: ListenOptions): Promise<Server> {
  const { host = "127.0.0.1", port = 0, allowedHosts = [] } = options;
  const names = [host, ...allowedHosts].map((name) => name.toLowerCase());
  const server = createServer((request, response) => {
    // A tag such as <script> sends no Origin, so the browser is asked to do the refusing.
    response.setHeader("Cross-Origin-Resource-Policy", "same-site");
    const fault = faultOf(request.headers, names);
    if (fault) refuse(response, 403, fault);
    else answer(request, response);
  });
  await once(server.listen(port, host), "listening");
  return server;
}

function faultOf({ host = "", origin }: IncomingHttpHeaders, names: readonly string[]): string | undefined {
  const name = hostnameOf(`http://${host}`);
  // Any other name may be a stranger's, pointed at this machine to make the stranger's page of the same origin.
  const isOurs = isIP(name.replace(/^\[|\]$/g, "")) || /(^|\.)localhost$/.test(name) || names.includes(name);
  if (!isOurs) return `the host name ${JSON.stringify(name)} is not allowed: add it to allowedHosts, or --allowed-host`;
  if (origin !== undefined && hostnameOf(origin) !== name) return "a page of another site may not use this server";
  return undefined;
}

function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname : "";
}
