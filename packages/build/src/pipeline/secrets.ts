import { Buffer } from "node:buffer";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { AbortOptions, Archive } from "@cartouche/archive";
import { chunksOf, filesOf } from "@cartouche/archive/kit";
import { openFolder } from "@cartouche/archive/node";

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
/** A private key in other text, such as a service account's JSON, which escapes its line breaks. */
const EMBEDDED_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\s|\\[rn]){0,99}[A-Za-z\d+/]{32}/;
/** Libraries and engines have example keys built in. */
const CODE_NAME = /\.([cm]?js|map|html?|wasm)$/i;
/** Tells `prod.env` from a sky for Babylon.js, which has the same extension. */
const VARIABLE = /^(export )?\w+=/m;

const KEY_DIGITS = 64;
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

/** Whether a file of this name and size has to be read, to tell if it is a key or a list of variables. */
function mayBeKeyFile(name: string, size: number): boolean {
  const maxBytes = DOUBTFUL_NAME.test(name) ? MAX_DOUBTFUL_BYTES : size >= MIN_KEY_BYTES ? MAX_KEY_BYTES : -1;
  return size <= maxBytes;
}

/**
 * Whether a file on the disk is a key or the like, by its name or by what it holds. A signing key does not count: it
 * is not left out but refused, by {@link secretGuard} wherever bytes leave.
 */
export function isKeyFile(file: string): boolean {
  const name = basename(file);
  try {
    const info = statSync(file);
    if (!info.isFile()) return false;
    const kind = mayBeKeyFile(name, info.size) ? new SecretSearch(name).find(readFileSync(file)) : undefined;
    return kind ? kind === "secret" : KEY_NAME.test(name);
  } catch {
    // What cannot be read cannot leak, and is reported by whoever tries.
    return false;
  }
}

/** A `secret` is another program's private key, an encryption secret, or a file of passwords or variables. */
export type SecretKind = "signing-key" | "secret";

/** The texts of a build's own keys, which are also found by their digits alone. */
export interface OwnKeys {
  readonly signingKey?: string | undefined;
  readonly secret?: string | undefined;
}

/** Looks for keys and passwords in the bytes of one file, as they pass. A small file has to come as one chunk. */
class SecretSearch {
  readonly #name: string;
  readonly #keys: OwnKeys;
  #size = 0;
  /** The end of what has passed, for a key that lies across two chunks. */
  #tail = Buffer.alloc(0);

  constructor(name: string, keys: OwnKeys = {}) {
    this.#name = name;
    this.#keys = keys;
  }

  /** What the next chunk holds, or what ends there. */
  find(chunk: Uint8Array): SecretKind | undefined {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const seam = Buffer.concat([this.#tail, bytes.subarray(0, MAX_KEY_BYTES)]);
    this.#tail = Buffer.from((bytes.length > MAX_KEY_BYTES ? bytes : seam).subarray(-MAX_KEY_BYTES));
    this.#size += bytes.length;
    const holds = (key: string | undefined): boolean =>
      key !== undefined && [seam, bytes].some((part) => part.includes(key.trim().slice(-KEY_DIGITS)));
    if (holds(this.#keys.signingKey) || [seam, bytes].some(holdsSigningKey)) return "signing-key";
    return holds(this.#keys.secret) || this.#isSecretFile(bytes) ? "secret" : undefined;
  }

  #isSecretFile(bytes: Buffer): boolean {
    const name = this.#name;
    if (mayBeKeyFile(name, this.#size)) {
      const text = Buffer.from(bytes.filter(Boolean)).toString("latin1");
      if (SECRET_TEXT.test(text) || (/\.env\b/i.test(name) && !bytes.includes(0) && VARIABLE.test(text))) return true;
    }
    if (this.#size > MAX_DOUBTFUL_BYTES || CODE_NAME.test(name)) return false;
    return bytes.includes("PRIVATE KEY") && EMBEDDED_KEY.test(bytes.toString("latin1"));
  }
}

function holdsSigningKey(bytes: Buffer): boolean {
  for (const encoding of ENCODINGS) {
    const next = (from: number): number => bytes.indexOf(Buffer.from(SIGNING_PREFIX, encoding), from);
    for (let at = next(0); at >= 0; at = next(at + 1)) {
      if (SIGNING_KEY.test(bytes.toString(encoding, at, at + MAX_KEY_BYTES))) return true;
    }
  }
  return false;
}

/**
 * Takes the chunks of a file that is to ship, and throws if they hold a private signing key.
 * @param isMeant Whether the file may give away another secret. If not, that throws too.
 */
export function secretGuard(path: string, keys?: OwnKeys, isMeant = (): boolean => true): (chunk: Uint8Array) => void {
  const search = new SecretSearch(basename(path), keys);
  return (chunk) => {
    const kind = search.find(chunk);
    if (kind === "signing-key") {
      throw new TypeError(`${JSON.stringify(path)} holds a private signing key, which must never ship. Take it out`);
    }
    if (kind && !isMeant()) {
      const advice = 'Take it out or, to publish it, give its path to include, beside "**" for the other files';
      throw new TypeError(`${JSON.stringify(path)} holds a private key or a secret. ${advice}`);
    }
  };
}

/** Throws if a folder that another program ships holds a private signing key. */
export async function refuseSigningKeysIn(folder: string): Promise<void> {
  for await (const [path, content] of filesOf(await openFolder(folder))) {
    const guard = secretGuard(join(folder, path));
    for await (const chunk of chunksOf(content)) guard(chunk);
  }
}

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

async function secretAmong(chunks: AsyncIterable<Uint8Array>, name: string): Promise<SecretKind | undefined> {
  const search = new SecretSearch(name);
  let kind: SecretKind | undefined = CREDENTIALS_NAME.test(name) ? "secret" : undefined;
  for await (const chunk of chunks) {
    kind = search.find(chunk) ?? kind;
    if (kind === "signing-key") break;
  }
  return kind;
}
