import type { Archive, Bytes, Entry } from "@cartouche/archive";
import { asyncDispose } from "@cartouche/archive/kit";

/** Makes an archive of files that are had one by one, such as loose files on a host. It asks for none twice. */
export function archiveOf(entries: readonly Entry[], readWhole: (path: string) => Promise<Uint8Array>): Archive {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const sorted = [...byPath.keys()].sort().map((path) => byPath.get(path)!);
  const contents = new Map<string, Promise<Uint8Array>>();

  const read: Archive["read"] = async (path, { offset = 0, length = Infinity } = {}) => {
    if (!contents.has(path)) contents.set(path, readWhole(path));
    try {
      return (await contents.get(path)!).slice(offset, offset + length);
    } catch (error) {
      contents.delete(path);
      throw error;
    }
  };
  const close = async (): Promise<void> => contents.clear();

  return {
    stat: (path) => byPath.get(path),
    list: (folder) => sorted.filter(({ path }) => !folder || path.startsWith(folder.replace(/\/?$/, "/"))),
    read,
    stream: (path, options) =>
      new ReadableStream<Bytes>({
        async start(controller) {
          controller.enqueue(await read(path, options));
          controller.close();
        },
      }),
    close,
    [asyncDispose]: close,
  };
}
