import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { repositoryRoot, startHost, usePages } from "@cartouche/testing/node";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { buildCart } from "../index.ts";

const newPage = usePages();

test("a page that is left the moment its scene has loaded still keeps that scene", async () => {
  const files = ["a.png", "b.png", "c.png"].map((path, i) => [path, noise(100_000, i)] as const);
  await using host = await startHost();
  host.files.set(
    "game.cart",
    await buildCart(files, { scenes: [{ name: "title", files: files.map(([path]) => path) }] }),
  );
  const root = join(repositoryRoot, "packages/archive");
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: "error",
    server: { port: 0, ws: false },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  host.files.set(
    "index.html",
    new TextEncoder().encode(`<script type="module">
    import { openCart } from "${vite.resolvedUrls.local[0]}src/index.ts";
    import { indexedDbCache } from "${vite.resolvedUrls.local[0]}src/cache/index.ts";
    // No pause ever comes, so only leaving can start the writes.
    const { setTimeout } = window;
    window.setTimeout = (call, ms) => (ms ? 0 : setTimeout(call));
    const cart = await openCart("game.cart", { cache: indexedDbCache("game") });
    if (location.search) document.title = cart.missingBytes() + " missing";
    else {
      for (const path of cart.scene("title")) await cart.read(path);
      location.replace("?again");
    }
  </script>`),
  );
  const page = await newPage();
  await page.goto(host.url, { waitUntil: "commit" });
  await expect.poll(() => page.title().catch(() => ""), { timeout: 60_000 }).toMatch(/missing/);
  expect(await page.title()).toBe("0 missing");
});
