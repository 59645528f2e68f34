import type { Archive, Bytes, Entry } from "@cartouche/archive";

/** A block of a large file, so that no two slices share one. */
const SLICE_BYTES = 128 << 10;
/** How much is asked for at once. More keeps a fast link full; less lets what the game awaits through sooner. */
const WINDOW_BYTES = { least: 256 << 10, first: 512 << 10, most: 8 << 20 };
/** The window grows while slices come quicker than this, and shrinks when they take twice as long. */
const SLICE_MS = 450;
/** A reply reaches the queue in about this many tasks. On a page that draws slowly, each waits for a frame. */
const TASKS_PER_SLICE = 4;
const RETRY_MS = { first: 2000, most: 60_000 };

/** A sound on its way. */
export interface Download {
  /** It stays pending while the network is down, and rejects if the pack cannot give the file at all. */
  readonly bytes: Promise<Bytes>;
  /** Moves it ahead of the sounds that are not playing. */
  hurry(): void;
}

interface Transfer {
  readonly file: Entry;
  readonly rank: number;
  /** Where the slices start that nobody has asked for yet. */
  readonly offsets: number[];
  readonly resolve: (bytes: Bytes) => void;
  readonly reject: (error: unknown) => void;
  bytes?: Bytes;
  missingBytes: number;
  isHurried: boolean;
  isReported?: boolean;
}

/**
 * Fetches sounds behind everything that the game awaits. A request cannot be taken back once it is on the link, so they
 * come in slices, and only about half a second's worth is asked for at a time.
 */
export class DownloadQueue {
  readonly #read: Archive["read"];
  readonly #report: (path: string, error: unknown) => void;
  readonly #transfers = new Set<Transfer>();
  readonly #askedBytes = { hurried: 0, other: 0 };
  #windowBytes = WINDOW_BYTES.first;
  /** How long tasks have lately had to wait. That is no sign of a slow link. */
  #lagMs = 0;
  #awaitedCount = 0;
  #isScheduled = false;
  #isPaused = false;
  #retryMs = RETRY_MS.first;

  /** @param report Hears once of each sound that has failed, whether or not it is tried again. */
  constructor(read: Archive["read"], report: (path: string, error: unknown) => void) {
    this.#read = read;
    this.#report = report;
  }

  /** @param rank The lowest is fetched first. */
  add(file: Entry, rank: number): Download {
    const offsets = Array.from({ length: Math.ceil(file.size / SLICE_BYTES) }, (_, i) => i * SLICE_BYTES);
    let transfer: Transfer;
    const bytes = new Promise<Bytes>((resolve, reject) => {
      transfer = { file, rank, offsets, resolve, reject, missingBytes: file.size, isHurried: false };
      this.#transfers.add(transfer);
    });
    // A failure has been reported, and the game may never come to decode the sound.
    bytes.catch(() => {});
    this.#schedule();
    const hurry = (): void => {
      transfer.isHurried = true;
      this.#schedule();
    };
    return { bytes, hurry };
  }

  /** Holds back the sounds that are not playing, until this has settled. */
  yieldTo<Result>(awaited: Promise<Result>): Promise<Result> {
    this.#awaitedCount++;
    return awaited.finally(() => {
      this.#awaitedCount--;
      this.#schedule();
    });
  }

  /** The timer lets in the read that a game makes as soon as it has the last one. */
  #schedule(): void {
    if (this.#isScheduled || this.#transfers.size === 0) return;
    this.#isScheduled = true;
    const dueAt = performance.now();
    setTimeout(() => {
      this.#lagMs = Math.max(performance.now() - dueAt, this.#lagMs * 0.75);
      this.#isScheduled = false;
      if (!this.#isPaused) this.#topUp();
    });
  }

  #topUp(): void {
    const asked = this.#askedBytes;
    const transfers = [...this.#transfers];
    // A click must not wait for the whole of the music.
    const hurried = transfers.filter(({ isHurried }) => isHurried).sort((a, b) => a.missingBytes - b.missingBytes);
    this.#ask(hurried, this.#windowBytes - asked.hurried);
    if (this.#awaitedCount > 0 || hurried.some(({ offsets }) => offsets.length > 0)) return;
    this.#ask(
      transfers.sort((a, b) => a.rank - b.rank),
      this.#windowBytes - asked.hurried - asked.other,
    );
  }

  #ask(transfers: readonly Transfer[], roomBytes: number): void {
    // Topping up only when half is gone makes for few, large requests.
    if (roomBytes < this.#windowBytes / 2) return;
    for (const transfer of transfers) {
      while (roomBytes > 0 && transfer.offsets.length > 0) {
        const offset = transfer.offsets.shift()!;
        const length = Math.min(SLICE_BYTES, transfer.file.size - offset);
        roomBytes -= length;
        this.#fetchSlice(transfer, offset, length);
      }
    }
  }

  async #fetchSlice(transfer: Transfer, offset: number, length: number): Promise<void> {
    const { file, isHurried } = transfer;
    const kind = isHurried ? "hurried" : "other";
    const askedAt = performance.now();
    this.#askedBytes[kind] += length;
    try {
      const slice = await this.#read(file.path, { offset, length, priority: isHurried ? 0 : -1 });
      this.#adapt(length, performance.now() - askedAt - TASKS_PER_SLICE * this.#lagMs);
      transfer.bytes ??= new Uint8Array(file.size);
      transfer.bytes.set(slice, offset);
      transfer.missingBytes -= length;
      if (transfer.missingBytes === 0 && this.#transfers.delete(transfer)) transfer.resolve(transfer.bytes);
    } catch (error) {
      this.#fail(transfer, offset, error);
    }
    this.#askedBytes[kind] -= length;
    this.#schedule();
  }

  #adapt(sliceBytes: number, tookMs: number): void {
    const change = tookMs < SLICE_MS ? sliceBytes : tookMs > 2 * SLICE_MS ? -sliceBytes / 2 : 0;
    this.#windowBytes = Math.min(Math.max(this.#windowBytes + change, WINDOW_BYTES.least), WINDOW_BYTES.most);
    this.#retryMs = RETRY_MS.first;
  }

  #fail(transfer: Transfer, offset: number, error: unknown): void {
    if (Object(error).code === "network") {
      transfer.offsets.push(offset);
      this.#pause();
    } else {
      this.#transfers.delete(transfer);
      transfer.reject(error);
    }
    if (!transfer.isReported) this.#report(transfer.file.path, error);
    transfer.isReported = true;
  }

  /** `online` tells only of the device's own connection, so a timer covers a host that is down. */
  #pause(): void {
    if (this.#isPaused) return;
    this.#isPaused = true;
    const resume = (): void => {
      clearTimeout(timer);
      removeEventListener("online", resume);
      this.#isPaused = false;
      this.#schedule();
    };
    const timer = setTimeout(resume, this.#retryMs);
    addEventListener("online", resume);
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
  }
}
