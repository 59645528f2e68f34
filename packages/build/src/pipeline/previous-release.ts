import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type AbortOptions, ArchiveError, type ByteSource, urlSource } from "@cartouche/archive";
import { fileSource, loadPreviousCart, type PreviousCart } from "@cartouche/archive/node";

/**
 * Reads the index of the last release, at the path or URL of a pack or of its pointer. The pack works without an update
 * file, so a release that cannot be had is a warning. On a disk, only one that is missing is: a wrong file is a mistake.
 */
export async function loadPrevious(
  location: string,
  { signal, onWarning }: AbortOptions & { onWarning?(message: string): void },
): Promise<PreviousCart | undefined> {
  try {
    return await loadPreviousCart(sourceAt(await followPointer(location, { signal })), { signal });
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    if (!isUrl(location) && error.code !== "not-found") {
      throw new ArchiveError(error.code, `Cannot use the previous release. ${error.message}`, { cause: error });
    }
    onWarning?.(`There is no update file, since the previous release could not be read. ${error.message}`);
    return undefined;
  }
}

/** A plugin's `previous`, made absolute. A folder that a build wrote, or its URL with a last `/`, stands for its pointer. */
export function locatePrevious(previous: string, root: string, packName: string | undefined): string {
  if (isUrl(previous)) {
    const url = new URL(previous);
    if (url.pathname.endsWith("/")) url.pathname += pointerName(packName);
    return url.href;
  }
  const path = resolve(root, pathOf(previous));
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, pointerName(packName)) : path;
}

const SUFFIX = ".cart.json";
/** More than a pointer to the longest path. */
const MAX_BYTES = 8192;

/** The fixed name of the file that points at a plugin's pack, whose own name changes with every release. */
function pointerName(packName = "game"): string {
  return packName + SUFFIX;
}

/**
 * The pointer for a bundler to emit at the top of its output: hosts are told to cache the hashed files' folder for good.
 * @param packPath The pack's first file, from there.
 */
export function pointerFile(packName: string | undefined, packPath: string): { fileName: string; source: string } {
  return { fileName: pointerName(packName), source: `${JSON.stringify({ pack: packPath })}\n` };
}

/** The path or URL of the pack that a pointer names. Any other location is given back as it is. */
export async function followPointer(location: string, options: AbortOptions): Promise<string> {
  if (!(isUrl(location) ? location.replace(/[?#].*/, "") : location).endsWith(SUFFIX)) return location;
  const source = sourceAt(location);
  const pack = parsePointer(await source.read(0, MAX_BYTES, options).finally(() => source.close()));
  if (pack === undefined)
    throw new ArchiveError("unknown-format", `${location} is not the pointer that a build writes`);
  if (!isUrl(location)) return join(dirname(pathOf(location)), pack);
  const url = new URL(`./${pack.split("/").map(encodeURIComponent).join("/")}`, location);
  return url.href + new URL(location).search;
}

function sourceAt(location: string): ByteSource {
  return isUrl(location) ? urlSource(location) : fileSource(pathOf(location));
}

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

function pathOf(location: string): string {
  return location.startsWith("file://") ? fileURLToPath(location) : location;
}

function parsePointer(bytes: Uint8Array): string | undefined {
  try {
    const { pack } = JSON.parse(new TextDecoder().decode(bytes));
    return typeof pack === "string" ? pack : undefined;
  } catch {
    return undefined;
  }
}
