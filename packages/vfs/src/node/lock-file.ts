import { createHash } from "node:crypto";
import { readlinkSync, rmdirSync, rmSync } from "node:fs";
import { mkdir, readdir, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ArchiveError } from "@cartouche/archive";
import { ownerOf, processTag } from "@cartouche/archive/node/internal";

/** Two that start together may each see the other and step back, so each tries a few times. */
const ATTEMPTS = 6;
/** A process elsewhere cannot be asked after, so each renews its claim, and one this old has lapsed. */
const LAPSE_MS = 15_000;
const RENEW_MS = 2000;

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
  const claim = `${processTag()}@${machineTag()}`;
  let renewal: NodeJS.Timeout | undefined;
  const release = async (): Promise<void> => {
    clearInterval(renewal);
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
        renewal = setInterval(
          () => utimes(join(folder, claim), new Date(), new Date()).catch(() => {}),
          RENEW_MS,
        ).unref();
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
    const path = join(folder, claim);
    const owner = claim === own ? undefined : ownerOf(path);
    if (!owner) continue;
    const isElsewhere = claim.includes("@") && claim.split("@")[1] !== own.split("@")[1];
    if (isElsewhere ? Date.now() - (await stat(path)).mtimeMs < LAPSE_MS : owner.isAlive) return owner.pid;
    await rm(path, { force: true });
  }
  return undefined;
}

/** Differs between the machines and containers that may share a folder, each of which has process ids of its own. */
function machineTag(): string {
  const parts = [hostname, () => readlinkSync("/proc/self/ns/pid")].map((ask) => {
    try {
      return ask();
    } catch {
      // Only Linux has the second, and Deno may withhold both.
      return "";
    }
  });
  return createHash("sha256").update(parts.join()).digest("hex").slice(0, 12);
}
