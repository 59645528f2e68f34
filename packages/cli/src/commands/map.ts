import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { replaceFile } from "@cartouche/archive/node";
import { recognizeMap } from "@cartouche/build/internal";
import type { LoadedMap, LoadMapOptions, ReadFile, TileMapError } from "@cartouche/tilemap";
import { type LdtkLevel, loadLdtk } from "@cartouche/tilemap/ldtk";
import { loadTextMap } from "@cartouche/tilemap/text";
import { loadTiledMap, toTiledJson } from "@cartouche/tilemap/tiled";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface MapOptions {
  output: string;
  level?: string;
}

export function mapCommand(terminal: Terminal): Command {
  return new Command("map")
    .description("convert a Tiled, LDtk or text map to one Tiled JSON file that Phaser can load")
    .argument("<map>", "the map's path")
    .requiredOption("-o, --output <map.tmj>", "the file to write; pictures are named relative to it", parseOutputPath)
    .option("--level <name>", "the level of an LDtk project: its name, World/Name or iid")
    .addHelpText(
      "after",
      examples("map levels/cave.tmx -o public/cave.tmj", "map world.ldtk --level Entrance -o public/entrance.tmj"),
    )
    .action(async (input: string, { output, level }: MapOptions) => {
      if (/\.(?:tmx|ldtk)$/i.test(output)) {
        throw new CommandError("usage", `the result is Tiled JSON, so name it .tmj or .json, not ${quote(output)}`);
      }
      const { signal } = terminal;
      const [source, target] = [resolve(input), resolve(output)];
      // A conversion does without the pictures, so missing ones are left for `check` to report.
      const ofMissingFiles = new Set<string>();
      const onWarning = ({ code, message }: TileMapError): unknown =>
        code === "unreadable" && ofMissingFiles.add(message);
      const map = await loadMap(source, level, { signal, onWarning });
      const needed = map.files.filter(({ role }) => role !== "property").map(({ path }) => resolve(path));
      if ([source, ...needed].includes(target)) {
        throw new CommandError("usage", `${quote(output)} is the map or a file that it needs. Choose another output`);
      }
      const { json, warnings } = toTiledJson(map, { path: target });
      await replaceFile(output, [new TextEncoder().encode(`${JSON.stringify(json)}\n`)], { signal });
      const ofMap = map.warnings.filter((warning) => !ofMissingFiles.has(warning));
      terminal.warn([...ofMap, ...warnings].map((warning) => `warning: ${warning}`));
    });
}

async function loadMap(path: string, level: string | undefined, options: LoadMapOptions): Promise<LoadedMap> {
  const { signal } = options;
  const read: ReadFile = (file) => readFile(file, { signal });
  const format = recognizeMap(path, await read(path).catch(() => new Uint8Array()));
  if (format === "ldtk") {
    return pickLevel((await loadLdtk(path, read, options)).levels, level).map;
  }
  if (level !== undefined) throw new CommandError("usage", "--level is only for LDtk projects");
  return (format === "tiled" ? loadTiledMap : loadTextMap)(path, read, options);
}

function pickLevel(levels: readonly LdtkLevel[], wanted: string | undefined): LdtkLevel {
  if (levels.length === 0) throw new CommandError("input", "the project has no levels");
  const fullName = ({ world, name }: LdtkLevel): string => (world === undefined ? name : `${world}/${name}`);
  const matches = levels.filter(
    (level) => wanted === undefined || [level.name, fullName(level), level.id].includes(wanted),
  );
  if (matches.length === 1) return matches[0]!;

  const problem =
    matches.length === 0 ? `there is no level ${quote(wanted ?? "")}` : `there are ${matches.length} levels`;
  const details = (matches.length === 0 ? levels : matches).map(fullName);
  throw new CommandError("usage", `${problem}. Pick one with --level:`, { details });
}
