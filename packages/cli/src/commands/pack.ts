import { stat } from "node:fs/promises";
import type { PackFolderOptions } from "@cartouche/build";
import {
  copyLoose,
  formatTypes,
  isSameFile,
  isUrl,
  loadContents,
  watchInputs,
  writeIfChanged,
  writePack,
} from "@cartouche/build/internal";
import { Command, Option } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { isFolder, nameEncodingOption } from "../input.ts";
import { repeatOnChange } from "../repeat-on-change.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { addOutputOptions, type Output, type OutputOptions, resolveOutput } from "../write/output.ts";
import { reportArchive, writeArchive } from "../write/write-archive.ts";
import { addPackFlags, type PackFlags, packOptionsOf } from "./pack-flags.ts";

interface Flags extends OutputOptions, PackFlags {
  early?: boolean;
  watch?: boolean;
}

export function packCommand(terminal: Terminal): Command {
  const command = new Command("pack")
    .description("make an archive of a folder")
    .argument("<folder>", "paths in the archive are relative to it");
  addOutputOptions(command).addOption(nameEncodingOption("jgdat: the encoding of names"));
  return addPackFlags(command)
    .addOption(new Option("--no-follow-links").hideHelp())
    .option("--early", "cart: also write <archive>.js, with which a page asks for the start before its scripts arrive")
    .option("--watch", "pack again whenever the folder or the scenes change")
    .addHelpText(
      "after",
      examples(
        "pack assets -o public/game.cart",
        'pack assets -o dist/game.cart --exclude "*.psd" --exclude drafts',
        "pack assets -o dist/game.cart --scenes scenes.json",
        "pack assets -o dist/game.cart --optimize lossy --exact tiles",
        "pack assets -o dist/game.cart --target itch --types src/assets.d.ts",
        "pack assets -o dist/game.cart --previous https://example.com/game.cart",
        "pack assets -o dist/game.cart --sign studio.key --encrypt env:ART_KEY",
        "pack assets -o data.dat --layout 320",
      ),
    )
    .action((folder: string, flags: Flags) => pack(folder, flags, terminal));
}

async function pack(folder: string, flags: Flags, terminal: Terminal): Promise<void> {
  const output = await resolveOutput(flags);
  const { path, writer, target, volumeBytes } = output;
  const options = { ...packOptionsOf(flags, terminal), target, volumeBytes, early: flags.early };
  if (output.nameEncoding && writer.name !== "jgdat") {
    throw new CommandError("usage", `--name-encoding does not apply to the ${writer.name} format`);
  }
  await checkIsFolder(folder);

  const packOnce = () => (writer.name === "cart" ? packCart : packOtherFormat)(folder, output, options, terminal);
  if (!flags.watch) return packOnce();
  await repeatOnChange(packOnce, (onChange) => watchInputs(folder, path, options, onChange), terminal);
}

async function packCart(folder: string, output: Output, options: PackFolderOptions, terminal: Terminal): Promise<void> {
  const { pack, written } = await writePack(folder, output.path, options);
  const [volumes, updateFiles] = [written.slice(0, pack.volumes.length), written.slice(pack.volumes.length)];
  reportArchive(
    { fileCount: pack.description.fileCount, contentBytes: pack.contentBytes, volumes, updateFiles },
    output,
    terminal,
  );
}

async function packOtherFormat(
  folder: string,
  output: Output,
  options: PackFolderOptions,
  terminal: Terminal,
): Promise<void> {
  const skip = (file: string): boolean => isSameFile(file, output.path) || isSameFile(file, options.types);
  const { archive, loose, names } = await loadContents(folder, { ...options, skip });
  await copyLoose(loose, folder, output.path, options);
  await writeArchive(archive, output, terminal);
  if (options.types) await writeIfChanged(options.types, formatTypes(names));
}

async function checkIsFolder(path: string): Promise<void> {
  if (await isFolder(path)) return;
  if (!isUrl(path) && !(await stat(path).catch(() => undefined))) {
    throw new CommandError("input", `There is no folder ${quote(path)}`);
  }
  throw new CommandError("input", `${quote(path)} is not a folder. If it is an archive, use "cartouche convert"`);
}
