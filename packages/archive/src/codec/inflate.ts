import { inflateSync } from "fflate";
import type { Bytes } from "../archive.ts";
import { iterate } from "../content/content.ts";
import { nativeZlib } from "./native.ts";

/** Below this size, setting up a `DecompressionStream` takes longer than inflating in JavaScript. */
const STREAM_FROM_BYTES = 8192;
/** A stream inflates all of one write before it yields, so small writes are what stops a bomb early. */
const WRITE_BYTES = 32_768;

/** Inflates raw deflate data on the spot. Undefined if it is malformed, or does not give exactly `size` bytes. */
export function inflateNow(stored: Uint8Array, size: number): Uint8Array | undefined {
  try {
    // The spare byte shows data that would have gone on.
    const plain = nativeZlib
      ? nativeZlib.inflateRawSync(stored, { chunkSize: Math.max(size + 1, 64), maxOutputLength: size + 1 })
      : inflateSync(stored, { out: new Uint8Array(size + 1) });
    return plain.length === size ? new Uint8Array(plain.buffer, plain.byteOffset, size) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether {@link inflateNow} is the fastest means for this data. */
export function isQuickNow(stored: Uint8Array, size: number): boolean {
  return nativeZlib !== undefined || Math.max(size, stored.length) < STREAM_FROM_BYTES;
}

/** As {@link inflateNow}, by the fastest means that the runtime has. */
export async function inflate(stored: Uint8Array, size: number): Promise<Uint8Array | undefined> {
  if (isQuickNow(stored, size)) return inflateNow(stored, size);

  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const ignore = (): void => {};
  for (let start = 0; start < stored.length; start += WRITE_BYTES) {
    writer.write(stored.slice(start, start + WRITE_BYTES)).catch(ignore);
  }
  writer.close().catch(ignore);

  const plain = new Uint8Array(size);
  let length = 0;
  try {
    for await (const chunk of iterate(readable)) {
      plain.set(chunk, length);
      length += chunk.length;
    }
    return length === size ? plain : undefined;
  } catch {
    return undefined;
  }
}

/** Raw deflate, on the runtime's own threads where it has them. */
export async function deflate(plain: Bytes): Promise<Uint8Array> {
  if (!nativeZlib) {
    const deflated = new Response(plain).body!.pipeThrough(new CompressionStream("deflate-raw"));
    return new Uint8Array(await new Response(deflated).arrayBuffer());
  }
  return new Promise((resolve, reject) => {
    // Room for all of the output makes it one trip to the thread pool; the copy then lets that room go.
    nativeZlib!.deflateRaw(plain, { chunkSize: plain.length + 1024 }, (error, deflated) =>
      error ? reject(error) : resolve(new Uint8Array(deflated)),
    );
  });
}
