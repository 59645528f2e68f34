import process from "node:process";
import type { Archive, Entry } from "@cartouche/archive";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { OutputFolder } from "../extract/output-folder.ts";
import { planExtraction } from "../extract/plan-extraction.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { totalSize } from "../metered.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { readEach } from "../read-each.ts";
import { select } from "../select.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface ExtractOptions extends InputOptions {
  output: string;
  force?: boolean;
}

export function extractCommand(terminal: Terminal): Command {
  const command = new Command("extract")
    .description("copy the files of an archive into a folder")
    .argument("<archive>", "a path or a URL")
    .argument("[glob...]", "extract only these files or folders")
    .requiredOption("-o, --output <folder>", "where to put them", parseOutputPath)
    .option("--force", "replace files of the same name that differ");
  return addInputOptions(command)
    .addHelpText("after", examples("extract game.cart -o assets", 'extract https://example.com/mod.zip "*.png" -o art'))
    .action((location: string, globs: string[], options: ExtractOptions) =>
      withInput(location, options, terminal, ({ archive }) =>
        extract(archive, select(archive, globs), options, terminal),
      ),
    );
}

async function extract(
  archive: Archive,
  entries: readonly Entry[],
  { output, force }: ExtractOptions,
  terminal: Terminal,
): Promise<void> {
  const { targets, skipped } = planExtraction(entries, process.platform);
  const folder = new OutputFolder(output, { force });
  const warnOf = (path: string, reason: string): void => terminal.warn(`Skipped ${quote(path)}: ${reason}`);
  for (const [path, reason] of skipped) warnOf(path, reason);

  const written: Entry[] = [];
  const planned = entries.filter(({ path }) => targets.has(path));
  await readEach(archive, planned, terminal, {
    label: "Extracting",
    async onFile(path, content) {
      const reason = await folder.write(targets.get(path)!, content);
      if (reason) warnOf(path, reason);
      else written.push(archive.stat(path)!);
    },
    onFault: (error) => terminal.warn(error.message),
  });

  terminal.print(
    `Extracted ${formatCount(written.length, "file")}, ${formatBytes(totalSize(written))}, into ${output}`,
  );
  const missed = entries.length - written.length;
  if (missed > 0) throw new CommandError("input", `${formatCount(missed, "file")} could not be extracted`);
}
