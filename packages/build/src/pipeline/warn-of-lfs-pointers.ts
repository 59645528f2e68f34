import type { AbortOptions, Archive } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { isLfsPointer, mayBeLfsPointer } from "./references/index.ts";

/** A checkout without LFS has thousands, so the warning names only this many. */
const MAX_NAMED = 10;

/** Warns of the notes that Git leaves in place of art when LFS has not fetched it, as in CI by default. */
export async function warnOfLfsPointers(
  archive: Archive,
  warn: (message: string) => void,
  { signal }: AbortOptions,
): Promise<void> {
  const paths = [...archive.list()].filter(({ size }) => mayBeLfsPointer(size)).map(({ path }) => path);
  const pointers: string[] = [];
  for await (const [path, content] of filesOf(archive, { paths, signal })) {
    if (content instanceof Uint8Array && isLfsPointer(content)) pointers.push(JSON.stringify(path));
  }
  if (pointers.length === 0) return;
  const rest = pointers.length > MAX_NAMED ? ` and ${pointers.length - MAX_NAMED} more` : "";
  const claim = pointers.length === 1 ? "is a Git LFS pointer, not the file" : "are Git LFS pointers, not the files";
  warn(`${pointers.slice(0, MAX_NAMED).join(", ")}${rest} ${claim}. Run "git lfs pull", and pack again`);
}
