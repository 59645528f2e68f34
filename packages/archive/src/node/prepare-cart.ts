import { closeSync, mkdirSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../archive.ts";
import { CartIndex } from "../cart/cart-index.ts";
import { type CartDescription, describeIndex } from "../cart/describe-cart.ts";
import { decodeHeader } from "../cart/header.ts";
import type { PreviousCart } from "../cart/previous-cart.ts";
import { decodeRoot } from "../cart/root.ts";
import { assembleCart, type NewVolume } from "../cart/write/assemble-cart.ts";
import { type Stash, storedBytesOf } from "../cart/write/block-maker.ts";
import type { BuildCartOptions } from "../cart/write/lay-out-cart.ts";
import type { Files } from "../content/content.ts";
import { storedSizeOf } from "../stored-sizes.ts";
import { fileError } from "./file-error.ts";
import type { Chunks } from "./replace-file.ts";
import { temporaryPath } from "./temporary-files.ts";

/** What {@link writeCart} takes. */
export interface WriteCartOptions extends BuildCartOptions {
  /**
   * The most bytes in one file. A larger pack is cut into volumes: `game.cart`, `game.1.cart` and so on, along its
   * scenes. It is a `limit` error if the index or one block, of up to 128 KiB, does not fit.
   */
  volumeBytes?: number;
  /**
   * The last release, from `loadPreviousCart`. The blocks that it lacks are also gathered in
   * `game.update1.cart`, and past 8 MiB or `volumeBytes` in further such files, so that a returning player gets them
   * in one request. There are none if most of the pack is new.
   */
  previous?: PreviousCart;
}

/** One file of a pack, still without a name. */
export interface PreparedFile {
  /** In bytes. */
  readonly size: number;
  /** Its bytes from the start, as often as wanted, until the pack is closed. */
  chunks(): Chunks;
}

/** A finished pack that has not been put anywhere yet. */
export interface PreparedCart {
  /** First to last. */
  readonly volumes: readonly PreparedFile[];
  /** There are none without `previous`. */
  readonly updateFiles: readonly PreparedFile[];
  /** The same pack as a single file. */
  readonly uncut: PreparedFile;
  /** The figures in its index, and its files with the sizes that they have as stored. */
  describe(): { description: CartDescription; storedFiles: Entry[] };
  /** Frees the room that it takes on the disk. Call it once. */
  close(): void;
}

/** Makes a pack. Its data waits on the disk of `scratchFolder`, so memory does not grow with it. */
export async function prepareCart(
  files: Files,
  scratchFolder: string,
  options: WriteCartOptions = {},
  nameInErrors = `a pack in ${scratchFolder}`,
): Promise<PreparedCart> {
  if (!((options.volumeBytes ?? 1) > 0))
    throw new RangeError(`volumeBytes must be over 0, but is ${options.volumeBytes}`);
  let spool: number | undefined;
  const close = (): void => void (spool !== undefined && closeSync(spool));
  try {
    mkdirSync(scratchFolder, { recursive: true });
    const spoolPath = temporaryPath(join(scratchFolder, "spool"));
    spool = openSync(spoolPath, "wx+");
    // Without a name, the file goes when the process does, even if that is killed.
    unlinkSync(spoolPath);
    const { volumes, updateFiles, uncut } = await assembleCart(files, stashIn(spool), options);
    const describe = () => describeFront(volumes[0]!.head, options);
    return {
      volumes: volumes.map(preparedFile),
      updateFiles: updateFiles.map(preparedFile),
      uncut: preparedFile(uncut),
      describe,
      close,
    };
  } catch (error) {
    close();
    throw fileError(error, `write ${nameInErrors}`);
  }
}

function preparedFile({ head, blocks }: NewVolume): PreparedFile {
  return {
    size: head.length + storedBytesOf(blocks),
    *chunks() {
      yield head;
      for (const block of blocks) yield block.stored();
    },
  };
}

function describeFront(bytes: Uint8Array, { seal }: BuildCartOptions): ReturnType<PreparedCart["describe"]> {
  const name = "the new pack";
  const header = decodeHeader(bytes, name);
  const front = { bytes, header, root: decodeRoot(bytes, header, name) };
  const index = new CartIndex(front, name, seal?.cipher?.decryptIndexNow(front, name));
  const storedFiles = Array.from({ length: front.root.fileCount }, (_, number) => {
    const slot = index.entries.at(number);
    return { path: slot.entry.path, size: storedSizeOf(index, slot) };
  });
  return { description: describeIndex(index), storedFiles };
}

/** The calls are synchronous because they only reach the page cache, where a trip to a thread costs more than they do. */
function stashIn(descriptor: number): Stash {
  let end = 0;
  return (bytes) => {
    const [start, length] = [end, bytes.length];
    writeFileSync(descriptor, bytes);
    end += length;
    return readerOf(descriptor, start, length);
  };
}

/** Apart from `stashIn`, so that the closure cannot keep the bytes alive. */
function readerOf(descriptor: number, start: number, length: number): () => Uint8Array {
  return () => {
    const bytes = new Uint8Array(length);
    if (readSync(descriptor, bytes, 0, length, start) < length) throw new Error("The temporary file was cut short");
    return bytes;
  };
}
