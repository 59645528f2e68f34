import { ArchiveError } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import { isUrl } from "@cartouche/build/internal";
import { type Gff, type GffLimits, openGff } from "@cartouche/vfs";
import { fileStore } from "@cartouche/vfs/node";
import { CommandError } from "./command-error.ts";
import { quote } from "./terminal/format.ts";

/** Opens a GFF file for writing, for as long as `use` takes. With `create`, a missing one is made. */
export async function withStore(
  path: string,
  { create }: { create?: GffLimits },
  use: (gff: Gff) => Promise<void>,
): Promise<void> {
  if (isUrl(path)) throw new CommandError("usage", `${quote(path)} is a URL. Only a file can be changed in place`);
  let gff: Gff | undefined;
  try {
    gff = await openGff(await fileStore(path, { create: create !== undefined }), { create });
    await use(gff);
  } catch (error) {
    const advice = error instanceof ArchiveError && adviceFor(error);
    throw advice ? new CommandError("input", error.message, { cause: error, details: [advice] }) : error;
  } finally {
    await gff?.close();
  }
}

function adviceFor({ code, cause }: ArchiveError): string | undefined {
  if (code === "unknown-format")
    return 'Only GFF can be changed in place. "cartouche convert" makes one of another archive.';
  // A full disk has the system's error as its cause, and a full table has none.
  if (code === "full" && !cause) return 'From a shell, "cartouche convert" with --max-files makes that copy.';
  return undefined;
}

/** A name that the user typed, in the form that every other command can read and extract. */
export function storedName(typed: string): string {
  const name = normalizePath(typed);
  if (name.split("/").some((part) => /^\.{0,2}$/.test(part))) {
    throw new CommandError("usage", `${quote(typed)} cannot be a file's name: a part of it is empty, "." or ".."`);
  }
  return name;
}

/** Refuses to make one name both a file's and a folder's: GFF would hold the two, but no disk could. */
export function checkNoClash(gff: Gff, added: readonly string[], removed: readonly string[] = []): void {
  const fresh = new Set(added.filter((name) => !gff.stat(name)));
  const names = new Set([...Array.from(gff.list(), ({ path }) => path), ...fresh]);
  for (const name of removed) names.delete(name);
  for (const name of names) {
    for (const { index } of name.matchAll(/\//g)) {
      const folder = name.slice(0, index);
      if (names.has(folder) && (fresh.has(name) || fresh.has(folder))) {
        throw new CommandError("input", `${quote(folder)} would be both a file and the folder of ${quote(name)}`);
      }
    }
  }
}
