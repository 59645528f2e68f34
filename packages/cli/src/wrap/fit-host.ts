import { posix } from "node:path";
import type { Entry } from "@cartouche/archive";
import type { HostLimits } from "@cartouche/archive/node";
import { nameSome } from "../check/finding.ts";
import { forbiddenCharacters } from "../forbidden-characters.ts";
import { totalSize } from "../metered.ts";
import { formatCount } from "../terminal/format.ts";
import { EVIDENCE, type Evidence, type SortedFiles } from "./sort-files.ts";

/** Room for the pack's index and the added scripts, which is ample beside any host's limit. */
const OVERHEAD_BYTES = 2_000_000;

type Removable = SortedFiles["removable"][number];

/** What is in the pack, and which of those files are nowhere else. */
export interface Fit {
  readonly packed: ReadonlySet<string>;
  readonly removed: readonly Removable[];
}

/**
 * Removes as few loose files as a host's limits need, safest first. If that is not enough, it removes all that it may.
 * @param addedCount How many files wrapping adds.
 */
export function fitHost(entries: readonly Entry[], sorted: SortedFiles, host: HostLimits, addedCount: number): Fit {
  const { maxFileCount, maxFileBytes = Infinity, maxTotalBytes = Infinity, maxPathLength = Infinity } = host;
  const forbidden = host.nameCharacters ? forbiddenCharacters(host.nameCharacters) : undefined;
  const removed = new Set(
    sorted.removable.filter(
      ({ path, size }) => size > maxFileBytes || [...path].length > maxPathLength || forbidden?.test(path),
    ),
  );
  for (const file of sorted.removable) if (entries.length + addedCount - removed.size > maxFileCount) removed.add(file);

  // Only a file that is both packed and loose adds to the size. One that no scene reads loses nothing by being loose alone.
  const packed = new Set([...sorted.packed, ...Array.from(removed, ({ path }) => path)]);
  const bytes = totalSize(entries) + totalSize(entries.filter(({ path }) => packed.has(path))) - totalSize(removed);
  let excess = bytes + OVERHEAD_BYTES - maxTotalBytes;
  const isRead = ({ evidence }: Removable): number => Number(evidence === "read");
  const twice = sorted.removable.filter((file) => packed.has(file.path) && !removed.has(file));
  for (const file of twice.sort((a, b) => isRead(a) - isRead(b) || b.size - a.size)) {
    if (excess <= 0) break;
    if (isRead(file)) removed.add(file);
    else packed.delete(file.path);
    excess -= file.size;
  }
  return { packed, removed: [...removed] };
}

const GROUNDS: Record<Evidence, string> = {
  read: "that the game was seen to read from the pack",
  "beside-read": "of the same folder and type as one that it was seen to read",
  "usual-kind": "that it was not seen to read",
  none: "that it was not seen to read, and may well load in another way",
};

/** What was taken out, and what could then be missed. */
export function describeRemoval(removed: readonly Removable[], host: HostLimits): string[] {
  if (removed.length === 0) return [];
  const groups = EVIDENCE.flatMap((evidence) => {
    const paths = removed.filter((file) => file.evidence === evidence).map(({ path }) => path);
    const kinds = new Set(paths.map((path) => posix.join(posix.dirname(path), `*${posix.extname(path)}`)));
    const names = nameSome(paths.length > 3 ? [...kinds] : paths, 5);
    return paths.length > 0 ? `  ${paths.length.toLocaleString("en")} ${GROUNDS[evidence]}: ${names}` : [];
  });
  return [
    `Took out ${formatCount(removed.length, "file")} to fit ${host.title}, so that only the pack has them:`,
    ...groups,
    "  A worker, a stylesheet or markup that asks for one would miss it. To keep one, give --loose <glob>",
  ];
}
