import type { PackFolderOptions } from "@cartouche/build";
import { isUrl } from "@cartouche/build/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { collect } from "../collect.ts";
import { CommandError } from "../command-error.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { addOptimizeFlags, type OptimizeFlags, optimizeSettings } from "./optimize-flags.ts";

/** Each is the option of the same name. */
const FLAGS = {
  include: () => new Option("--include <glob>", "take only these files or folders; repeatable").argParser(collect),
  exclude: () => new Option("--exclude <glob>", "leave these out; repeatable").argParser(collect),
  loose: () =>
    new Option("--loose <glob>", "ship these beside the pack, under the folder's name; repeatable").argParser(collect),
  followLinks: () => new Option("--follow-links", "take files behind symbolic links that lead out of the folder"),
  scenes: () => new Option("--scenes <file>", "scenes.json, an AssetPack manifest or a Phaser pack file"),
  lateSounds: () => new Option("--late-sounds", "let the game start before its sounds have arrived"),
  types: () =>
    new Option("--types <file.ts>", "write AssetPath and SceneName, the unions of all names").argParser(parseTypesPath),
  previous: () =>
    new Option("--previous <archive>", "the last release's path or URL; adds an update file").argParser(parseLocation),
  sign: () => new Option("--sign <key>", "sign the pack with this private key: a file, or env:NAME"),
  encrypt: () => new Option("--encrypt <key>", "encrypt the pack with this secret: a file, or env:NAME"),
};

type FlagName = keyof typeof FLAGS;

/** The flags of the commands that make a pack of a folder. */
export interface PackFlags extends Pick<PackFolderOptions, FlagName>, OptimizeFlags {}

/** @param without Those that the command has no use for, or words in its own way. */
export function addPackFlags(command: Command, without: readonly FlagName[] = []): Command {
  for (const [name, option] of Object.entries(FLAGS)) {
    if (!without.includes(name as FlagName)) command.addOption(option());
  }
  return addOptimizeFlags(command);
}

/** The pipeline's options for these flags, with its reports going to the terminal. */
export function packOptionsOf(flags: PackFlags, terminal: Terminal): PackFolderOptions {
  return {
    ...Object.fromEntries(Object.keys(FLAGS).map((name) => [name, flags[name as FlagName]])),
    optimize: optimizeSettings(flags),
    signal: terminal.signal,
    onWarning: (message) => terminal.warn(`warning: ${message}`),
    onInfo: (line) => terminal.print(line),
    onProgress: (step, progress) => terminal.progress(step)(progress),
  };
}

function parseTypesPath(text: string): string {
  const path = parseOutputPath(text);
  if (/\.[cm]?ts$/.test(path)) return path;
  throw new CommandError("usage", `--types writes TypeScript, so ${quote(path)} has to end in .ts`);
}

function parseLocation(text: string): string {
  if (isUrl(text) && !URL.canParse(text)) throw new InvalidArgumentError("It is not a valid URL.");
  return text;
}
