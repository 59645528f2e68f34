import { readFile, stat } from "node:fs/promises";
import type { Keyring, Seal } from "@cartouche/archive";
import { keyring, sealWith } from "@cartouche/archive/keys";
import type { OwnKeys } from "./secrets.ts";

/** A key that starts so is in an environment variable. */
export const VARIABLE = "env:";
/** A key has under 100. */
const MAX_KEY_FILE_BYTES = 4096;

/** Where the keys for writing are: each a file's path, or `env:NAME`. */
interface KeyOptions {
  sign?: string;
  encrypt?: string;
}

/** The keys that a pack is made with. */
export interface PackKeys extends OwnKeys {
  /** If there is either key. */
  readonly seal?: Seal | undefined;
}

/** Reads the keys that `sign` and `encrypt` name. */
export async function loadPackKeys({ sign, encrypt }: KeyOptions): Promise<PackKeys> {
  const signingKey = sign === undefined ? undefined : await loadKey(sign, (signingKey) => sealWith({ signingKey }));
  const secret = encrypt === undefined ? undefined : await loadKey(encrypt, (secret) => sealWith({ secret }));
  return signingKey || secret ? { seal: sealWith({ signingKey, secret }), signingKey, secret } : {};
}

/** The seal for `sign` and `encrypt`, if either is given. */
export async function loadSeal(options: KeyOptions): Promise<Seal | undefined> {
  return (await loadPackKeys(options)).seal;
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
