import { type HostLimits, type HostName, hosts } from "@cartouche/archive/node";
import { forbiddenCharacters } from "../forbidden-characters.ts";
import { totalSize } from "../metered.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import { checkPage } from "./check-page.ts";
import { type Finding, nameSome } from "./finding.ts";
import type { Upload } from "./upload.ts";

const MB = 1_000_000;
const MiB = 1_048_576;

type Rule = (upload: Upload, host: HostLimits, target: HostName) => Iterable<Finding>;

const RULES: Rule[] = [fileCount, fileSize, wholeSize, pathLength, nameCharacters, firstDownload, ranges, checkPage];

/** Every rule of a host that an upload breaks, or may break. */
export function checkHost(upload: Upload, target: HostName): Finding[] {
  return RULES.flatMap((rule) => [...rule(upload, hosts[target], target)]).map((finding) => ({ ...finding, target }));
}

function* fileCount(
  { files, packs }: Upload,
  { maxFileCount: limit }: HostLimits,
  target: HostName,
): Iterable<Finding> {
  const figure = files.length;
  if (figure <= limit) return;
  const volumeCount = packs.reduce((count, { volumeBytes }) => count + volumeBytes.length, 0);
  yield {
    severity: "fault",
    code: "file-count",
    paths: [],
    figure,
    limit,
    message: `There are ${formatCount(figure, "file")}, and the limit is ${limit.toLocaleString("en")}`,
    remedy:
      volumeCount > figure / 2
        ? "Most are volumes: pack with a larger --volume-size"
        : `Put the assets into a pack: cartouche wrap <game> -o game.zip --target ${target}`,
  };
}

function* fileSize({ files, packs }: Upload, host: HostLimits, target: HostName): Iterable<Finding> {
  const { maxFileBytes: limit = Infinity } = host;
  for (const { path, size: figure } of files.filter(({ size }) => size > limit)) {
    const isPack = path.endsWith(".cart") || packs.some((pack) => pack.path === path);
    yield {
      severity: "fault",
      code: "file-size",
      paths: [path],
      figure,
      limit,
      message: `${quote(path)} has ${formatExcess(figure, limit, "for one file")}`,
      remedy: isPack
        ? `Cut it into volumes: pack a .cart with --target ${target}`
        : `Shrink it, or put it in a .cart packed with --target ${target}, which cuts it into volumes`,
    };
  }
}

function* wholeSize({ files }: Upload, { maxTotalBytes: limit = Infinity }: HostLimits): Iterable<Finding> {
  const figure = totalSize(files);
  if (figure <= limit) return;
  const largest = files.toSorted((a, b) => b.size - a.size).slice(0, 3);
  const paths = largest.map(({ path }) => path);
  yield {
    severity: "fault",
    code: "total-size",
    paths,
    figure,
    limit,
    message: `The files have ${formatExcess(figure, limit, "in all")}`,
    remedy: `Shrink or drop assets, starting with ${nameSome(paths)}. "cartouche info" shows where a pack's bytes go`,
  };
}

function* pathLength({ files }: Upload, { maxPathLength: limit = Infinity }: HostLimits): Iterable<Finding> {
  for (const { path } of files) {
    const figure = [...path].length;
    if (figure <= limit) continue;
    yield {
      severity: "fault",
      code: "path-length",
      paths: [path],
      figure,
      limit,
      message: `${quote(path)} has ${figure} characters, and the limit for a path is ${limit}`,
      remedy: "Shorten it, or put the file in a pack, where the host does not see its name",
    };
  }
}

function* nameCharacters({ files }: Upload, { nameCharacters: allowed }: HostLimits): Iterable<Finding> {
  if (!allowed) return;
  const forbidden = forbiddenCharacters(allowed);
  const paths = files.map(({ path }) => path).filter((path) => forbidden.test(path));
  if (paths.length === 0) return;
  yield {
    severity: "fault",
    code: "name-characters",
    paths,
    figure: paths.length,
    limit: 0,
    message: `Names may use only ${allowed}, and ${formatCount(paths.length, "file")} cannot pass: ${nameSome(paths)}`,
    remedy: "Rename them, or put them in a pack, where the host does not see their names",
  };
}

/** A start scene is sure to be fetched before play. Whatever lies outside packs with start scenes may be. */
function* firstDownload({ files, packs }: Upload, host: HostLimits): Iterable<Finding> {
  const { maxFirstDownloadBytes: limit = Infinity } = host;
  const known = packs.flatMap(({ path, volumeBytes, start }) => (start ? { path, volumeBytes, ...start } : []));
  const startBytes = known.reduce((sum, { bytes }) => sum + bytes, 0);
  const otherBytes = known
    .flatMap(({ volumeBytes }) => volumeBytes)
    .reduce((rest, bytes) => rest - bytes, totalSize(files));
  if (startBytes + otherBytes <= limit) return;
  const isSure = startBytes > limit;
  const figure = isSure ? startBytes : startBytes + otherBytes;
  const scenes = `The start scene ${nameSome(known.map(({ name }) => name))}`;
  const subject =
    known.length === 0 ? "The files have" : isSure ? `${scenes} has` : `${scenes} and the other files have`;
  yield {
    severity: isSure ? "fault" : "warning",
    code: "first-download",
    paths: known.map(({ path }) => path),
    figure,
    limit,
    message: `${subject} ${formatExcess(figure, limit, "for the first download")}`,
    remedy:
      known.length === 0
        ? "Load only the first scene before play starts, and pack with --scenes, so that it can be judged"
        : "Shrink what the game loads before play starts, or move some of it to a later scene",
  };
}

function* ranges({ packs }: Upload, host: HostLimits, target: HostName): Iterable<Finding> {
  const { ignoresRange, volumeBytes: limit = Infinity } = host;
  for (const { path, volumeBytes } of ignoresRange ? packs : []) {
    const figure = volumeBytes.reduce((most, bytes) => Math.max(most, bytes));
    if (figure <= limit) continue;
    yield {
      severity: "warning",
      code: "ignores-range",
      paths: [path],
      figure,
      limit,
      message: `The host ignores Range, so one read or one update of ${quote(path)} can download ${formatBytes(figure)}`,
      remedy: `Cut it into small volumes: pack a .cart with --target ${target}`,
    };
  }
}

/**
 * `30.0 MiB (31,457,280 bytes), and the limit for one file is under 30 MiB`: both in the unit that the host uses, and
 * the figure in full too, since rounded it may look the same as the limit.
 */
function formatExcess(bytes: number, limit: number, scope: string): string {
  const isUnder = limit % 2 === 1;
  const stated = isUnder ? limit + 1 : limit;
  const [size, unit] = stated % MiB === 0 ? [MiB, "MiB"] : [MB, "MB"];
  const figure = `${(bytes / size).toFixed(1)} ${unit} (${bytes.toLocaleString("en")} bytes)`;
  return `${figure}, and the limit ${scope} is ${isUnder ? "under " : ""}${stated / size} ${unit}`;
}
