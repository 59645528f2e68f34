import type { CartDescription, Entry } from "@cartouche/archive";
import { formatBytes, formatTable } from "../format.ts";

const LARGEST_FILES = 5;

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

/** Works out the costs from a pack's index, and from its files with the sizes that they have as stored. */
export function measureScenes({ scenes }: CartDescription, storedFiles: readonly Entry[]): SceneCosts {
  const listed = new Set(scenes.flatMap(({ files, streamed }) => [...files, ...streamed]));
  return {
    scenes: scenes.map(({ name, start, files, storedBytes, maxBytes, requests, slowSeconds, fastSeconds }) => {
      return { name, start, fileCount: files.length, storedBytes, maxBytes, requests, slowSeconds, fastSeconds };
    }),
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
    ...table(
      ["Stored", "Largest files in no scene"],
      largestInNoScene.map(({ path, size }) => [formatBytes(size), path]),
    ),
  ];
}
