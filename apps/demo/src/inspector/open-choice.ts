import { ArchiveError, type ByteSource, blobSource, describeCart, isCart, openArchive } from "@cartouche/archive";
import { explainRefusal } from "../files/explain-refusal.ts";
import { FORMATS } from "../files/open-any-archive.ts";
import { script } from "../shell/failures.ts";
import type { Opened } from "./archive-view.ts";

/** No key file is longer. */
const MAX_KEY_BYTES = 200;
export const ALL_VOLUMES = "Pick or drop all of its volumes together";

/** What the visitor has given to open. */
export interface Choice {
  /** The archive to open, and then whatever came with it, such as a pack's other volumes. */
  readonly files: readonly File[];
  readonly nameEncoding?: string;
  readonly secret?: string;
  readonly publicKey?: string;
}

/** Archives make a new choice. Key files join it, or the last one if they come alone. */
export async function withFiles(last: Choice, given: readonly File[]): Promise<Choice> {
  const texts = await Promise.all(given.map((file) => (file.size > MAX_KEY_BYTES ? "" : file.text().catch(() => ""))));
  const isKey = (text: string): boolean => /^\s*cartouche-(public|signing|secret)-/.test(text);
  const files = await bestFirst(given.filter((_, i) => !isKey(texts[i]!)));
  return texts.filter(isKey).reduce(withKey, files.length > 0 ? { files } : last);
}

/** Goes by content: what opens, then what is an archive but does not, then the rest. Among equals, a pack is first. */
async function bestFirst(files: readonly File[]): Promise<readonly File[]> {
  if (files.length < 2) return files;
  const ranks = new Map<File, number>();
  for (const file of files) {
    try {
      const archive = await openArchive(sourceAmong(files, file), FORMATS);
      ranks.set(file, isCart(archive) ? 0 : 1);
      await archive.close();
    } catch (error) {
      const code = error instanceof ArchiveError ? error.code : undefined;
      if (code === "unknown-format") ranks.set(file, explainRefusal(error, file.name).lacks === "volumes" ? 3 : 4);
      else ranks.set(file, code === "no-key" ? 0 : 2);
    }
  }
  return [...files].sort((a, b) => ranks.get(a)! - ranks.get(b)!);
}

export function withKey(choice: Choice, key: string): Choice {
  return { ...choice, [key.includes("cartouche-public-") ? "publicKey" : "secret"]: key };
}

export async function openChoice({ files, nameEncoding, secret, publicKey }: Choice): Promise<Opened> {
  const [first] = files;
  if (!first) throw new Error("That is a key. Open its pack first, or both together");
  // A script of its own, so that only those who have a key download the ciphers.
  const keyring =
    secret || publicKey
      ? (await script("The first use of a key", import("./key-ring.ts"))).keyringOf(secret, publicKey)
      : undefined;
  const archive = await openArchive(sourceAmong(files, first), FORMATS, { nameEncoding, keyring });
  const volumeCount = isCart(archive) ? describeCart(archive).volumeBytes.length : 1;
  if (volumeCount > files.length) {
    await archive.close();
    throw new Error(`${first.name} is a pack in ${volumeCount} volumes. ${ALL_VOLUMES}`);
  }
  return { name: first.name, archive, fileBytes: first.size, isTrusted: Boolean(publicKey) };
}

/** A page cannot look into a file's folder, so a pack finds its volumes among the files that came with it. */
function sourceAmong(files: readonly File[], first: File): ByteSource {
  return {
    ...blobSource(first),
    sibling(rename) {
      const name = rename(first.name);
      const file = files.find((each) => each.name === name);
      if (!file) throw new Error(`The pack's ${name} is missing. ${ALL_VOLUMES}`);
      return blobSource(file);
    },
  };
}
