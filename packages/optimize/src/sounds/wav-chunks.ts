import { Unconvertible } from "../conversion.ts";

export interface WavChunk {
  readonly type: string;
  readonly data: Buffer;
}

const SOUND_AND_PADDING = new Set(["fmt ", "data", "fact", "JUNK", "junk", "PAD ", "FLLR"]);
/** Titles, credits, tempos and drawings of the waveform, as recorders and editors leave them. */
const NOTES = new Set([
  ...["LIST", "id3 ", "ID3 ", "bext", "iXML", "_PMX", "DISP", "PEAK", "acid", "inst", "tlst", "CDif", "SAUR"],
  ...["LGWV", "ResU", "AFAn", "AFmd", "minf", "elm1", "regn", "umid", "DGDA"],
]);
/** Where a chunk says how many cues or loops it holds. Editors also write ones that hold none. */
const COUNT_OFFSETS = new Map([
  ["cue ", 0],
  ["plst", 0],
  ["smpl", 28],
]);
/** The tag by which RPG Maker and others mark a loop. */
const LOOP_TAG = /LOOP_?(START|END|LENGTH)/i;

/** Refuses a WAV with anything that a game could want besides its samples. Such a game parses it, and expects a WAV. */
export function checkWavChunks(chunks: readonly WavChunk[]): void {
  const extras = chunks.filter(({ type }) => !SOUND_AND_PADDING.has(type));
  // Without its zeros, UTF-16 reads as ASCII.
  const text = extras.map(({ data }) => data.toString("latin1").replaceAll("\0", "")).join();
  if (LOOP_TAG.test(text)) throw new Unconvertible("its tags mark a loop");
  for (const { type, data } of extras) {
    const offset = COUNT_OFFSETS.get(type);
    if (offset === undefined) {
      if (NOTES.has(type)) continue;
      throw new Unconvertible(`it has a ${JSON.stringify(type)} chunk, which may be data`);
    }
    const count = data.length >= offset + 4 ? data.readUInt32LE(offset) : 0;
    // Logic notes the tempo of every export as a cue.
    const noteCount = type === "cue " && /Tempo: \d/.test(text) ? 1 : 0;
    if (count > noteCount) throw new Unconvertible(type === "smpl" ? "it has loop points" : "it has cues");
  }
}
