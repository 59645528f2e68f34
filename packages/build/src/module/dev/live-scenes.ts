import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Scene } from "@cartouche/archive";
import type { Recording, SceneLists } from "../../client/internal.ts";
import {
  type FileLookup,
  formatScenes,
  type ListedScene,
  loadScenes,
  mergeRecording,
  readScenesFile,
  SceneResolver,
  writeIfChanged,
} from "../../pipeline/index.ts";
import type { AssetModule } from "../asset-module.ts";

/** The scenes in development: the file as it is now, and recordings that go into it. */
export class LiveScenes {
  /** While the file has a fault, they are the last that loaded. */
  lists: SceneLists = [];
  resolved: readonly ListedScene[] = [];
  readonly #module: AssetModule;
  readonly #files: FileLookup;
  /** The last play-through: the scenes from before it, and what it made of them. */
  #recorded: { id: string; before: readonly Scene[]; text: string } | undefined;

  constructor(module: AssetModule, files: FileLookup) {
    this.#module = module;
    this.#files = files;
  }

  /** Loads the file again, and says whether the scenes are other than they were. */
  async reload(): Promise<boolean> {
    const { folder, project, options } = this.#module;
    const file = options.scenes;
    if (!file) return false;
    const onWarning = (message: string): void => project.warn(message);
    try {
      const isRecorded = existsSync(file);
      if (!isRecorded) onWarning(`There is no ${file} yet. To record it, add ?record to the game's address, and play`);
      const scenes = isRecorded ? await loadScenes(file, folder, this.#files, { onWarning }) : [];
      const old = JSON.stringify(this.lists);
      this.resolved = scenes;
      this.lists = scenes.map(({ name, files, streamed = [] }) => [name, [...files, ...streamed]]);
      return JSON.stringify(this.lists) !== old;
    } catch (error) {
      onWarning((error as Error).message);
      return false;
    }
  }

  /** Writes a play-through into the file. A file with a fault is left as it is. */
  async record({ id, parts, ...rest }: Recording): Promise<void> {
    const { project, options } = this.#module;
    const file = options.scenes;
    if (!file) throw new RangeError('The scenes have no file to go to: set the option scenes, such as "scenes.json"');
    const current = existsSync(file) ? await readScenesFile(file) : { scenes: [] };
    if (current.from) throw new RangeError(`${file} takes its scenes from ${current.from}: record into another file`);

    // A play-through comes again each time it grows. Its first half must not decide what its second half would keep.
    const oldText = formatScenes(current);
    const last = this.#recorded;
    const before = last?.id === id && last.text === oldText ? last.before : current.scenes;
    const has = (path: string): boolean => this.#files.has(path);
    const present = parts.map(({ files, streamed }) => ({ files: files.filter(has), streamed: streamed.filter(has) }));
    const resolver = new SceneResolver(this.#files, { onWarning() {} });
    const played = present.filter(({ files, streamed }) => files.length + streamed.length > 0);
    const { scenes, notes } = await mergeRecording(before, { ...rest, parts: played }, resolver);
    for (const note of notes) project.info(note);

    const text = formatScenes({ scenes });
    this.#recorded = { id, before, text };
    if (text === oldText) return;
    await writeIfChanged(file, text);
    const old = new Set(current.scenes.map((scene) => formatScenes({ scenes: [scene] })));
    const names = scenes.filter((scene) => !old.has(formatScenes({ scenes: [scene] }))).map(({ name }) => name);
    project.info(`Recorded ${names.join(", ")} in ${relative(project.root, file)}`);
  }
}
