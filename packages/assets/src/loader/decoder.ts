import type { Bytes } from "@cartouche/archive";
import type { Sprite } from "../atlas/atlas.ts";

/**
 * Turns a file's bytes into a value. The loader uses the first of its decoders that takes a file.
 *
 * @example
 * ```ts
 * import type { Decoder } from "@cartouche/assets";
 *
 * export const csvDecoder: Decoder<string[][]> = {
 *   extensions: ["csv"],
 *   decode: async (bytes) => new TextDecoder().decode(bytes).split(/\r?\n/).map((line) => line.split(",")),
 * };
 * ```
 */
export interface Decoder<Value = unknown> {
  /** The endings of the names that it takes, in lower case and without the first dot. Without any, it takes all. */
  readonly extensions?: readonly string[];
  /** Narrows `extensions` by a file's content. */
  accepts?(bytes: Bytes): boolean;
  /**
   * It gives the bytes to `decodeAudioData` and does nothing else with them, so a late sound's stand-in will do.
   * @hidden
   */
  readonly takesStandIns?: boolean;
  /** Makes the value. The bytes are the decoder's to keep. */
  decode(bytes: Bytes, context: DecodeContext): Promise<Value>;
  /** Frees the value after its last release. The loader frees its dependencies. */
  dispose?(value: Value): void;
  /** The frames that `AssetLoader.getFrame` finds while the value is loaded. A name's first frame counts. */
  frames?(value: Value, path: string): Iterable<readonly [name: string, sprite: Sprite]>;
}

/**
 * A decoder's way to other files. Paths are from the archive's root, and a change to any of them reloads the asset.
 * The functions need no `this`.
 */
export interface DecodeContext {
  /** The file being decoded. */
  readonly path: string;
  /** Aborts when nobody wants the asset any more. */
  readonly signal: AbortSignal;
  /**
   * Loads another asset, which stays loaded for as long as this one. Ask for several at once to share requests.
   *
   * With `onReload`, a change to that file does not reload this asset, even if it has also read the file. The callback
   * gets the new value instead, just before the old one is freed. If it returns `false`, this asset is reloaded after all.
   */
  load<Value = unknown>(
    path: string,
    decoder?: Decoder<Value>,
    options?: { onReload?(value: Value): unknown },
  ): Promise<Value>;
  /** Reads another file without making an asset of it. */
  read(path: string): Promise<Bytes>;
  /** Whether the archive has a file. */
  exists(path: string): boolean;
}

/** Without the bytes, it is the first decoder that may take the file. */
export function findDecoder(decoders: readonly Decoder[], path: string, bytes?: Bytes): Decoder | undefined {
  const name = path.toLowerCase();
  return decoders.find(
    (decoder) =>
      (decoder.extensions?.some((extension) => name.endsWith(`.${extension}`)) ?? true) &&
      (!bytes || (decoder.accepts?.(bytes) ?? true)),
  );
}
