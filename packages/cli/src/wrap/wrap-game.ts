import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Archive } from "@cartouche/archive";
import { type HostName, hosts, openFolder, replaceFile } from "@cartouche/archive/node";
import type { PackFolderOptions } from "@cartouche/build";
import { type BuiltPack, buildPack, type ListedScene, pointerFile, releaseFiles } from "@cartouche/build/internal";
import { checkHost } from "../check/check-host.ts";
import { nameSome } from "../check/finding.ts";
import { CommandError } from "../command-error.ts";
import { totalSize } from "../metered.ts";
import { formatBytes, formatCount } from "../terminal/format.ts";
import { withFiles } from "./archives.ts";
import { connectPages } from "./connect-pages.ts";
import { describeRemoval, type Fit, fitHost } from "./fit-host.ts";
import type { Game } from "./game.ts";
import { marked } from "./output.ts";
import type { RecordedStart } from "./record-start.ts";
import { sortFiles } from "./sort-files.ts";

/** More than the files that are added to a game, apart from the pack's. */
const MAX_ADDED_FILES = 16;

/** A game with its pack, not yet written anywhere. */
export interface WrappedGame {
  readonly files: Archive;
  /** What was done, for the user. */
  readonly report: readonly string[];
  close(): Promise<void>;
}

/**
 * @param start What the game was seen to do, if there is a browser.
 * @returns Undefined if there is nothing to pack.
 */
export async function wrapGame(
  game: Game,
  start: RecordedStart | undefined,
  { offline, ...options }: PackFolderOptions & { offline?: boolean },
): Promise<WrappedGame | undefined> {
  const { target, lateSounds, volumeBytes = Infinity, signal } = options;
  const scenes = chooseScenes(game, start);
  const sorted = await sortFiles(game, { ...start, scenes }, options);
  const entries = [...game.files.list()];
  const fit = (addedCount: number): Fit =>
    target ? fitHost(entries, sorted, hosts[target], addedCount) : { packed: sorted.packed, removed: [] };

  // The pack has to hold what will be taken out, which depends on how many volumes it has. So it takes a little more.
  const { packed } = fit(MAX_ADDED_FILES + 4 * Math.ceil(totalSize(entries) / volumeBytes));
  if (packed.size === 0 && !offline) {
    if (target) refuseUnfit(game.files, target);
    return undefined;
  }
  const pack = await packFiles(game, packed, scenes, options);
  const scratch = await mkdtemp(join(tmpdir(), "cartouche-"));
  const close = (): Promise<void> => rm(scratch, { recursive: true, force: true });
  try {
    for (const { name, chunks } of [...pack.volumes, ...pack.updateFiles]) {
      await replaceFile(join(scratch, name), chunks(), { signal });
    }

    async function assemble(removed: Fit["removed"]): Promise<{ files: Archive; notes: string[] }> {
      // A frame would have to wait for a pack of its own, so it goes without while all its files are loose.
      const pages = game.pages.filter(
        (page) => page.runsScripts && (removed.length > 0 || !start?.frames.has(page.path)),
      );
      const plan = {
        pages,
        startPage: start?.page ?? "index.html",
        preloads: start?.preloads ?? [],
        lateSounds,
        offline,
      };
      const { files: added, notes } = await connectPages(pack, plan);
      const { fileName, source } = pointerFile(undefined, pack.volumes[0]!.name);
      added.push([fileName, source]);
      refuseClashes(game, added);
      const onlyInPack = removed.map(({ path }) => path);
      let files = await withFiles(game.files, added, { hide: onlyInPack });
      files.mount(await openFolder(scratch));
      if (offline) {
        const release = await releaseFiles(files, {
          pages: pages.map(({ path }) => path),
          pack: {
            url: `./${pack.volumes[0]!.name}`,
            cacheName: { game: "game.cart" },
            baseUrl: "./",
            publicKey: pack.publicKey,
          },
          isPacked: (path) => packed.has(path),
        });
        files = await withFiles(
          files,
          release.map(({ name, source }) => [name, source]),
        );
      }
      return { files: await marked(files, onlyInPack), notes };
    }
    const addedCount = [...(await assemble([])).files.list()].length - entries.length;
    const removed = fit(addedCount).removed.filter(({ path }) => packed.has(path));
    const { files, notes } = await assemble(removed);
    if (target) refuseUnfit(files, target);
    const report = [describePack(pack), ...(target ? describeRemoval(removed, hosts[target]) : []), ...notes];
    return { files, report, close };
  } catch (error) {
    await close();
    throw error;
  } finally {
    pack.close();
  }
}

/** A file of scenes wins over what was seen, but it may not know of a picture that the game has just read back. */
function chooseScenes(
  { scenes: [first, ...rest] = [] }: Game,
  start: RecordedStart | undefined,
): readonly ListedScene[] {
  const seen = start?.scenes ?? [];
  if (!first) return seen;
  return [{ ...first, exact: [first, ...seen].flatMap(({ exact = [] }) => exact) }, ...rest];
}

async function packFiles(
  game: Game,
  packed: ReadonlySet<string>,
  scenes: readonly ListedScene[],
  options: PackFolderOptions,
): Promise<BuiltPack> {
  const isPacked = (path: string): boolean => packed.has(path);
  return buildPack(
    {
      archive: await withFiles(game.files, [], { hide: (path) => !isPacked(path) }),
      beside: await withFiles(game.files, [], { hide: isPacked }),
    },
    {
      ...options,
      scenes: scenes.map((scene) => ({
        ...scene,
        // Resolving has listed the late sounds among the files too, where they would count as awaited.
        files: scene.files.filter((path) => isPacked(path) && !scene.late?.includes(path)),
        late: scene.late?.filter(isPacked),
        streamed: scene.streamed?.filter(isPacked),
      })),
      // A host's cache can then never pair a new release's scripts with an old pack.
      fileName: (id) => `game-${id.slice(0, 8)}.cart`,
    },
  );
}

function describePack({ description, volumes, costs }: BuiltPack): string {
  const { fileCount, frontBytes, startBytes } = description;
  const cut = volumes.length > 1 ? ` in ${volumes.length} volumes` : "";
  const bytes = formatBytes(volumes.reduce((sum, { size }) => sum + size, 0));
  const lateBytes = costs.scenes.find(({ start }) => start)?.lateBytes;
  const late = lateBytes ? `, and starts without ${formatBytes(lateBytes)} of sounds` : "";
  const start = `The first screen takes ${formatBytes(frontBytes + startBytes)} of it${late}`;
  return `Packed ${formatCount(fileCount, "file")} into ${volumes[0]!.name} (${bytes}${cut}). ${start}`;
}

function refuseClashes({ files, pages }: Game, added: readonly (readonly [string, unknown])[]): void {
  const edited = new Set(pages.map(({ path }) => path));
  const clashes = added.map(([path]) => path).filter((path) => files.stat(path) && !edited.has(path));
  if (clashes.length > 0) throw new CommandError("input", `The game has ${nameSome(clashes)}, which wrap has to write`);
}

/** Refuses a game that the host would. */
function refuseUnfit(files: Archive, target: HostName): void {
  const faults = checkHost({ files: [...files.list()], packs: [] }, target).filter(
    ({ severity }) => severity === "fault",
  );
  if (faults.length === 0) return;
  throw new CommandError("input", `The game does not fit ${hosts[target].title}, even with a pack`, {
    details: [
      ...faults.slice(0, 10).map(({ message }) => message),
      "Scripts, and what HTML, CSS and workers ask for, cannot move into a pack. --exclude leaves out what is not used.",
    ],
  });
}
