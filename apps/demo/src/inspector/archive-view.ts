import { type Archive, type CartDescription, describeCart, type Entry, isCart, storedSizes } from "@cartouche/archive";
import { element } from "../shell/dom.ts";
import { formatError } from "../shell/failures.ts";
import { formatBytes, formatCount } from "../shell/format.ts";
import { filePanel } from "./file-panel.ts";
import { type PreviewTools, preview } from "./preview.ts";
import { sceneTable } from "./scene-table.ts";
import { totalSize } from "./usage.ts";
import { usageChart } from "./usage-chart.ts";

/** An archive to show. */
export interface Opened {
  readonly name: string;
  readonly archive: Archive;
  /** The size of the file that it came from. A pack knows its own, with all of its volumes. */
  readonly fileBytes?: number;
  /** Whether it was opened with its signer's public key. */
  readonly isTrusted?: boolean;
}

/** An archive's figures, its files, and a preview of the one that is picked. */
export function archiveView(opened: Opened, tools: PreviewTools): HTMLElement[] {
  const { name, archive, fileBytes, isTrusted } = opened;
  const entries = [...archive.list()];
  const pane = element("div", { className: "preview" });
  let previewing = new AbortController();
  tools.signal.addEventListener("abort", () => previewing.abort());

  async function select(entry: Entry): Promise<void> {
    previewing.abort();
    previewing = new AbortController();
    const { signal } = previewing;
    const heading = element("h3", {}, entry.path, element("small", {}, formatBytes(entry.size)));
    pane.replaceChildren(heading, element("progress", { ariaLabel: "Reading" }));
    const parts = await preview({ ...tools, archive, entry, signal }).catch((error) => [
      element("p", { className: "fault" }, formatError(error)),
    ]);
    if (!signal.aborted) pane.replaceChildren(heading, ...parts);
  }

  const cart = isCart(archive) ? describeCart(archive) : undefined;
  const archiveBytes = cart?.volumeBytes.reduce((sum, bytes) => sum + bytes) ?? fileBytes;
  const stored = storedSizes(archive, archiveBytes);
  const facts = [
    `${formatCount(entries.length, "file")}, ${formatBytes(totalSize(entries))}`,
    ...(archiveBytes === undefined ? [] : [storageFact(archiveBytes, totalSize(stored))]),
    ...(cart ? cartFacts(cart, isTrusted) : []),
  ];
  return [
    element("h2", {}, name, " ", element("small", {}, facts.join(" · "))),
    element(
      "div",
      { className: "costs" },
      usageChart(stored),
      ...(cart?.scenes.length ? [sceneTable(cart.scenes)] : []),
    ),
    filePanel(entries, select, tools.signal),
    pane,
  ];
}

/** With what no file accounts for, the chart adds up to the archive. */
function storageFact(archiveBytes: number, storedBytes: number): string {
  const rest = archiveBytes - storedBytes;
  return `stored in ${formatBytes(archiveBytes)}${rest > 0 ? `, of which ${formatBytes(rest)} is overhead` : ""}`;
}

function cartFacts({ volumeBytes, encrypted, signed }: CartDescription, isTrusted = false): string[] {
  return [
    volumeBytes.length > 1 && formatCount(volumeBytes.length, "volume"),
    encrypted && "encrypted",
    signed && (isTrusted ? "signed by the key that you gave" : "signed, but not checked"),
  ].filter((fact) => typeof fact === "string");
}
