import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { basename, dirname } from "node:path";
import { refuse, type ServedAssets, secretIn } from "@cartouche/build/internal";
import send from "send";
import { findInSite, pathOfRequest, Refusal } from "./site.ts";

/** Answers from a site's folder, and from its assets if it has any. */
export function answerSite(
  site: string,
  assets: ServedAssets | undefined,
  warn: (message: string) => void,
): RequestListener {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = "" } = request;
    if (method !== "GET" && method !== "HEAD") {
      response.setHeader("Allow", "GET, HEAD");
      throw new Refusal(405, "files can only be read");
    }
    const path = pathOfRequest(url);
    const made = await assets?.fileAt(path);
    if (made) return sendFile(request, response, made);

    const loose = assets?.looseFileAt(path);
    const { file, isFolder } = loose
      ? { file: loose, isFolder: false }
      : await findInSite(site, path.replace(/\/$/, "/index.html"));
    if (isFolder) {
      // It is relative, so that no path can make it name another host.
      const location = `./${encodeURIComponent(basename(path))}/${/\?.*/s.exec(url)?.[0] ?? ""}`;
      return void response.writeHead(302, { Location: location }).end();
    }
    if (await secretIn(file)) throw new Refusal(403, "it holds a key or passwords");
    if (!assets || !/\.html?$/i.test(file)) return sendFile(request, response, file);
    // Latin-1 keeps every byte, whatever the page's own encoding.
    const page = Buffer.from(assets.addScript(await readFile(file, "latin1")), "latin1");
    response.writeHead(200, { "Content-Type": "text/html", "Content-Length": page.length }).end(page);
  }

  return (request, response) => {
    response.setHeader("Cache-Control", "no-cache");
    const next = (): void =>
      void answer(request, response).catch((error: Error) => {
        const status = error instanceof Refusal ? error.status : 500;
        if (status === 403 || status === 500) warn(`Cannot serve ${request.url}: ${error.message}`);
        refuse(response, status, error.message);
      });
    if (assets) assets.handle(request, response, next);
    else next();
  };
}

/** `send` does ranges, validators and types. */
function sendFile(request: IncomingMessage, response: ServerResponse, file: string): void {
  // It would declare a page to be UTF-8, over the page's own word.
  if (/\.html?$/i.test(file)) response.setHeader("Content-Type", "text/html");
  send(request, encodeURIComponent(basename(file)), { root: dirname(file) }).pipe(response);
}
