import { posix } from "node:path";
import type { RecordedPart } from "../../client/internal.ts";
import { assetOf, isMedia } from "./variants.ts";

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
  const scenes = [...known];
  const names: string[] = [];
  for (const { files } of parts) {
    const scored = scenes.map((scene) => {
      const { base, device: own } = splitName(scene.name);
      // Another device may have its variants in folders of their own, such as `hd/` and `sd/`.
      const keyOf = own === device ? assetOf : (path: string): string => posix.basename(assetOf(path));
      return { base, score: likeness(files, scene, keyOf, names.includes(base)) };
    });
    const best = scored.reduce((a, b) => (b.score > a.score ? b : a), { base: "", score: 0 });
    const isFirst = names.length === 0;
    const name = best.base || (isFirst && vacantStart(scenes, device)) || newName(files, isFirst, scenes);
    if (!best.base)
      scenes.push({ name: device ? `${name}@${device}` : name, paths: new Set(files), listedPaths: files });
    names.push(name);
  }
  return names;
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

/** After its level, if it seems to have one, or else its first file. */
function newName(files: readonly string[], isFirst: boolean, scenes: readonly KnownScene[]): string {
  const taken = new Set(scenes.map(({ name }) => splitName(name).base));
  const namesake = files.find((path) => !isMedia(path)) ?? files[0] ?? "";
  const stem =
    isFirst && !taken.has("start") ? "start" : /^[^.@]{1,40}/u.exec(posix.basename(namesake))?.[0] || "scene";
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}
