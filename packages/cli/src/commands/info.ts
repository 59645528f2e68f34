import { type CartDescription, describeCart, isCart } from "@cartouche/archive";
import { deferredSounds, formatSceneCosts, measureScenes, type SceneCosts } from "@cartouche/build/internal";
import { Command } from "commander";
import { byFolder, byType, largestFirst, type Share, sharesOf, sumShares } from "../breakdown.ts";
import { examples } from "../examples.ts";
import { type Input, type InputOptions, nameEncodingOption, withInput } from "../input.ts";
import { secretOption, signedByOption } from "../key-flags.ts";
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

export function infoCommand(terminal: Terminal): Command {
  return new Command("info")
    .description("show where an archive's bytes go, by folder, by type and by scene")
    .argument("<archive>", "a path or a URL")
    .option("--depth <levels>", "how many levels of folders to tell apart", parseCount, 1)
    .option("--json", "print the figures as JSON")
    .addOption(nameEncodingOption())
    .addOption(secretOption())
    .addOption(signedByOption())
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
