import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Update } from "../../client/internal.ts";

/**
 * Brings updates to pages as server-sent events, where a front has no socket of its own. Each event's id says how far
 * a page has come, so one that was away catches up. client/update-channel.ts is the other end.
 */
export class UpdateStream {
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
