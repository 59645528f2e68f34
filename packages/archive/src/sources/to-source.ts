import { ArchiveError } from "../archive-error.ts";
import { isArrayBuffer, isBlob } from "../content/content.ts";
import type { ByteSource } from "./byte-source.ts";
import { bytesSource } from "./bytes-source.ts";
import type { UrlOptions } from "./http/host.ts";
import { urlSource } from "./http/url-source.ts";

/** What an archive can be opened on. A string is a URL; for a path, use `fileSource` from `/node`. */
export type ArchiveInput = string | URL | Uint8Array | ArrayBuffer | Blob | ByteSource;

export function toSource(input: ArchiveInput, options?: UrlOptions): ByteSource {
  if (isUrl(input)) return urlSource(input, options);
  if (ArrayBuffer.isView(input) || isArrayBuffer(input)) return bytesSource(input);
  if (typeof (input as ByteSource | undefined)?.read === "function") return input as ByteSource;
  if (isBlob(input)) return blobSource(input);
  throw new TypeError(`An archive opens on a URL, bytes, a Blob or a ByteSource, not on ${input}`);
}

/** A `URL` from another frame counts too. */
export function isUrl(input: unknown): input is string | URL {
  return typeof input === "string" || Boolean((input as URL | undefined)?.href);
}

/** Opens an archive on the input, and closes the source if that fails. */
export async function openOn<T>(
  input: ArchiveInput,
  options: UrlOptions | undefined,
  open: (source: ByteSource) => Promise<T>,
): Promise<T> {
  const source = toSource(input, options);
  try {
    return await open(source);
  } catch (error) {
    await source.close();
    throw error;
  }
}

/** What messages call a source. */
export function nameOf(source: ByteSource): string {
  return source.name ?? "the archive";
}

/** Reads from a Blob, or from a File that the player picked or dropped. */
export function blobSource(blob: Blob): ByteSource {
  const { name } = blob as Partial<File>;
  return {
    name,
    local: true,
    size: async () => blob.size,
    async read(offset, length, options) {
      const buffer = await blob
        .slice(offset, offset + length)
        .arrayBuffer()
        .catch((cause: Error) => {
          // This is how browsers report a file that was edited or moved after it was picked.
          const code = /^Not(Readable|Found)Error$/.test(cause.name) ? "changed" : "io";
          throw new ArchiveError(code, `Cannot read ${name ?? "the Blob"}: ${cause.message}`, { cause });
        });
      options?.signal?.throwIfAborted();
      return new Uint8Array(buffer);
    },
    close: async () => {},
  };
}
