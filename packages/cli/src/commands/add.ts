import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { ArchiveError, type Bytes } from "@cartouche/archive";
import { folderPrefix, streamFrom } from "@cartouche/archive/internal";
import { openFolder } from "@cartouche/archive/node";
import { Command, Option } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { isFolder } from "../input.ts";
import { formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { checkNoClash, storedName, withStore } from "../with-store.ts";

interface Found {
  /** Before `--at` and `--as`. */
  readonly name: string;
  readonly path: string;
  /** Opens its file only when it is read, so thousands can wait. */
  readonly content: ReadableStream<Bytes>;
}

export function addCommand(terminal: Terminal): Command {
  return new Command("add")
    .description("add or replace files in a GFF store, all or none")
    .argument("<archive>", "a GFF file; a missing one named *.gff is created")
    .argument("<file...>", "files and folders, each stored under its own name as cp would")
    .option("--at <folder>", "the folder in the store to put them in")
    .addOption(new Option("--as <name>", "another name for a single file").conflicts("at"))
    .addHelpText(
      "after",
      examples("add saves.gff slot1.json screenshots", "add saves.gff backup.json --as slots/1.json"),
    )
    .action(async (store: string, paths: string[], options: { at?: string; as?: string }) => {
      if (options.as !== undefined && (paths.length > 1 || (await isFolder(paths[0]!)))) {
        throw new CommandError("usage", "--as names a single file. For several, use --at");
      }
      const files = new Map<string, Found>();
      for (const file of (await Promise.all(paths.map(find))).flat()) {
        if (resolve(file.path) === resolve(store) || resolve(file.path, "..") === resolve(`${store}.lock`)) continue;
        const name = storedName(options.as ?? folderPrefix(options.at) + file.name);
        const other = files.get(name)?.path ?? file.path;
        if (resolve(other) !== resolve(file.path)) {
          throw new CommandError("input", `${quote(other)} and ${quote(file.path)} would both be ${quote(name)}`);
        }
        files.set(name, file);
      }
      if (files.size === 0)
        throw new CommandError("input", `There is no file to add in ${paths.map(quote).join(", ")}`);

      const create =
        extname(store).toLowerCase() === ".gff" ? { maxFileCount: Math.max(1024, 2 * files.size) } : undefined;
      await withStore(store, { create }, async (gff) => {
        checkNoClash(gff, [...files.keys()]);
        const replaced = [...files.keys()].filter((name) => gff.stat(name)).length;
        await gff.commit(
          Array.from(files, ([name, { content }]) => [name, content]),
          { signal: terminal.signal },
        );
        terminal.print(`Added ${formatCount(files.size, "file")}${replaced > 0 ? `, replacing ${replaced}` : ""}`);
      });
    });
}

async function find(path: string): Promise<Found[]> {
  const stats = await stat(path);
  if (stats.isFile()) return [{ name: basename(path), path, content: streamFrom(() => chunksOfFile(path)) }];
  if (!stats.isDirectory()) throw new CommandError("input", `${quote(path)} is neither a file nor a folder`);
  const folder = await openFolder(path);
  const prefix = /^\.{0,2}$/.test(basename(path)) ? "" : `${basename(path)}/`;
  return Array.from(folder.list(), (entry) => ({
    name: prefix + entry.path,
    path: join(path, entry.path),
    content: folder.stream(entry.path),
  }));
}

async function* chunksOfFile(path: string): AsyncGenerator<Bytes, void> {
  const before = await stat(path);
  yield* createReadStream(path);
  const after = await stat(path);
  if (after.ctimeMs !== before.ctimeMs || after.size !== before.size) {
    throw new ArchiveError("changed", `${path} changed while it was read: try again`);
  }
}
