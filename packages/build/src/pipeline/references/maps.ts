import { posix } from "node:path";
import { type MapFile, type ReadFile, TileMapError } from "@cartouche/tilemap";
import { loadLdtk } from "@cartouche/tilemap/ldtk";
import { loadTextMap } from "@cartouche/tilemap/text";
import { loadTiledMap, loadTiledWorld } from "@cartouche/tilemap/tiled";
import type { Finder, Reference, Referrer, Remark, Subject } from "./reference.ts";

type Load = (
  path: string,
  read: ReadFile,
  options: { signal?: AbortSignal; onWarning(warning: TileMapError): void },
) => Promise<{ files: readonly (MapFile | Reference)[] }>;

export const findInLdtk: Finder = (subject) => findByLoading(subject, loadLdtk);
export const findInTextMap: Finder = (subject) => findByLoading(subject, loadTextMap);

/** Phaser takes JSON maps whose tilesets are embedded, and never loads their pictures: the game names its own. */
export const findInTiledMap: Finder = (subject) =>
  findByLoading(subject, async (...args) => {
    const { files } = await loadTiledMap(...args);
    const isJson = /^\s*\{/.test(new TextDecoder().decode(subject.bytes.subarray(0, 256)));
    const suitsPhaser = isJson && !files.some(({ role }) => role === "tileset");
    return {
      files: files.map((file) => (suitsPhaser && file.role === "image" ? { ...file, role: "optional" } : file)),
    };
  });

export const findInWorld: Finder = (subject) =>
  findByLoading(subject, async (path, read, options) => {
    const { maps } = await loadTiledWorld(path, read, { ...options, files: subject.files.paths() });
    return { files: maps.map((map) => ({ path: map.path, role: "needed" })) };
  });

export const findInTileset: Finder = (subject) =>
  findThroughMap(subject, { tilesets: [{ firstgid: 1, source: posix.basename(subject.path) }], layers: [] });

export const findInTemplate: Finder = (subject) => {
  const objects = [{ id: 1, x: 0, y: 0, template: posix.basename(subject.path) }];
  return findThroughMap(subject, { tilesets: [], layers: [{ type: "objectgroup", name: "", objects }] });
};

/** Tilesets and templates load only as part of a map, so this makes one up. */
function findThroughMap(subject: Subject, content: object): Promise<Omit<Referrer, "kind">> {
  const map = { orientation: "orthogonal", width: 1, height: 1, tilewidth: 1, tileheight: 1, ...content };
  const bytes = new TextEncoder().encode(JSON.stringify(map));
  return findByLoading(subject, (path, read, options) => {
    const mapPath = `${path}.tmj`;
    return loadTiledMap(mapPath, async (named) => (named === mapPath ? bytes : read(named)), options);
  });
}

/** Loads a map as a game would. If that fails, what the loader had asked for stands in for the map's own list. */
async function findByLoading({ path, bytes, files, signal }: Subject, load: Load): Promise<Omit<Referrer, "kind">> {
  const asked = new Set<string>();
  const read: ReadFile = async (named) => {
    if (named === path) return bytes;
    asked.add(named);
    return files.read(named);
  };
  const remarkOf = (error: TileMapError): Remark => ({ path: error.path ?? path, message: error.message });
  // The references tell of missing files.
  const isMissingFile = (error: TileMapError): boolean => error.code === "unreadable" && !files.has(error.path ?? path);
  const warnings: Remark[] = [];
  const onWarning = (warning: TileMapError): void => void (isMissingFile(warning) || warnings.push(remarkOf(warning)));
  try {
    const map = await load(path, read, { signal, onWarning });
    // Tilesets and templates come ahead of their pictures, as the loader read them.
    const order = new Map(Array.from(asked, (named, i) => [named, i]));
    const rank = (file: { path: string }): number => order.get(file.path) ?? order.size;
    const named = map.files.filter((file) => file.path !== path).sort((a, b) => rank(a) - rank(b));
    return { references: named.map((file) => ({ path: file.path, role: roleOf(file) })), warnings };
  } catch (error) {
    if (!(error instanceof TileMapError)) throw error;
    const found = [...asked].filter((named) => files.has(named) || named === error.path);
    const references = found.map((named): Reference => ({ path: named, role: "needed" }));
    return { references, ...(!isMissingFile(error) && { problem: remarkOf(error) }) };
  }
}

function roleOf(file: MapFile | Reference): Reference["role"] {
  if (file.role === "property" || file.role === "optional") return file.role;
  return "missing" in file && file.missing === "unused" ? "optional" : "needed";
}
