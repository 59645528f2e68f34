import type { Bytes, Entry, ReadOptions } from "@cartouche/archive";
import { PictureWatcher } from "./picture-watcher.ts";
import type { RecordedPart, Recording } from "./protocol.ts";
import { SoundWatcher } from "./sound-watcher.ts";

/** Longer than a game takes to decode one file and ask for the next, and shorter than a player takes to move on. */
const QUIET_MS = 1000;

interface Part {
  readonly files: Set<string>;
  readonly streamed: Set<string>;
}

/** The device that a page records for, if its address has `?record` or `?record=tablet`. */
export function deviceToRecord(): string | undefined {
  const given = new URLSearchParams(globalThis.location?.search).get("record");
  if (given === null) return undefined;
  return given || (globalThis.matchMedia?.("(pointer: coarse)").matches ? "phone" : "");
}

/** What an archive tells of its reads. */
export type ReadNotes = Pick<Recorder, "noteRead" | "noteStream" | "flush"> & Partial<Pick<Recorder, "noteSound">>;

/** Records a device's play-through, and posts it to the dev server's endpoint. */
export function recorderFor(url: string, device: string, fetchFile: FetchFile = (file) => fetch(file)): Recorder {
  const post = async (recording: Recording): Promise<void> => {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(recording) };
    const response = await fetch(`${url}?record`, init);
    if (!response.ok) throw new Error(await response.text());
  };
  // The game must play on, so there is no caller to tell.
  const warn = ({ message }: Error): void => console.warn(`[cartouche] Cannot record: ${message}`);
  return new Recorder(device, (recording) => post(recording).catch(warn), fileReader(url, fetchFile));
}

type FetchFile = (url: string) => Promise<Response>;

/** Reads whole files from an endpoint, past the recording. */
export function fileReader(url: string, fetchFile: FetchFile): (path: string) => Promise<Blob> {
  return async (path) =>
    (await fetchFile(`${url}?${new URLSearchParams({ path, offset: "0", length: "Infinity" })}`)).blob();
}

/** Notes what a game reads, and divides it at quiet moments. */
export class Recorder {
  // A phone reaches the dev server over plain HTTP, where there is no `crypto.randomUUID`.
  readonly #id = `${Math.random()}`;
  readonly #device: string;
  readonly #send: (recording: Recording) => Promise<unknown>;
  readonly #parts: Part[] = [];
  readonly #everStreamed = new Set<string>();
  /** Music that the game asked for by itself and played on arrival. No screen is taken to wait for it. */
  readonly #unawaited = new Set<string>();
  readonly #pictures: PictureWatcher | undefined;
  readonly #sounds: SoundWatcher | undefined;
  /** The last file that was read, if no other was on its way then. */
  #loneRead: string | undefined;
  #lastSent = "";
  #current: Part | undefined;
  #pendingReads = 0;
  #quietTimer: ReturnType<typeof setTimeout> | undefined;
  #lastSend: Promise<unknown> = Promise.resolve();

  /**
   * @param send It tells of its own failures.
   * @param readFile With it, a page's recording also says which pictures the game reads back.
   */
  constructor(
    device: string,
    send: (recording: Recording) => Promise<unknown>,
    readFile?: (path: string) => Promise<Blob>,
  ) {
    this.#device = device;
    this.#send = send;
    if (readFile && globalThis.document) this.#pictures = new PictureWatcher(readFile, () => this.#sendSoon());
    // It cannot wait for the first sound: a game may take hold of `decodeAudioData` before it fetches one.
    if (globalThis.BaseAudioContext) {
      this.#sounds = new SoundWatcher(
        () => this.#sendSoon(),
        (played, isEffect) => {
          if (played === this.#loneRead && !isEffect) this.#unawaited.add(played);
          // An effect that is fetched when it is due would never be heard the first time.
          return isEffect && this.#parts.length > 0;
        },
      );
    }
  }

  /** A read of part of a file counts as streaming it, since the game may never want the rest. */
  noteRead(entry: Entry, options: ReadOptions, reading: Promise<unknown>): void {
    if (options.offset || (options.length ?? Infinity) < entry.size) {
      this.noteStream(entry, options);
      return;
    }
    this.#part().files.add(entry.path);
    this.#pictures?.add(entry.path);
    this.#loneRead = this.#pendingReads++ === 0 ? entry.path : undefined;
    clearTimeout(this.#quietTimer);
    const settle = (): void => {
      this.#pendingReads--;
      this.#awaitQuiet();
    };
    reading.then(settle, settle);
  }

  /** Music plays on through quiet moments, so only its start counts. */
  noteStream({ path }: Entry, { offset }: ReadOptions): void {
    if (offset && this.#everStreamed.has(path)) return;
    this.#everStreamed.add(path);
    this.#pictures?.add(path);
    this.#part().streamed.add(path);
    this.#awaitQuiet();
  }

  /** The game is about to get a whole sound, where a build with late sounds could give it a stand-in. */
  noteSound(path: string, bytes: Bytes): void {
    this.#sounds?.add(path, bytes);
  }

  /** Ends the current part, and waits until all has been sent. */
  async flush(): Promise<void> {
    clearTimeout(this.#quietTimer);
    if (this.#current) this.#parts.push(this.#current);
    this.#current = this.#quietTimer = undefined;
    const readBack = this.#pictures && (await this.#pictures.paths());
    const recording = {
      id: this.#id,
      device: this.#device,
      parts: this.#recordedParts(),
      sounds: this.#sounds?.verdicts(),
      readBack,
    };
    const text = JSON.stringify(recording);
    if (this.#parts.length > 0 && text !== this.#lastSent)
      this.#lastSend = this.#lastSend.then(() => this.#send(recording));
    this.#lastSent = text;
    await this.#lastSend;
  }

  #recordedParts(): RecordedPart[] {
    const parts: Part[] = [];
    for (const part of this.#parts) {
      const files = new Set([...part.files].filter((path) => !this.#unawaited.has(path)));
      // Music that starts a little late belongs to the scene that is showing.
      if (files.size > 0 || parts.length === 0) parts.push({ files, streamed: new Set() });
      const last = parts.at(-1)!;
      for (const path of [...part.streamed, ...part.files]) if (!last.files.has(path)) last.streamed.add(path);
    }
    return parts.map(({ files, streamed }) => ({ files: [...files], streamed: [...streamed] }));
  }

  #part(): Part {
    this.#current ??= { files: new Set(), streamed: new Set() };
    return this.#current;
  }

  /** What the game does with its files must not keep a part from ending. */
  #sendSoon(): void {
    if (!this.#current && !this.#quietTimer) this.#awaitQuiet();
  }

  #awaitQuiet(): void {
    clearTimeout(this.#quietTimer);
    if (this.#pendingReads === 0) this.#quietTimer = setTimeout(() => this.flush(), QUIET_MS);
  }
}
