import { chunksOf } from "@cartouche/archive/kit";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function catCommand(terminal: Terminal): Command {
  const command = new Command("cat")
    .description("write one file of an archive to stdout")
    .argument("<archive>", "a path or a URL")
    .argument("<path>", "the file's path in the archive");
  return addInputOptions(command)
    .addHelpText("after", examples("cat game.cart levels/1.json", "cat game.cart ui/logo.png > logo.png"))
    .action((location: string, path: string, options: InputOptions) =>
      withInput(location, options, terminal, async ({ archive }) => {
        const [inside] = archive.stat(path) ? [] : archive.list(path);
        if (inside) throw new CommandError("input", `${quote(path)} is a folder. "cartouche extract" copies one out`);
        for await (const chunk of chunksOf(archive.stream(path, { signal: terminal.signal }))) {
          await terminal.write(chunk);
        }
      }),
    );
}
