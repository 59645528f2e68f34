/** A hash stands in front of a sheet's number, a resolution and the extensions. */
const hashPattern = (hash: string): RegExp => new RegExp(String.raw`-${hash}(?=(-\d+)?[@.][^/]*$)`);

/** What AssetPack adds to a name by default: a CRC-32 in base64url, which is shorter if it starts with a zero. */
const ANY = String.raw`([\w-]{5}[AQgw]|[\w-]{4})`;
const ANY_HASH = hashPattern(ANY);
const NO_WORD = hashPattern(`(?![a-z]+[@.])${ANY}`);
/** Nine in ten are of full length and have a capital or a digit, as hardly any name that a person gives does. */
const SURE_HASH = hashPattern(String.raw`(?=[\w-]{1,5}[A-Z\d])[\w-]{5}[AQgw]`);

/** The hashes in a folder's names. They change with the files' content, and an Ogg's with every run of AssetPack. */
export class ContentHashes {
  readonly #pattern: RegExp;
  readonly #byPlainPath = new Map<string, string | undefined>();

  constructor(paths: readonly string[]) {
    // Only where most names surely have a hash is `ui-z132.png` taken to have one. Elsewhere it may be a frame.
    const isHashed = 2 * paths.filter((path) => SURE_HASH.test(path)).length > paths.length;
    this.#pattern = isHashed ? NO_WORD : SURE_HASH;
    for (const path of paths) {
      const plain = path.replace(isHashed ? ANY_HASH : SURE_HASH, "");
      // A file has one hash at a time, so `level-001-bg.png` beside `level-002-bg.png` only looks as if it had one.
      if (plain !== path) this.#byPlainPath.set(plain, this.#byPlainPath.has(plain) ? undefined : path);
    }
  }

  /** A path that stays the same when the file's content changes. */
  remove(path: string): string {
    return path.replace(this.#pattern, "");
  }

  /** The file that a path with no hash, or with an earlier one, stands for now. */
  find(path: string): string | undefined {
    return this.#byPlainPath.get(path) ?? this.#byPlainPath.get(this.remove(path));
  }
}
