import type { Atlas } from "@cartouche/assets/atlas";

/** The files that references are looked for among, by their paths in the pack. */
export interface FileLookup {
  /** Whether there is a file at this path. */
  has(path: string): boolean;
  /** Rejects if there is none. */
  read(path: string): Promise<Uint8Array>;
  /** Every path, for a Tiled world that finds its maps by a pattern. */
  paths(): Iterable<string>;
}

/** A file that another one names. */
export interface Reference {
  /** Resolved. The file may be missing, or lie outside the pack. */
  readonly path: string;
  /**
   * `needed` and `streamed` files must be there, and `streamed` ones play as they arrive. A game may well load without
   * an `optional` one. A `property` is the value of a map's file property, which no loader follows.
   */
  readonly role: "needed" | "streamed" | "optional" | "property";
  /** The AssetPack bundle or the section of a Phaser pack file. */
  readonly group?: string;
  /** References of one group that share this are variants, such as PNG and WebP. A player loads one of them. */
  readonly asset?: string;
  /** The game pairs this atlas or font with a picture itself, and pays no heed to the one that the file names. */
  readonly isPaired?: boolean;
}

/** What a file is, of those that name others. */
export type Kind =
  | "tiled"
  | "tiled-tileset"
  | "tiled-template"
  | "tiled-world"
  | "ldtk"
  | "text-map"
  | "atlas"
  | "bitmap-font"
  | "gltf"
  | "assetpack-manifest"
  | "phaser-pack";

/** Something wrong with a file. */
export interface Remark {
  /** The file at fault, which may be one that the subject names. */
  readonly path: string;
  /** It names that file. */
  readonly message: string;
}

/** Puts a file's name to a message that lacks it. */
export function remarkOn(path: string, message: string): Remark {
  return { path, message: `${JSON.stringify(path)}: ${message}` };
}

/** What one file says of others. */
export interface Referrer {
  /** What the file was taken for. */
  readonly kind: Kind;
  /** In the order that a game would ask for them. With a `problem`, those that were found before it. */
  readonly references: readonly Reference[];
  /** Why it does not load, other than for a missing file. */
  readonly problem?: Remark;
  /** What its loader would warn of. */
  readonly warnings?: readonly Remark[];
  /** If it is an atlas, what it holds, and where its sheets are. */
  readonly atlas?: Atlas & { readonly sheetPaths: readonly string[] };
}

/** The file to look into. */
export interface Subject {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly files: FileLookup;
  readonly signal?: AbortSignal;
}

/** Finds the references in one kind of file. It throws a `SyntaxError` for one that is not well-formed. */
export type Finder = (subject: Subject) => Found | Promise<Found>;

/** Undefined if the file is not of that kind after all. */
type Found = Omit<Referrer, "kind"> | undefined;
