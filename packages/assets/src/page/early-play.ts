// Two ways for an element to start before its file has arrived. If either fails, the element gets the whole file.
import type { Archive, Bytes, Cart } from "@cartouche/archive";
import { looseCopyTag } from "@cartouche/archive/internal";
import { shouldStream } from "../adapter/should-stream.ts";
import { describeStream } from "./describe-stream.ts";

/** What a stack of mounts has beyond any archive. */
interface Stack extends Archive {
  resolve(path: string): { archive: Archive; path: string } | undefined;
  isContested(path: string): boolean;
}

/** The pack that has yet to download a file, if one has. `isSole` unless a mod's file covers another. */
export function downloaderOf(
  archive: Archive,
  path: string,
): { cart: Cart; path: string; isSole: boolean } | undefined {
  const inner = (archive as Partial<Stack>).resolve?.(path);
  if (!inner)
    return (archive as Partial<Cart>).missingBytes?.([path])
      ? { cart: archive as Cart, path, isSole: true }
      : undefined;
  const found = downloaderOf(inner.archive, inner.path);
  return found && { ...found, isSole: found.isSole && !(archive as Stack).isContested(path) };
}

/** The URL of the copy that a build has put beside the pack. The browser plays that as it does any loose file. */
export function copyUrl(archive: Archive, path: string, requested: string): string | undefined {
  const found = shouldStream(archive.stat(path)!.size, true) ? downloaderOf(archive, path) : undefined;
  const tag = found?.isSole && !found.cart.offline && looseCopyTag(found.cart, found.path);
  if (!tag) return undefined;
  // No cache can then answer with the last release's.
  const { origin, pathname, search } = new URL(requested);
  return `${origin}${pathname}${search ? `${search}&` : "?"}v=${tag}`;
}

/** A stretch of a file, and the next once that has arrived. */
export interface Part {
  readonly bytes: Bytes;
  readonly next: Promise<Part | undefined>;
}

/** A URL that plays a file as its parts arrive, if this browser's `MediaSource` takes the format as it is. */
export function mediaSourceUrl(first: Part, size: number, whole: Promise<void>): string | undefined {
  const format = describeStream(first.bytes, size);
  if (!format || !globalThis.MediaSource?.isTypeSupported(format.type)) return undefined;
  const source = new MediaSource();
  const url = URL.createObjectURL(source);

  const feed = async (): Promise<void> => {
    URL.revokeObjectURL(url);
    const buffer = source.addSourceBuffer(format.type);
    if (format.seconds) {
      buffer.timestampOffset = -(format.skippedSeconds ?? 0);
      source.duration = format.seconds;
      if (format.skippedSeconds) buffer.appendWindowEnd = format.seconds;
    }
    for (let part: Part | undefined = first; part; part = await part.next) {
      buffer.appendBuffer(part.bytes);
      await new Promise((appended) => (buffer.onupdateend = appended));
    }
    source.endOfStream();
  };
  // The browser's buffer may be full. What is in it plays on until the whole file can take over.
  const giveUp = (): Promise<unknown> =>
    whole.then(() => source.readyState === "open" && source.endOfStream("network"));
  source.addEventListener("sourceopen", () => feed().catch(giveUp), { once: true });
  return url;
}
