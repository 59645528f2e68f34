/**
 * A named list of the files that a part of a game reads. Scenes overlap freely. A pack keeps the files of a scene
 * together, and reading one of them fetches the others ahead.
 */
export interface Scene {
  /** Unique in its pack, and 1 to 256 bytes of UTF-8. */
  readonly name: string;
  /** The paths of its files, in the order of first use. */
  readonly files: readonly string[];
  /** Files such as music, which are kept for offline play but never read ahead, even if `files` lists them too. */
  readonly streamed?: readonly string[];
  /** @hidden Says that the host also has each long sound and video of `streamed` as a file of its own. */
  readonly hasLooseCopies?: boolean;
  /** Marks a first screen. What all such scenes share lies right behind the index. */
  readonly start?: boolean;
  /** A budget for `files`, as stored. The pack only keeps it, for `cartouche check`. */
  readonly maxBytes?: number;
}

/** A scene as a pack stores it: a file is its number in the index. The sets are in the order of first use. */
export interface StoredScene {
  readonly name: string;
  /** Bit 0 marks a start scene, and bit 1 one whose streamed media have loose copies. */
  readonly flags: number;
  readonly start: boolean;
  readonly maxBytes: number | undefined;
  readonly files: ReadonlySet<number>;
  readonly streamed: ReadonlySet<number>;
}
