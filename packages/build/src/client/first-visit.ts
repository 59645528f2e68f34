import { ArchiveError, type ByteSource, type Bytes, type Cart, openCart } from "@cartouche/archive";
import { withLateSounds } from "@cartouche/assets/late-sounds";

const ROUND_TRIP_MS = 150;
const USUAL_MBITS = 9;
/** Requests share the link in turns of this much. */
const CHUNK_BYTES = 32_768;

/** The Mbit/s of the link that a page is to feel, if its address has `?slow` or `?slow=1.5`. */
export function slowLinkMbits(): number | undefined {
  const given = new URLSearchParams(globalThis.location?.search).get("slow");
  if (given === null) return undefined;
  if (given === "" || Number(given) > 0) return Number(given) || USUAL_MBITS;
  throw new RangeError(`?slow takes Mbit/s, as in ?slow=1.5, but has ${JSON.stringify(given)}`);
}

/** Has the dev server build the pack, and opens it as a first-time player on a slow link would. */
export async function openAsFirstVisit(endpointUrl: string, mbits: number): Promise<Cart> {
  const response = await fetch(`${endpointUrl}?pack`, { cache: "no-store" });
  if (!response.ok) throw new ArchiveError("io", `Cannot build the pack: ${await response.text()}`);
  return withLateSounds(await openCart(overSlowLink(new Uint8Array(await response.arrayBuffer()), mbits)));
}

function overSlowLink(pack: Bytes, mbits: number): ByteSource {
  const until = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms - performance.now()));
  let freeAtMs = 0;

  function stream(offset: number, length: number): ReadableStream<Bytes> {
    const end = Math.min(offset + length, pack.length);
    let dueMs = performance.now() + ROUND_TRIP_MS;
    return new ReadableStream({
      start: () => until(dueMs),
      async pull(controller) {
        const chunk = pack.slice(offset, Math.min(offset + CHUNK_BYTES, end));
        offset += chunk.length;
        // By the link's own clock, so that a timer that is late costs no bandwidth.
        dueMs = freeAtMs = Math.max(freeAtMs, dueMs) + chunk.length / (125 * mbits);
        await until(dueMs);
        controller.enqueue(chunk);
        if (offset >= end) controller.close();
      },
    });
  }

  return {
    size: async () => pack.length,
    close: async () => {},
    stream,
    read: async (offset, length) => new Uint8Array(await new Response(stream(offset, length)).arrayBuffer()),
  };
}
