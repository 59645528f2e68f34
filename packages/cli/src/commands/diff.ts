import { type CartDiff, describeCart, diffCarts, isCart } from "@cartouche/archive";
import { type HostName, hosts } from "@cartouche/archive/node";
import { followPointer } from "@cartouche/build/internal";
import { Command, Option } from "commander";
import { diffArchives } from "../diff-archives.ts";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions, withInput } from "../input.ts";
import { formatBytes, formatCount, formatTable } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

type Diff = Omit<CartDiff, "downloadBytes"> & { readonly downloadBytes: number | null };

interface DiffOptions extends InputOptions {
  json?: boolean;
  target?: HostName;
}

export function diffCommand(terminal: Terminal): Command {
  const command = new Command("diff")
    .description("list what changed between two versions, and what a returning player downloads")
    .argument("<old>", "the archive that players have: a path or a URL")
    .argument("<new>", "the archive to release")
    .addOption(new Option("--target <host>", "count the download as this host sends it").choices(Object.keys(hosts)))
    .option("--json", 'print { "added", "removed", "changed", "downloadBytes" }; for packs, "renamed" and "costs" too');
  return addInputOptions(command)
    .addHelpText(
      "after",
      examples(
        "diff v1.cart v2.cart --target cloudflare-pages",
        "diff https://example.com/game.cart dist/game.cart --json",
      ),
    )
    .action((before: string, after: string, options: DiffOptions) => diff(before, after, options, terminal));
}

async function diff(oldLocation: string, newLocation: string, options: DiffOptions, terminal: Terminal): Promise<void> {
  const { signal } = terminal;
  const { json, target } = options;
  const [oldPack, newPack] = await Promise.all(
    [oldLocation, newLocation].map((each) => followPointer(each, { signal })),
  );
  await withInput(oldPack!, options, terminal, ({ archive: before }) =>
    withInput(newPack!, options, terminal, async ({ archive: after, archiveBytes }) => {
      const whole = archiveBytes === null ? "the archive" : formatBytes(archiveBytes);
      const report = (found: Diff, download: string[]): void =>
        json ? terminal.printJson(found) : terminal.print([...formatChanges(found), ...download]);

      if (!isCart(before) || !isCart(after)) {
        const download = `A returning player downloads all of ${whole}: only a .cart that follows a .cart comes in part`;
        return report({ ...(await diffArchives(before, after, { signal })), downloadBytes: archiveBytes }, [download]);
      }
      const ignoresRange = target && hosts[target].ignoresRange;
      const found = await diffCarts(before, after, { itemize: true, ignoresRange, signal });
      const download = [`A returning player downloads ${formatBytes(found.downloadBytes)} of ${whole}`];
      const { frontBytes, dataBytes, volumeBytes } = describeCart(after);
      const neededBytes = frontBytes + totalOf(found.costs!);
      // A pack that fits one of the host's volumes stays one file, whatever the flags.
      const mayBeCut = volumeBytes.length > 1 || frontBytes + dataBytes > ((target && hosts[target].volumeBytes) ?? 0);
      if (ignoresRange && mayBeCut && found.downloadBytes > 2 * neededBytes) {
        const cause = `${hosts[target].title} sends whole files, of which ${formatBytes(neededBytes)} is needed`;
        download.push(`${cause}: pack with --target ${target} and --previous`);
      }
      report(found, download);
    }),
  );
}

function formatChanges({ added, removed, changed, renamed = [], costs }: Diff): string[] {
  const [from, to] = [new Set(renamed.map(({ from }) => from)), new Set(renamed.map(({ to }) => to))];
  const [onlyAdded, onlyRemoved] = [added.filter((path) => !to.has(path)), removed.filter((path) => !from.has(path))];
  const lines = new Map<string, string>();
  for (const path of onlyAdded) lines.set(path, `+ ${path}`);
  for (const path of onlyRemoved) lines.set(path, `- ${path}`);
  for (const path of changed) lines.set(path, `~ ${path}`);
  for (const { from, to } of renamed) lines.set(to, `> ${from} -> ${to}`);

  const counts = `${onlyAdded.length} added, ${onlyRemoved.length} removed, ${changed.length} changed`;
  const summary = renamed.length > 0 ? `${counts}, ${renamed.length} renamed` : counts;
  if (!costs) return [...lines.values(), summary];

  const bytesByPath = new Map(costs.map(({ path, bytes }) => [path, bytes]));
  const rows = Array.from(lines, ([path, line]) => ({ line, bytes: bytesByPath.get(path) ?? 0 }));
  const unchanged = costs.filter(({ path }) => !lines.has(path));
  if (unchanged.length > 0) {
    rows.push({
      line: `= ${formatCount(unchanged.length, "unchanged file")} in new blocks`,
      bytes: totalOf(unchanged),
    });
  }
  rows.sort((a, b) => b.bytes - a.bytes);
  return [...formatTable(rows.map(({ bytes, line }) => [formatBytes(bytes), line])), summary];
}

function totalOf(costs: readonly { bytes: number }[]): number {
  return costs.reduce((sum, { bytes }) => sum + bytes, 0);
}
