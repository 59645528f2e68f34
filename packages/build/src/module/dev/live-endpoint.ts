import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Update } from "../../client/internal.ts";
import type { AssetModule } from "../asset-module.ts";
import { DevServer, type DevServerOptions } from "./dev-server.ts";
import type { Middleware } from "./serve-folder.ts";

/** Where a server of Cartouche's own shows the folder. */
export const ENDPOINT = "/@cartouche/";

/** A `DevServer` that needs nothing of its host but requests. */
export interface LiveEndpoint {
  readonly handle: Middleware;
  close(): Promise<void>;
}

/** Watches a module's folder. Beside what client/protocol.ts describes, the endpoint answers `since` with updates. */
export async function openLiveEndpoint(
  module: AssetModule,
  { endpoint = ENDPOINT, ...options }: Partial<Pick<DevServerOptions, "endpoint" | "site" | "mayBeEmpty">> = {},
): Promise<LiveEndpoint> {
  const updates = new UpdateStream();
  const send = updates.send.bind(updates);
  const server = await DevServer.start(module, { ...options, endpoint, watch: true, send });
  const prefix = `${endpoint}?since=`;
  return {
    handle(request, response, next) {
      if (request.url?.startsWith(prefix)) updates.connect(request, response, request.url.slice(prefix.length));
      else server.handle(request, response, next);
    },
    close: () => server.close(),
  };
}

/**
 * Brings updates to pages as server-sent events, where a front has no socket of its own. Each event's id says how far
 * a page has come, so one that was away catches up. client/update-channel.ts is the other end.
 */
class UpdateStream {
  /** Tells this run's ids from an earlier one's. */
  readonly #run = randomUUID();
  readonly #events: string[] = [];
  readonly #pages = new Set<ServerResponse>();

  send(update: Update): void {
    const event = `id: ${this.#run}/${this.#events.length + 1}\ndata: ${JSON.stringify(update)}\n\n`;
    this.#events.push(event);
    for (const page of this.#pages) page.write(event);
  }

  /** @param since The last id that the page has, or nothing. A browser that reconnects by itself gives a later one. */
  connect(request: IncomingMessage, response: ServerResponse, since: string): void {
    const now = `${this.#run}/${this.#events.length}`;
    const [run, count] = String(request.headers["last-event-id"] || since || now).split("/");
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    if (run !== this.#run) return void response.end("event: restart\ndata:\n\n");
    response.write(`${this.#events.slice(Number(count)).join("")}id: ${now}\ndata: {}\n\n`);
    this.#pages.add(response);
    response.on("close", () => this.#pages.delete(response));
  }
}
