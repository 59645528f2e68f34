import { Buffer } from "node:buffer";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { createMp3Encoder } from "wasm-media-encoders";
import { scratchFolder } from "../../driver/index.ts";
import { seededRandom } from "../../harness/index.ts";

const SAMPLE_RATE = 44_100;
/** Two pieces of music, and twelve effects. */
const SOUND_SECONDS = [60, 60, ...Array.from({ length: 12 }, (_, i) => 0.5 + i / 8)];

/** Builds a Phaser game of loose files, with these pictures and with sounds made here. Gives its folder. */
export async function makeGame(pictures: ReadonlyMap<string, Uint8Array>): Promise<string> {
  const art = Array.from(pictures, ([path, bytes], i) => [`art/${i}${extname(path)}`, bytes] as const);
  const sounds = await Promise.all(SOUND_SECONDS.map(async (s, i) => [`sounds/${i}.mp3`, await tune(s, i)] as const));
  const files = { pictures: art.map(([path]) => path), sounds: sounds.map(([path]) => path) };
  const page = '<!doctype html><meta charset="utf-8"><body><script src="game.js"></script>';
  const folder = scratchFolder([["index.html", page], ...art, ...sounds]);
  await build({
    entryPoints: [fileURLToPath(new URL("game.ts", import.meta.url))],
    outfile: join(folder, "game.js"),
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(files) },
  });
  return folder;
}

/** Random plucked notes over a little noise, as an MP3 of 128 kbit/s. */
async function tune(seconds: number, seed: number): Promise<Uint8Array> {
  const random = seededRandom(seed + 1);
  const noteSamples = SAMPLE_RATE / 4;
  const pitches = Array.from({ length: Math.ceil(seconds * 4) }, () => 220 * 2 ** (Math.floor(random() * 24) / 12));
  const samples = Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, i) => {
    const wave = Math.sin((2 * Math.PI * pitches[Math.floor(i / noteSamples)]! * i) / SAMPLE_RATE);
    return 0.5 * wave * (1 - (i % noteSamples) / noteSamples) + 0.05 * (random() - 0.5);
  });
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, bitrate: 128 });
  return Buffer.concat([encoder.encode([samples]).slice(), encoder.finalize()]);
}
