import { posix } from "node:path";
import { folderPrefix, normalizePath, notFound } from "@cartouche/archive/internal";
import type { Gff } from "@cartouche/vfs";
import { Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { checkNoClash, storedName, withStore } from "../with-store.ts";

export function mvCommand(terminal: Terminal): Command {
  return new Command("mv")
    .description("rename a file or a folder in a GFF store, never over another file")
    .argument("<archive>", "a GFF file")
    .argument("<from>", "a file or a folder in the store")
    .argument("<to>", "its new name, or with a final / the folder to move it into")
    .addHelpText("after", examples("mv saves.gff slot1.json slot2.json", "mv saves.gff screenshots old/"))
    .action((store: string, from: string, to: string) => {
      const target = storedName(/[/\\]$/.test(to) ? to + posix.basename(normalizePath(from)) : to);
      return withStore(store, {}, async (gff) => {
        const count = await (gff.stat(from) ? moveFile : moveFolder)(gff, from, target, terminal.signal);
        terminal.print(`Moved ${formatCount(count, "file")}`);
      });
    });
}

async function moveFile(gff: Gff, from: string, to: string, signal: AbortSignal): Promise<number> {
  checkNoClash(gff, [to], [gff.stat(from)!.path]);
  await gff.rename(from, to, { signal });
  return 1;
}

/** Copies and deletes in one commit, where a rename for each file could stop half way. */
async function moveFolder(gff: Gff, from: string, to: string, signal: AbortSignal): Promise<number> {
  const prefix = folderPrefix(from);
  const moves = Array.from(gff.list(prefix), ({ path }) => ({ path, newPath: `${to}/${path.slice(prefix.length)}` }));
  if (prefix === "" || moves.length === 0) throw notFound(from, gff);
  const taken = moves.find(({ newPath }) => gff.stat(newPath));
  if (taken) throw new CommandError("input", `Cannot move ${quote(taken.path)}: ${quote(taken.newPath)} exists`);
  checkNoClash(
    gff,
    moves.map(({ newPath }) => newPath),
    moves.map(({ path }) => path),
  );
  await gff.commit(
    moves.flatMap(({ path, newPath }) => [[path, null] as const, [newPath, gff.stream(path)] as const]),
    { signal },
  );
  return moves.length;
}
