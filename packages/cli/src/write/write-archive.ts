import { basename } from "node:path";
import type { Archive, Entry } from "@cartouche/archive";
import { type HostLimits, hosts } from "@cartouche/archive/node";
import { CommandError } from "../command-error.ts";
import { forbiddenCharacters } from "../forbidden-characters.ts";
import { metered, totalSize } from "../metered.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Output } from "./output.ts";

/** What `pack` and `convert` share. It writes nothing unless the format can hold every file. */
export async function writeArchive(archive: Archive, output: Output, terminal: Terminal): Promise<void> {
  const { path, writer } = output;
  const entries: Entry[] = [];
  for (const entry of archive.list()) {
    if (!writer.leavesOut?.test(entry.path)) entries.push(entry);
    else terminal.warn(`warning: Skipped ${quote(entry.path)}: the ${writer.name} format leaves it out`);
  }
  const unfit = writer.check(entries, output);
  if (unfit.length > 0) {
    throw new CommandError("input", `The ${writer.name} format cannot hold ${formatCount(unfit.length, "file")}:`, {
      details: unfit.map(({ path, reason }) => `${quote(path)}: ${reason}`),
    });
  }

  const source = metered(archive, totalSize(entries) * (writer.passes?.(output) ?? 1), terminal.progress("Packing"));
  const volumes = await writer.write(path, source, { ...output, signal: terminal.signal });
  reportArchive({ fileCount: entries.length, contentBytes: totalSize(entries), volumes }, output, terminal);
}

/** What went into an archive, and the files that came of it. */
interface Written {
  readonly fileCount: number;
  readonly contentBytes: number;
  readonly volumes: readonly Entry[];
  readonly updateFiles?: readonly Entry[];
}

export function reportArchive(written: Written, { path, writer, target }: Output, terminal: Terminal): void {
  const { fileCount, contentBytes, volumes, updateFiles = [] } = written;
  const content = `${formatCount(fileCount, "file")}, ${formatBytes(contentBytes)}`;
  const cut = volumes.length > 1 ? ` in ${volumes.length} volumes` : "";
  terminal.print(`Packed ${content}, into ${path} (${writer.name}, ${formatBytes(totalSize(volumes))}${cut})`);
  for (const { path, size } of updateFiles) terminal.print(`Gathered what changed into ${path} (${formatBytes(size)})`);
  if (target) terminal.warn(limitWarnings([...volumes, ...updateFiles], hosts[target]));
}

/** For the limits that a pack breaks by itself. `check` looks at the whole game. */
export function limitWarnings(volumes: readonly Entry[], host: HostLimits): string[] {
  const { title, maxFileCount, maxTotalBytes = Infinity, nameCharacters } = host;
  const bytes = totalSize(volumes);
  const warnings: string[] = [];
  if (bytes > maxTotalBytes) {
    warnings.push(
      `warning: The pack has ${formatBytes(bytes)}, and ${title} takes ${formatBytes(maxTotalBytes)} in all`,
    );
  }
  if (volumes.length > maxFileCount) {
    warnings.push(`warning: The pack has ${volumes.length} volumes, and ${title} takes ${maxFileCount} files`);
  }
  const name = basename(volumes[0]!.path);
  if (nameCharacters && forbiddenCharacters(nameCharacters).test(name)) {
    warnings.push(`warning: The pack is called ${quote(name)}, and ${title} takes names of ${nameCharacters} only`);
  }
  return warnings;
}
