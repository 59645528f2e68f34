import { type Archive, ArchiveError, isCart, verifyCart } from "@cartouche/archive";
import { findCaseClashes } from "@cartouche/archive/node/internal";
import type { Terminal } from "../terminal/terminal.ts";
import { checkAssets } from "./check-assets.ts";
import { checkKeys } from "./check-keys.ts";
import { checkScenes } from "./check-scenes.ts";
import { type Finding, nameSome, type PassedOver } from "./finding.ts";

/** What is wrong inside one pack. It adds to `passedOver`. */
export async function checkPack(
  archive: Archive,
  pack: string,
  terminal: Terminal,
  passedOver: PassedOver[],
): Promise<Finding[]> {
  try {
    const { signal } = terminal;
    if (isCart(archive)) await verifyCart(archive, { signal, onProgress: terminal.progress("Verifying") });
    const inAssets = await checkAssets(archive, terminal, (path) => passedOver.push({ path, pack }));
    const keys = await checkKeys(archive, { signal });
    return [...checkCase(archive), ...checkScenes(archive), ...inAssets, ...keys].map((found) => ({ ...found, pack }));
  } catch (error) {
    return [badPack(pack, error)];
  }
}

/** Rethrows what is no fault of the pack's. */
export function badPack(path: string, error: unknown): Finding {
  if (!(error instanceof ArchiveError) || error.code === "network") throw error;
  if (error.code === "no-key") {
    const remedy = "To have it looked into, give --secret";
    return { severity: "warning", code: "unchecked", paths: [path], message: error.message, remedy };
  }
  const isOfKeys = error.code === "wrong-key" || error.code === "untrusted";
  const remedy = `Pack it again, ${isOfKeys ? "with the keys that the game has" : "and ship all of its volumes"}`;
  return { severity: "fault", code: "bad-pack", paths: [path], message: error.message, remedy };
}

export function checkCase(archive: Archive): Finding[] {
  return findCaseClashes(Array.from(archive.list(), ({ path }) => path)).map((paths) => ({
    severity: "fault",
    code: "case-clash",
    paths,
    message: `${nameSome(paths)} differ only in case`,
    remedy: "Rename one: Windows and macOS take them for the same",
  }));
}
