/** Git LFS keeps its pointers under this size. */
const MAX_BYTES = 1024;
/** A version, a digest and a size take no less. */
const MIN_BYTES = 120;
const POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(.*\r?\n)*oid sha256:[\da-f]{64}\s/;

/** Whether a file of this size is worth reading for `isLfsPointer`. */
export function mayBeLfsPointer(size: number): boolean {
  return size >= MIN_BYTES && size < MAX_BYTES;
}

/** Whether this is the note that Git leaves in place of a file when LFS has not fetched it. */
export function isLfsPointer(bytes: Uint8Array): boolean {
  return mayBeLfsPointer(bytes.length) && POINTER.test(new TextDecoder().decode(bytes));
}
