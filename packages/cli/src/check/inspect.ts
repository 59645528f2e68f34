import { basename } from "node:path";
import { type Archive, ArchiveError, describeCart, isCart, openArchive } from "@cartouche/archive";
import { firstVolumeName, folderFilter, openFolder, volumeName } from "@cartouche/archive/node/internal";
import { isUrl } from "@cartouche/build/internal";
import { FORMATS, type Input, type InputOptions, isFolder, keyringOf, withInput } from "../input.ts";
import { totalSize } from "../metered.ts";
import { formatBytes, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { checkAssets } from "./check-assets.ts";
import { checkKeys } from "./check-keys.ts";
import { badPack, checkCase, checkPack } from "./check-pack.ts";
import { startOf } from "./check-scenes.ts";
import { checkUse } from "./check-use.ts";
import { entrySource } from "./entry-source.ts";
import type { Finding, PassedOver } from "./finding.ts";
import type { Pack, Upload } from "./upload.ts";

/** A `.cart` has to be a pack. The others are packs if their content says so. */
const PACK_NAME = /\.(cart|zip|gff|ccp|dat|bin|pak)$/i;
/** Packs in a ZIP are held in memory. This is twice what any portal takes. */
const MAX_ZIP_BYTES = 1e9;
const MAX_PAGE_BYTES = 1 << 20;

/** An upload, and what is wrong with it on any host. */
export interface Inspection extends Upload {
  readonly findings: readonly Finding[];
  readonly passedOver: readonly PassedOver[];
}

/** Looks through a game's folder, its ZIP or a pack. */
export async function inspect(location: string, options: InputOptions, terminal: Terminal): Promise<Inspection> {
  if (await isFolder(location)) {
    const onSkip = (path: string, reason: string): void => terminal.warn(`warning: Left out ${quote(path)}: ${reason}`);
    return inspectGame(await openFolder(location, { signal: terminal.signal, onSkip }), true, options, terminal);
  }
  // A game's ZIP has no signature of its own: the packs in it do.
  const isGame = ({ format }: Input): boolean => format.name === "zip";
  const isZip = options.signedBy && (await withInput(location, { ...options, signedBy: undefined }, terminal, isGame));
  return withInput(location, isZip ? { ...options, signedBy: undefined } : options, terminal, (input) =>
    isGame(input)
      ? inspectGame(input.archive, false, options, terminal)
      : inspectPack(input, basename(isUrl(location) ? new URL(location).pathname : location), terminal),
  );
}

async function inspectPack({ archive, archiveBytes }: Input, path: string, terminal: Terminal): Promise<Inspection> {
  const volumeBytes = isCart(archive) ? describeCart(archive).volumeBytes : [archiveBytes ?? 0];
  const files = volumeBytes.map((size, i) => ({ path: volumeName(path, i), size }));
  const passedOver: PassedOver[] = [];
  const findings = await checkPack(archive, path, terminal, passedOver);
  return { files, packs: [{ path, volumeBytes, start: startOf(archive) }], findings, passedOver };
}

async function inspectGame(
  game: Archive,
  isSeekable: boolean,
  options: InputOptions,
  terminal: Terminal,
): Promise<Inspection> {
  const { signal } = terminal;
  const files = [...game.list()];
  const start = game.stat("index.html") && (await game.read("index.html", { length: MAX_PAGE_BYTES, signal }));
  const page = start ? new TextDecoder().decode(start) : null;
  // A bundler renames a game's loose files, and its code then tells the engine which picture goes with which map.
  const soften = (found: Finding): Finding =>
    start && found.code === "missing-file" ? { ...found, severity: "warning" } : found;
  const passedOver: PassedOver[] = [];
  const seen = new Set(["index.html"]);
  const loose = await checkAssets(game, terminal, (path) => passedOver.push({ path }));
  const findings = [checkCase(game), loose.map(soften), await checkKeys(game, { signal })];
  const keyring = await keyringOf(options);

  const packs: Pack[] = [];
  const isNoClutter = folderFilter();
  const candidates = files.filter(({ path }) => PACK_NAME.test(path) && isNoClutter(path));
  const isTooLarge = !isSeekable && totalSize(candidates) > MAX_ZIP_BYTES;
  if (isTooLarge) {
    const message = `The packs in the ZIP are too large to look into: the most is ${formatBytes(MAX_ZIP_BYTES)}`;
    findings.push([{ severity: "warning", code: "unchecked", paths: [], message, remedy: "Check the folder instead" }]);
  }
  for (const { path, size } of isTooLarge ? [] : candidates) {
    seen.add(path);
    if (await isLaterVolume(game, path)) continue;
    let archive: Archive | undefined;
    try {
      archive = await openArchive(entrySource(game, path, isSeekable), FORMATS, {
        nameEncoding: options.nameEncoding,
        keyring,
        signal,
        readAhead: false,
      });
      const volumeBytes = isCart(archive) ? describeCart(archive).volumeBytes : [size];
      packs.push({ path, volumeBytes, start: startOf(archive) });
      findings.push(await checkPack(archive, path, terminal, passedOver));
    } catch (error) {
      const isOtherFile = error instanceof ArchiveError && error.code === "unknown-format" && !/\.cart$/i.test(path);
      if (isOtherFile) seen.delete(path);
      else findings.push([badPack(path, error)]);
    } finally {
      await archive?.close();
    }
  }
  const carts = packs.map(({ path }) => path).filter((path) => /\.cart$/i.test(path));
  if (start) findings.push(await checkUse(game, carts, terminal));
  const unseen = passedOver.filter(({ path, pack }) => pack || !seen.has(path));
  return { files, packs, page, findings: findings.flat(), passedOver: unseen };
}

/** It is checked along with its first volume. Without that it fails to open, and says why. */
async function isLaterVolume(game: Archive, path: string): Promise<boolean> {
  const first = firstVolumeName(path);
  if (!first || !game.stat(first)) return false;
  return new TextDecoder().decode(await game.read(path, { offset: 1, length: 4 })) === "CVOL";
}
