import { ArchiveError } from "../archive-error.ts";
import type { ArchiveFormat, OpenOptions } from "../archive-format.ts";
import { iterate } from "../content/content.ts";
import { streamFrom } from "../content/stream-from.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { type Meter, remoteOf } from "../sources/remote.ts";
import { type ArchiveInput, nameOf, openOn } from "../sources/to-source.ts";
import { startsWith } from "../unknown-format.ts";
import { plainCodec } from "./block-codec.ts";
import type { Cart } from "./cart.ts";
import { type CartCache, openThrough } from "./cart-cache.ts";
import { CartIndex } from "./cart-index.ts";
import { CartReader } from "./cart-reader.ts";
import { fetchFront, fetchHead, withSecondTry } from "./front.ts";
import { CART_MAGIC, VOLUME_MAGIC } from "./header.ts";
import type { IndexOptions, Keyring, OpenedIndex } from "./keyring.ts";
import { Volumes } from "./volumes.ts";

/** What {@link openCart} takes. */
export interface OpenCartOptions extends Omit<OpenOptions, "nameEncoding"> {
  /** Keeps blocks between visits, so that an update costs only what changed, and the game plays offline. */
  cache?: CartCache;
  /** Lets the cache stand in for an unreachable URL with a version that it got from another, such as the last release's. */
  fallback?: boolean;
  /** @hidden No other pack ever has this URL, so the cache's copy still opens once a deploy has removed it. */
  isNamedByContent?: boolean;
  /**
   * Whether reading a file also fetches the files that all of its scenes share, as far as `maxHeldBytes` allows.
   * True by default. So too with the other new blocks of an update file, for a returning player.
   */
  readAhead?: boolean;
  /** The keys for a pack that is encrypted, or that has to be signed. `keyring` from `/keys` makes it. */
  keyring?: Keyring;
}

/** `cartouche serve` leaves this in a page, to stand the live folder in for the pack that it serves. */
type OpenLive = (
  input: ArchiveInput,
  options: OpenCartOptions,
  errorClass: typeof ArchiveError,
) => Promise<Cart> | undefined;

/**
 * Opens a `.cart` pack. This fetches only its index: one request for a few thousand files, and two for more.
 *
 * @example
 * ```ts
 * import { buildCart, openCart } from "@cartouche/archive";
 *
 * const cart = await openCart(await buildCart([["hello.txt", "Hello"]]));
 * console.log(new TextDecoder().decode(await cart.read("hello.txt")));
 * await cart.close();
 * ```
 */
export function openCart(input: ArchiveInput, options: OpenCartOptions = {}): Promise<Cart> {
  const live = (globalThis as { cartoucheLive?: OpenLive }).cartoucheLive?.(input, options, ArchiveError);
  if (live) return live;
  return openOn(input, options, async (given) => {
    const { source, traffic } = packSource(given);
    const open = () => options.keyring?.openIndex(source, options) ?? openIndex(source, options);
    const { index, codec, cached } = await withSecondTry(source, open);
    const parts = { index, volumes: new Volumes(cached?.source ?? source, index.front), codec };
    const store = await cached?.openStore(parts);
    const cart = new CartReader({ ...parts, store, traffic }, options);
    store?.attach(cart.loader);
    return cart;
  });
}

/** The `.cart` format, for `openArchive`. */
export const cartFormat: ArchiveFormat = {
  name: "cart",
  recognizes: (head) => startsWith(head, CART_MAGIC) || startsWith(head, VOLUME_MAGIC),
  open: openCart,
};

/** Readies a source for a pack, which checks all that it reads and reports what that has cost. */
function packSource(source: ByteSource): { source: ByteSource; traffic: Meter } {
  const remote = remoteOf(source);
  const traffic = remote?.traffic ?? { requests: 0, receivedBytes: 0 };
  remote?.ignoreEtags();
  return { source: remote || source.local ? source : metered(source, traffic), traffic };
}

/** A source of the user's own keeps no count, so each of its reads is taken for one request. */
function metered(source: ByteSource, traffic: Meter): ByteSource {
  const count = <T extends Uint8Array>(bytes: T): T => {
    traffic.receivedBytes += bytes.length;
    return bytes;
  };
  return {
    name: source.name,
    size: (options) => source.size(options),
    async read(offset, length, options) {
      traffic.requests++;
      return count(await source.read(offset, length, options));
    },
    stream:
      source.stream &&
      ((offset, length, options) => {
        traffic.requests++;
        return streamFrom(async function* (signal) {
          for await (const chunk of iterate(source.stream!(offset, length, { ...options, signal }))) yield count(chunk);
        }, options?.signal);
      }),
    sibling: source.sibling && ((rename) => metered(source.sibling!(rename), traffic)),
    close: () => source.close(),
  };
}

/** Gets the index from the source or the cache, for one who has no keys. */
async function openIndex(source: ByteSource, options: IndexOptions): Promise<OpenedIndex> {
  const cached = await options.cache?.[openThrough](source, options);
  const front = cached?.front ?? (await fetchFront(source, await fetchHead(source, options), options));
  if (front.header.isEncrypted) {
    throw new ArchiveError("no-key", `${nameOf(source)} is encrypted: open it with a keyring that has its secret`);
  }
  return { index: new CartIndex(front, nameOf(source)), codec: plainCodec, cached };
}
