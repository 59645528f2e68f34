import type { OptimizeSettings } from "@cartouche/build";
import { type Command, InvalidArgumentError, Option } from "commander";
import { collect } from "../collect.ts";
import { CommandError } from "../command-error.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { flagOf } from "../terminal/format.ts";

export interface OptimizeFlags extends Omit<OptimizeSettings, "mode" | "preview"> {
  optimize?: OptimizeSettings["mode"];
}

export function addOptimizeFlags(command: Command): Command {
  return command
    .addOption(new Option("--optimize <mode>", "make pictures and sounds smaller").choices(["exact", "lossy"]))
    .option(
      "--floor-db <decibels>",
      "optimize: the least quality of any part of a picture (default: 33)",
      parseDecibels,
    )
    .option("--exact <glob>", "optimize: keep these exact in lossy mode; repeatable", collect)
    .option("--untouched <glob>", "optimize: keep these byte for byte; repeatable", collect)
    .option("--flac", "optimize: make FLAC of exact sounds")
    .option("--review <file>", "optimize: write an HTML page that shows and plays what changed most", parseOutputPath)
    .option("--cache-folder <folder>", "optimize: where converted files are kept between runs", parseOutputPath);
}

export function optimizeSettings(flags: OptimizeFlags): OptimizeSettings | undefined {
  const { optimize: mode, floorDb, exact, untouched, flac, review, cacheFolder } = flags;
  const settings = { floorDb, exact, untouched, flac, review, cacheFolder };
  if (mode) return { mode, ...settings };
  const [idle] = Object.entries(settings).find(([, value]) => value !== undefined) ?? [];
  if (!idle) return undefined;
  throw new CommandError("usage", `${flagOf(idle)} does nothing without --optimize`);
}

function parseDecibels(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("Give a number such as 33 or 37.5.");
  return Number(text);
}
