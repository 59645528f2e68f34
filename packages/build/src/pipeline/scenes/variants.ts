/** What devices choose among. Each list of formats is in the order in which Pixi prefers them. */
const PICTURE_FORMATS = ["ktx2", "basis", "ktx", "dds", "avif", "webp", "png"];
const SOUND_FORMATS = ["ogg", "opus", "webm", "m4a", "aac", "mp3", "wav"];
/** Only a game that imports Pixi's loaders for them takes these. */
const GPU_FORMATS = PICTURE_FORMATS.slice(0, 4);
/** Every device takes all of these, so they are one choice. */
const SAME_FORMATS: Record<string, string> = { jpg: "png", jpeg: "png", gif: "png", oga: "ogg" };

const RESOLUTION = /@(\d+(?:\.\d+)?)x/;
/** An atlas has its sheet's format in front of its own, as in `ui@0.5x.webp.json`. */
const FORMAT = new RegExp(
  `\\.(${[...PICTURE_FORMATS, ...SOUND_FORMATS, ...Object.keys(SAME_FORMATS)].join("|")})(?=(\\.json|\\.atlas)?$)`,
  "i",
);

/** One kind of device: what it takes where an asset has several variants. */
export interface Device {
  /** How it differs from the usual one, such as `0.5x-png`. The usual one's is empty. */
  readonly label: string;
  choose(variants: readonly string[]): string;
}

/** A path without its resolution and format: the same for all variants of an asset. */
export function assetOf(path: string): string {
  return path.replace(RESOLUTION, "").replace(FORMAT, isSound(path) ? ".sound" : ".picture");
}

/** Whether a file is a picture or a sound, rather than a level or other data. */
export function isMedia(path: string): boolean {
  return formatOf(path) !== "";
}

/** How a variant differs from another of the same asset, as parts of a device's label. */
export function differences(variant: string, other: string): string[] {
  return [(path: string) => `${resolutionOf(path)}x`, formatOf].flatMap((traitOf) =>
    traitOf(variant) === traitOf(other) ? [] : traitOf(variant),
  );
}

/** Every combination of a resolution, a picture format and a sound format that the assets offer. The usual one is first. */
export function devicesFor(assets: readonly (readonly string[])[]): Device[] {
  const offered = <Trait>(traitOf: (path: string) => Trait): Set<Trait> =>
    new Set(assets.map((variants) => new Set(variants.map(traitOf))).flatMap((set) => (set.size > 1 ? [...set] : [])));
  const formats = offered(formatOf);
  const choices = (known: readonly string[]): string[] =>
    known.filter((format) => formats.has(format)).sort((a, b) => +GPU_FORMATS.includes(a) - +GPU_FORMATS.includes(b));
  const resolutions = [...offered(resolutionOf)].sort((a, b) => Math.abs(a - 1) - Math.abs(b - 1));

  return orElse(resolutions, 1).flatMap((resolution, r) =>
    orElse(choices(PICTURE_FORMATS), "").flatMap((picture, p) =>
      orElse(choices(SOUND_FORMATS), "").map((sound, s): Device => {
        const formatGap = (path: string): number =>
          isSound(path) ? gap(SOUND_FORMATS, sound, path) : gap(PICTURE_FORMATS, picture, path);
        const resolutionGap = (path: string): number => Math.abs(resolutionOf(path) - resolution);
        return {
          label: [r && `${resolution}x`, p && picture, s && sound].filter(Boolean).join("-"),
          choose: (variants) =>
            variants.toSorted((a, b) => formatGap(a) - formatGap(b) || resolutionGap(a) - resolutionGap(b))[0]!,
        };
      }),
    ),
  );
}

/** A device takes its best format or the next one down. It is given a better one only if there is no other. */
function gap(formats: readonly string[], best: string, path: string): number {
  const steps = formats.indexOf(formatOf(path)) - formats.indexOf(best);
  return steps < 0 ? formats.length - steps : steps;
}

function orElse<Choice>(choices: Choice[], fallback: Choice): Choice[] {
  return choices.length > 0 ? choices : [fallback];
}

function resolutionOf(path: string): number {
  return Number(RESOLUTION.exec(path)?.[1] ?? 1);
}

function formatOf(path: string): string {
  const format = FORMAT.exec(path)?.[1]?.toLowerCase() ?? "";
  return SAME_FORMATS[format] ?? format;
}

/** Whether a file is named as a sound. */
export function isSound(path: string): boolean {
  return SOUND_FORMATS.includes(formatOf(path));
}
