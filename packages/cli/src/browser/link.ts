import { once } from "node:events";
import { type AddressInfo, connect, createServer, type NetConnectOpts, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface LinkShape {
  readonly roundTripMs: number;
  readonly bitsPerSecond: number;
}

export interface Link {
  readonly port: number;
  /** What has gone towards the browser. */
  readonly downstream: { bytes: number };
  close(): void;
}

const PACKET_BYTES = 8192;
/** How far ahead of the wire a sender may run, so that a late timer does not leave the wire idle. */
const BUFFER_MS = 50;

/** One direction of the link, which all connections share. */
export class Wire {
  bytes = 0;
  #busyUntil = 0;
  readonly #shape: LinkShape;

  constructor(shape: LinkShape) {
    this.#shape = shape;
  }

  /** Queues bytes on the wire, and gives the times at which they arrive and at which there is room for more. */
  reserve(bytes: number): { arrivesAt: number; roomAt: number } {
    this.bytes += bytes;
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + (8000 * bytes) / this.#shape.bitsPerSecond;
    return { arrivesAt: this.#busyUntil + this.#shape.roundTripMs / 2, roomAt: this.#busyUntil - BUFFER_MS };
  }

  async carry(from: Socket, to: Socket): Promise<void> {
    let delivered = Promise.resolve();
    for await (const chunk of from.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      for (let offset = 0; offset < chunk.length && !to.destroyed; offset += PACKET_BYTES) {
        const packet = chunk.subarray(offset, offset + PACKET_BYTES);
        const { arrivesAt, roomAt } = this.reserve(packet.length);
        delivered = delivered.then(() => until(arrivesAt)).then(() => void to.write(packet));
        await until(roomAt);
      }
    }
    await delivered;
    to.end();
  }
}

/** Waits for a time on the clock of `performance.now()`. */
export async function until(time: number): Promise<void> {
  const delayMs = time - performance.now();
  if (delayMs > 0) await sleep(delayMs);
}

/** A loopback TCP port that leads to a server, with a real link's delay and rate, but no loss or slow start. */
export async function openLink(target: NetConnectOpts, shape: LinkShape): Promise<Link> {
  const [upstream, downstream] = [new Wire(shape), new Wire(shape)];
  const clients = new Set<Socket>();
  const proxy = createServer({ noDelay: true, allowHalfOpen: true }, async (client) => {
    const server = connect({ ...target, allowHalfOpen: true });
    const hangUp = (): void => {
      clients.delete(client.destroy());
      server.destroy();
    };
    clients.add(client.on("error", hangUp).on("close", hangUp));
    server.on("error", hangUp);
    await sleep(shape.roundTripMs); // TCP's handshake
    await Promise.all([upstream.carry(client, server), downstream.carry(server, client)]).catch(hangUp);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = (): void => {
    proxy.close();
    for (const client of clients) client.destroy();
  };
  return { port: (proxy.address() as AddressInfo).port, downstream, close };
}
