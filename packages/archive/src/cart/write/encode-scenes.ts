import type { Bytes } from "../../archive.ts";
import { ByteWriter } from "../../codec/byte-writer.ts";
import { deflate } from "../../codec/inflate.ts";
import type { StoredScene } from "../scene.ts";

/** Writes the section that `SceneTable` reads. Within the limits on scenes, it cannot pass the limit on its size. */
export async function encodeScenes(scenes: readonly StoredScene[]): Promise<Bytes> {
  const writer = new ByteWriter().varint(scenes.length);
  for (const { name, flags, maxBytes = -1, files, streamed } of scenes) {
    const nameBytes = new TextEncoder().encode(name);
    writer.varint(nameBytes.length).bytes(nameBytes);
    writer.varint(flags).varint(maxBytes + 1);
    for (const numbers of [files, streamed]) {
      writer.varint(numbers.size);
      let previous = 0;
      for (const number of numbers) {
        writer.step(number - previous);
        previous = number;
      }
    }
  }
  const plain = writer.finish();
  const deflated = await deflate(plain);
  return new ByteWriter().uint(4, plain.length).bytes(deflated).finish();
}
