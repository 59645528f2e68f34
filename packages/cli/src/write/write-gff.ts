import { rename, rm } from "node:fs/promises";
import { type AbortOptions, type Archive, ArchiveError, type Content } from "@cartouche/archive";
import { filesOf } from "@cartouche/archive/kit";
import { fileError, temporaryPath } from "@cartouche/archive/node/internal";
import { createGff, type Gff } from "@cartouche/vfs";
import { fileStore } from "@cartouche/vfs/node";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";

const MIN_TABLE_FILES = 1024;
/** A commit waits for the disk three times, so it should carry many files; it also holds them in memory. */
const COMMIT_BYTES = 16 << 20;

/** Fills a new store beside the path, and renames it at the end. */
export async function writeGff(
  path: string,
  archive: Archive,
  options: AbortOptions & { maxFileCount?: number; oldMaxFileCount?: number },
): Promise<void> {
  const fileCount = [...archive.list()].length;
  // The table cannot grow, so it gets room for `cartouche add`, and never less than it had.
  const {
    oldMaxFileCount = 0,
    maxFileCount = Math.max(MIN_TABLE_FILES, 2 * fileCount, oldMaxFileCount),
    signal,
  } = options;
  if (fileCount > maxFileCount) {
    throw new CommandError("input", `--max-files is ${maxFileCount}, but there are ${fileCount} files to write`);
  }
  const temporary = temporaryPath(path);
  // A game that has the old store open would go on saving into a file that has lost its name.
  const locked = await fileStore(path, { create: false }).catch((error: unknown) => {
    if (error instanceof ArchiveError && error.code === "locked") throw error;
  });
  try {
    const gff = await createGff(await fileStore(temporary), { maxFileCount, signal });
    await fill(gff, archive, { signal }).finally(() => gff.close());
    // Windows does not rename over an open file.
    await locked?.close();
    await rename(temporary, path);
  } catch (error) {
    await Promise.allSettled([rm(temporary), locked?.close()]);
    if (!(error instanceof ArchiveError)) throw fileError(error, `write ${quote(path)}`);
    // The store knows itself only by its temporary name.
    throw new ArchiveError(
      error.code,
      error.message.replaceAll(temporary, () => path),
      { cause: error },
    );
  }
}

async function fill(gff: Gff, archive: Archive, options: AbortOptions): Promise<void> {
  let batch: [string, Content][] = [];
  let bytes = 0;
  for await (const [path, content] of filesOf(archive, options)) {
    batch.push([path, content]);
    bytes += archive.stat(path)!.size;
    if (bytes < COMMIT_BYTES) continue;
    await gff.commit(batch, options);
    [batch, bytes] = [[], 0];
  }
  await gff.commit(batch, options);
}
