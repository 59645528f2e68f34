import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import type { LoggedRequest, Quirks } from "./quirks.ts";

const FALLBACK_PAGE = Buffer.from("<!DOCTYPE html>\n<html><body>Welcome to the game</body></html>\n");
const CHUNK_BYTES = 16_384;

/** Works once for each file, however many ranges of it are asked for. So a file is replaced, never changed in place. */
function oncePerFile<Result>(work: (file: Uint8Array) => Result): (file: Uint8Array) => Result {
  const results = new WeakMap<Uint8Array, Result>();
  return (file) => results.get(file) ?? results.set(file, work(file)).get(file)!;
}
const gzipped = oncePerFile((file) => gzipSync(file));
const etagOf = oncePerFile((file) => `"${createHash("sha256").update(file).digest("hex").slice(0, 16)}"`);

/** A static host's behaviour, with a log of what it was asked. */
export class StaticSite {
  /** Served ahead of the folder's files. */
  readonly files = new Map<string, Uint8Array>();
  requests: LoggedRequest[] = [];
  quirks: Quirks = {};
  folder: string | undefined;

  async answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", headers } = request;
    const inFlight = this.requests.filter(({ open }) => open).length + 1;
    const log: LoggedRequest = {
      method,
      path,
      headers,
      range: headers.range,
      status: 0,
      sentBytes: 0,
      inFlight,
      open: true,
    };
    this.requests.push(log);
    response.on("close", () => Object.assign(log, { open: false }));

    const quirks = this.quirks;
    const fault = Object(quirks.faults?.shift());
    if (quirks.down === "refuse") return void request.socket.destroy();
    if (quirks.down === "hang") return;
    if (quirks.latencyMs) await sleep(quirks.latencyMs);
    if (fault.retryAfter) response.setHeader("Retry-After", fault.retryAfter);

    const { status, body } = fault.status
      ? { status: fault.status, body: Buffer.of() }
      : await this.#reply(log, response);
    log.status = status;
    response.writeHead(status, quirks.gzip && status === 200 ? {} : { "Content-Length": body.length }).flushHeaders();

    const end = Math.min(body.length, fault.dropAfter ?? fault.stallAfter ?? Infinity);
    while (log.sentBytes < end && log.open) {
      const chunk = body.subarray(log.sentBytes, Math.min(end, log.sentBytes + CHUNK_BYTES));
      if (quirks.bytesPerSecond) await sleep((1000 * chunk.length) / quirks.bytesPerSecond);
      log.sentBytes += chunk.length;
      if (log.sentBytes === body.length) log.open = false;
      await new Promise((written) => response.write(chunk, written));
    }
    if (end === body.length) response.end();
    // The pause lets the client take in what was sent, which a reset would discard.
    else if ("dropAfter" in fault) await sleep(100).then(() => request.socket.destroy());
  }

  async #reply(
    { path, headers }: LoggedRequest,
    response: ServerResponse,
  ): Promise<{ status: number; body: Uint8Array }> {
    const { quirks } = this;
    const name = path.replace(/\/+/g, "/").replace(/(^|\/)$/, "$1index.html");
    const file = this.files.get(name) ?? (await this.#readFromFolder(name));
    if (!file && !quirks.fallbackPage)
      return { status: quirks.missingStatus ?? 404, body: Buffer.from("No such file") };

    const body = quirks.gzip ? gzipped(file ?? FALLBACK_PAGE) : (file ?? FALLBACK_PAGE);
    const etag = etagOf(body);
    response.setHeader("Content-Type", file ? (lookup(name) ?? "application/octet-stream") : "text/html");
    response.setHeader("Cache-Control", "no-cache");
    if (!quirks.ignoreRange) response.setHeader("Accept-Ranges", "bytes");
    if (quirks.gzip) response.setHeader("Content-Encoding", "gzip");
    if (!quirks.hideHeaders) response.setHeader("ETag", etag);
    if (headers["if-none-match"] === etag) return { status: 304, body: Buffer.of() };

    const range = quirks.ignoreRange ? null : /^bytes=(\d+)-(\d*)$/.exec(String(headers.range));
    if (!range) return { status: 200, body };
    const start = Number(range[1]);
    const last = Math.min(body.length - 1, Number(range[2] || Infinity));
    const span = start < body.length ? `${start}-${last}` : "*";
    if (!quirks.hideHeaders) response.setHeader("Content-Range", `bytes ${span}/${body.length}`);
    return { status: start < body.length ? 206 : 416, body: body.subarray(start, last + 1) };
  }

  async #readFromFolder(name: string): Promise<Uint8Array | undefined> {
    return this.folder ? readFile(join(this.folder, normalize(`/${name}`))).catch(() => undefined) : undefined;
  }
}
