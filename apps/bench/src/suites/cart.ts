import { buildCart, openCart } from "@cartouche/archive";
import { unzipSync } from "fflate";
import { defineSuite } from "../harness/index.ts";
import { zipOf } from "./cart/zip-of.ts";

const totalLength = (files: Iterable<Uint8Array>): number => [...files].reduce((sum, { length }) => sum + length, 0);

function smallFiles(count: number): [string, Uint8Array][] {
  return Array.from({ length: count }, (_, i) => [
    `world-${i % 20}/room-${i % 997}/object-${i}.json`,
    new TextEncoder().encode(JSON.stringify({ id: i, x: (i * 7919) % 1000, y: (i * 104_729) % 1000 })),
  ]);
}

async function readAll(pack: Uint8Array): Promise<Uint8Array[]> {
  const cart = await openCart(pack);
  return Promise.all(Array.from(cart.list(), ({ path }) => cart.read(path)));
}

export default defineSuite({
  async run(bench) {
    const corpus = await bench.corpus();
    const [pack, zip] = [await buildCart(corpus), zipOf(corpus)];
    await bench.time(
      "Build the corpus, in memory",
      { Cartouche: () => buildCart(corpus), fflate: () => zipOf(corpus) },
      {
        check: (bytes, name) => bytes.length === (name === "fflate" ? zip : pack).length,
        rounds: 5,
      },
    );
    bench.figures(
      "Size",
      { Cartouche: pack.length, fflate: zip.length },
      { unit: "bytes", target: { atMostTimes: 0.98, peer: "fflate" } },
    );

    const corpusBytes = totalLength(corpus.values());
    await bench.time(
      "Read every file (fflate checks no CRC)",
      { Cartouche: () => readAll(pack), fflate: () => Object.values(unzipSync(zip)) },
      { check: (files) => totalLength(files) === corpusBytes },
    );

    const many = smallFiles(100_000);
    const [manyPack, manyZip] = [await buildCart(many), zipOf(many)];
    const [path, expected] = many[61_803]!;
    await bench.time(
      "Open from memory and read one of 100,000",
      {
        Cartouche: async () => (await openCart(manyPack)).read(path),
        fflate: () => unzipSync(manyZip, { filter: ({ name }) => name === path })[path]!,
      },
      { check: (bytes) => bytes.join() === expected.join(), warmUpRounds: 10 },
    );

    const few = smallFiles(10_000);
    const fewPack = await buildCart(few);
    const scaling = { target: { atMostTimes: 15, peer: "10,000 files" }, rounds: 3, warmUpRounds: 1 };
    await bench.time(
      "Build ten times the files",
      { "100,000 files": () => buildCart(many), "10,000 files": () => buildCart(few) },
      { check: (bytes) => bytes.length === manyPack.length || bytes.length === fewPack.length, ...scaling },
    );
    await bench.time(
      "Read ten times the files",
      { "100,000 files": () => readAll(manyPack), "10,000 files": () => readAll(fewPack) },
      { check: (files) => files.length === many.length || files.length === few.length, ...scaling },
    );
  },
});
