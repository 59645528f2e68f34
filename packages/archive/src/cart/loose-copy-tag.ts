import type { Archive } from "../archive.ts";
import type { CartReader } from "./cart-reader.ts";

/** If a pack's host also has this streamed file on its own, a short text that changes with the file's content. */
export function looseCopyTag(archive: Archive, path: string): string | undefined {
  const index = (archive as Partial<CartReader>).parts?.index;
  const slot = index?.entries.find(path);
  if (!index || !slot) return undefined;
  const scenes = [...index.scenes.all().values()];
  if (!scenes.some(({ flags, streamed }) => flags & 2 && streamed.has(slot.number))) return undefined;
  return [...index.locate(slot).pieces].reduce((sum, { crc }) => (31 * sum + crc) % 2 ** 32, 0).toString(36);
}
