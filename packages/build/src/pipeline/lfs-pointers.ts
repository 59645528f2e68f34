import type { AbortOptions, Archive } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { nameSome } from "./format.ts";

/** Git LFS keeps its pointers under this size. */
const MAX_POINTER_BYTES = 1024;
/** A version, a digest and a size take no less. */
const MIN_POINTER_BYTES = 120;
const MAX_NAMED = 10;
const POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(.*\r?\n)*oid sha256:[\da-f]{64}\s/;

/** Whether a file of this size is worth reading for `isLfsPointer`. */
export function mayBeLfsPointer(size: number): boolean {
  return size >= MIN_POINTER_BYTES && size < MAX_POINTER_BYTES;
}

/** Whether this is the note that Git leaves in place of a file when LFS has not fetched it. */
export function isLfsPointer(bytes: Uint8Array): boolean {
  return mayBeLfsPointer(bytes.length) && POINTER.test(new TextDecoder().decode(bytes));
}

/** The paths of an archive's pointers. */
export async function findLfsPointers(archive: Archive, { signal }: AbortOptions): Promise<string[]> {
  const paths = [...archive.list()].filter(({ size }) => mayBeLfsPointer(size)).map(({ path }) => path);
  const pointers: string[] = [];
  for await (const [path, content] of filesOf(archive, { paths, signal })) {
    if (content instanceof Uint8Array && isLfsPointer(content)) pointers.push(path);
  }
  return pointers;
}

/** What a build and `check` say of pointers. A checkout without LFS has thousands, so it names only some. */
export function describeLfsPointers(paths: readonly string[]): { message: string; remedy: string } {
  const claim = paths.length === 1 ? "is a Git LFS pointer, not the file" : "are Git LFS pointers, not the files";
  const remedy = 'Run "git lfs pull" before the build. In GitHub Actions, check out with "lfs: true"';
  return { message: `${nameSome(paths, MAX_NAMED)} ${claim}`, remedy };
}
