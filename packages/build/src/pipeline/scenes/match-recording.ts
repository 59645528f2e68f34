import { posix } from "node:path";
import type { RecordedPart } from "../../client/internal.ts";
import { assetOf, isMedia } from "./variants.ts";

/** A part is compared with no more scenes than this. */
const MAX_CANDIDATES = 16;

/** A scene that the file has already. */
export interface KnownScene {
  readonly name: string;
  readonly start?: boolean;
  /** Its files, resolved. */
  readonly paths: ReadonlySet<string>;
  /** Those of them that it lists one by one. */
  readonly listedPaths: readonly string[];
}

/** `forest@phone` is the scene `forest` on the device `phone`. */
export function splitName(name: string): { base: string; device: string } {
  const at = name.indexOf("@", 1);
  return at < 0 ? { base: name, device: "" } : { base: name.slice(0, at), device: name.slice(at + 1) };
}

/**
 * Names each part of a play-through, without a device: after the scene that it is most like, or else anew. People
 * rename and reorder scenes, and play by other routes, so only the files can tell which is which.
 */
export function nameParts(parts: readonly RecordedPart[], known: readonly KnownScene[], device: string): string[] {
  const scenes = new SceneIndex();
  for (const scene of known) scenes.add(scene);
  const played = new Set<string>();
  return parts.map(({ files }, i) => {
    const scored = scenes.candidatesFor(files).map((scene) => {
      const { base, device: own } = splitName(scene.name);
      return { base, score: likeness(files, scene, own === device ? assetOf : bareAssetOf, played.has(base)) };
    });
    const best = scored.reduce((a, b) => (b.score > a.score ? b : a), { base: "", score: 0 });
    const name = best.base || (i === 0 && vacantStart(known, device)) || scenes.newName(files, i === 0);
    if (!best.base)
      scenes.add({ name: device ? `${name}@${device}` : name, paths: new Set(files), listedPaths: files });
    played.add(name);
    return name;
  });
}

/** Another device may have its variants in folders of their own, such as `hd/` and `sd/`. */
function bareAssetOf(path: string): string {
  return posix.basename(assetOf(path));
}

/** Finds scenes by their files, in a time that does not grow with their number. */
class SceneIndex {
  readonly #scenes: KnownScene[] = [];
  /** The numbers of the scenes that hold each asset, and of those that hold exactly each set of files. */
  readonly #holders = new Map<string, number[]>();
  readonly #names = new Set<string>();
  /** How many names have been made of each stem. */
  readonly #counts = new Map<string, number>();

  add(scene: KnownScene): void {
    const number = this.#scenes.push(scene) - 1;
    this.#names.add(splitName(scene.name).base);
    for (const key of keysOf(scene.paths)) {
      if (!this.#holders.get(key)?.push(number)) this.#holders.set(key, [number]);
    }
  }

  /** The scenes that share the rarest of these files, in their order. A file that all scenes have tells nothing. */
  candidatesFor(files: readonly string[]): KnownScene[] {
    const lists = keysOf(files).map((key) => this.#holders.get(key) ?? []);
    const numbers = new Set<number>();
    for (const holders of lists.sort((a, b) => a.length - b.length)) {
      for (let i = 0; i < holders.length && numbers.size < MAX_CANDIDATES; i++) numbers.add(holders[i]!);
    }
    return [...numbers].sort((a, b) => a - b).map((number) => this.#scenes[number]!);
  }

  /** After its level, if it seems to have one, or else its first file. */
  newName(files: readonly string[], isFirst: boolean): string {
    if (isFirst && !this.#names.has("start")) return "start";
    const namesake = files.find((path) => !isMedia(path)) ?? files[0] ?? "";
    const stem = /^[^.@]{1,40}/u.exec(posix.basename(namesake))?.[0] || "scene";
    for (let count = this.#counts.get(stem) ?? 1; ; count++) {
      const name = count > 1 ? `${stem}-${count}` : stem;
      this.#counts.set(stem, count);
      if (!this.#names.has(name)) return name;
    }
  }
}

function keysOf(paths: Iterable<string>): string[] {
  const all = [...paths].sort();
  return [...new Set([all.join("\0"), ...all.map(assetOf), ...all.map(bareAssetOf)])];
}

/** From 0, for another scene, to 1, for the same files. */
function likeness(
  files: readonly string[],
  scene: KnownScene,
  keyOf: (path: string) => string,
  isPlayed: boolean,
): number {
  const [read, held] = [new Set(files.map(keyOf)), new Set(Array.from(scene.paths, keyOf))];
  const added = files.filter((path) => !held.has(keyOf(path)));
  const unread = scene.listedPaths.filter((path) => !read.has(keyOf(path)));
  const shared = [...read].filter((key) => held.has(key)).length;
  // Levels share most of their art. One that has other data in place of this one's is another level.
  const isOtherLevel = !added.every(isMedia) && !unread.every(isMedia);
  if (isOtherLevel || (isPlayed && added.length > 0) || 2 * shared < Math.min(read.size, held.size)) return 0;
  return shared && shared / (read.size + held.size - shared);
}

/** A first screen is the start scene whatever it reads, unless this device has one that says otherwise. */
function vacantStart(scenes: readonly KnownScene[], device: string): string | undefined {
  const starts = scenes.filter(({ start }) => start);
  const isTaken = starts.some(({ name, paths }) => splitName(name).device === device && paths.size > 0);
  return isTaken || !starts[0] ? undefined : splitName(starts[0].name).base;
}
