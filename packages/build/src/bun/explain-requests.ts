import { unescape as decodePath } from "node:querystring";
import { type AssetModule, assetAtEnd, describeMiss, type Middleware } from "../module/index.ts";

/** Hears from a page what it has asked Bun's server for, and warns of the folder's files among that. */
export function explainRequests(endpoint: string, module: AssetModule): Middleware {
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
