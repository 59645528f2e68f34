import { type Archive, ArchiveError } from "@cartouche/archive";
import { SOUND_TABLE_PATH, type SoundEntry, type SoundTable } from "@cartouche/assets/internal";
import { withFile } from "../derived-archives.ts";
import type { RunOptions } from "../options.ts";
import type { ListedScene } from "../scenes/parse-scenes.ts";
import type { Step } from "../step.ts";
import { measureSound } from "./measure-sound.ts";

/**
 * Takes the scenes' late sounds out of what is read ahead, and adds the table from which a page makes their stand-ins.
 * It comes after `optimize`, so it measures the files that ship.
 */
export const lateSoundsStep: Step = async (contents, options) => {
  if (!options.lateSounds) return contents;
  const { archive, scenes } = contents;
  if (archive.stat(SOUND_TABLE_PATH)) {
    throw new ArchiveError("exists", `Late sounds need the name ${SOUND_TABLE_PATH}. Delete or exclude that file`);
  }
  const starts = scenes.filter(({ start }) => start);
  const awaited = new Set(scenes.flatMap(({ files }) => files));
  const sounds: SoundEntry[] = [];
  for (const path of new Set([...starts, ...scenes].flatMap(({ late = [] }) => late))) {
    const sound = await entryOf(archive, path, options);
    if (sound) sounds.push(awaited.has(path) ? sound : { ...sound, isStreamed: true });
  }
  if (sounds.length === 0) {
    options.onWarning?.(
      'No sound is late, since no scene lists one under "late". Recording the scenes writes that list',
    );
    return contents;
  }

  const isLate = new Set(sounds.map(({ path }) => path));
  const withoutLate = (scene: ListedScene): ListedScene => ({
    ...scene,
    files: [...(scene.start ? [SOUND_TABLE_PATH] : []), ...scene.files.filter((path) => !isLate.has(path))],
    streamed: [...new Set([...(scene.late ?? []).filter((path) => isLate.has(path)), ...(scene.streamed ?? [])])],
  });
  const [first, ...others] = starts.map(({ files }) => new Set(files));
  const start = [...(first ?? [])].filter((path) => !isLate.has(path) && others.every((files) => files.has(path)));
  const table = new TextEncoder().encode(JSON.stringify({ start, sounds } satisfies SoundTable));
  return { ...contents, archive: withFile(archive, SOUND_TABLE_PATH, table), scenes: scenes.map(withoutLate) };
};

async function entryOf(archive: Archive, path: string, options: RunOptions): Promise<SoundEntry | undefined> {
  const bytes = await archive.read(path, { signal: options.signal });
  const sound = measureSound(bytes);
  if (sound) return { path, size: bytes.length, ...sound, head: sound.head.toString("base64") };
  options.onWarning?.(`${JSON.stringify(path)} is not late, since its length as a sound cannot be told from the file`);
  return undefined;
}

/** The late sounds that a game would wait for if they were not late. */
export async function deferredSounds(archive: Archive, options: RunOptions = {}): Promise<Set<string>> {
  if (!archive.stat(SOUND_TABLE_PATH)) return new Set();
  const bytes = await archive.read(SOUND_TABLE_PATH, { signal: options.signal });
  const { sounds }: SoundTable = JSON.parse(new TextDecoder().decode(bytes));
  return new Set(sounds.filter(({ isStreamed }) => !isStreamed).map(({ path }) => path));
}
