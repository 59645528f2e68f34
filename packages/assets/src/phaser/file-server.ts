import type { Progress } from "@cartouche/archive";
import type Phaser from "phaser";
import type { Connection } from "../adapter/connection.ts";
import type { AssetError } from "../asset-error.ts";
import { decodeError, fileError } from "../load-errors.ts";
import { prepareHandOver } from "./hand-over.ts";

type File = Phaser.Loader.File;
type Loader = Phaser.Loader.LoaderPlugin;
type StartRead = (signal: AbortSignal) => Promise<unknown>;

/** Answers for the files in Phaser's loaders, in place of the network. */
export class FileServer {
  readonly #engine: typeof Phaser;
  readonly #pack: Connection;
  /** How to start the read of each file that a loader has queued. */
  readonly #queued = new WeakMap<Loader, Map<File, StartRead>>();

  constructor(engine: typeof Phaser, pack: Connection) {
    this.#engine = engine;
    this.#pack = pack;
  }

  /** Takes over a file whose URL the archive claims. */
  serve(file: File, url: string): void {
    const pack = this.#pack;
    const { loader, load, onProcessError } = file;
    const { FILE_PENDING, File } = this.#engine.Loader;
    const usesXhr = load === File.prototype.load;
    // The files that are not pending are fonts, or fetch nothing, or are modules, whose imports need their real URL.
    // Those that an element plays keep theirs too, and are served as the element asks.
    if (file.state !== FILE_PENDING || (!usesXhr && /^(audio|video)$/.test(file.type))) return;
    const report = (error: AssetError): void =>
      pack.report(file.multiFile ? decodeError(file.multiFile.key, error) : error);
    const onProgress = ({ loadedBytes: loaded, totalBytes: total }: Progress): void => {
      if (usesXhr) file.onProgress({ lengthComputable: total > 0, loaded, total } as ProgressEvent);
    };

    /** Resolves to the step that goes on with the load. */
    const read = async (signal: AbortSignal): Promise<() => void> => {
      const path = await pack.lookUp(url);
      if (!path) return () => load.call(file);
      file.onProcessError = () => {
        report(fileError("undecodable", path, `Phaser could not decode it as ${file.type}`));
        onProcessError.call(file);
      };
      try {
        const standIn = file.type === "audio" ? pack.archive!.standIn?.(path) : undefined;
        const bytes = await (standIn ?? pack.read(path, { signal, onProgress }));
        return await prepareHandOver(this.#engine, file, load, { url, path, bytes });
      } catch (error) {
        return () => {
          report(decodeError(path, error));
          loader.nextFile(file, false);
        };
      }
    };

    let reading: { next: Promise<() => void>; signal: AbortSignal } | undefined;
    const queued = this.#queued.get(loader) ?? new Map<File, StartRead>();
    this.#queued.set(loader, queued);
    queued.set(file, (signal) => {
      reading = { next: read(signal), signal };
      return reading.next;
    });
    file.load = async () => {
      this.#readQueued(loader);
      const next = await reading?.next;
      if (!reading?.signal.aborted) next?.();
    };
  }

  /** Phaser starts 32 files in a frame, but reads must be made together to share requests. */
  #readQueued(loader: Loader): void {
    const queued = this.#queued.get(loader);
    if (!queued) return;
    this.#queued.delete(loader);
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const { events } = loader.systems;
    events.once("shutdown", abort).once("destroy", abort);

    // The loader drops its queue when it is reset.
    const waiting = new Set([...filesIn(loader.list), ...filesIn(loader.inflight)]);
    const reads = [...queued].filter(([file]) => waiting.has(file)).map(([, start]) => start(controller.signal));
    // These files are not downloads of Phaser's, so they should not wait for, or take, one of its turns.
    loader.maxParallelDownloads += reads.length;
    Promise.allSettled(reads).then(() => {
      loader.maxParallelDownloads -= reads.length;
      events.off("shutdown", abort).off("destroy", abort);
    });
  }
}

/** Phaser 4 keeps files in a `Set`, and Phaser 3 in a class of its own. */
function filesIn(set: unknown): Iterable<File> {
  return set instanceof Set ? set : (set as { entries: File[] }).entries;
}
