import { folderPrefix } from "@cartouche/archive/internal";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { select } from "../select.ts";
import { formatCount } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { withStore } from "../with-store.ts";

export function rmCommand(terminal: Terminal): Command {
  return new Command("rm")
    .description("remove files from a GFF store, all or none")
    .argument("<archive>", "a GFF file")
    .argument("<glob...>", "files, folders or globs")
    .addHelpText("after", examples("rm saves.gff slot1.json", 'rm saves.gff screenshots "*.tmp"'))
    .action((store: string, globs: string[]) => {
      // An unset variable in a script must not come to mean everything.
      if (globs.some((glob) => folderPrefix(glob) === ""))
        throw new CommandError("usage", 'A name is empty or is the root. To remove every file, give "**"');
      return withStore(store, {}, async (gff) => {
        // A file's own name is never a glob: "slot[1]" must not take "slot1" with it.
        const doomed = new Set(globs.flatMap((glob) => gff.stat(glob) ?? select(gff, [glob])));
        await gff.commit(
          Array.from(doomed, ({ path }) => [path, null]),
          { signal: terminal.signal },
        );
        terminal.print(`Removed ${formatCount(doomed.size, "file")}`);
      });
    });
}
