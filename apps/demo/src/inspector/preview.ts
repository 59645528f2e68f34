import type { Archive, Entry } from "@cartouche/archive";
import { AssetLoader, atlasDecoder, type Decoder, imageDecoder, soundDecoder, urlDecoder } from "@cartouche/assets";
import { isMap, snakeLevelDecoder, worldDecoder } from "../files/decoders.ts";
import { element } from "../shell/dom.ts";
import { formatError } from "../shell/failures.ts";
import { formatBytes } from "../shell/format.ts";
import type { Speaker } from "../shell/speaker.ts";
import type { Sprites } from "../shell/sprites.ts";
import { atlasPreview } from "./atlas-preview.ts";
import { imagePreview, snakePreview, worldPreview } from "./picture-previews.ts";
import { soundPreview } from "./sound-preview.ts";

/** A larger file is not decoded. Only its first bytes are read. */
const MAX_DECODED_BYTES = 32_000_000;
const MAX_TEXT_BYTES = 64_000;
const MAX_HEX_BYTES = 512;

/** A waveform needs the samples, which `soundDecoder` itself does not wait for if the sound is late. */
const wholeSoundDecoder: Decoder<AudioBuffer> = { extensions: soundDecoder.extensions, decode: soundDecoder.decode };

/** What previews need of the demo. */
export interface PreviewTools {
  readonly speaker: Speaker;
  /** The demo's own, to draw Snake levels with. */
  readonly sprites: Sprites;
  /** Ends the preview, and frees what it holds. */
  readonly signal: AbortSignal;
}

interface Subject extends PreviewTools {
  readonly archive: Archive;
  readonly entry: Entry;
}

/** The best view of a file. One that fails to decode shows why, and then its content. */
export async function preview(subject: Subject): Promise<HTMLElement[]> {
  const { archive, entry, signal } = subject;
  const head = await archive.read(entry.path, { length: MAX_TEXT_BYTES, signal });
  try {
    return (await decodedPreview(subject)) ?? plainPreview(head, entry.size);
  } catch (error) {
    return [element("p", { className: "fault" }, formatError(error)), ...plainPreview(head, entry.size)];
  }
}

async function decodedPreview(subject: Subject): Promise<HTMLElement[] | undefined> {
  const { archive, entry, sprites, speaker, signal } = subject;
  if (entry.size > MAX_DECODED_BYTES) return undefined;
  const assets = new AssetLoader(archive, []);
  signal.addEventListener("abort", () => assets.close());

  /** The decoded file, if it is of this decoder's kind. */
  async function as<Value>(decoder: Decoder<Value>): Promise<Value | undefined> {
    const name = entry.path.toLowerCase();
    if (!decoder.extensions?.some((extension) => name.endsWith(`.${extension}`))) return undefined;
    if (decoder.accepts && !decoder.accepts(await archive.read(entry.path, { signal }))) return undefined;
    return assets.load(entry.path, { decoder, signal });
  }

  const image = await as(imageDecoder);
  if (image) return imagePreview(image, await mediaType(subject));
  const sound = await as(wholeSoundDecoder);
  if (sound) return soundPreview(sound, await mediaType(subject), speaker, signal);
  const atlas = await as(atlasDecoder);
  if (atlas) return atlasPreview(atlas, signal);
  const level = await as(snakeLevelDecoder);
  if (level) return snakePreview(level, sprites);
  const world = await as({ ...worldDecoder, accepts: (bytes) => isMap(entry.path, bytes) });
  return world && worldPreview(world);
}

/** The type that the loader declares, which goes by content: an optimised pack has WebP under `.png`. */
async function mediaType({ archive, entry, signal }: Subject): Promise<string> {
  const urls = new AssetLoader(archive, []);
  try {
    const response = await fetch(await urls.load(entry.path, { decoder: urlDecoder, signal }));
    return (await response.blob()).type;
  } finally {
    urls.close();
  }
}

/** XML and text as they are written, and anything else in hex. */
function plainPreview(head: Uint8Array, size: number): HTMLElement[] {
  const isBinary = head.includes(0);
  const shown = isBinary ? head.subarray(0, MAX_HEX_BYTES) : head;
  const note = shown.length < size ? `The first ${formatBytes(shown.length)}` : size === 0 ? "The file is empty" : "";
  return [
    element("pre", { tabIndex: 0 }, isBinary ? hexDump(shown) : new TextDecoder().decode(shown)),
    element("p", { className: "aside" }, note),
  ];
}

function hexDump(bytes: Uint8Array): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  return Array.from({ length: Math.ceil(bytes.length / 16) }, (_, line) => {
    const row = [...bytes.subarray(16 * line, 16 * line + 16)];
    const letters = String.fromCharCode(...row).replace(/[^ -~]/g, ".");
    const digits = row.map((byte) => hex(byte, 2)).join(" ");
    return `${hex(16 * line, 4)}  ${digits.padEnd(47)}  ${letters}`;
  }).join("\n");
}
