import type { CartDescription, Entry } from "@cartouche/archive";
import { formatBytes, formatTable } from "../format.ts";
import { isSound } from "./variants.ts";

const LARGEST_FILES = 5;
const SLOW_BYTES_PER_SECOND = 9e6 / 8;

/** What a scene costs a player who has nothing of the pack. */
export interface SceneCost {
  /** The scene's. */
  readonly name: string;
  /** Whether it is a first screen. */
  readonly start: boolean;
  /** Without the streamed ones. */
  readonly fileCount: number;
  /** Of those files. */
  readonly storedBytes: number;
  /** How much of that is sound. */
  readonly soundBytes: number;
  /** What it would cost besides if its late sounds were not late. */
  readonly lateBytes: number;
  /** The budget for `storedBytes`. */
  readonly maxBytes: number | undefined;
  /** They are sent together, so they take one round trip. */
  readonly requests: number;
  /** At 150 ms and 9 Mbit/s. A start scene's time includes connecting, and the index. */
  readonly slowSeconds: number;
  /** The same at 30 ms and 100 Mbit/s. */
  readonly fastSeconds: number;
}

/** Where the time of a game's loading goes. */
export interface SceneCosts {
  /** In the pack's order. */
  readonly scenes: readonly SceneCost[];
  /** The largest files that no scene lists, with their sizes as stored. A pack without scenes has none. */
  readonly largestInNoScene: readonly Entry[];
}

/**
 * Works out the costs from a pack's index.
 * @param storedFiles Its files, with the sizes that they have as stored.
 * @param late What `deferredSounds` gives for it.
 */
export function measureScenes(
  { scenes }: CartDescription,
  storedFiles: readonly Entry[],
  late: ReadonlySet<string>,
): SceneCosts {
  const listed = new Set(scenes.flatMap(({ files, streamed }) => [...files, ...streamed]));
  const sizes = new Map(storedFiles.map(({ path, size }) => [path, size]));
  const bytesOf = (paths: readonly string[]): number => paths.reduce((sum, path) => sum + sizes.get(path)!, 0);
  return {
    scenes: scenes.map(({ files, streamed, streamedBytes, maxBytes, ...figures }) => ({
      ...figures,
      maxBytes,
      fileCount: files.length,
      soundBytes: Math.min(bytesOf(files.filter(isSound)), figures.storedBytes),
      lateBytes: bytesOf(streamed.filter((path) => late.has(path))),
    })),
    largestInNoScene: (scenes.length > 0 ? storedFiles : [])
      .filter(({ path }) => !listed.has(path))
      .sort((a, b) => b.size - a.size)
      .slice(0, LARGEST_FILES),
  };
}

/** Whether a scene takes more than its `maxBytes`. */
function isOverBudget({ storedBytes, maxBytes = Infinity }: SceneCost): boolean {
  return storedBytes > maxBytes;
}

/** The costs as tables, each after an empty line. Names are as they are: make the lines `printable`. */
export function formatSceneCosts({ scenes, largestInNoScene }: SceneCosts): string[] {
  const table = (head: string[], rows: string[][]): string[] =>
    rows.length > 0 ? ["", ...formatTable([head, ...rows])] : [];
  return [
    ...table(
      ["Stored", "Files", "Requests", "9 Mbit/s", "100 Mbit/s", "Scene"],
      scenes.map((scene) => [
        formatBytes(scene.storedBytes),
        ...[scene.fileCount, scene.requests].map((count) => count.toLocaleString("en")),
        ...[scene.slowSeconds, scene.fastSeconds].map((seconds) => `${seconds.toFixed(2)} s`),
        scene.name +
          (scene.start ? " (start)" : "") +
          (isOverBudget(scene) ? `: over its budget of ${formatBytes(scene.maxBytes!)}` : ""),
      ]),
    ),
    ...scenes.filter(({ start }) => start).flatMap(describeSounds),
    ...table(
      ["Stored", "Largest files in no scene"],
      largestInNoScene.map(({ path, size }) => [formatBytes(size), path]),
    ),
  ];
}

/** What a first screen costs with late sounds and without, whichever it was built with. */
function describeSounds({ name, storedBytes, soundBytes, lateBytes, slowSeconds }: SceneCost): string[] {
  if (soundBytes + lateBytes === 0) return [];
  const cost = (moreBytes: number): string =>
    `${formatBytes(storedBytes + moreBytes)} and ${(slowSeconds + moreBytes / SLOW_BYTES_PER_SECOND).toFixed(2)} s`;
  const share = (soundBytes + lateBytes) / (storedBytes + lateBytes);
  const remark = share > 0.5 ? `Most of ${name} is sound: ${Math.floor(100 * share)}%. It` : name;
  const [late, otherwise] = lateBytes > 0 ? [cost(0), cost(lateBytes)] : [`as little as ${cost(-soundBytes)}`, cost(0)];
  const advice = lateBytes > 0 ? [] : ["To have them, record the scenes, and set lateSounds or --late-sounds."];
  return ["", `${remark} takes ${late} at 9 Mbit/s with late sounds, and ${otherwise} without.`, ...advice];
}
