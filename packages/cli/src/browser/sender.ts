import type { Http2ServerResponse } from "node:http2";
import { type LinkShape, until, Wire } from "./link.ts";

/** HTTP/2's usual frame. */
const CHUNK_BYTES = 16_384;
const MAX_HELD_CHUNKS = 16;

/** A part of a reply's body, and the time on the clock of `performance.now()` by which the browser has it. */
export interface Arrival {
  readonly at: number;
  readonly bytes: number;
}

interface Transfer {
  readonly response: Http2ServerResponse;
  readonly urgency: number;
  readonly isIncremental: boolean;
  readonly arrivals: Arrival[];
  rest: Uint8Array;
  /** Chunks that are written and have not left. They pile up when a media element has buffered enough. */
  heldChunks: number;
}

/**
 * Sends bodies no faster than the link carries them, in the order of priority that the browser asks for (RFC 9218).
 * Left to the runtime, megabytes would wait in a socket's buffer, where nothing urgent can pass or count them.
 */
export class Sender {
  readonly #transfers = new Set<Transfer>();
  readonly #wire: Wire;
  #isSending = false;

  constructor(shape: LinkShape) {
    this.#wire = new Wire(shape);
  }

  /** Sends the body and ends the response, adding to `arrivals` as it goes. */
  send(response: Http2ServerResponse, body: Uint8Array, priority: string, arrivals: Arrival[]): void {
    // The browser may have hung up while the file was read.
    if (response.stream.destroyed) return;
    const urgency = Number(/\bu=(\d)/.exec(priority)?.[1] ?? 3);
    const isIncremental = /\bi\b/.test(priority);
    const transfer = { response, urgency, isIncremental, arrivals, rest: body, heldChunks: 0 };
    this.#transfers.add(transfer);
    response.on("close", () => this.#transfers.delete(transfer));
    void this.#pump();
  }

  async #pump(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let transfer = this.#next(); transfer; transfer = this.#next()) {
      const chunk = transfer.rest.subarray(0, CHUNK_BYTES);
      transfer.rest = transfer.rest.subarray(CHUNK_BYTES);
      const { arrivesAt, roomAt } = this.#wire.reserve(chunk.length);
      transfer.arrivals.push({ at: arrivesAt, bytes: chunk.length });
      if (transfer.rest.length === 0) {
        this.#transfers.delete(transfer);
        transfer.response.end(chunk);
      } else {
        this.#write(transfer, chunk);
        // It takes turns with its equals, so it goes to the back.
        if (transfer.isIncremental && this.#transfers.delete(transfer)) this.#transfers.add(transfer);
      }
      await until(roomAt);
    }
    this.#isSending = false;
  }

  #write(transfer: Transfer, chunk: Uint8Array): void {
    transfer.heldChunks++;
    transfer.response.write(chunk, () => {
      transfer.heldChunks--;
      void this.#pump();
    });
  }

  #next(): Transfer | undefined {
    let first: Transfer | undefined;
    for (const each of this.#transfers)
      if (each.heldChunks < MAX_HELD_CHUNKS && each.urgency < (first?.urgency ?? Infinity)) first = each;
    return first;
  }
}
