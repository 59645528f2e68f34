import { type Archive, type Bytes, type Cart, describeCart, openCart } from "@cartouche/archive";
import { withLateSounds } from "@cartouche/assets/late-sounds";
import { archiveOf } from "../files/archive-of.ts";
import { ConnectionError } from "../shell/failures.ts";
import type { Link } from "./link.ts";

/** What a good host gzips. */
const TEXT = /\.(plist|tmx|tsx|txt)$/;

/** Serves the game both ways from memory, so that a race is the same on every real host and connection. */
export interface RaceHost {
  /** At their best: the game knows its list of files for free, and text comes gzipped. */
  openLoose(link: Link): Promise<Archive>;
  /** As on a first visit: one early request brings the index and the start scene, and the sounds follow. */
  openPack(link: Link, signal: AbortSignal): Promise<Archive>;
}

/** Downloads the demo's pack in one piece. The loose files are its files. */
export async function openRaceHost(signal: AbortSignal): Promise<RaceHost> {
  const { url, pack } = await downloadPack(signal);
  const cart = await openCart(pack);
  const files = await looseFilesOf(cart);
  const entries = [...cart.list()];
  const { frontBytes, startBytes } = describeCart(cart);
  await cart.close();

  return {
    openLoose: async (link) =>
      archiveOf(entries, (path) => {
        const { bytes, wireBytes } = files.get(path)!;
        return bytesOf(link.carry(path.replace(/.*\//, ""), bytes, wireBytes));
      }),

    async openPack(link, signal) {
      const fetch = async (input: RequestInfo | URL, init?: RequestInit): Promise<Response> => {
        const [, from = 0, to = Infinity] =
          /(\d+)-(\d+)/.exec(new Request(input, init).headers.get("Range") ?? "") ?? [];
        const part = pack.subarray(Number(from), Number(to) + 1);
        const range = `bytes ${from}-${Number(from) + part.length - 1}/${pack.length}`;
        const headers = { "Content-Range": range, "Content-Length": `${part.length}` };
        return new Response(link.carry("game.cart", part), { status: 206, headers });
      };
      const early = fetch(url, { headers: { Range: `bytes=0-${frontBytes + startBytes - 1}` } });
      Object.assign(globalThis, { cartoucheEarly: { [url]: early } });
      const onError = (error: Error): unknown => signal.aborted || console.error(error);
      return withLateSounds(await openCart(url, { fetch, signal }), { onError });
    },
  };
}

async function downloadPack(signal: AbortSignal): Promise<{ url: string; pack: Bytes }> {
  const download = async (url: string, cache: RequestCache): Promise<Bytes> => {
    const offline = (cause: unknown): never => {
      throw new ConnectionError("The race", cause);
    };
    const response = await fetch(url, { signal, cache }).catch(offline);
    if (!response.ok) offline(new Error(`The host answered ${response.status}`));
    return bytesOf(response.body).catch(offline);
  };
  // The pack's name changes with its content, so the build also writes a file that points at it.
  const pointer: { pack: string } = await new Response(await download("game.cart.json", "no-cache")).json();
  const url = new URL(pointer.pack, document.baseURI).href;
  return { url, pack: await download(url, "default") };
}

async function looseFilesOf(cart: Cart): Promise<Map<string, { bytes: Bytes; wireBytes: number }>> {
  const files = Array.from(cart.list(), async ({ path }) => {
    const bytes = await cart.read(path);
    const sent = TEXT.test(path) ? await bytesOf(cart.stream(path).pipeThrough(new CompressionStream("gzip"))) : bytes;
    return [path, { bytes, wireBytes: sent.length }] as const;
  });
  return new Map(await Promise.all(files));
}

async function bytesOf(stream: ReadableStream<Uint8Array> | null): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
