import type { RecordedPart, Recording } from "../../client/internal.ts";
import { type KnownScene, nameParts, splitName } from "./match-recording.ts";
import type { ListedScene } from "./parse-scenes.ts";
import { isPattern, type SceneResolver } from "./scene-resolver.ts";
import { assetOf, differences } from "./variants.ts";

/** What one play-through read in one scene, over all its visits. */
interface Played extends RecordedPart {
  readonly isFirst: boolean;
  /** Whether the game had read a file before, and so may not have asked for it again. */
  isEarlier(path: string): boolean;
}

/** The scenes after a recording. */
export interface Merged {
  readonly scenes: ListedScene[];
  /** For the person who recorded: what the scenes that were played list and the game did not read. */
  readonly notes: string[];
}

/**
 * Puts a play-through into the scenes of a file. A scene that was played gains the files that were read. It loses only
 * those that no longer exist, since no recording can tell a file that is rarely read from one that never is.
 */
export async function mergeRecording(
  listed: readonly ListedScene[],
  { device, parts: recorded, sounds = { late: [], needed: [] }, readBack = [] }: Omit<Recording, "id">,
  resolver: SceneResolver,
): Promise<Merged> {
  // From here on, no path has a content hash, so the variants of an asset look alike.
  const plain = (paths: readonly string[]): string[] => paths.map((path) => resolver.entryOf(path));
  const parts = recorded.map(({ files, streamed }) => ({ files: plain(files), streamed: plain(streamed) }));
  const known = (await resolver.resolveAll(listed)).map(({ name, start, files }, i): KnownScene => {
    const paths = new Set(plain(files));
    const listedPaths = plain(listed[i]!.files.flatMap((entry) => resolver.fileOf(entry) ?? []));
    return { name, start, paths, listedPaths: listedPaths.filter((path) => paths.has(path)) };
  });
  const families = new Map<string, KnownScene[]>();
  for (const scene of known) {
    const { base } = splitName(scene.name);
    if (!families.get(base)?.push(scene)) families.set(base, [scene]);
  }

  // A new scene goes behind its last sibling, or else to the end.
  const slots = new Map(listed.map((scene) => [scene.name, [scene]]));
  const notes: string[] = [];
  const verdicts = {
    ranks: new Map(plain(sounds.late).map((path, i) => [path, i])),
    needed: new Set(plain(sounds.needed)),
  };
  for (const [base, played] of gather(parts, nameParts(parts, known, device))) {
    const siblings = families.get(base) ?? [];
    const name = nameForDevice(base, device, played, siblings);
    const own = siblings.find((scene) => scene.name === name);
    if (own) {
      const slot = slots.get(name)!;
      const isWhole = coversMost(played, own);
      if (isWhole) notes.push(...describeUnread(slot[0]!, played, resolver));
      slot[0] = update(slot[0]!, played, isWhole, verdicts, resolver);
    } else if (!siblings.some((sibling) => serves(sibling, played))) {
      const slot = slots.get(siblings.at(-1)?.name ?? name) ?? [];
      const { start, maxBytes, streamed } = slot[0] ?? { start: played.isFirst || undefined };
      // What was marked as streamed by hand stays so on this device.
      const read = new Set(played.files);
      const marked = streamed?.filter((entry) => plain(resolver.expand(entry)).some((path) => read.has(path)));
      slot.push(update({ name, start, maxBytes, files: [], streamed: marked }, played, true, verdicts, resolver));
      if (slot.length === 1) slots.set(name, slot);
    }
  }
  return { scenes: withExact([...slots.values()].flat(), readBack, resolver), notes };
}

/** Lists each picture that was read back once, in the first scene that loads it. No recording takes one out. */
function withExact(scenes: ListedScene[], readBack: readonly string[], resolver: SceneResolver): ListedScene[] {
  for (const path of readBack) {
    const lists = (entries: readonly string[] = []) => entries.some((entry) => resolver.expand(entry).includes(path));
    if (scenes.length === 0 || scenes.some(({ exact }) => lists(exact))) continue;
    const i = Math.max(
      0,
      scenes.findIndex(({ files }) => lists(files)),
    );
    scenes[i] = { ...scenes[i]!, exact: [...(scenes[i]!.exact ?? []), resolver.entryOf(path)] };
  }
  return scenes;
}

function gather(parts: readonly RecordedPart[], names: readonly string[]): Map<string, Played> {
  const firstReads = new Map<string, number>();
  const visits = new Map<string, number[]>();
  for (const [i, name] of names.entries()) {
    for (const path of parts[i]!.files) if (!firstReads.has(path)) firstReads.set(path, i);
    if (!visits.get(name)?.push(i)) visits.set(name, [i]);
  }
  const playedIn = (numbers: readonly number[]): Played => ({
    files: [...new Set(numbers.flatMap((i) => parts[i]!.files))],
    streamed: [...new Set(numbers.flatMap((i) => parts[i]!.streamed))],
    isFirst: numbers[0] === 0,
    isEarlier: (path) => (firstReads.get(path) ?? Infinity) < numbers[0]!,
  });
  return new Map(Array.from(visits, ([name, numbers]) => [name, playedIn(numbers)]));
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

/** A glimpse of a scene, such as one sound of it, says nothing of its other files. */
function coversMost({ files, isEarlier }: Played, { paths }: KnownScene): boolean {
  const read = new Set(files);
  return 2 * [...paths].filter((path) => read.has(path) || isEarlier(path)).length >= paths.size;
}

/** Whether another device's scene does for this one too. */
function serves(sibling: KnownScene, played: Played): boolean {
  const isWithin = played.files.every((path) => sibling.paths.has(path));
  return isWithin && (played.files.length === sibling.paths.size || !coversMost(played, sibling));
}

/** Whether an entry names nothing, and is no pattern that could in future. */
function isGone(entry: string, resolver: SceneResolver): boolean {
  return resolver.expand(entry).length === 0 && !isPattern(entry);
}

function describeUnread({ name, files, late = [] }: ListedScene, played: Played, resolver: SceneResolver): string[] {
  const read = new Set([...played.files, ...played.streamed]);
  const isUnread = (entry: string): boolean => {
    const path = resolver.entryOf(resolver.fileOf(entry) ?? "");
    return path !== "" && !read.has(path) && !played.isEarlier(path);
  };
  const note = (verb: string, isMeant: (entry: string) => boolean, reason: string): string[] => {
    const quoted = [...files, ...late].filter(isMeant).map((entry) => JSON.stringify(entry));
    return quoted.length > 0 ? [`The scene ${JSON.stringify(name)} ${verb} ${quoted.join(", ")}: ${reason}`] : [];
  };
  return [
    ...note("keeps", isUnread, "not read this time, so take out what the game no longer uses"),
    ...note("loses", (entry) => isGone(entry, resolver), "there is no such file"),
  ];
}

/** @param isWhole Whether the play-through saw enough of the scene to put it in order. */
function update(
  scene: ListedScene,
  played: Played,
  isWhole: boolean,
  { ranks, needed }: { ranks: ReadonlyMap<string, number>; needed: ReadonlySet<string> },
  resolver: SceneResolver,
): ListedScene {
  const entryByPath = (entries: readonly string[] = []): Map<string, string> =>
    new Map(entries.flatMap((entry) => resolver.expand(entry).map((path) => [resolver.entryOf(path), entry] as const)));
  const [inFiles, inLate, inStreamed] = [
    entryByPath(scene.files),
    entryByPath(scene.late),
    entryByPath(scene.streamed),
  ];
  const pathOf = (entry: string): string => resolver.entryOf(resolver.fileOf(entry) ?? entry);

  // Once a scene has had late sounds, one that `files` lists is there because a person or a recording moved it back.
  const movedBack = new Set(scene.late ? scene.files.map(pathOf) : []);
  const isLate = (path: string): boolean =>
    (ranks.has(path) || inLate.has(path)) && !needed.has(path) && !movedBack.has(path);
  const rankOf = (path: string): number => ranks.get(path) ?? ranks.size;
  const heard = [...played.files, ...played.streamed].filter(isLate).sort((a, b) => rankOf(a) - rankOf(b));
  const merge = (read: string[], old: readonly string[]): string[] => [
    ...new Set(isWhole ? [...read, ...old.filter((entry) => !isGone(entry, resolver))] : [...old, ...read]),
  ];
  const late = merge(
    heard.map((path) => inLate.get(path) ?? path),
    (scene.late ?? []).filter((entry) => !needed.has(pathOf(entry))),
  );

  // A glob stands where the first of its files was read.
  const read = played.files
    .filter((path) => !inStreamed.has(path) && !isLate(path))
    .map((path) => (inLate.has(path) ? path : (inFiles.get(path) ?? path)));
  const moved = [...inLate.keys()].filter((path) => needed.has(path) && !inStreamed.has(path));
  const isHeard = new Set(heard);
  const files = merge(read, [...scene.files.filter((entry) => !isHeard.has(pathOf(entry))), ...moved]);

  const isRead = new Set(played.files);
  const newlyStreamed = played.streamed.filter((path) => !inStreamed.has(path) && !isRead.has(path));
  const streamed = [...(scene.streamed ?? []), ...newlyStreamed];
  return {
    ...scene,
    files,
    late: late.length > 0 || scene.late ? late : undefined,
    streamed: streamed.length > 0 ? streamed : undefined,
  };
}
