import { Buffer } from "node:buffer";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { AbortOptions, Archive } from "@cartouche/archive";
import { chunksOf, filesOf } from "@cartouche/archive/kit";

/** A name that starts with a dot is a tool's, but for the folder that the web has set aside for publishing. */
const HIDDEN_NAME = /^\.(?!well-known$)/;
/** Those of Cartouche, of TLS and of app stores. Many are bare bytes, which nothing tells from a game's data. */
const KEY_NAME = /\.(key|pem|p8|p12|pfx|ppk|jks|keystore)(\.bak|\.old|\.orig|~)?$/i;
/** No game needs one of these, so in a finished game it is a leak whatever it holds. */
const CREDENTIALS_NAME = /^\.(env(\..*)?|envrc|npmrc|netrc|htpasswd)$|\.(p12|pfx|jks|keystore)$/i;
/** A file of such a name, or one with no extension such as `id_rsa`, is judged by what it holds. */
const DOUBTFUL_NAME = /\.(key|pem|env)\b|^[^.]*$/i;
const MAX_DOUBTFUL_BYTES = 65_536;
const MAX_SERVED_SEARCH_BYTES = 4 << 20;
/** One of Cartouche's keys is a file of about this size, under any name and in any encoding. */
const [MIN_KEY_BYTES, MAX_KEY_BYTES] = [81, 256];
const SECRET_TEXT = /^-----BEGIN [A-Z ]*PRIVATE KEY|^\W*cartouche-secret-[\da-f]{64}\s*$/m;
/** Tells `prod.env` from a sky for Babylon.js, which has the same extension. */
const VARIABLE = /^(export )?\w+=/m;

const SIGNING_PREFIX = "cartouche-signing-";
const SIGNING_KEY = /^cartouche-signing-[\da-f]{32}/i;
/** Windows PowerShell writes UTF-16. Its two byte orders differ only by a shift of one byte. */
const ENCODINGS = ["latin1", "utf16le"] as const;

/** The files and folders along a path that are hidden, such as `a/.aws` for `a/.aws/config`. */
export function hiddenPartsOf(path: string): string[] {
  const names = path.split("/");
  return names.flatMap((name, i) => (HIDDEN_NAME.test(name) ? names.slice(0, i + 1).join("/") : []));
}

/** Whether a path is a secret's, whatever the file holds. */
export function hasSecretName(path: string): boolean {
  return KEY_NAME.test(path) || hiddenPartsOf(path).length > 0;
}

/** Whether a file of this name and size has to be read for {@link holdsSecret}. */
function mayHoldSecret(name: string, size: number): boolean {
  const maxBytes = DOUBTFUL_NAME.test(name) ? MAX_DOUBTFUL_BYTES : size >= MIN_KEY_BYTES ? MAX_KEY_BYTES : -1;
  return size <= maxBytes;
}

/** Whether a file is a private key, an encryption secret or a list of environment variables. */
function holdsSecret(name: string, bytes: Uint8Array): boolean {
  const text = Buffer.from(bytes.filter(Boolean)).toString("latin1");
  return SECRET_TEXT.test(text) || (/\.env\b/i.test(name) && !bytes.includes(0) && VARIABLE.test(text));
}

/**
 * Whether a file on the disk is a key or the like, by its name or by what it holds. A signing key does not count: it
 * is not left out but refused, by a {@link SigningKeySearch} wherever bytes leave.
 */
export function isKeyFile(file: string): boolean {
  const name = basename(file);
  try {
    const info = statSync(file);
    if (!info.isFile()) return false;
    if (!mayHoldSecret(name, info.size)) return KEY_NAME.test(name);
    const bytes = readFileSync(file);
    return (KEY_NAME.test(name) || holdsSecret(name, bytes)) && !new SigningKeySearch().finds(bytes);
  } catch {
    // What cannot be read cannot leak, and is reported by whoever tries.
    return false;
  }
}

/** Looks for a private signing key in the bytes of one file, as they pass. */
export class SigningKeySearch {
  readonly #digits: string | undefined;
  /** The end of what has passed, for a key that lies across two chunks. */
  #tail = Buffer.alloc(0);

  /** @param knownKey The text of a key that is also found by its digits alone. */
  constructor(knownKey?: string) {
    this.#digits = knownKey?.trim().slice(SIGNING_PREFIX.length);
  }

  /** Whether there is a key in the next chunk, or one that ends there. */
  finds(chunk: Uint8Array): boolean {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const seam = Buffer.concat([this.#tail, bytes.subarray(0, MAX_KEY_BYTES)]);
    this.#tail = Buffer.from((bytes.length > MAX_KEY_BYTES ? bytes : seam).subarray(-MAX_KEY_BYTES));
    return this.#isIn(seam) || this.#isIn(bytes);
  }

  #isIn(bytes: Buffer): boolean {
    for (const encoding of ENCODINGS) {
      const next = (from: number): number => bytes.indexOf(Buffer.from(SIGNING_PREFIX, encoding), from);
      for (let at = next(0); at >= 0; at = next(at + 1)) {
        if (SIGNING_KEY.test(bytes.toString(encoding, at, at + MAX_KEY_BYTES))) return true;
      }
    }
    return this.#digits !== undefined && bytes.includes(this.#digits);
  }
}

/** A `secret` is another program's private key, an encryption secret, or a file of passwords or variables. */
export type SecretKind = "signing-key" | "secret";

/** Reads all of a finished game or pack, and lists what it gives away for certain. */
export async function findSecrets(
  archive: Archive,
  { signal }: AbortOptions,
): Promise<{ path: string; kind: SecretKind }[]> {
  const found = [];
  for await (const [path, content] of filesOf(archive, { signal })) {
    const kind = await secretAmong(chunksOf(content), basename(path));
    if (kind) found.push({ path, kind });
  }
  return found;
}

/** What a development server would give away with this file. A film is asked for in many ranges, so only its start counts. */
export function secretIn(file: string): Promise<SecretKind | undefined> {
  const chunks = createReadStream(file, { end: MAX_SERVED_SEARCH_BYTES, highWaterMark: 2 * MAX_DOUBTFUL_BYTES });
  return secretAmong(chunks, basename(file)).catch(() => undefined);
}

/** @param chunks A small file comes as one. */
async function secretAmong(chunks: AsyncIterable<Uint8Array>, name: string): Promise<SecretKind | undefined> {
  const search = new SigningKeySearch();
  let isSecret = CREDENTIALS_NAME.test(name);
  let size = 0;
  for await (const chunk of chunks) {
    if (search.finds(chunk)) return "signing-key";
    size += chunk.length;
    isSecret ||= mayHoldSecret(name, size) && holdsSecret(name, chunk);
  }
  return isSecret ? "secret" : undefined;
}
