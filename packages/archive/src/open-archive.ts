import type { Archive, Bytes } from "./archive.ts";
import { ArchiveError } from "./archive-error.ts";
import type { ArchiveFormat, OpenOptions } from "./archive-format.ts";
import { FIRST_REQUEST_BYTES } from "./cart/front.ts";
import type { OpenCartOptions } from "./cart/open-cart.ts";
import { concat } from "./codec/concat.ts";
import { iterate } from "./content/content.ts";
import { streamFrom } from "./content/stream-from.ts";
import type { OpenCcpOptions } from "./formats/ccp/open-ccp.ts";
import { checkNotCutShort, HEAD_BYTES, identify } from "./known-formats.ts";
import type { ByteSource } from "./sources/byte-source.ts";
import { peek } from "./sources/bytes-source.ts";
import { type RemoteSource, remote, remoteOf, type TransferOptions } from "./sources/remote.ts";
import { type ArchiveInput, isUrl, nameOf, openOn, toSource } from "./sources/to-source.ts";
import { startsWith, unknownFormat } from "./unknown-format.ts";

/** What else mods arrive in. A ZIP that is stored in one of these is not the archive. */
const FOREIGN_MAGICS = [
  { name: "7z", offset: 0, magic: [0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c] },
  { name: "RAR", offset: 0, magic: "Rar!\x1a\x07" },
  { name: "tar", offset: 257, magic: "ustar" },
] as const;

/** What {@link openArchive} takes. Each format uses the options that it knows. */
export interface OpenArchiveOptions extends OpenOptions, OpenCartOptions, OpenCcpOptions {}

/**
 * Opens an archive in whichever of the given formats its content shows. Only those formats end up in a bundle.
 *
 * It rejects with `unknown-format` if the file is in none of them, naming the format to add where Cartouche has one.
 * Any other code means that the format was found, but the file cannot be read.
 *
 * @example
 * ```ts
 * import { cartFormat, openArchive } from "@cartouche/archive";
 * import { buildZip, zipFormat } from "@cartouche/archive/zip";
 *
 * const mod = await openArchive(await buildZip([["mod.json", "{}"]]), [cartFormat, zipFormat]);
 * console.log(mod.stat("mod.json"));
 * await mod.close();
 * ```
 */
export async function openArchive(
  input: ArchiveInput,
  formats: readonly ArchiveFormat[],
  options: OpenArchiveOptions = {},
): Promise<Archive> {
  if (!Array.isArray(formats) || formats.length === 0 || formats.some((format) => !format?.recognizes)) {
    throw new TypeError("formats must be a list of one or more formats, such as [cartFormat, zipFormat]");
  }
  // A cache makes the first request itself: it asks for less, and knows what to do when there is no answer.
  const cart = options.cache && formats.find(({ name }) => name === "cart");
  if (cart && isUrl(input)) {
    try {
      return await cart.open(toSource(input, options), options);
    } catch (error) {
      if (!hasCode(error, "unknown-format")) throw error;
    }
  }
  return openOn(input, options, async (source) => {
    // As much as a pack would ask for itself, so that opening one this way costs no more.
    const head = await peek(source, 0, source.local ? HEAD_BYTES : FIRST_REQUEST_BYTES, {
      signal: options.signal,
      minLength: HEAD_BYTES,
    });
    return openByHead(source, head, formats, options);
  });
}

async function openByHead(
  source: ByteSource,
  read: Uint8Array,
  formats: readonly ArchiveFormat[],
  options: OpenArchiveOptions,
): Promise<Archive> {
  const head = read.subarray(0, HEAD_BYTES);
  const known = identify(head);
  const recognizing = formats.filter((format) => format.recognizes(head));
  if (recognizing.length === 0) checkNotCutShort(head, nameOf(source));
  const foreign = known
    ? undefined
    : FOREIGN_MAGICS.find(({ offset, magic }) => startsWith(head.subarray(offset), magic))?.name;
  const needsSignature = options.keyring?.needsSignature;
  const isSettled = known || foreign || recognizing.length > 0 || needsSignature;
  const guesses = isSettled ? [] : formats.filter(({ allowsPrefix }) => allowsPrefix);

  let refusal: unknown;
  for (const format of [...recognizing, ...guesses]) {
    // Or whoever controls the host would send a ZIP in the pack's place.
    if (needsSignature && format.name !== "cart") {
      throw new ArchiveError("untrusted", `${nameOf(source)} is not signed: it is no .cart pack`);
    }
    try {
      return await format.open(putBack(source, read), options);
    } catch (error) {
      if (!hasCode(error, "unknown-format")) throw error;
      refusal ??= error;
    }
  }
  if (recognizing.length > 0) throw refusal;

  const names = formats.map(({ name }) => name).join(", ");
  const given = `a ${names.replace(/, ([^,]*)$/, " or $1")} archive`;
  if (foreign) {
    const advice = `it is a ${foreign} archive. Unpack it, and make a ZIP of the files`;
    throw new ArchiveError("unknown-format", `${nameOf(source)} is not ${given}: ${advice}`);
  }
  if (!known) throw unknownFormat(head, nameOf(source), given);
  const from = { cart: "archive", gff: "vfs" }[known.name] ?? `archive/${known.name}`;
  const advice = `it is ${known.noun}. Add ${known.name}Format from "@cartouche/${from}"`;
  throw new ArchiveError("unknown-format", `${nameOf(source)} is not ${given}: ${advice}`);
}

function hasCode(error: unknown, code: ArchiveError["code"]): boolean {
  return (error as Partial<ArchiveError> | undefined)?.code === code;
}

/**
 * Lets the next reader of a source have its first bytes without a request. Each byte is given once: a format that goes
 * back to its header does so to see whether the file has changed.
 */
function putBack(source: ByteSource, head: Uint8Array): RemoteSource {
  if (source.local) return source;
  let reached = 0;
  const take = (offset: number, length: number): Bytes => {
    const bytes = new Uint8Array(offset < reached ? [] : head.subarray(offset, offset + length));
    if (bytes.length > 0) reached = offset + bytes.length;
    return bytes;
  };
  return {
    [remote]: remoteOf(source),
    name: source.name,
    size: (options) => source.size(options),
    async read(offset, length, options?: TransferOptions) {
      const atHand = take(offset, length);
      if (atHand.length === 0) return source.read(offset, length, options);
      if (atHand.length >= (options?.minLength ?? length)) return atHand;
      return concat([atHand, await source.read(offset + atHand.length, length - atHand.length, options)]);
    },
    stream:
      source.stream &&
      ((offset, length, options) => {
        const atHand = take(offset, length);
        if (atHand.length === 0) return source.stream!(offset, length, options);
        return streamFrom(async function* (signal) {
          yield atHand;
          if (atHand.length < length)
            yield* iterate(source.stream!(offset + atHand.length, length - atHand.length, { ...options, signal }));
        }, options?.signal);
      }),
    sibling: source.sibling?.bind(source),
    close: () => source.close(),
  };
}
