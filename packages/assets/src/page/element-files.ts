import type { Bytes } from "@cartouche/archive";
import type { Connection } from "../adapter/connection.ts";
import { imageUrl, revokeImageUrl } from "../adapter/image-url.ts";
import { shouldStream } from "../adapter/should-stream.ts";
import { blobUrl, contentType } from "../content-type.ts";
import { readError } from "../load-errors.ts";
import { downloaderOf, mediaSourceUrl, type Part } from "./early-play.ts";
import { isRefusedByPolicy } from "./policy-probe.ts";

/** No element can decode it, so each fails as it does when a download has. */
const BROKEN_URL = "data:,";

/** What an element does with its file. */
export interface FileUse {
  /** Whether the file is sound or video. */
  readonly isPlayed?: boolean;
  /** Whether a small file may be a `data:` URL, which policies commonly allow for pictures alone. */
  readonly mayInline?: boolean;
}

/** A file as a URL that an element can load. */
export interface ElementFile {
  /** Set once the file is read. It stays unset if the host is to be asked. */
  url?: string;
  readonly ready: Promise<void>;
  /** While a long file downloads, gives a URL from which one element can play it already, if there can be one. */
  earlyUrl(): Promise<string | undefined>;
  /** Notes that an element waits for it, and returns the function that takes that back. With none left, the read ends. */
  retain(): () => void;
}

/** A media element may go back to its URL at any time, so a URL lasts until no element refers to its file. */
const revocations = /* @__PURE__ */ new FinalizationRegistry(revokeImageUrl);

/** Reads files for elements. The many elements that play one sound share one read and one copy. */
export class ElementFiles {
  /** Until this is called, later elements read a file again once it has changed. */
  readonly unwatch: () => void;
  readonly #pack: Connection;
  readonly #files = new Map<string, WeakRef<ElementFile>>();
  readonly #refusals: { img?: Promise<boolean>; audio?: Promise<boolean> } = {};

  constructor(pack: Connection) {
    this.#pack = pack;
    this.unwatch = pack.watch((affects) => {
      for (const path of this.#files.keys()) if (affects(path)) this.#files.delete(path);
    });
  }

  /** The caller must refer to the result for as long as it uses the URL. */
  get(path: string, use: FileUse): ElementFile {
    return this.#files.get(path)?.deref() ?? this.#start(path, use);
  }

  #start(path: string, use: FileUse): ElementFile {
    const reading = new AbortController();
    let waitingCount = 0;
    const forget = (): void => {
      if (this.#files.get(path)?.deref() === file) this.#files.delete(path);
    };
    let onFirstPart!: (part: Part | undefined) => void;
    let firstPart: Promise<Part | undefined> | undefined = new Promise((resolve) => (onFirstPart = resolve));
    const whole = this.#read(path, use, reading.signal, (part) => onFirstPart(part)).finally(() => {
      onFirstPart(undefined);
      // The parts would stay in memory beside the blob.
      [firstPart, onFirstPart] = [undefined, () => {}];
    });
    const { size } = this.#pack.archive!.stat(path)!;
    const file: ElementFile = {
      async earlyUrl() {
        const part = await firstPart;
        return part && mediaSourceUrl(part, size, file.ready);
      },
      ready: whole.then(
        (url) => {
          file.url = url;
          if (url) revocations.register(file, url);
        },
        (error) => {
          if (!this.#pack.options.fallsBack) file.url = BROKEN_URL;
          forget();
          if (!reading.signal.aborted) this.#pack.report(readError(path, error));
        },
      ),
      retain() {
        waitingCount++;
        return () => {
          if (--waitingCount > 0 || file.url) return;
          forget();
          reading.abort();
        };
      },
    };
    this.#files.set(path, new WeakRef(file));
    return file;
  }

  async #read(
    path: string,
    { isPlayed = false, mayInline }: FileUse,
    signal: AbortSignal,
    onFirstPart: (part: Part | undefined) => void,
  ): Promise<string | undefined> {
    if (this.#pack.options.fallsBack) {
      const tag = mayInline ? "img" : "audio";
      this.#refusals[tag] ??= isRefusedByPolicy(tag);
      if (await this.#refusals[tag]) return undefined;
    }
    const archive = this.#pack.archive!;
    if (!shouldStream(archive.stat(path)!.size, isPlayed)) {
      return (mayInline ? imageUrl : blobUrl)(path, await archive.read(path, { signal }));
    }
    const isRemote = downloaderOf(archive, path) !== undefined;
    const first = await partsOf(archive.stream(path, { signal }).getReader());
    if (isRemote) onFirstPart(first);
    const chunks: Bytes[] = [];
    for (let part = first; part; part = await part.next) chunks.push(part.bytes);
    return URL.createObjectURL(new Blob(chunks, { type: contentType(path, chunks[0]!) }));
  }
}

async function partsOf(reader: ReadableStreamDefaultReader<Bytes>): Promise<Part | undefined> {
  const { value } = await reader.read();
  return value && { bytes: value, next: partsOf(reader) };
}
