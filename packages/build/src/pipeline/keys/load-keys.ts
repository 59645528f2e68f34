import { Buffer } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Keyring, Seal } from "@cartouche/archive";
import { keyring, sealWith } from "@cartouche/archive/keys";
import type { PackOptions } from "../options.ts";

const PUBLIC_KEY_BYTES = 32;
const VARIABLE = "env:";
/** A key has under 100. */
const MAX_KEY_FILE_BYTES = 4096;

/** The seal for `sign` and `encrypt`, if either is given. */
export async function loadSeal({ sign, encrypt }: PackOptions): Promise<Seal | undefined> {
  if (sign === undefined && encrypt === undefined) return undefined;
  return sealWith({
    signingKey: sign === undefined ? undefined : await loadKey(sign, (signingKey) => sealWith({ signingKey })),
    secret: encrypt === undefined ? undefined : await loadKey(encrypt, (secret) => sealWith({ secret })),
  });
}

/** The text of the public key that belongs to a signing key. A pack's signature section starts with its bytes. */
export async function loadPublicKey(sign: string): Promise<string> {
  const { blankSection } = (await loadSeal({ sign }))!.signer!;
  return `cartouche-public-${Buffer.from(blankSection.subarray(0, PUBLIC_KEY_BYTES)).toString("hex")}`;
}

/** Where the keys for reading are: each a file's path, or `env:NAME`. */
export interface KeySources {
  /** Public keys. */
  signedBy?: readonly string[] | undefined;
  /** Secrets. */
  secrets?: readonly string[] | undefined;
}

/** A keyring of the keys at these places. */
export async function loadKeyring({ signedBy, secrets = [] }: KeySources): Promise<Keyring> {
  const loadAll = (sources: readonly string[], option: keyof KeySources): Promise<string[]> =>
    Promise.all(sources.map((source) => loadKey(source, (text) => keyring({ [option]: [text] }))));
  return keyring({
    signedBy: signedBy && (await loadAll(signedBy, "signedBy")),
    secrets: await loadAll(secrets, "secrets"),
  });
}

/** A plugin's `sign` or `encrypt`, with a path made absolute. */
export function locateKey(source: string | undefined, root: string): string | undefined {
  return source && !source.startsWith(VARIABLE) ? resolve(root, source) : source;
}

/** @param tryOut Throws if the key is unfit, in a message whose first word names it. */
async function loadKey(source: string, tryOut: (text: string) => unknown): Promise<string> {
  // Before any message can repeat it.
  if (/cartouche-(signing|secret|public)-[\da-f]{8}/i.test(source)) {
    throw new TypeError("A key itself was given. Give the path of its file, or env:NAME for an environment variable");
  }
  if (!source) throw new TypeError("A key's path is empty. Give the path of its file, or env:NAME");
  const variable = source.startsWith(VARIABLE) ? source.slice(VARIABLE.length) : undefined;
  const where = variable === undefined ? `The key file ${JSON.stringify(source)}` : `The variable ${variable}`;
  const text = variable === undefined ? await readKeyFile(source, where) : process.env[variable];
  if (!text) throw new TypeError(`${where} is ${text === undefined ? "not set" : "empty"}`);
  if (text.includes("\0")) throw new TypeError(`${where} is not UTF-8 text. If it is UTF-16, save it as UTF-8`);
  try {
    tryOut(text);
  } catch (error) {
    throw new TypeError((error as TypeError).message.replace(/^\S+/, () => where));
  }
  return text;
}

async function readKeyFile(path: string, where: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new TypeError(`${where} does not exist. "cartouche keygen" makes keys`);
  if (found.isDirectory() || found.size > MAX_KEY_FILE_BYTES) {
    throw new TypeError(`${where} is ${found.isDirectory() ? "a folder" : "too large for a key"}`);
  }
  return readFile(path, "utf8");
}
