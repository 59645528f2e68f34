import { type Archive, buildCart, openCart } from "@cartouche/archive";
import { type MountOptions, Mounts } from "@cartouche/vfs";

/** An archive's paths, in order. */
export function pathsOf(archive: Archive): string[] {
  return Array.from(archive.list(), ({ path }) => path);
}

/** An archive with some files added or replaced, in memory, and with those of `hide` taken away. */
export async function withFiles(
  archive: Archive,
  files: Iterable<readonly [string, string | Uint8Array]>,
  options: Pick<MountOptions, "hide"> = {},
): Promise<Mounts> {
  const result = new Mounts();
  result.mount(archive);
  result.mount(await openCart(await buildCart(files)), options);
  return result;
}
