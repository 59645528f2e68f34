import type { Bytes, Cart } from "@cartouche/archive";
import { override } from "../adapter/override.ts";
import type { AssetError } from "../asset-error.ts";
import { fileError, readError } from "../load-errors.ts";
import { type Download, DownloadQueue } from "./download-queue.ts";
import { LateBuffer } from "./late-buffer.ts";
import { constructWithPlaceholders, playLateBuffers } from "./play-late-buffers.ts";
import { SOUND_TABLE_PATH, type SoundEntry, type SoundTable } from "./sound-table.ts";
import { decodeStandIn, encodeStandIn } from "./stand-in.ts";

/** What `withLateSounds` can be given. */
export interface LateSoundsOptions {
  /**
   * Hears of each late sound that cannot be fetched or decoded. The game plays on without it, and one that failed for
   * the network is tried again. By default the error goes to the console.
   */
  onError?(error: AssetError): void;
  /** @hidden Asks the host for a sound that the pack cannot give, where each lies beside it too. */
  fetchLoose?(path: string): Promise<Response>;
}

/** Every pack of this page that has late sounds, the latest first. A stand-in may be decoded at any time. */
const packs: LateSounds[] = [];

// In `context.decodeAudioData(await bytes)` a game takes hold of the function first, perhaps while the pack is still
// opening. So what it may hold is replaced at once, and does nothing of its own until a pack has late sounds.
if (globalThis.BaseAudioContext) {
  answerStandIns();
  constructWithPlaceholders();
}

/**
 * Lets the adapters and the loader finish without a pack's late sounds, which then arrive behind the game. The pack
 * must be built with `--late-sounds`: any other is left as it is. `read` still gives the real bytes.
 *
 * @returns The same pack.
 *
 * @example
 * ```ts
 * import { openCart } from "@cartouche/archive";
 * import { withLateSounds } from "@cartouche/assets/late-sounds";
 * import { connectPage } from "@cartouche/assets/page";
 *
 * connectPage(openCart("game.cart").then(withLateSounds), { baseUrl: "assets/" });
 * ```
 */
export async function withLateSounds<Pack extends Cart>(cart: Pack, options: LateSoundsOptions = {}): Promise<Pack> {
  // A worker has no Web Audio, so what it reads must be real.
  if (!globalThis.BaseAudioContext || !cart.stat(SOUND_TABLE_PATH)) return cart;
  // An uncaught error would stop the engines that listen for one.
  const { onError = (error) => console.error(error) } = options;
  try {
    const table: SoundTable = JSON.parse(new TextDecoder().decode(await cart.read(SOUND_TABLE_PATH)));
    if (Object.hasOwn(cart, "standIn")) return cart;
    if (packs.unshift(new LateSounds(cart, table, onError, options.fetchLoose)) === 1) playLateBuffers();
  } catch (cause) {
    onError(readError(SOUND_TABLE_PATH, cause));
  }
  return cart;
}

/** One pack's late sounds. */
class LateSounds {
  readonly cart: Cart;
  /** A page may open one pack twice, and close either. */
  readonly id: string;
  readonly #sounds: Map<string, SoundEntry & { readonly rank: number }>;
  readonly #queue: DownloadQueue;
  /** Those that are on their way, or have arrived and wait to be decoded. */
  readonly #downloads = new Map<string, Download>();
  readonly #onError: (error: AssetError) => void;
  readonly #fetchLoose: LateSoundsOptions["fetchLoose"];
  /** The first screen's files, until the first sound has been made to wait for them. */
  #start: readonly string[] | undefined;

  constructor(
    cart: Cart,
    { sounds, start }: SoundTable,
    onError: (error: AssetError) => void,
    fetchLoose: LateSoundsOptions["fetchLoose"],
  ) {
    this.cart = cart;
    this.id = cart.id + packs.length;
    this.#fetchLoose = fetchLoose;
    this.#start = start;
    this.#onError = (error) => queueMicrotask(() => onError(error));
    // Another program may have replaced a file and kept the table.
    const current = sounds.filter(({ path, size }) => cart.stat(path)?.size === size);
    this.#sounds = new Map(current.map((sound, rank) => [sound.path, { ...sound, rank }]));
    const queue = new DownloadQueue(cart.read.bind(cart), (path, cause) => this.#onError(readError(path, cause)));
    this.#queue = queue;

    cart.standIn = (path) => this.#standIn(path);
    override(
      cart,
      "read",
      (read) =>
        (...args) =>
          queue.yieldTo(read.apply(cart, args)),
    );
    override(
      cart,
      "stream",
      (stream) =>
        (...args) =>
          aheadOf(queue, stream.apply(cart, args)),
    );
  }

  /** What `decodeAudioData` gives for a stand-in. */
  async decode(path: string, context: BaseAudioContext): Promise<AudioBuffer> {
    const sound = this.#sounds.get(path);
    // A game has stored a stand-in, and the sound is not late any more.
    if (!sound) return context.decodeAudioData((await this.cart.read(path)).buffer);
    const download = this.#download(sound);
    const forget = (): boolean => this.#downloads.delete(path);
    download.bytes.then(forget, forget);
    const onUndecodable = (cause: unknown): void => this.#onError(fileError("undecodable", path, cause));
    return new LateBuffer(sound, context.sampleRate, download, onUndecodable).placeholder;
  }

  #standIn(path: string): Promise<Bytes> | undefined {
    const sound = this.#sounds.get(this.cart.stat(path)?.path ?? "");
    if (!sound || this.cart.missingBytes([sound.path]) === 0) return undefined;
    // Some games decode only at the first tap, and the sound should be there by then.
    this.#download(sound);
    return Promise.resolve(encodeStandIn(sound, this.id));
  }

  #download(sound: SoundEntry & { readonly rank: number }): Download {
    // The game has yet to ask for some of these, but they are on the link already.
    if (this.#start) this.#queue.yieldTo(this.cart.prefetch(this.#start)).catch(() => {});
    this.#start = undefined;
    const download = this.#downloads.get(sound.path) ?? this.#orLoose(sound.path, this.#queue.add(sound, sound.rank));
    this.#downloads.set(sound.path, download);
    return download;
  }

  #orLoose(path: string, download: Download): Download {
    const bytes = download.bytes.catch(async (error) => {
      const response = await this.#fetchLoose?.(path);
      if (!response?.ok) throw error;
      return new Uint8Array(await response.arrayBuffer());
    });
    // The queue has reported the failure, and the game may never come to decode the sound.
    bytes.catch(() => {});
    return { ...download, bytes };
  }
}

/** The same stream, whose reader goes ahead of the sounds for as long as it is waiting for a chunk. */
function aheadOf(queue: DownloadQueue, stream: ReadableStream<Bytes>): ReadableStream<Bytes> {
  const reader = stream.getReader();
  const source: UnderlyingDefaultSource<Bytes> = {
    async pull(controller) {
      const { done, value } = await queue.yieldTo(reader.read());
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}

function answerStandIns(): void {
  override(
    BaseAudioContext.prototype,
    "decodeAudioData",
    (original) =>
      function (this: BaseAudioContext, ...args) {
        const [data, onDecoded, onFailed] = args;
        const mayStandIn = packs.length > 0 && data instanceof ArrayBuffer && data.byteLength > 0;
        const { packId, path = "" } = (mayStandIn && decodeStandIn(data)) || {};
        const holders = packs.filter(({ cart }) => path && cart.stat(path));
        const pack = holders.find(({ id }) => id === packId) ?? holders[0];
        if (!pack) return original.apply(this, args);
        const decoding = pack.decode(path, this);
        decoding.then(onDecoded, onFailed ?? (() => {}));
        return decoding;
      },
  );
}
