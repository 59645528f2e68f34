import { posix } from "node:path";
import { type Archive, type CartDescription, describeCart, isCart, storedSizes } from "@cartouche/archive";
import { comparePaths } from "@cartouche/archive/internal";
import { deferredSounds, formatSceneCosts, measureScenes, type SceneCosts } from "@cartouche/build/internal";
import { Command } from "commander";
import { examples } from "../examples.ts";
import { addInputOptions, type Input, type InputOptions, withInput } from "../input.ts";
import { parseCount } from "../parse-count.ts";
import { formatBytes, formatCount, formatTable } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

const MAX_ROWS = 15;
const LARGEST_FILES = 5;

/** What `--json` prints. */
interface Info extends SceneCosts {
  readonly format: string;
  readonly fileCount: number;
  readonly size: number;
  readonly archiveBytes: number | null;
  readonly cart: CartDescription | undefined;
  readonly folders: readonly Share[];
  readonly types: readonly Share[];
  readonly largest: readonly Share[];
}

/** A file, or a group of them, and the room that it takes. */
interface Share {
  readonly name: string;
  readonly fileCount: number;
  readonly size: number;
  /** In the archive. Where files share a block, it is an estimate. */
  readonly storedSize: number;
}

export function infoCommand(terminal: Terminal): Command {
  const command = new Command("info")
    .description("show where an archive's bytes go, by folder, by type and by scene")
    .argument("<archive>", "a path or a URL")
    .option("--depth <levels>", "how many levels of folders to tell apart", parseCount, 1)
    .option("--json", "print the figures as JSON");
  return addInputOptions(command)
    .addHelpText("after", examples("info game.cart --depth 2", "info https://example.com/game.cart --json"))
    .action((location: string, options: InputOptions & { depth: number; json?: boolean }) =>
      withInput(location, options, terminal, async (input) => {
        const info = await gatherInfo(input, options.depth);
        if (options.json) terminal.printJson(info);
        else terminal.print(formatInfo(info));
      }),
    );
}

async function gatherInfo({ archive, format, archiveBytes }: Input, depth: number): Promise<Info> {
  const cart = isCart(archive) ? describeCart(archive) : undefined;
  const files = sharesOf(archive, archiveBytes);
  const storedFiles = files.map(({ name, storedSize }) => ({ path: name, size: storedSize }));
  return {
    format: format.name,
    fileCount: files.length,
    size: sumShares("", files).size,
    archiveBytes,
    cart,
    ...(cart ? measureScenes(cart, storedFiles, await deferredSounds(archive)) : { scenes: [], largestInNoScene: [] }),
    folders: byFolder(files, depth),
    types: byType(files),
    largest: largestFirst(files).slice(0, LARGEST_FILES),
  };
}

function formatInfo(info: Info): string[] {
  const { format, fileCount, size, archiveBytes, cart, folders, types, largest } = info;
  const lines = [
    `Format   ${format}${cart ? `, version ${cart.version}, id ${cart.id}` : ""}`,
    `Content  ${formatCount(fileCount, "file")}, ${formatBytes(size)}`,
    `Archive  ${archiveBytes === null ? "the host hides its size" : formatBytes(archiveBytes)}`,
  ];
  if (cart) {
    const { indexBytes, blockCount, volumeBytes, frontBytes, startBytes } = cart;
    lines.push(`Index    ${formatBytes(indexBytes)}, for ${formatCount(blockCount, "block")}`);
    const seals = (["signed", "encrypted"] as const).filter((seal) => cart[seal]);
    if (seals.length > 0) lines.push(`Keys     ${seals.join(" and ")}`);
    if (volumeBytes.length > 1) {
      lines.push(`Volumes  ${volumeBytes.length}, of at most ${formatBytes(Math.max(...volumeBytes))}`);
    }
    // With volumes, the first holds no blocks.
    lines.push(`Early    bytes=0-${frontBytes + (volumeBytes.length > 1 ? 0 : startBytes) - 1}`);
  }
  if (fileCount === 0) return lines;

  const total = sumShares("", types).storedSize || 1;
  const table = (title: string, shares: readonly Share[]): string[] => [
    "",
    ...formatTable([
      ["Stored", "Share", "Unpacked", "Files", title],
      ...shorten(shares).map(({ name, fileCount, size, storedSize }) => [
        formatBytes(storedSize),
        `${((100 * storedSize) / total).toFixed(1)}%`,
        formatBytes(size),
        fileCount.toLocaleString("en"),
        name,
      ]),
    ]),
  ];
  const shares = [...table("Folder", folders), ...table("Type", types), ...table("Largest files", largest)];
  return [...lines, ...shares, ...formatSceneCosts(info)];
}

function shorten(shares: readonly Share[]): readonly Share[] {
  if (shares.length <= MAX_ROWS) return shares;
  const rest = shares.slice(MAX_ROWS - 1);
  return [...shares.slice(0, MAX_ROWS - 1), sumShares(`(${rest.length} more)`, rest)];
}

/** One share for each file. Their stored sizes come to no more than the archive. */
function sharesOf(archive: Archive, archiveBytes: number | null): Share[] {
  const stored = storedSizes(archive, archiveBytes ?? undefined);
  return Array.from(archive.list(), ({ path, size }, i) => ({
    name: path,
    fileCount: 1,
    size,
    storedSize: stored[i]!.size,
  }));
}

function sumShares(name: string, shares: readonly Share[]): Share {
  const sum = (key: Exclude<keyof Share, "name">): number => shares.reduce((total, share) => total + share[key], 0);
  return { name, fileCount: sum("fileCount"), size: sum("size"), storedSize: sum("storedSize") };
}

function largestFirst(shares: readonly Share[]): Share[] {
  return shares.toSorted((a, b) => b.storedSize - a.storedSize || comparePaths(a.name, b.name));
}

/** Depth counts from the deepest folder that holds everything, since many archives wrap their files in one. */
function byFolder(files: readonly Share[], depth: number): Share[] {
  // The files are in order, so what the first and the last share, all do.
  const [first, last] = [foldersOf(files[0]?.name ?? ""), foldersOf(files.at(-1)?.name ?? "")];
  let shared = 0;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  return groupBy(files, (path) => `${foldersOf(path, shared + depth).join("/") || "."}/`);
}

function byType(files: readonly Share[]): Share[] {
  return groupBy(files, (path) => posix.extname(path).toLowerCase() || "(none)");
}

function foldersOf(path: string, depth = Infinity): string[] {
  return path.split(/[/\\]/).slice(0, -1).slice(0, depth);
}

function groupBy(files: readonly Share[], nameOf: (path: string) => string): Share[] {
  const groups = new Map<string, Share[]>();
  for (const file of files) {
    const name = nameOf(file.name);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(file);
  }
  return largestFirst(Array.from(groups, ([name, members]) => sumShares(name, members)));
}
