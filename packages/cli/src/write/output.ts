import { stat } from "node:fs/promises";
import { fileError, type HostLimits, type HostName, hosts } from "@cartouche/archive/node/internal";
import { type Command, Option } from "commander";
import { CommandError } from "../command-error.ts";
import { parseCount } from "../parse-count.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { parseSize } from "../parse-size.ts";
import { flagOf, quote } from "../terminal/format.ts";
import { WRITERS, type Writer, type WriterOptions } from "./writers.ts";

/** The flags of `pack` and `convert` that no other format has a use for. */
const CART_FLAGS = ["volumeSize", "target", "scenes", "lateSounds", "early", "previous", "sign", "encrypt"];

/** The flags of the commands that write an archive. */
export interface OutputOptions {
  output: string;
  format?: string;
  layout?: string;
  gzip: boolean;
  nameEncoding?: string;
  volumeSize?: number;
  target?: HostName;
  maxFiles?: number;
}

/** What those flags come to. */
export interface Output extends WriterOptions {
  readonly path: string;
  readonly writer: Writer;
  readonly target: HostName | undefined;
}

export function addOutputOptions(command: Command): Command {
  const layouts = WRITERS.flatMap(({ name, layouts }) => (layouts ? `${name}: ${layouts.join(", ")}` : []));
  return command
    .requiredOption("-o, --output <archive>", "the file to write; its extension picks the format", parseOutputPath)
    .addOption(
      new Option("--format <name>", "the format, whatever the extension").choices(WRITERS.map(({ name }) => name)),
    )
    .option("--volume-size <size>", "cart: cut it into files of at most this size, such as 25MB", parseSize)
    .addOption(new Option("--target <host>", "cart: cut it as this host needs").choices(Object.keys(hosts)))
    .option("--layout <name>", `${layouts.join("; ")}; the first is the default`)
    .option("--no-gzip", "ccp: leave it uncompressed")
    .option("--max-files <count>", "gff: the most files that it will ever hold", parseCount);
}

/** Refuses flags that do not go together, before any work is done. */
export async function resolveOutput(options: OutputOptions): Promise<Output> {
  const { output: path, layout, gzip, nameEncoding, target, maxFiles } = options;
  await checkIsFile(path);
  const writer = chooseWriter(options);
  const flags = [
    ...Object.entries(options)
      .filter(([key]) => CART_FLAGS.includes(key))
      .map(([key, value]) => [flagOf(key), value !== false, writer.name === "cart"]),
    ["--layout", layout, writer.layouts],
    ["--no-gzip", !gzip, writer.name === "ccp"],
    ["--max-files", maxFiles, writer.name === "gff"],
  ] as const;
  for (const [flag, isGiven, applies] of flags) {
    if (isGiven && !applies) throw new CommandError("usage", `${flag} does not apply to the ${writer.name} format`);
  }
  if (layout !== undefined && !writer.layouts?.includes(layout)) {
    throw new CommandError("usage", `${writer.name} has no layout ${quote(layout)}: use ${writer.layouts?.join(", ")}`);
  }
  const volumeBytes = chooseVolumeBytes(options.volumeSize, target && hosts[target]);
  return { path, writer, target, layout, gzip, nameEncoding, volumeBytes, maxFileCount: maxFiles };
}

/** Renaming onto a folder would fail only at the end, and renaming onto a device such as /dev/null would replace it. */
async function checkIsFile(path: string): Promise<void> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw fileError(error, `write ${quote(path)}`);
  });
  if (found?.isDirectory() || /[/\\]$/.test(path)) {
    throw new CommandError("usage", `${quote(path)} is a folder. Give -o a file's name, such as game.cart`);
  }
  if (found && !found.isFile()) throw new CommandError("usage", `${quote(path)} is not a plain file`);
}

function chooseWriter({ output, format }: OutputOptions): Writer {
  const fits = ({ name, extensions }: Writer): boolean =>
    format ? name === format : extensions.some((extension) => output.toLowerCase().endsWith(extension));
  const writer = WRITERS.find(fits);
  if (writer) return writer;
  const known = WRITERS.flatMap(({ extensions }) => extensions).join(", ");
  throw new CommandError("usage", `${quote(output)} names no format. End it in one of ${known}, or give --format`);
}

export function chooseVolumeBytes(given: number | undefined, host: HostLimits | undefined): number | undefined {
  if (given && host?.maxFileBytes && given > host.maxFileBytes) {
    throw new CommandError("usage", `--volume-size is ${given} bytes, but ${host.title} takes ${host.maxFileBytes}`);
  }
  return given ?? host?.volumeBytes;
}
