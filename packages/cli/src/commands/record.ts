import process from "node:process";
import { AssetModule, LiveScenes } from "@cartouche/build/internal";
import { Command } from "commander";
import { examples } from "../examples.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { addServerFlags, runServer, type ServerFlags } from "../serve/run-server.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { answerRecording } from "../wrap/answer-recording.ts";
import { pathsOf } from "../wrap/archives.ts";
import { loadGame } from "../wrap/game.ts";

interface Flags extends ServerFlags {
  scenes: string;
}

export function recordCommand(terminal: Terminal): Command {
  const command = new Command("record")
    .description("play a finished game in your own browser, and note what each screen reads, for wrap")
    .argument("<game>", "a folder with an index.html, as a bundler or an editor left it")
    .requiredOption("--scenes <file>", "the scenes.json to write, or to add to", parseOutputPath);
  return addServerFlags(command)
    .addHelpText(
      "after",
      examples("record dist --scenes scenes.json", "record dist --scenes scenes.json --host 0.0.0.0"),
    )
    .action((folder: string, flags: Flags) => record(folder, flags, terminal));
}

async function record(folder: string, flags: Flags, terminal: Terminal): Promise<void> {
  const warn = (message: string): void => terminal.warn(`warning: ${message}`);
  const game = await loadGame(folder, { onWarning: warn, signal: terminal.signal });
  const project = { root: process.cwd(), warn, info: (line: string) => terminal.print(line) };
  const scenes = new LiveScenes(new AssetModule(folder, { scenes: flags.scenes, types: false }, project), {
    has: (path) => game.files.stat(path)?.path === path,
    read: (path) => game.files.read(path),
    paths: () => pathsOf(game.files),
  });
  const answer = await answerRecording(folder, game, { onRecording: (each) => scenes.record(each), onWarning: warn });
  await runServer(answer, flags, terminal, (urls) => [
    `Open ${urls} and play, pausing for a second on each screen. Ctrl-C ends it.`,
    `Then: cartouche wrap ${folder} --scenes ${flags.scenes} -o <folder or .zip>`,
  ]);
}
