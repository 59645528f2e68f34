import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { unescape as decodePath } from "node:querystring";
import { lookup } from "mrmime";
import { isImport } from "../../client/internal.ts";
import type { AssetModule } from "../asset-module.ts";
import type { Misses } from "./misses.ts";
import { type Middleware, refuse } from "./serve-folder.ts";

/** The rest of what a front serves. */
export interface Site {
  /** The path of its top, such as `/`. It is not encoded. */
  readonly base: string;
  /** Whether a bundler ships the files that the code imports. */
  readonly shipsImports?: boolean;
  /** The file on the disk that the front gives for a decoded path from the top, if any. */
  fileAt(path: string): string | undefined;
}

/** Answers for the loose files that a site does not reach by itself, and shows its other requests to `misses`. */
export function serveSite(site: Site, module: AssetModule, misses: Misses): Middleware {
  return (request, response, next) => {
    if (request.method !== "GET" && request.method !== "HEAD") return next();
    const urlPath = decodePath((request.originalUrl ?? request.url ?? "").replace(/\?.*/s, ""));
    const path = urlPath.startsWith(site.base) ? urlPath.slice(site.base.length) : undefined;
    const siteFile = (): string | undefined => (path === undefined ? undefined : site.fileAt(path));
    const loose = path && module.looseFileAt(path);
    if (loose) return siteFile() ? next() : void serveLoose(module, loose, response).catch(() => next());
    const { url = "", headers } = request;
    const isShipped = site.shipsImports && isImport(url, headers["sec-fetch-dest"], headers["sec-fetch-mode"]);
    if (!isShipped) misses.note(request, response, urlPath, siteFile);
    next();
  };
}

async function serveLoose({ folder }: AssetModule, file: string, response: ServerResponse): Promise<void> {
  if (!(await folder.mayServe(folder.loose!.pathOf(file)!, file)))
    return refuse(response, 403, "it holds a key or passwords");
  const bytes = await readFile(file);
  const headers = { "Content-Type": lookup(file) ?? "application/octet-stream", "Cache-Control": "no-store" };
  response.writeHead(200, headers).end(bytes);
}
