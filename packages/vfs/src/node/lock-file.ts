import { rmdirSync, rmSync } from "node:fs";
import { mkdir, readdir, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ArchiveError } from "@cartouche/archive";
import { ownerOf, processTag } from "@cartouche/archive/node/internal";

/** Two that start together may each see the other and step back, so each tries a few times. */
const ATTEMPTS = 6;

/** The claims that this process holds. */
const held = new Set<string>();

/**
 * Takes the writer's lock of a file, and gives the function that releases it.
 *
 * The runtimes share no `flock`. So each contender adds a claim that names its process to a folder, and wins if it then
 * finds no other claim of a living process. No claim is ever taken over, which is where lock files have their races.
 */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  const folder = `${path}.lock`;
  const claim = processTag();
  const release = async (): Promise<void> => {
    if (held.delete(join(folder, claim)) && held.size === 0) process.off("exit", releaseAll);
    await rm(join(folder, claim), { force: true });
    // It fails, as it should, while another claim is inside.
    await rmdir(folder).catch(() => {});
  };

  for (let attempt = 1; ; attempt++) {
    let rival: number | undefined;
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, claim), "");
      rival = await findRival(folder, claim);
      if (rival === undefined) {
        if (held.size === 0) process.on("exit", releaseAll);
        held.add(join(folder, claim));
        return release;
      }
    } catch (error) {
      // ENOENT: the last writer removed the folder just now.
      if (Object(error).code !== "ENOENT" || attempt === ATTEMPTS) {
        await release().catch(() => {});
        throw error;
      }
    }
    await release();
    if (attempt === ATTEMPTS) {
      throw new ArchiveError(
        "locked",
        `${JSON.stringify(path)} is open for writing in process ${rival}. If that has ended, delete ${JSON.stringify(folder)}`,
      );
    }
    await sleep(Math.random() * 10 * attempt);
  }
}

/** A game that quits without closing leaves no folder behind. */
function releaseAll(): void {
  for (const claim of held) {
    try {
      rmSync(claim);
      rmdirSync(dirname(claim));
    } catch {
      // The next writer clears what is left.
    }
  }
}

/** The id of a living process with another claim. Claims of dead ones are removed. */
async function findRival(folder: string, own: string): Promise<number | undefined> {
  for (const claim of await readdir(folder)) {
    const owner = claim === own ? undefined : ownerOf(join(folder, claim));
    if (owner?.isAlive) return owner.pid;
    if (owner) await rm(join(folder, claim), { force: true });
  }
  return undefined;
}
