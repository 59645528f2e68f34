import type { Bytes } from "../archive.ts";
import { concat } from "../codec/concat.ts";
import type { Files } from "../content/content.ts";
import { assembleCart } from "./write/assemble-cart.ts";
import type { BuildCartOptions } from "./write/lay-out-cart.ts";

/**
 * Builds a `.cart` pack in memory. The same files give the same bytes on one runtime version, in whatever order they
 * come. For a pack on disk, or one in volumes, use `writeCart` from `/node`.
 *
 * Paths are normalised. One that is given twice is `exists`; one with an empty, `.` or `..` part is `invalid-path`.
 */
export async function buildCart(files: Files, { scenes, seal, signal }: BuildCartOptions = {}): Promise<Bytes> {
  const { head, blocks } = (await assembleCart(files, (bytes) => () => bytes, { scenes, seal, signal })).uncut;
  return concat([head, ...blocks.map((block) => block.stored())]);
}
