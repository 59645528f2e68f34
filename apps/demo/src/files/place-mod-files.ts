import type { Archive } from "@cartouche/archive";

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1).toLowerCase();

/**
 * Works out where a mod's files go in the game. People zip files with their folders, inside another folder, or bare,
 * so each goes by its name, which is unique in the game. Any other file, such as a map's new picture, keeps its place
 * beside those.
 *
 * @returns The mod's paths, by the game's. It is empty if the game would use none of them.
 */
export function placeModFiles(mod: Archive, game: Archive): Map<string, string> {
  const played = Array.from(game.list(), ({ path }) => path).filter((path) => /^(?!examples\/).+\//.test(path));
  const pathsByName = new Map(played.map((path) => [nameOf(path), path]));
  const homeOf = (path: string): string | undefined => {
    const level = /^nivel(\d+)\.txt$/.exec(nameOf(path))?.[1];
    return level ? `snake/Nivel${level}.txt` : pathsByName.get(nameOf(path));
  };
  const isAtHome = (path: string): boolean => `/${path}`.endsWith(`/${homeOf(path)}`);
  const paths = Array.from(mod.list(), ({ path }) => path)
    // Such as the twin that macOS gives each file, in __MACOSX.
    .filter((path) => !nameOf(path).startsWith("."))
    // Of two with one name, the one in the game's own folder wins, or else the nearer to the top.
    .sort((a, b) => Number(isAtHome(b)) - Number(isAtHome(a)) || a.length - b.length);

  const placed = new Map<string, string>();
  /** The game's folder that each folder of the mod stands for. */
  const folders = new Map<string, string>();
  for (const path of paths) {
    const home = homeOf(path);
    if (!home || placed.has(home)) continue;
    placed.set(home, path);
    const sharedLength = isAtHome(path) ? home.length : nameOf(path).length;
    const folder = path.slice(0, -sharedLength);
    // Only maps name further files, so bare files that go to several folders are taken to lie beside the maps.
    if (folders.get(folder) !== "world/") folders.set(folder, home.slice(0, -sharedLength));
  }
  for (const path of paths.filter((path) => !homeOf(path))) {
    const [from, to] = [...folders].find(([folder]) => path.startsWith(folder)) ?? [];
    if (from !== undefined) placed.set(to + path.slice(from.length), path);
  }
  return placed;
}
