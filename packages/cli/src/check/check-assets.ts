import { buffer } from "node:stream/consumers";
import type { Archive } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import { folderFilter } from "@cartouche/archive/node/internal";
import {
  describeLfsPointers,
  type FileLookup,
  findReferences,
  isLfsPointer,
  mayBeLfsPointer,
  mayNameFiles,
  type Referrer,
} from "@cartouche/build/internal";
import { readEach } from "../read-each.ts";
import { formatBytes, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { checkSheets } from "./check-sheet.ts";
import type { Finding, FindingCode } from "./finding.ts";
import { References } from "./references.ts";

/** The map loaders take no more. */
const MAX_FILE_BYTES = 256 * 2 ** 20;
/** Pictures, sounds, films and fonts name no other files. */
const MEDIA =
  /\.(png|jpe?g|webp|avif|gif|bmp|svg|ico|ktx2?|basis|dds|wav|mp3|og[gav]|opus|m4a|aac|flac|web[am]|mp4|woff2?|[ot]tf)$/i;
/** The kinds that are not maps or their parts. */
const FAULT_CODES: Partial<Record<Referrer["kind"], FindingCode>> = {
  atlas: "bad-atlas",
  "bitmap-font": "bad-file",
  gltf: "bad-file",
  "assetpack-manifest": "bad-file",
  "phaser-pack": "bad-file",
};

/**
 * Loads every map, atlas, font and manifest as a game would, and looks for the files that they name.
 *
 * @param onPassOver Gets each file that is of no known kind, and so might name others unseen.
 */
export async function checkAssets(
  archive: Archive,
  terminal: Terminal,
  onPassOver?: (path: string) => void,
): Promise<Finding[]> {
  const { signal } = terminal;
  const references = new References(archive);
  const findings: Finding[] = [];
  const pointers = new Set<string>();
  /** Without the atlases themselves, which a large game has many of. */
  const referrers = new Map<string, Referrer>();
  const readByLoaders = new Set<string>();

  async function lookInto(path: string, bytes: Uint8Array): Promise<void> {
    // Going on past a name in the wrong case finds the faults behind it in the same run.
    const files: FileLookup = {
      has: (named) => references.find(named) !== undefined,
      paths: () => Array.from(archive.list(), (entry) => entry.path),
      async read(named) {
        if (named === path) return bytes;
        const actual = references.find(named) ?? named;
        readByLoaders.add(actual);
        return archive.read(actual, { signal });
      },
    };
    const referrer = await findReferences(path, files, { signal });
    if (!referrer) return;
    references.addFrames(path, referrer.atlas?.frames.keys() ?? []);
    referrers.set(path, { ...referrer, atlas: undefined });
    findings.push(...(await checkSheets(archive, path, referrer, signal)));
  }

  const isNoClutter = folderFilter();
  const entries = [...archive.list()].filter(({ path }) => isNoClutter(path));
  const candidates = entries.filter(({ path, size }) => mayNameFiles(path) || mayBeLfsPointer(size));
  for (const { path } of candidates.filter(({ size }) => size > MAX_FILE_BYTES)) {
    const message = `${quote(path)} is too large to look into: the most is ${formatBytes(MAX_FILE_BYTES)}`;
    findings.push({ severity: "warning", code: "unchecked", paths: [path], message, remedy: "Split it" });
  }
  const readable = candidates.filter(({ size }) => size <= MAX_FILE_BYTES);
  await readEach(archive, readable, terminal, {
    label: "Checking",
    async onFile(path, content) {
      const bytes = await buffer(chunksOf(content));
      if (isLfsPointer(bytes)) pointers.add(path);
      else await lookInto(path, bytes);
    },
    onFault: ({ message }) =>
      findings.push({ severity: "fault", code: "bad-pack", paths: [], message, remedy: "Make the archive again" }),
  });

  for (const [path, referrer] of referrers) {
    // A tileset or a template is checked through the maps that use it. One that none uses can do little harm.
    const isPart = referrer.kind === "tiled-tileset" || referrer.kind === "tiled-template";
    if (isPart && readByLoaders.has(path)) continue;
    references.add(path, referrer, isPart);
    for (const found of describeReferrer(referrer, isPart)) if (!pointers.has(found.paths[0]!)) findings.push(found);
  }
  const isKnown = (path: string): boolean =>
    MEDIA.test(path) || referrers.has(path) || readByLoaders.has(path) || pointers.has(path);
  for (const { path } of entries) if (!isKnown(path)) onPassOver?.(path);

  const paths = [...pointers];
  if (paths.length > 0)
    findings.unshift({ severity: "fault", code: "lfs-pointer", paths, ...describeLfsPointers(paths) });

  // By message, since every map that uses a broken tileset says the same.
  const distinct = new Map(findings.map((found) => [found.message, found]));
  return [...distinct.values(), ...references.findings()];
}

/** What a file's loader had against it. It is no fault if the file is unused. */
function* describeReferrer({ kind, problem, warnings = [] }: Referrer, isUnused: boolean): Iterable<Finding> {
  const remedy = kind in FAULT_CODES ? "Export it again" : "Correct it, or save it again";
  if (problem) {
    const { path, message } = problem;
    yield {
      severity: isUnused ? "warning" : "fault",
      code: FAULT_CODES[kind] ?? "bad-map",
      paths: [path],
      message,
      remedy,
    };
  }
  const code = kind === "atlas" ? "atlas-warning" : "map-warning";
  for (const { path, message } of warnings) yield { severity: "warning", code, paths: [path], message, remedy };
}
