import type { Scene } from "@cartouche/archive";
import { JsonReader } from "./json-reader.ts";

/** A scene as `scenes.json` has it. */
export interface ListedScene extends Scene {
  /** Sounds that the game may start without, in the order in which it first plays them. */
  readonly late?: readonly string[];
  /** Pictures whose pixels the game reads, which optimising keeps exact in every scene. */
  readonly exact?: readonly string[];
}

/** What `scenes.json` holds. The scenes' files may be folders and globs. */
export interface ScenesFile {
  /** An AssetPack manifest or a Phaser pack file, relative to this file. Its bundles or sections are scenes too. */
  readonly from?: string;
  readonly scenes: readonly ListedScene[];
}

const KEYS = ["from", "scenes", "name", "start", "maxBytes", "files", "late", "streamed", "exact"];

/** Throws a `SyntaxError` that starts with the file's name, the line and the column of the first fault. */
export function parseScenes(text: string, fileName: string): ScenesFile {
  const json: JsonReader = new JsonReader(text, fileName);
  if (!text.trim()) json.refuse('The file is empty, and should hold { "scenes": [] }', 0);
  const offsetByName = new Map<string, number>();
  let firstWithoutFiles: [problem: string, offset: number] | undefined;

  function readName(): string {
    const { offset } = json;
    const name = json.text('"name"');
    const first = offsetByName.get(name);
    if (first) json.refuse(`There is already a scene ${JSON.stringify(name)}, on line ${json.lineOf(first)}`, offset);
    offsetByName.set(name, offset);
    return name;
  }

  function readByteCount(): number {
    const { offset } = json;
    const count = json.number('"maxBytes"');
    if (Number.isSafeInteger(count) && count >= 0) return count;
    json.refuse(`"maxBytes" must be a whole number of bytes, not ${count}`, offset);
  }

  const paths = (key: string) => (): string[] => json.list(`"${key}"`, () => json.text("A path"));

  function readScene(): ListedScene {
    const { offset } = json;
    const { name, files, ...rest } = json.object("A scene", {
      name: readName,
      start: () => json.boolean('"start"'),
      maxBytes: readByteCount,
      files: paths("files"),
      late: paths("late"),
      streamed: paths("streamed"),
      exact: paths("exact"),
    });
    if (!name) json.refuse('A scene needs a "name"', offset);
    if (!files) firstWithoutFiles ??= [`The scene ${JSON.stringify(name)} needs "files"`, offset];
    return { name, files: files ?? [], ...rest };
  }

  const { offset } = json;
  const file = json.object("The file", {
    from: () => json.text('"from"'),
    scenes: () => json.list('"scenes"', readScene),
  });
  json.end();
  if (!file.scenes && !file.from) json.refuse('The file needs "scenes"', offset);
  // A scene that only sets the options of a bundle has its files from there.
  if (firstWithoutFiles && !file.from) json.refuse(...firstWithoutFiles);
  return { ...file, scenes: file.scenes ?? [] };
}

/** One path to a line, so that a new recording shows well in a diff. */
export function formatScenes(file: ScenesFile): string {
  return `${JSON.stringify(file, KEYS, 2)}\n`;
}
