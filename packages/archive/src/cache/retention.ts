import type { Block } from "../cart/block-table.ts";
import type { CacheContents } from "./cache-contents.ts";
import type { CachedVersion } from "./cached-version.ts";

/** What an open pack asks of its cache. */
export interface Demand {
  readonly version: CachedVersion;
  /** The versions that had been seen before it, the last first. It replaces no others: they may be its successors. */
  readonly predecessors: readonly CachedVersion[];
  /** The blocks of each prefetch that is waiting. */
  readonly prefetches: readonly Iterable<Block>[];
  readonly maxBytes: number;
}

/**
 * The version to open without a network: the last complete one. Failing that it is the last seen, unless an earlier one
 * has a whole scene that this one lacks.
 */
export function chooseOffline(contents: CacheContents, versions: readonly CachedVersion[]): CachedVersion | undefined {
  return versions.find((version) => contents.isComplete(version)) ?? chooseByScenes(contents, versions);
}

/** The versions that stay: the pinned predecessors, and at most two more, which play offline until the open one can. */
export function retain(contents: CacheContents, demand: Demand): CachedVersion[] {
  const { version, predecessors, maxBytes } = demand;
  const displaced = displacedBy(contents, demand);
  const others = contents.versions.filter((each) => !displaced.includes(each));
  const staying = others.filter((each) => !predecessors.includes(each));
  const pinned = predecessors.filter((each) => others.includes(each) && contents.pins.includes(each.url));
  if (predecessors.length === 0 || contents.isComplete(version)) return [...staying, ...pinned];

  const complete = predecessors.find((each) => contents.isComplete(each));
  const partial = predecessors.slice(0, complete && predecessors.indexOf(complete));
  const byScenes = chooseByScenes(contents, [version, ...partial.filter((each) => others.includes(each))]);
  const fallbacks = predecessors.filter((each) => each === complete || each === byScenes);

  // An old version makes way if that alone lets in what is wanted.
  const limit = maxBytes - missingBytes(contents, demand);
  const all = [...new Set([...fallbacks, ...pinned])];
  const choices = [all, fallbacks, ...fallbacks.toReversed().map((each) => [each]), []];
  return [...staying, ...(choices.find((kept) => contents.bytesOf([...staying, ...kept]) <= limit) ?? all)];
}

function chooseByScenes(contents: CacheContents, versions: readonly CachedVersion[]): CachedVersion | undefined {
  let chosen = versions[0];
  for (const earlier of versions.slice(1)) {
    const whole = wholeScenes(contents, chosen!);
    // A scene that is gone from the later version counts only while that has nothing at all to play.
    const isLacking = (name: string): boolean =>
      whole.length === 0 || (chosen!.release.scenes.has(name) && !whole.includes(name));
    if (wholeScenes(contents, earlier).some(isLacking)) chosen = earlier;
  }
  return chosen;
}

function wholeScenes(contents: CacheContents, { release }: CachedVersion): string[] {
  return [...release.scenes].flatMap(([name, hashes]) => (contents.hasAll(hashes) ? [name] : []));
}

/** The earlier, partial versions that must not be opened offline, since they cannot play a scene that was just prefetched. */
function displacedBy(contents: CacheContents, demand: Demand): CachedVersion[] {
  const earlier = contents.before(demand.version);
  if (earlier.length === 0 || contents.isComplete(demand.version)) return [];
  const promised = promisedScenes(contents, demand);
  return earlier.filter((each) => {
    const whole = wholeScenes(contents, each);
    return !contents.isComplete(each) && promised.some((name) => !whole.includes(name));
  });
}

/** The scenes that lie within a prefetch which now lacks nothing. */
function promisedScenes(contents: CacheContents, { version: { release }, prefetches }: Demand): string[] {
  const finished = prefetches
    .map((blocks) => Array.from(blocks, ({ number }) => release.hashes[number]!))
    .filter((hashes) => contents.hasAll(hashes));
  const fetched = new Set(finished.flat());
  return [...release.scenes].flatMap(([name, hashes]) => (hashes.every((hash) => fetched.has(hash)) ? [name] : []));
}

/** The room that the prefetches still need. */
function missingBytes(contents: CacheContents, { version: { release }, prefetches }: Demand): number {
  const sizes = new Map<string, number>();
  for (const blocks of prefetches) {
    for (const { number, storedSize } of blocks) sizes.set(release.hashes[number]!, 1 + storedSize);
  }
  return [...sizes].reduce((bytes, [hash, size]) => bytes + (contents.blocks.has(hash) ? 0 : size), 0);
}
