import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { lookup } from "mrmime";

/** Answers with a loose file as it is now, or passes the request on if that cannot be read. */
export function serveLoose(file: string, response: ServerResponse, next: () => void): void {
  const headers = { "Content-Type": lookup(file) ?? "application/octet-stream", "Cache-Control": "no-store" };
  readFile(file).then(
    (bytes) => response.writeHead(200, headers).end(bytes),
    () => next(),
  );
}
