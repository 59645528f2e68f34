import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Archive,
  ArchiveError,
  type ArchiveFormat,
  type ByteSource,
  cartFormat,
  describeCart,
  isCart,
  type Keyring,
  type OpenOptions,
  openArchive,
  urlSource,
} from "@cartouche/archive";
import { ccpFormat } from "@cartouche/archive/ccp";
import { checkJgdatPaths, jgdatFormat } from "@cartouche/archive/jgdat";
import { expandCcp, fileSource } from "@cartouche/archive/node";
import { zipFormat } from "@cartouche/archive/zip";
import { isUrl, loadKeyring } from "@cartouche/build/internal";
import { gffFormat } from "@cartouche/vfs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { collect } from "./collect.ts";
import { CommandError } from "./command-error.ts";
import { quote } from "./terminal/format.ts";
import type { Terminal } from "./terminal/terminal.ts";

export const FORMATS: readonly ArchiveFormat[] = [cartFormat, zipFormat, jgdatFormat, ccpFormat, gffFormat];

/** The flags of every command that reads an archive. */
export interface InputOptions {
  nameEncoding?: string;
  secret?: string[];
  signedBy?: string[];
}

/** An open archive. */
export interface Input {
  readonly archive: Archive;
  /** The one that its content showed. */
  readonly format: ArchiveFormat;
  /** Its own size, with all of its volumes; null if a host hides it. */
  readonly archiveBytes: number | null;
}

export function addInputOptions(
  command: Command,
  encodingHelp = "the encoding of names in a JGDAT, CCP or old ZIP",
): Command {
  return command
    .addOption(nameEncodingOption(encodingHelp))
    .option("--secret <key>", "decrypt with this key: a file, or env:NAME; repeatable", collect)
    .option(
      "--signed-by <key>",
      "refuse what this public key has not signed: a file, or env:NAME; repeatable",
      collect,
    );
}

export function nameEncodingOption(description: string): Option {
  return new Option("--name-encoding <label>", `${description}, such as shift_jis`).argParser((nameEncoding) => {
    try {
      // The library knows more labels than `TextDecoder` does.
      checkJgdatPaths([], { nameEncoding });
      return nameEncoding;
    } catch {
      throw new InvalidArgumentError("Give a label such as utf-8, windows-1252, shift_jis, gbk or cp437.");
    }
  });
}

/** Opens the archive at a path or a URL, in any format, for as long as `use` takes. */
export async function withInput<T>(
  location: string,
  { nameEncoding, ...keyFlags }: InputOptions,
  { signal }: Terminal,
  use: (input: Input) => Promise<T> | T,
): Promise<T> {
  let input: Input | undefined;
  let scratchFolder: string | undefined;

  // `openArchive` does not say which format it chose, so each is made to.
  async function open(format: ArchiveFormat, source: ByteSource, options?: OpenOptions): Promise<Archive> {
    // Asked first, since unpacking closes the source.
    const sourceBytes = await source.size(options);
    // A gzipped CCP has to be unpacked whole, and on a disk that costs no memory.
    if (format === ccpFormat) scratchFolder = await mkdtemp(join(tmpdir(), "cartouche-"));
    const archive = await (format === ccpFormat
      ? expandCcp(source, scratchFolder!, options)
      : format.open(source, options));
    const volumes = isCart(archive) ? describeCart(archive).volumeBytes : undefined;
    const archiveBytes = volumes?.reduce((sum, bytes) => sum + bytes) ?? sourceBytes ?? (await source.size(options));
    input = { archive, format, archiveBytes: archiveBytes ?? null };
    return archive;
  }

  try {
    const formats = FORMATS.map((format) => ({ ...format, open: open.bind(undefined, format) }));
    // A command reads what it was asked for, and not the rest of that file's scene.
    const options = { nameEncoding, keyring: await keyringOf(keyFlags), signal, readAhead: false };
    await openArchive(await locate(location), formats, options).catch(adviseOnKeys);
    return await use(input!);
  } finally {
    await input?.archive.close();
    if (scratchFolder) await rm(scratchFolder, { recursive: true, force: true });
  }
}

export async function isFolder(location: string): Promise<boolean> {
  return (await stat(location).catch(() => undefined))?.isDirectory() ?? false;
}

async function locate(location: string): Promise<ByteSource> {
  if (isUrl(location)) {
    if (!URL.canParse(location)) throw new CommandError("input", `${quote(location)} is not a valid URL`);
    return urlSource(location);
  }
  const path = location.startsWith("file://") ? fileURLToPath(location) : location;
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) {
    throw new CommandError("input", `${quote(path)} is a folder, not an archive. "cartouche pack" makes one of it`);
  }
  if (found && !found.isFile()) {
    throw new CommandError("input", `${quote(path)} is a pipe or a device. An archive has to be a file or a URL`);
  }
  return fileSource(path);
}

export function keyringOf({ secret, signedBy }: InputOptions): Promise<Keyring> {
  return loadKeyring({ secrets: secret, signedBy });
}

/** Names the flag that would have helped. */
function adviseOnKeys(cause: unknown): never {
  if (!(cause instanceof ArchiveError && cause.code === "no-key")) throw cause;
  throw new CommandError("input", `${cause.message}. Give it with --secret <file> or --secret env:NAME`, { cause });
}
