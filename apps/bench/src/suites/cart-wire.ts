import { buildCart, openCart } from "@cartouche/archive";
import { startHost } from "@cartouche/testing/node";
import { gzippedSize } from "../driver/index.ts";
import { defineSuite } from "../harness/index.ts";
import { zipOf } from "./cart/zip-of.ts";

export default defineSuite({
  runtimes: ["node"],
  async run(bench) {
    const corpus = await bench.corpus();
    const [pack, zip] = [await buildCart(corpus), zipOf(corpus)];

    const host = await startHost();
    host.files.set("game.cart", pack).set("game.zip", zip);
    const paths = [...corpus.keys()].filter((path) => path.startsWith("images/groundpieces/")).slice(0, 200);
    const cart = await openCart(`${host.url}game.cart`);
    await Promise.all(paths.map((path) => cart.read(path)));
    host.requests = [];
    const { HttpRangeReader, Uint8ArrayWriter, ZipReader } = await import("@zip.js/zip.js");
    for (const entry of await new ZipReader(new HttpRangeReader(`${host.url}game.zip`)).getEntries()) {
      if (paths.includes(entry.filename) && !entry.directory) await entry.getData(new Uint8ArrayWriter());
    }
    const zipJsRequests = host.requests.splice(0).length;
    const { HTTPRangeReader, unzip } = await import("unzipit");
    const { entries } = await unzip(new HTTPRangeReader(`${host.url}game.zip`));
    await Promise.all(paths.map((path) => entries[path]!.arrayBuffer()));
    await host.close();
    const { requests, receivedBytes } = cart.traffic;
    const folder = `${paths.length} files of one folder`;
    bench.figures(
      folder,
      { Cartouche: requests, "zip.js": zipJsRequests, unzipit: host.requests.length },
      { unit: "requests", target: { atMost: 3 } },
    );
    bench.figures(
      folder,
      { Cartouche: receivedBytes, "The pack": pack.length },
      { unit: "bytes", target: { timesBetter: 4 } },
    );

    bench.figures(
      "openCart, minified and gzipped",
      {
        Cartouche: await gzippedSize('export { openCart } from "@cartouche/archive"'),
        "zip.js": await gzippedSize('export { ZipReader, HttpRangeReader, Uint8ArrayWriter } from "@zip.js/zip.js"'),
      },
      { unit: "bytes", target: { atMost: 17_500 } },
    );
    const cached = 'export { openCart } from "@cartouche/archive"; export * from "@cartouche/archive/cache";';
    const withPixi = `${cached} export { connectPixi } from "@cartouche/assets/pixi";`;
    bench.figures(
      "With more, minified and gzipped",
      { "The cache": await gzippedSize(cached), "The cache and connectPixi": await gzippedSize(withPixi) },
      { unit: "bytes" },
    );
  },
});
