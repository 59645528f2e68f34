import type { Scene } from "@cartouche/archive";
import type { RecordedPart, Recording } from "../../client/internal.ts";
import { type KnownScene, nameParts, splitName } from "./match-recording.ts";
import { isPattern, type SceneResolver } from "./scene-resolver.ts";
import { assetOf, differences } from "./variants.ts";

/** What one play-through read in one scene, over all its visits. */
interface Played extends RecordedPart {
  readonly isFirst: boolean;
  /** What the game had read before, and so may not have asked for again. */
  readonly earlier: ReadonlySet<string>;
}

/**
 * Puts a play-through into the scenes of a file. A scene that was played gets the files that were read, and keeps its
 * name, its place, its options, its globs and its folders. The others stay as they are.
 */
export async function mergeRecording(
  listed: readonly Scene[],
  { device, parts: recorded }: Pick<Recording, "device" | "parts">,
  resolver: SceneResolver,
): Promise<Scene[]> {
  // From here on, no path has a content hash, so the variants of an asset look alike.
  const plain = (paths: readonly string[]): string[] => paths.map((path) => resolver.entryOf(path));
  const parts = recorded.map(({ files, streamed }) => ({ files: plain(files), streamed: plain(streamed) }));
  const known = (await resolver.resolveAll(listed)).map(({ name, start, files }, i): KnownScene => {
    const paths = new Set(plain(files));
    const listedPaths = plain(listed[i]!.files.flatMap((entry) => resolver.fileOf(entry) ?? []));
    return { name, start, paths, listedPaths: listedPaths.filter((path) => paths.has(path)) };
  });
  const scenes = [...listed];
  for (const [base, played] of gather(parts, nameParts(parts, known, device))) {
    const siblings = known.filter(({ name }) => splitName(name).base === base);
    const name = nameForDevice(base, device, played, siblings);
    const own = siblings.find((scene) => scene.name === name);
    if (own) {
      const at = scenes.findIndex((scene) => scene.name === name);
      scenes[at] = update(scenes[at]!, played, coversMost(played, own), resolver);
    } else if (!siblings.some((sibling) => serves(sibling, played))) {
      const at = scenes.findLastIndex((scene) => splitName(scene.name).base === base);
      const { start, maxBytes, streamed } = scenes[at] ?? { start: played.isFirst || undefined };
      // What was marked as streamed by hand stays so on this device.
      const read = new Set(played.files);
      const marked = streamed?.filter((entry) => plain(resolver.expand(entry)).some((path) => read.has(path)));
      const scene = update({ name, start, maxBytes, files: [], streamed: marked }, played, true, resolver);
      scenes.splice(at < 0 ? scenes.length : at + 1, 0, scene);
    }
  }
  return scenes;
}

function gather(parts: readonly RecordedPart[], names: readonly string[]): Map<string, Played> {
  const played = new Map<string, Played>();
  for (const name of new Set(names)) {
    const own = parts.filter((_, i) => names[i] === name);
    const first = names.indexOf(name);
    played.set(name, {
      files: [...new Set(own.flatMap(({ files }) => files))],
      streamed: [...new Set(own.flatMap(({ streamed }) => streamed))],
      isFirst: first === 0,
      earlier: new Set(parts.slice(0, first).flatMap(({ files }) => files)),
    });
  }
  return played;
}

/** Two desktops, or two phones, may still take other variants. The second is then named after them, as `forest@mp3`. */
function nameForDevice(base: string, device: string, { files }: Played, siblings: readonly KnownScene[]): string {
  const join = (labels: string[]): string => [base, labels.filter(Boolean).join("-")].filter(Boolean).join("@");
  const { paths = new Set<string>() } = siblings.find(({ name }) => name === join([device])) ?? {};
  const read = new Set(files);
  const unread = new Map([...paths].filter((path) => !read.has(path)).map((path) => [assetOf(path), path]));
  const labels = files.flatMap((path) => (paths.has(path) ? [] : differences(path, unread.get(assetOf(path)) ?? path)));
  return join([device, ...[...new Set(labels)].sort()]);
}

/** A glimpse of a scene, such as one late sound, says nothing of its other files. */
function coversMost({ files, earlier }: Played, { paths }: KnownScene): boolean {
  return 2 * [...new Set([...files, ...earlier])].filter((path) => paths.has(path)).length >= paths.size;
}

/** Whether another device's scene does for this one too. */
function serves(sibling: KnownScene, played: Played): boolean {
  const isWithin = played.files.every((path) => sibling.paths.has(path));
  return isWithin && (played.files.length === sibling.paths.size || !coversMost(played, sibling));
}

function update(scene: Scene, played: Played, dropsUnread: boolean, resolver: SceneResolver): Scene {
  const entryByPath = (entries: readonly string[] = []): Map<string, string> =>
    new Map(entries.flatMap((entry) => resolver.expand(entry).map((path) => [resolver.entryOf(path), entry] as const)));
  const [inFiles, inStreamed] = [entryByPath(scene.files), entryByPath(scene.streamed)];

  // A glob stands where the first of its files was read.
  const read = played.files.filter((path) => !inStreamed.has(path)).map((path) => inFiles.get(path) ?? path);
  const isKept = (entry: string): boolean => {
    const file = resolver.fileOf(entry);
    return file ? played.earlier.has(resolver.entryOf(file)) : resolver.expand(entry).length > 0 || isPattern(entry);
  };
  const files = dropsUnread ? [...read, ...scene.files.filter(isKept)] : [...scene.files, ...read];
  const isRead = new Set(played.files);
  const newlyStreamed = played.streamed.filter((path) => !inStreamed.has(path) && !isRead.has(path));
  const streamed = [...(scene.streamed ?? []), ...newlyStreamed];
  return { ...scene, files: [...new Set(files)], streamed: streamed.length > 0 ? streamed : undefined };
}
