import type { Entry } from "../../archive.ts";
import { ArchiveError } from "../../archive-error.ts";
import { notFound } from "../../paths/not-found.ts";
import { normalizePath } from "../../paths/paths.ts";
import { checkLimit, MAX_SCENE_FILES, MAX_SCENE_NAME_BYTES, MAX_SCENES } from "../limits.ts";
import type { Scene, StoredScene } from "../scene.ts";

/** The most that a `varint` holds, less the 1 that is added to a budget. */
const MAX_BUDGET_BYTES = 2 ** 49 - 2;

/** Refuses what is wrong with scenes whatever the files are, so that it is known before any is read. */
export function checkScenes(scenes: readonly Scene[]): void {
  checkLimit("The pack", "scenes", scenes.length, MAX_SCENES);
  const names = new Set<string>();
  let listed = 0;
  for (const { name, files, streamed = [], maxBytes = 0 } of scenes) {
    if (typeof name !== "string" || !/^\P{Surrogate}+$/u.test(name)) {
      throw new TypeError(`A scene's name must be some text, but is ${JSON.stringify(name)}`);
    }
    const scene = `The scene ${JSON.stringify(name.slice(0, MAX_SCENE_NAME_BYTES))}`;
    checkLimit(scene, "bytes in its name", new TextEncoder().encode(name).length, MAX_SCENE_NAME_BYTES);
    if (names.has(name)) throw new ArchiveError("exists", `${scene} is given twice`);
    names.add(name);
    if (![files, streamed].every((list) => Array.isArray(list) && list.every((path) => typeof path === "string"))) {
      throw new TypeError(`${scene} must list its files in arrays of paths`);
    }
    if (typeof maxBytes !== "number" || !(maxBytes >= 0)) {
      throw new RangeError(`${scene} must have a maxBytes of 0 or more, but has ${maxBytes}`);
    }
    listed += files.length + streamed.length;
    checkLimit("The pack", "files in scenes", listed, MAX_SCENE_FILES);
  }
}

/**
 * Replaces each path with its number in the index. A repeat counts where it first stands.
 * @param sorted The pack's files, in the order of the index.
 */
export function numberScenes(scenes: readonly Scene[], sorted: readonly Entry[]): StoredScene[] {
  if (scenes.length === 0) return [];
  const numbers = new Map(sorted.map(({ path }, number) => [path, number]));
  return scenes.map(({ name, start, hasLooseCopies, maxBytes, ...lists }) => {
    const numberOf = (path: string): number => {
      const number = numbers.get(normalizePath(path));
      if (number !== undefined) return number;
      const { message } = notFound(path, { list: () => sorted });
      throw new ArchiveError("not-found", `In the scene ${JSON.stringify(name)}, ${message}`);
    };
    const streamed = new Set(lists.streamed?.map(numberOf));
    const files = new Set(lists.files.map(numberOf).filter((number) => !streamed.has(number)));
    const budget = maxBytes === undefined || maxBytes > MAX_BUDGET_BYTES ? undefined : Math.floor(maxBytes);
    const flags = (start ? 1 : 0) + (hasLooseCopies ? 2 : 0);
    return { name, flags, start: Boolean(start), maxBytes: budget, files, streamed };
  });
}
