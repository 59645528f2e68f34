import { type CartDescription, describeCart, isCart } from "@cartouche/archive";
import { loadSeal } from "@cartouche/build/internal";
import type { Gff } from "@cartouche/vfs";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { addOutputOptions, type OutputOptions, resolveOutput } from "../write/output.ts";
import { writeArchive } from "../write/write-archive.ts";

interface ConvertOptions extends InputOptions, OutputOptions {
  sign?: string | false;
  encrypt?: string | false;
}

export function convertCommand(terminal: Terminal): Command {
  const command = new Command("convert")
    .description("write an archive's files in another format")
    .argument("<archive>", "a path or a URL");
  addOutputOptions(command)
    .option("--sign <key>", "cart: sign it with this private key: a file, or env:NAME")
    .option("--no-sign", "drop the input's signature")
    .option("--encrypt <key>", "cart: encrypt it with this secret: a file, or env:NAME")
    .option("--no-encrypt", "write an encrypted input in the clear");
  return addInputOptions(command, "the encoding of names in the input, and in a JGDAT that is written")
    .addHelpText(
      "after",
      examples(
        "convert mod.zip -o mod.cart",
        "convert data.dat -o data.zip --name-encoding windows-1252",
        "convert game.cart -o game.cart --target itch --sign studio.key",
        "convert saves.gff -o larger.gff --max-files 5000",
      ),
    )
    .action(async (location: string, options: ConvertOptions) => {
      const output = await resolveOutput(options);
      const [sign, encrypt] = [options.sign, options.encrypt].map((key) => (key === false ? undefined : key));
      const seal = await loadSeal({ sign, encrypt });
      await withInput(location, options, terminal, ({ archive }) => {
        const cart = isCart(archive) ? describeCart(archive) : undefined;
        if (cart) checkKeysKept(location, cart, options);
        const { maxFileCount: oldMaxFileCount } = archive as Partial<Gff>;
        return writeArchive(archive, { ...output, scenes: cart?.scenes, seal, oldMaxFileCount }, terminal);
      });
    });
}

function checkKeysKept(
  location: string,
  { signed, encrypted }: CartDescription,
  { sign, encrypt }: ConvertOptions,
): void {
  const details: string[] = [];
  if (signed && sign === undefined) details.push("It is signed: give --sign <key>, or --no-sign");
  if (encrypted && encrypt === undefined) details.push("It is encrypted: give --encrypt <key>, or --no-encrypt");
  if (details.length > 0) throw new CommandError("usage", `${quote(location)} would lose its protection`, { details });
}
