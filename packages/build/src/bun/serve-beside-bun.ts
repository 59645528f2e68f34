import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import process from "node:process";
import { unescape as decodePath } from "node:querystring";
import { parseArgs } from "node:util";
import type { BunSettings } from "../client/internal.ts";
import {
  AssetModule,
  assetAtEnd,
  clientCode,
  clientPath,
  describeMiss,
  ENDPOINT,
  type ListenOptions,
  listen,
  type Middleware,
  openLiveEndpoint,
  refuse,
} from "../module/index.ts";
import type { PluginOptions } from "../pipeline/index.ts";

/**
 * Shows the folder on a port of its own, since a plugin cannot add a route to Bun's server.
 * @returns What gives the module's code.
 */
export async function serveBesideBun(
  module: AssetModule,
  options: PluginOptions & ListenOptions,
): Promise<() => Promise<string>> {
  if (process.env.NODE_ENV === "production") {
    throw new Error("In production Bun's server has no way to serve a pack. Use Bun.build, and serve what it writes");
  }
  const { host = hostOfBun(), allowedHosts, loose, exclude, followLinks } = options;
  const handlers = [explainRequests(ENDPOINT, module), (await openLiveEndpoint(module)).handle];
  const looseEndpoint = module.folder.loose && `${ENDPOINT}loose`;
  if (looseEndpoint) {
    const files = new AssetModule(
      module.folder.root,
      { include: loose, exclude, followLinks, types: false },
      module.project,
    );
    handlers.push((await openLiveEndpoint(files, { endpoint: looseEndpoint, mayBeEmpty: true })).handle);
  }
  const answer: RequestListener = (request, response) => {
    // `listen` has refused all but the pages of this host.
    response.setHeader("Access-Control-Allow-Origin", request.headers.origin ?? "");
    response.setHeader("Access-Control-Allow-Headers", "Content-Type, Last-Event-ID");
    response.setHeader("Access-Control-Expose-Headers", "ETag");
    const pass = (index: number): void => {
      if (handlers[index]) handlers[index](request, response, () => pass(index + 1));
      else refuse(response, 404, "only assets are served on this port");
    };
    if (request.method === "OPTIONS") response.writeHead(204).end();
    else pass(0);
  };
  const server = await listen(answer, { host, allowedHosts });
  const { port } = server.unref().address() as AddressInfo;
  const baseUrl = `/${encodeURI(module.baseUrl)}`;
  const settings: BunSettings = { port, endpoint: ENDPOINT, looseEndpoint, baseUrl };
  const standIn = `import { standInForHost } from ${clientPath("host-stand-in")};
import { liveRelease } from ${clientPath("connect-worker")};
export const serviceWorkerReady = standInForHost(openAssets, ${JSON.stringify(baseUrl)});
export const release = liveRelease(serviceWorkerReady);
`;
  return async () => clientCode("bun-module", JSON.stringify(settings)) + (options.serviceWorker ? standIn : "");
}

/** As in `bun ./index.html --host=0.0.0.0:3000`. A script's own flags may mean anything. */
function hostOfBun(): string | undefined {
  if (!process.argv[1]?.endsWith(".html")) return undefined;
  const { values } = parseArgs({ options: { host: { type: "string" }, hostname: { type: "string" } }, strict: false });
  const given = values.host ?? values.hostname;
  if (typeof given !== "string") return undefined;
  return URL.canParse(`http://${given}`) ? new URL(`http://${given}`).hostname.replace(/^\[|\]$/g, "") : given;
}

/** Hears from a page what it has asked Bun's server for, and warns of the folder's files among that. */
function explainRequests(endpoint: string, module: AssetModule): Middleware {
  const prefix = `${endpoint}?asked=`;
  return ({ url = "" }, response, next) => {
    if (!url.startsWith(prefix)) return next();
    const warning = explain(decodePath(url.slice(prefix.length)), module);
    if (warning) module.project.warn(warning);
    response.writeHead(200, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" }).end(warning);
  };
}

function explain(urlPath: string, module: AssetModule): string | undefined {
  if (module.looseFileAt(urlPath.slice(1))) {
    return (
      `A build has the loose file ${urlPath}, but Bun's dev server cannot give it out. Here only the requests that ` +
      "connectPage can reach get it, once openAssets() has resolved"
    );
  }
  const path = assetAtEnd(urlPath, (path) => module.folder.fileAt(path) !== undefined);
  return path && describeMiss(urlPath, path, "/");
}
