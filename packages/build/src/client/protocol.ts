// The dev server has one endpoint for each folder. With `list` it answers with an update that holds everything. With
// `path`, `offset` and perhaps `length` it answers with those bytes, and names the file's version in `ETag`. With
// `record` it takes a recording, posted as JSON. With `warnings` it answers with an update that has those since a
// page last opened. With `pack` it answers with the pack that a build would make,
// in one file and without keys. Later updates come over a `Channel`. Beside Bun's server, `asked` takes the path of a request that
// the page has made, and is answered with a warning as text, or with nothing.

/** A wrong `baseUrl` sends every file round the pack, and a few names show that as well as a thousand. */
export const MAX_NAMED_MISSES = 20;

/** Files that were edited, added or removed. A removed one has no size. */
export type Changes = readonly (readonly [path: string, size: number | null])[];

/** Every scene, with its files and then its streamed ones. */
export type SceneLists = readonly (readonly [name: string, paths: readonly string[]])[];

/** What is new about the folder. */
export interface Update {
  /** Those that changed. */
  readonly files?: Changes;
  /** They replace the last ones. */
  readonly scenes?: SceneLists;
  /** For the page's console. */
  readonly warnings?: readonly string[];
}

/** Passes each update to the listener, until the function that it returns is called. */
export type Subscribe = (listener: (update: Update) => void) => () => void;

/** Brings the server's updates to a page, by the name of their endpoint. Vite's `import.meta.hot` is one. */
export interface Channel {
  on(endpoint: string, listener: (update: Update) => void): void;
  off(endpoint: string, listener: (update: Update) => void): void;
}

/** What a game read between two quiet moments, in order. */
export interface RecordedPart {
  readonly files: readonly string[];
  readonly streamed: readonly string[];
}

/** What a play-through has shown of its sounds. */
export interface RecordedSounds {
  /** Those that went unchanged to `decodeAudioData` and were only played, in the order of their first play. */
  readonly late: readonly string[];
  /** Those that the game must have before it goes on. */
  readonly needed: readonly string[];
}

/** A play-through from its start. It is sent again, whole, after each quiet moment. */
export interface Recording {
  /** Tells one play-through from another. */
  readonly id: string;
  /** Such as `phone`. A desktop's is empty. */
  readonly device: string;
  readonly parts: readonly RecordedPart[];
  readonly sounds?: RecordedSounds;
  /** The pictures whose pixels the game read. */
  readonly readBack?: readonly string[];
}

/** Whether a request is for a module that code imports. It takes a `Request`'s members, or its `Sec-Fetch` headers. */
export function isImport(url: string, destination: unknown, mode: unknown): boolean {
  // A worker's imports have the worker's own destination.
  const isModule = mode === "cors" && (destination === "script" || destination === "worker");
  return isModule || /[?&](import|worker_file)\b/.test(url);
}
