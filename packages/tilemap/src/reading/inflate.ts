type Bytes = Uint8Array<ArrayBuffer>;

/** Takes zlib or gzip. Gives undefined as soon as the output passes `maxSize` bytes, and throws if the input is damaged. */
export async function inflate(input: Bytes, maxSize: number): Promise<Bytes | undefined> {
  // On Node, zlib inflates a layer of a million cells nine times as fast as `DecompressionStream` does.
  const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");
  if (!zlib) return inflateStream(input, maxSize);
  try {
    // With room to spare, the output is one buffer and is never copied.
    return zlib.unzipSync(input, { maxOutputLength: Math.max(maxSize, 1), chunkSize: maxSize + 64 });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

async function inflateStream(input: Bytes, maxSize: number): Promise<Bytes | undefined> {
  // A browser inflates all that it is handed at once, so small chunks are what bounds the output.
  const chunkBytes = 16 * 1024;
  let offset = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (offset < input.length) controller.enqueue(input.subarray(offset, offset + chunkBytes));
      else controller.close();
      offset += chunkBytes;
    },
  });
  // Tiled tells zlib from gzip by the data, and so takes a map that has the wrong label.
  const reader = source.pipeThrough(new DecompressionStream(input[0] === 0x1f ? "gzip" : "deflate")).getReader();
  const output = new Uint8Array(maxSize);
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length > maxSize) {
      await reader.cancel();
      return undefined;
    }
    output.set(part.value, size);
    size += part.value.length;
  }
  return output.subarray(0, size);
}
