import { once } from "node:events";
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from "node:http2";
import type { AddressInfo, Socket } from "node:net";
import { unescape as decode } from "node:querystring";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Archive } from "@cartouche/archive";
import { lookup } from "mrmime";
import parseRange from "range-parser";
import { certificate, HOST_NAME } from "./certificate.ts";
import { type LinkShape, openLink } from "./link.ts";
import { type Arrival, Sender } from "./sender.ts";

const UNLIMITED: LinkShape = { roundTripMs: 0, bitsPerSecond: Infinity };
const COMPRESSIBLE = /^text\/|json|xml|javascript|wasm|^font\/[ot]tf/;
/** Unity compresses its own files, and portals send them with the encoding that their names tell. */
const PRECOMPRESSED = /(?<=\.(?:js|wasm|data|json))\.(gz|br)$/;

/** A request that reached the host. Times are on the clock of `performance.now()`. */
export interface Exchange {
  /** Decoded, without the query, and relative to the game. One that is outside the game's folder starts with `/`. */
  readonly path: string;
  readonly range: string | undefined;
  /** What asked, by `Sec-Fetch-Dest`: `script`, `image`, `audio`, `worker`…, or `empty` for `fetch` and XHR. */
  readonly destination: string;
  readonly at: number;
  /** Its body so far, as sent, so compressed. */
  readonly arrivals: Arrival[];
  status: number;
  /** Why the file could not be read, with a status of 500. */
  error?: unknown;
}

export interface HostOptions {
  /** By default nothing limits the rate. */
  readonly link?: LinkShape;
  /** Sees each request first. What it answers is not among the host's exchanges. */
  middleware?(request: Http2ServerRequest, response: Http2ServerResponse, next: () => void): void;
}

export interface Host {
  /** The game's folder, as the browser of `withPage` knows it: the root, unless the game was built for another. */
  readonly url: string;
  readonly port: number;
  /** Every request so far, oldest first. */
  readonly exchanges: readonly Exchange[];
  close(): void;
}

/**
 * Serves a game on loopback as a typical static host would: over HTTP/2, with ranges and validators, with text and
 * fonts gzipped, and with nothing taken from a cache unasked. It keeps the files that it serves in memory.
 * The game must stay open for as long as the host.
 */
export async function openHost(game: Archive, { link: shape, middleware }: HostOptions = {}): Promise<Host> {
  const base = await baseOf(game);
  const exchanges: Exchange[] = [];
  const sender = new Sender(shape ?? UNLIMITED);
  const etag = `"${crypto.randomUUID()}"`;
  const files = new Map<string, Promise<Served>>();
  const load = (path: string): Promise<Served> => files.get(path) ?? files.set(path, prepare(game, path)).get(path)!;
  // Compressing, and unzipping a whole pack, are no part of the time that a link is shaped to measure.
  const isSlow = (path: string): boolean => COMPRESSIBLE.test(lookup(path) ?? "") || path.endsWith(".cart");
  if (shape) for (const { path } of game.list()) if (isSlow(path)) await load(path);

  async function answer(request: Http2ServerRequest, response: Http2ServerResponse, exchange: Exchange): Promise<void> {
    const { method, headers } = request;
    const reply = (status: number, fields = {}, body: Uint8Array = new Uint8Array()): void => {
      exchange.status = status;
      response.writeHead(status, { "cache-control": "no-cache", ...fields });
      if (method === "HEAD" || body.length === 0) response.end();
      else sender.send(response, body, String(headers.priority), exchange.arrivals);
    };
    if (method !== "GET" && method !== "HEAD") return reply(405, { allow: "GET, HEAD" });
    if (exchange.path.startsWith("/")) return reply(404);
    const entry = game.stat(exchange.path);
    if (!entry && game.stat(`${exchange.path}/index.html`)) {
      return reply(301, { location: request.url.replace(/(?=\?)|$/, "/") });
    }
    if (!entry) return reply(404);
    if (headers["if-none-match"] === etag) return reply(304, { etag });

    const { type, bytes, encoded } = await load(entry.path);
    const fields = { etag, "content-type": type, "accept-ranges": "bytes" };
    const isCurrent = (headers["if-range"] ?? etag) === etag;
    const ranges = headers.range && isCurrent ? parseRange(bytes.length, headers.range) : undefined;
    if (ranges === -1) return reply(416, { "content-range": `bytes */${bytes.length}` });
    if (Array.isArray(ranges) && ranges.length === 1) {
      const { start, end } = ranges[0]!;
      const part = { "content-range": `bytes ${start}-${end}/${bytes.length}`, "content-length": end + 1 - start };
      return reply(206, { ...fields, ...part }, bytes.subarray(start, end + 1));
    }
    const body = encoded?.bytes ?? bytes;
    reply(
      200,
      { ...fields, ...(encoded && { "content-encoding": encoded.name }), "content-length": body.length },
      body,
    );
  }

  function receive(request: Http2ServerRequest, response: Http2ServerResponse): void {
    const { range, "sec-fetch-dest": destination = "" } = request.headers;
    const asked = { path: pathOf(request.url, base), range, destination: String(destination), at: performance.now() };
    const exchange: Exchange = { ...asked, arrivals: [], status: 500 };
    exchanges.push(exchange);
    answer(request, response, exchange).catch((error: unknown) => {
      exchange.error = error;
      response.writeHead(500).end();
    });
  }

  const { key, cert } = await certificate();
  // The default allows a session 10 MB, which a few hundred replies at once exceed.
  const server = createSecureServer({ key, cert, maxSessionMemory: 1000 }, (request, response) =>
    middleware ? middleware(request, response, () => receive(request, response)) : receive(request, response),
  );
  const sockets = new Set<Socket>();
  server.on("secureConnection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const link = shape && (await openLink({ host: "127.0.0.1", port, noDelay: true }, shape));

  function close(): void {
    link?.close();
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return { url: new URL(base, `https://${HOST_NAME}`).href, port: link?.port ?? port, exchanges, close };
}

interface Served {
  readonly type: string;
  readonly bytes: Uint8Array;
  readonly encoded?: { readonly name: string; readonly bytes: Uint8Array };
}

async function prepare(game: Archive, path: string): Promise<Served> {
  const bytes = await game.read(path);
  const type = lookup(path.replace(PRECOMPRESSED, "")) ?? "application/octet-stream";
  const suffix = PRECOMPRESSED.exec(path)?.[1];
  if (suffix) return { type, bytes, encoded: { name: suffix === "gz" ? "gzip" : "br", bytes } };
  if (!COMPRESSIBLE.test(type)) return { type, bytes };
  return { type, bytes, encoded: { name: "gzip", bytes: await promisify(gzip)(bytes) } };
}

/** The folder that a game was built for, such as `/my-game/`, as the absolute URLs of its page's scripts tell. */
async function baseOf(game: Archive): Promise<string> {
  const page = new TextDecoder().decode(await game.read("index.html"));
  for (const [, url] of page.matchAll(/\bsrc=["']?(\/(?!\/)[^"'\s>?#]{1,1000})/gi)) {
    const path = decode(url!);
    for (const { index } of path.matchAll(/\//g)) if (game.stat(path.slice(index + 1))) return path.slice(0, index + 1);
  }
  return "/";
}

function pathOf(url: string, base: string): string {
  const path = decode(url.replace(/\?.*/s, "").replace(/\/$/, "/index.html")).replace(/\/+/g, "/");
  return path.startsWith(base) ? path.slice(base.length) : path;
}
