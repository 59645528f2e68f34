import loadLibFlac from "libflacjs";
import { Unconvertible } from "../conversion.ts";
import type { Sound } from "./decode-wav.ts";

/** libFLAC's default compression, from 0 to 8. */
const LEVEL = 5;
/** The encoder has 16 MiB of memory, so it is given a little at a time. */
const CHUNK_SAMPLES = 65_536;

/** libFLAC decodes each frame that it makes, and compares the samples. */
export async function encodeFlac({ sampleRate, bitsPerSample, channels }: Sound): Promise<Uint8Array> {
  if (bitsPerSample > 24) throw new Unconvertible(`it has ${bitsPerSample} bits a sample, and FLAC is kept to 24`);
  // Its WebAssembly build does not load outside a browser.
  const flac = loadLibFlac("release");
  if (!flac.isReady()) await new Promise((resolve) => flac.on("ready", resolve));
  // Not every browser plays 8 bits. Widening costs nothing, since FLAC drops bits that are always zero.
  const depth = Math.max(bitsPerSample, 16);
  const [sampleCount, verifies] = [channels[0]!.length, true];
  const encoder = flac.create_libflac_encoder(sampleRate, channels.length, depth, LEVEL, sampleCount, verifies);
  try {
    const parts: Uint8Array[] = [];
    const status = flac.init_encoder_stream(encoder, (part) => void parts.push(part));
    if (status !== 0) throw new Unconvertible(`FLAC has no sample rate of ${sampleRate} Hz`);
    let isExact = true;
    for (let at = 0; at < sampleCount; at += CHUNK_SAMPLES) {
      const count = Math.min(CHUNK_SAMPLES, sampleCount - at);
      const interleaved = new Int32Array(count * channels.length).map(
        (_, i) => channels[i % channels.length]![at + Math.floor(i / channels.length)]! * 2 ** (depth - 1),
      );
      isExact &&= flac.FLAC__stream_encoder_process_interleaved(encoder, interleaved, count);
    }
    if (!flac.FLAC__stream_encoder_finish(encoder) || !isExact)
      throw new Unconvertible("FLAC would change its samples");
    return Buffer.concat(parts);
  } finally {
    flac.FLAC__stream_encoder_delete(encoder);
  }
}
