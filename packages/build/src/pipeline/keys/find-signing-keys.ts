import { buffer } from "node:stream/consumers";
import type { AbortOptions, Archive, Entry } from "@cartouche/archive";
import { chunksOf, filesOf } from "@cartouche/archive/kit";

const SIGNING_KEY = /cartouche-signing-[\da-f]{64}/i;
const KEY_BYTES = 82;
/** A key's file is this small under any name, and in any encoding. */
const MAX_KEY_FILE_BYTES = 256;
/** Where a key ends up when it is pasted or bundled. */
const TEXT = /(\.(key|pem|env|txt|md|json|ya?ml|toml|ini|[cm]?[jt]sx?|map|html?)|(^|\/)\.env[^/]*)$/i;

/**
 * The files that hold a private signing key.
 * @param maxTextBytes Larger scripts and text files are not looked into.
 */
export async function findSigningKeys(
  archive: Archive,
  maxTextBytes: number,
  options: AbortOptions,
): Promise<string[]> {
  const mayHoldKey = ({ path, size }: Entry): boolean =>
    size >= KEY_BYTES && size <= (TEXT.test(path) ? maxTextBytes : MAX_KEY_FILE_BYTES);
  const paths = [...archive.list()].filter(mayHoldKey).map(({ path }) => path);
  const found: string[] = [];
  for await (const [path, content] of filesOf(archive, { ...options, paths })) {
    const bytes = content instanceof Uint8Array ? content : await buffer(chunksOf(content));
    // Without its zeros, UTF-16 reads as ASCII does.
    if (SIGNING_KEY.test(new TextDecoder().decode(bytes).replaceAll("\0", ""))) found.push(path);
  }
  return found;
}

/** Throws if a pack would give a signing key away. Packing reads only small files twice for this. */
export async function refuseSigningKeys(archive: Archive, options: AbortOptions): Promise<void> {
  const [path] = await findSigningKeys(archive, 16_384, options);
  if (path === undefined) return;
  throw new TypeError(
    `${JSON.stringify(path)} holds a private signing key, which must never ship. Move it out of the folder`,
  );
}
