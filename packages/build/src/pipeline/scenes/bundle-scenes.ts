import { ArchiveError } from "@cartouche/archive";
import { globMatcher } from "@cartouche/archive/node/internal";
import type { Reference } from "../references/index.ts";
import type { ListedScene } from "./parse-scenes.ts";
import { devicesFor } from "./variants.ts";

/** Six resolutions in every format stay below it. */
const MAX_DEVICES = 512;
const START_NAME = /^(pre-?load|boot|load|start)/i;

/**
 * Makes scenes of an AssetPack manifest's bundles, or of a Phaser pack file's sections: one for each kind of device, as
 * in `game` and `game@0.5x-png`. A read fetches ahead only what all scenes of its file share, so a WebP picture brings
 * the other WebP pictures of its resolution, and neither PNGs nor any one format of sound.
 *
 * @param listed Scenes by hand. One that has a bundle's name adds to each scene of that bundle, or of the start.
 * @param manifestPath Where the manifest is, if it is in the pack. The game reads it first.
 */
export function scenesOfBundles(
  references: readonly Reference[],
  listed: readonly ListedScene[],
  manifestPath: string | undefined,
  warn: (message: string) => void,
): ListedScene[] {
  const bundles = groupBy(references, ({ group }) => group || "default");
  const names = [...bundles.keys()];
  const byName = new Map<string, ListedScene>();
  for (const scene of listed) {
    if (bundles.has(scene.name) || scene.files.length > 0 || scene.streamed?.length) byName.set(scene.name, scene);
    else {
      const known = names.map((name) => JSON.stringify(name)).join(", ");
      warn(`Left out the scene ${JSON.stringify(scene.name)}: it lists no files, and is none of the bundles ${known}`);
    }
  }
  const byHand = [...byName.values()];
  const usualStart = names.find((name) => START_NAME.test(name)) ?? names[0]!;
  const starts = byHand.some(({ name, start }) => start || (start === false && name === usualStart))
    ? byHand.filter(({ name, start }) => start && bundles.has(name)).map(({ name }) => name)
    : [usualStart];

  const made = names.flatMap((name) => {
    const start = starts.includes(name);
    // The page asks early for what start scenes share, and bundles share nothing. So each holds the whole first screen.
    const parts = start ? starts : [name];
    const files = parts.flatMap((part) => byName.get(part)?.files ?? []);
    const streamed = parts.flatMap((part) => byName.get(part)?.streamed ?? []);
    const late = parts.flatMap((part) => byName.get(part)?.late ?? []);
    // It picks among the bundle's own sounds, so that a device is not given another's formats.
    const isLate = globMatcher(late);
    const { maxBytes, exact } = byName.get(name) ?? {};
    const first = start && manifestPath ? [manifestPath] : [];
    const held = parts.flatMap((part) => bundles.get(part)!);
    return variantsOf(name, held).map((variant) => ({
      name: variant.name,
      start,
      maxBytes,
      ...(exact && { exact }),
      files: [...first, ...variant.files.filter((path) => !isLate(path)), ...files],
      ...(late.length > 0 && { late: variant.files.filter(isLate) }),
      streamed: [...variant.streamed, ...streamed],
    }));
  });
  return [...made, ...byHand.filter(({ name }) => !bundles.has(name))];
}

function variantsOf(bundle: string, references: readonly Reference[]) {
  const assetsIn = (role: Reference["role"]): string[][] => {
    const inRole = references.filter((reference) => reference.role === role);
    const assets = groupBy(inRole, ({ group, asset, path }) => `${group}\0${asset ?? path}`);
    return Array.from(assets.values(), (variants) => variants.map(({ path }) => path));
  };
  const [read, streamed] = [assetsIn("needed"), assetsIn("streamed")];
  const devices = devicesFor(read);
  if (devices.length > MAX_DEVICES) {
    const problem = `has variants for ${devices.length} kinds of device, and the limit is ${MAX_DEVICES}`;
    throw new ArchiveError("limit", `The bundle ${JSON.stringify(bundle)} ${problem}`);
  }
  return devices.map(({ label, choose }) => ({
    name: label ? `${bundle}@${label}` : bundle,
    files: read.map(choose),
    streamed: streamed.map(choose),
  }));
}

function groupBy(references: readonly Reference[], keyOf: (reference: Reference) => string): Map<string, Reference[]> {
  const groups = new Map<string, Reference[]>();
  for (const reference of references) {
    if (!groups.get(keyOf(reference))?.push(reference)) groups.set(keyOf(reference), [reference]);
  }
  return groups;
}
