import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { Archive } from "@cartouche/archive";
import { clampRange } from "@cartouche/archive/internal";
import type { Recording, Update } from "../../client/internal.ts";
import { receiveRecording } from "./receive-recording.ts";

const GONE = "it is no longer in the folder";

/** Answers a request, or passes it on. `originalUrl` is set by a server that has taken a prefix off `url`. */
export type Middleware = (
  request: IncomingMessage & { originalUrl?: string },
  response: ServerResponse,
  next: () => void,
) => void;

export interface ServedFolder {
  list(): Promise<Update>;
  /** The warnings that have come up since a page last opened. */
  warnings(): Update;
  /** Where an asset lies. */
  fileOf(path: string): Promise<string | undefined>;
  /** The assets, if they are to be served as a build would convert them. */
  converted(): Archive | undefined;
  record(recording: Recording): Promise<void>;
  /** Packs the assets as they are now. */
  pack(): Promise<Uint8Array>;
}

/** Answers at an endpoint, as client/protocol.ts describes. */
export function serveFolder(endpoint: string, folder: ServedFolder): Middleware {
  return (request, response, next) => {
    const url = request.originalUrl ?? request.url ?? "";
    if (!url.startsWith(`${endpoint}?`)) return next();
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    const query = new URLSearchParams(url.slice(endpoint.length));
    (query.has("record") ? record(request, folder, response) : answer(query, folder, response)).catch((error) => {
      if (response.headersSent) response.destroy();
      else if (error.code === "ENOENT") refuse(response, 404, GONE);
      else refuse(response, error instanceof RangeError ? 400 : 500, error.message);
    });
  };
}

async function record(request: IncomingMessage, folder: ServedFolder, response: ServerResponse): Promise<void> {
  await folder.record(await receiveRecording(request));
  response.writeHead(204).end();
}

async function answer(query: URLSearchParams, folder: ServedFolder, response: ServerResponse): Promise<void> {
  if (query.has("pack")) {
    const pack = await folder.pack();
    return void response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(pack);
  }
  const path = query.get("path");
  if (path === null) {
    const listing = JSON.stringify(query.has("warnings") ? folder.warnings() : await folder.list());
    return void response.writeHead(200, { "Content-Type": "application/json" }).end(listing);
  }
  const file = await folder.fileOf(path);
  const info = file === undefined ? undefined : await stat(file);
  if (file === undefined || !info?.isFile()) return refuse(response, 404, GONE);

  const [offset, length] = [Number(query.get("offset")), Number(query.get("length") ?? Infinity)];
  const [start, end] = clampRange(info.size, { offset, length });
  const headers = { "Content-Type": "application/octet-stream", ETag: `"${info.size}-${info.mtimeMs}"` };
  const converted = await folder.converted()?.read(path, { offset, length });
  if (converted || start === end) return void response.writeHead(200, headers).end(converted);
  const bytes = createReadStream(file, { start, end: end - 1 });
  // Until the file is open, a failure can still be told in words.
  await once(bytes, "open");
  await pipeline(bytes, response.writeHead(200, headers));
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(reason);
}
