// A tag in a file's name says which process made it, so that another can tell when the file has been abandoned.
import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { basename } from "node:path";

const TAG = /([1-9]\d*)_([\da-f.-]*)_[\da-f-]+/;

let ownStart: string | undefined;

/** A new tag, unlike any other. */
export function processTag(): string {
  ownStart ??= startOf(process.pid) ?? "";
  return `${process.pid}_${ownStart}_${randomBytes(6).toString("hex")}`;
}

/** The process that a file's name is tagged with, if it has a tag. */
export function ownerOf(path: string): { pid: number; isAlive: boolean } | undefined {
  const [, pid, start] = TAG.exec(basename(path)) ?? [];
  return pid === undefined ? undefined : { pid: Number(pid), isAlive: isAlive(Number(pid), start!, path) };
}

function isAlive(pid: number, start: string, path: string): boolean {
  // After a power cut, another process may have the dead one's id.
  const startNow = start && startOf(pid);
  if (startNow) return startNow === start;
  try {
    process.kill(pid, 0);
    const bootedAtMs = Date.now() - uptime() * 1000;
    return statSync(path).mtimeMs > bootedAtMs - 10_000;
  } catch (error) {
    // Without permission to ask, the process has to count as alive.
    return !["ESRCH", "ENOENT"].includes(Object(error).code);
  }
}

/** What tells a process from all others that have had its id: on Linux, the boot and the tick at which it started. */
function startOf(pid: number): string | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/stat`, "utf8");
    const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8");
    // The fields from the third on, which follow a name that may have spaces.
    const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "dead" : `${boot.trim()}.${fields[19]}`;
  } catch {
    return undefined;
  }
}
