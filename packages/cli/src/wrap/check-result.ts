import type { Archive } from "@cartouche/archive";
import { openGame, openHost, type Visit, visit, withPage } from "../browser/index.ts";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";
import type { LoadOptions } from "./record-start.ts";

/** Loads the wrapped game, and fails on whatever goes wrong in it that does not in the game as it was. */
export async function checkResult(result: Archive, folder: string, options: LoadOptions): Promise<void> {
  const faults = faultsOf(await load(result, options));
  if (faults.length === 0) return;
  const original = await openGame(folder, options);
  const known = new Set(faultsOf(await load(original, options).finally(() => original.close())));
  const details = faults.filter((fault) => !known.has(fault));
  if (details.length === 0) return;
  throw new CommandError("input", "Wrapped, the game goes wrong where it did not before, so nothing was written", {
    details: [...details.slice(0, 10), "To keep a file out of the pack, give --loose <glob>."],
  });
}

async function load(game: Archive, options: LoadOptions): Promise<Visit> {
  const host = await openHost(game);
  return withPage(host, options, (page) => visit(page, host, options)).finally(() => host.close());
}

function faultsOf({ firstScreenMs, errors, missing }: Visit): string[] {
  return [
    ...missing.map((path) => `It asks for ${quote(path)}, which is not there`),
    // A blob's URL is another in each run.
    ...errors.map((error) => `It throws ${error.replace(/blob:\S+/g, "blob:…")}`),
    ...(firstScreenMs === undefined ? ["It shows no first screen"] : []),
  ];
}
