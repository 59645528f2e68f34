import { createHash } from "node:crypto";
import type { AbortOptions, Archive, CartDiff } from "@cartouche/archive";
import { chunksOf, filesOf } from "@cartouche/archive/kit";

/** Compares archives of any formats. It reads the files whose size is the same in both. */
export async function diffArchives(
  before: Archive,
  after: Archive,
  options: AbortOptions,
): Promise<Omit<CartDiff, "downloadBytes">> {
  const pathsOf = (archive: Archive): string[] => Array.from(archive.list(), ({ path }) => path);
  const kept = pathsOf(after).filter((path) => before.stat(path));
  const doubtful = kept.filter((path) => before.stat(path)!.size === after.stat(path)!.size);
  const [oldDigests, newDigests] = await Promise.all([
    digests(before, doubtful, options),
    digests(after, doubtful, options),
  ]);
  return {
    added: pathsOf(after).filter((path) => !before.stat(path)),
    removed: pathsOf(before).filter((path) => !after.stat(path)),
    changed: kept.filter((path) => !oldDigests.has(path) || oldDigests.get(path) !== newDigests.get(path)),
  };
}

async function digests(archive: Archive, paths: string[], { signal }: AbortOptions): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  // `filesOf` gives each path as this archive spells it, which the other may not.
  for await (const [, content] of filesOf(archive, { paths, signal })) {
    found.set(paths[found.size]!, await digestOf(chunksOf(content)));
  }
  return found;
}

export async function digestOf(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("base64");
}
