import type { Archive } from "@cartouche/archive";
import { openGame, openHost, type VisitOptions, visit, withPage } from "../browser/index.ts";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";
import type { LoadOptions } from "./record-start.ts";

const CONSOLE_PREFIX = "[cartouche]";

interface Findings {
  readonly faults: readonly string[];
  /** For how long the first screen was watched. */
  readonly lingeredMs: number;
}

/** Loads the wrapped game, and fails on whatever goes wrong in it that does not in the game as it was. */
export async function checkResult(result: Archive, folder: string, options: LoadOptions): Promise<void> {
  const { faults, lingeredMs } = await findFaults(result, options);
  if (faults.length === 0) return;
  const original = await openGame(folder, options);
  // A game's own fault may come from a timer, or after so many frames, so the original gets more time to show it.
  const known = await findFaults(original, { ...options, lingerMs: 2 * lingeredMs }).finally(() => original.close());
  const details = faults.filter((fault) => !known.faults.includes(fault));
  if (details.length === 0) return;
  throw new CommandError("input", "Wrapped, the game goes wrong where it did not before, so nothing was written", {
    details: [
      ...details.slice(0, 10),
      "To keep a file out of the pack, or to ship one that was left out, give --loose <path>.",
    ],
  });
}

/** Loads a game, and tells what goes wrong. */
async function findFaults(game: Archive, options: LoadOptions & VisitOptions): Promise<Findings> {
  const host = await openHost(game);
  const complaints = new Set<string>();
  const { firstScreenMs, lingeredMs, errors, missing } = await withPage(host, options, (page) => {
    // A page that falls back to the loose files plays as it should, and says so only here.
    page.on("console", (message) => message.text().startsWith(CONSOLE_PREFIX) && complaints.add(message.text()));
    return visit(page, host, options);
  }).finally(() => host.close());
  const faults = [
    ...missing.map((path) => `It asks for ${quote(path)}, which is not there`),
    // A blob's URL is another in each run.
    ...errors.map((error) => `It throws ${error.replace(/blob:\S+/g, "blob:…")}`),
    ...Array.from(complaints, (text) => text.replace(/^\S+ (%s )?/, "")),
    ...(firstScreenMs === undefined ? ["It shows no first screen"] : []),
  ];
  return { faults, lingeredMs };
}
