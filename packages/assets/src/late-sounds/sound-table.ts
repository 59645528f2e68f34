/** The file that a build with late sounds adds to the pack. It holds a `SoundTable` as JSON. */
export const SOUND_TABLE_PATH = "cartouche-late-sounds.json";

/** What a page must know to answer for sounds that it does not have yet. */
export interface SoundTable {
  /** The files that every first screen needs. No sound is fetched in their way. */
  readonly start: readonly string[];
  /** In the order in which to fetch them. */
  readonly sounds: readonly SoundEntry[];
}

/** What `decodeAudioData` will make of a file. */
export interface SoundShape {
  readonly frames: number;
  readonly sampleRate: number;
  readonly channels: number;
}

export interface SoundEntry extends SoundShape {
  readonly path: string;
  /** Of the file that was measured. */
  readonly size: number;
  /** The file's header and tags, in base64, for games that look there before they decode. */
  readonly head: string;
  /** The game would not wait for it in any case. */
  readonly isStreamed?: boolean;
}
