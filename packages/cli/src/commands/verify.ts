import { type Archive, describeCart, isCart, verifyCart } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { totalSize } from "../metered.ts";
import { readEach } from "../read-each.ts";
import { formatBytes, formatCount } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** What passing does not show, by format. */
const CAVEATS: Record<string, string> = {
  jgdat: "JGDAT has no checksums, so an altered byte in a file would not show.",
  gff: "GFF has no checksums, so an altered byte in a file would not show.",
  ccp: "In a CCP with neither gzip nor real MD5s, an altered byte in a file would not show.",
};

export function verifyCommand(terminal: Terminal): Command {
  const command = new Command("verify")
    .description("read all of an archive, and check every checksum in it")
    .argument("<archive>", "a path or a URL");
  return addInputOptions(command)
    .addHelpText("after", examples("verify game.cart", "verify https://example.com/game.cart"))
    .action((location: string, options: InputOptions) =>
      withInput(location, options, terminal, async ({ archive, format }) => {
        const { signal } = terminal;
        if (isCart(archive)) await verifyCart(archive, { signal, onProgress: terminal.progress("Verifying") });
        else await readAll(archive, terminal);

        const entries = [...archive.list()];
        terminal.print(
          `OK: ${formatCount(entries.length, "file")}, ${formatBytes(totalSize(entries))}, in ${location}`,
        );
        terminal.print(CAVEATS[format.name] ?? []);
        if (options.signedBy) terminal.print("It is signed by a key that you trust.");
        else if (isCart(archive) && describeCart(archive).signed) {
          terminal.print("Its signature was not checked: that takes --signed-by.");
        }
      }),
    );
}

/** Every format checks what it can as it is read. */
async function readAll(archive: Archive, terminal: Terminal): Promise<void> {
  let faults = 0;
  await readEach(archive, [...archive.list()], terminal, {
    label: "Verifying",
    async onFile(_path, content) {
      for await (const _chunk of chunksOf(content));
    },
    onFault(error) {
      faults++;
      terminal.warn(error.message);
    },
  });
  if (faults > 0) throw new CommandError("input", `${formatCount(faults, "file")} could not be read`);
}
