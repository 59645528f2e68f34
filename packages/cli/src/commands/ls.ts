import { Command } from "commander";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { select } from "../select.ts";
import { formatTable } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function lsCommand(terminal: Terminal): Command {
  const command = new Command("ls")
    .description("list the files in an archive, with their sizes in bytes")
    .argument("<archive>", "a path or a URL")
    .argument("[glob...]", "list only these files or folders")
    .option("--json", 'print [{ "path", "size" }]');
  return addInputOptions(command)
    .addHelpText("after", examples("ls game.cart", 'ls https://example.com/game.cart "*.png" music --json'))
    .action((location: string, globs: string[], options: InputOptions & { json?: boolean }) =>
      withInput(location, options, terminal, ({ archive }) => {
        const entries = select(archive, globs);
        if (options.json) terminal.printJson(entries.map(({ path, size }) => ({ path, size })));
        else terminal.print(formatTable(entries.map(({ path, size }) => [String(size), path])));
      }),
    );
}
