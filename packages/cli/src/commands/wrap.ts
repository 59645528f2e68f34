import { type HostName, hosts } from "@cartouche/archive/node";
import type { PackFolderOptions } from "@cartouche/build";
import { locatePrevious } from "@cartouche/build/internal";
import { Command, Option } from "commander";
import { allowHostOption, HOW_TO_GET_A_BROWSER, type Visit } from "../browser/index.ts";
import { checkHost } from "../check/check-host.ts";
import { nameSome } from "../check/finding.ts";
import { collect } from "../collect.ts";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { totalSize } from "../metered.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { parseSize } from "../parse-size.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { checkResult } from "../wrap/check-result.ts";
import { type Game, loadGame } from "../wrap/game.ts";
import { checkOutput, marked, writeOutput } from "../wrap/output.ts";
import { type LoadOptions, type RecordedStart, recordStart } from "../wrap/record-start.ts";
import { findEngineArchive } from "../wrap/sort-files.ts";
import { wrapGame } from "../wrap/wrap-game.ts";
import { chooseVolumeBytes } from "../write/output.ts";
import { addPackFlags, type PackFlags, packOptionsOf } from "./pack-flags.ts";

interface Flags extends PackFlags {
  output: string;
  target?: HostName;
  volumeSize?: number;
  offline?: boolean;
  until?: string;
  allowHost?: string[];
}

export function wrapCommand(terminal: Terminal): Command {
  const command = new Command("wrap")
    .description("make a finished game start sooner, with no edit to its code")
    .argument("<game>", "a folder with an index.html, as a bundler or an editor left it")
    .requiredOption("-o, --output <path>", "the folder or the .zip to write", parseOutputPath)
    .addOption(new Option("--target <host>", "take out what this host's limits need").choices(Object.keys(hosts)))
    .option("--volume-size <size>", "cut the pack into files of at most this size, such as 25MB", parseSize)
    .option("--offline", "add a service worker, with which the game starts and plays without a network")
    .option("--until <expression>", "JavaScript that holds once the first screen shows")
    .addOption(allowHostOption())
    .option("--include <glob>", "pack only these files; the others stay loose; repeatable", collect)
    .option("--loose <glob>", "keep these out of the pack, and where they are; repeatable", collect)
    .addOption(new Option("--encrypt <key>").hideHelp());
  return addPackFlags(command, ["include", "loose", "types", "encrypt"])
    .addHelpText(
      "after",
      examples(
        "wrap dist -o fast --late-sounds",
        "wrap www -o game.zip --target itch",
        "wrap dist -o fast --scenes scenes.json --optimize lossy",
      ),
    )
    .action((folder: string, flags: Flags) => wrap(folder, flags, terminal));
}

async function wrap(folder: string, flags: Flags, terminal: Terminal): Promise<void> {
  const { output, target } = flags;
  const { signal } = terminal;
  if (flags.encrypt) {
    throw new CommandError("usage", "--encrypt would hide nothing: the page needs the secret, and files stay loose");
  }
  const volumeBytes = chooseVolumeBytes(flags.volumeSize, target && hosts[target]);
  const previous = flags.previous && locatePrevious(flags.previous, ".", undefined);
  const options: PackFolderOptions = { ...packOptionsOf(flags, terminal), target, volumeBytes, previous };
  const game = await loadGame(folder, options);
  await checkOutput(output, folder);
  const writing = { spellings: game.spellings, signal };

  async function copyUnchanged(reason: string): Promise<void> {
    await writeOutput(output, await marked(game.files, []), writing);
    terminal.print([`${reason}, so a pack gains nothing.`, `Copied the game unchanged to ${output}`]);
  }

  const engineArchive = findEngineArchive(game.files);
  if (engineArchive && !flags.offline && fitsAsItIs(game, target)) {
    return copyUnchanged(`The engine keeps this game in one file of its own, ${quote(engineArchive.path)}`);
  }

  const loading = { signal, until: flags.until, allowedHosts: flags.allowHost };
  const start = await watchStart(game, folder, loading, terminal);
  // The pipeline says so itself if a file of scenes lists no late sound.
  const hasLateSounds = game.scenes !== undefined || start!.scenes.some(({ late }) => late?.length);
  if (flags.lateSounds && !hasLateSounds) terminal.print("It loaded no sound that can be late");
  const lateSounds = flags.lateSounds && hasLateSounds;
  const wrapped = await wrapGame(game, start, { ...options, lateSounds, offline: flags.offline });
  if (!wrapped)
    return copyUnchanged("Every file is a script, or is loaded by a worker, a frame, markup or a stylesheet");
  try {
    terminal.print(wrapped.report);
    // A screen that did not come the first time is not worth a long wait.
    if (start)
      await checkResult(wrapped.files, folder, start.visit.failure ? { ...loading, patienceMs: 2000 } : loading);
    await writeOutput(output, wrapped.files, writing);
    const entries = [...wrapped.files.list()];
    const size = `${formatCount(entries.length, "file")}, ${formatBytes(totalSize(entries))}`;
    terminal.print([
      `Wrote ${output} (${size})${start ? ", which loads with no new error" : ""}`,
      `To see what it gained: cartouche measure ${folder} ${output}`,
    ]);
  } finally {
    await wrapped.close();
  }
}

function fitsAsItIs({ files }: Game, target: HostName | undefined): boolean {
  return (
    !target || checkHost({ files: [...files.list()], packs: [] }, target).every(({ severity }) => severity !== "fault")
  );
}

/** Records the first screen. With scenes at hand, a browser is welcome but not needed. */
async function watchStart(
  game: Game,
  folder: string,
  options: LoadOptions,
  terminal: Terminal,
): Promise<RecordedStart | undefined> {
  terminal.print(`Loading ${folder} over a slow link, to see what its first screen needs`);
  const start = await recordStart(game, options).catch((error) => {
    if (!(error instanceof CommandError)) throw error;
    if (game.scenes) return void terminal.warn(`warning: ${error.message}, so the result is not checked`);
    const details = [
      ...(error.details.length > 0 ? error.details : HOW_TO_GET_A_BROWSER),
      "Or do without, by playing in any browser. The result is then not checked:",
      `  cartouche record ${folder} --scenes scenes.json`,
      `  cartouche wrap ${folder} --scenes scenes.json -o …`,
    ];
    throw new CommandError("input", error.message, { cause: error, details });
  });
  if (start?.visit.firstScreenMs) terminal.print(`It showed after ${(start.visit.firstScreenMs / 1000).toFixed(1)} s`);
  else if (start) terminal.warn(describeNoScreen(start.visit));
  return start;
}

function describeNoScreen({ errors, missing, stopped }: Visit): string[] {
  const outside = [...new Set(stopped.map((url) => new URL(url).hostname))];
  return [
    "warning: Saw no first screen, so all that the game loaded by itself counts as its start",
    ...errors.slice(0, 3).map((error) => `  It throws ${error}`),
    ...(missing.length > 0 ? [`  It lacks ${nameSome(missing)}`] : []),
    ...(outside.length > 0
      ? [`  Its requests to ${nameSome(outside)} were stopped. If it needs them, give --allow-host`]
      : []),
  ];
}
