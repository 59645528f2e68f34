import type { AbortOptions, Archive } from "@cartouche/archive";
import { replaceFile } from "@cartouche/archive/node";
import type { OptimizedArchive, OptimizedFile } from "../optimized-archive.ts";
import { comparePictures } from "./compare-pictures.ts";
import { compareSounds } from "./compare-sounds.ts";
import { Html, html } from "./html.ts";

/** How many pictures, and how many sounds, the page compares. It holds them all, so that it can be sent as one file. */
const SHOWN_COUNT = 20;

const RESULTS = { lossy: "Lossy", exact: "Exact", "no-gain": "No smaller when converted", "left-alone": "Left alone" };

const STYLE = new Html(`
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
  body { max-width: 1010px; margin: 2em auto; padding: 0 1em; }
  h3 { margin: 2em 0 0.5em; font-size: 1em; overflow-wrap: anywhere; }
  h3 small, figcaption { font-size: 0.9em; font-weight: normal; opacity: 0.7; }
  section div { display: flex; flex-wrap: wrap; gap: 12px; }
  figure { margin: 0; }
  svg, .spot { display: block; width: 240px; height: 240px; object-fit: contain; }
  svg, .spot { background: repeating-conic-gradient(#777 0 25%, #888 0 50%) 0 0 / 20px 20px; }
  .spot { image-rendering: pixelated; }
  rect { fill: none; stroke: magenta; stroke-width: 2; vector-effect: non-scaling-stroke; }
  audio { display: block; width: 240px; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 2px 8px 2px 0; text-align: left; vertical-align: top; border-bottom: 1px solid #8884; }
  td:first-child { overflow-wrap: anywhere; }
`);

/** Writes the page on which an artist can judge what lossy mode did, without playing the game. */
export async function writeReview(
  file: string,
  original: Archive,
  optimized: OptimizedArchive,
  options: AbortOptions,
): Promise<void> {
  const { report } = optimized;
  const both = (path: string) => Promise.all([original.read(path, options), optimized.read(path, options)]);
  const lossy = report.filter(({ result }) => result === "lossy");

  const pictures = lossy.filter(({ maxError }) => maxError !== undefined);
  pictures.sort((a, b) => b.maxError! - a.maxError! || a.psnrDb! - b.psnrDb!);
  const pictureSections: Html[] = [];
  for (const picture of pictures.slice(0, SHOWN_COUNT)) {
    pictureSections.push(section(picture, damageOf(picture), await comparePictures(...(await both(picture.path)))));
  }

  const sounds = lossy.filter(({ maxError }) => maxError === undefined);
  let worstSounds: [snrDb: number, section: Html][] = [];
  for (const sound of sounds) {
    const { snrDb, players } = await compareSounds(...(await both(sound.path)));
    worstSounds.push([snrDb, section(sound, `signal to noise ${snrDb.toFixed(0)} dB`, players)]);
    worstSounds = worstSounds.sort(([a], [b]) => a - b).slice(0, SHOWN_COUNT);
  }

  const page = html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <title>What optimising changed</title>
    <style>${STYLE}</style>
    <h1>What optimising changed</h1>
    <p>The files that changed most come first. To keep one as it was, list it under <code>exact</code>.</p>
    ${part("Pictures", pictures.length, pictureSections)}
    ${part(
      "Sounds",
      sounds.length,
      worstSounds.map(([, section]) => section),
    )}
    <h2>All files</h2>
    <table>
      <tr><th>File<th>Size<th>Result</tr>
      ${report.map(row)}
    </table>`;
  await replaceFile(file, [Buffer.from(page.markup)]);
}

function part(title: string, count: number, sections: readonly Html[]): Html {
  const scope =
    count === 0 ? "none changed" : count > sections.length ? `the worst ${sections.length} of ${count}` : count;
  return html`<h2>${title}: ${scope}</h2>${sections}`;
}

function section(file: OptimizedFile, damage: string, comparison: Html): Html {
  return html`<section><h3>${file.path} <small>${sizesOf(file)}, ${damage}</small></h3><div>${comparison}</div></section>`;
}

function row(file: OptimizedFile): Html {
  const detail = file.maxError === undefined ? file.reason : damageOf(file);
  return html`<tr><td>${file.path}<td>${sizesOf(file)}<td>${RESULTS[file.result]}${detail ? `: ${detail}` : ""}</tr>`;
}

function damageOf({ maxError, psnrDb }: OptimizedFile): string {
  return `off by up to ${maxError} of 255, worst part ${psnrDb} dB`;
}

function sizesOf({ originalSize, size }: OptimizedFile): string {
  const [before, after] = [originalSize, size].map((bytes) => (bytes / 1000).toFixed(1));
  return size === originalSize ? `${before} kB` : `${before} to ${after} kB`;
}
