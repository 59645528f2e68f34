import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeCart, openCart } from "@cartouche/archive";
import { fileSource, writeCart } from "@cartouche/archive/node";
import { buildZip } from "@cartouche/archive/zip";
import { noise, sha256Hex } from "@cartouche/testing";
import { launchChromium, repositoryRoot, startHost, temporaryFolder } from "@cartouche/testing/node";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { earlyScript } from "./early-script.ts";

const FILES = [0, 1, 2].map((i) => [`${i}.png`, noise(200_000, i)] as const);
const scenes = [{ name: "title", files: ["1.png"], start: true }];
let browser: Awaited<ReturnType<typeof launchChromium>>;
let library: string;

beforeAll(async () => {
  const sources = JSON.stringify(join(repositoryRoot, "packages/archive/src/"));
  const imports = `export * from ${sources.replace(/"$/, 'index.ts"')}; export * from ${sources.replace(/"$/, 'formats/zip/index.ts"')};`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "entry",
        enforce: "pre",
        resolveId: (id) => (id.endsWith("the-entry") ? "\0entry" : null),
        load: (id) => (id === "\0entry" ? imports : null),
      },
    ],
    build: { lib: { entry: "the-entry", name: "cartouche", formats: ["iife"] }, write: false },
  });
  library = output[0].code;
  // As Electron does.
  browser = await launchChromium(["--allow-file-access-from-files"]);
});
afterAll(() => browser.close());

/** A game's folder, with its pack in `assets/`. `head` makes the HTML that goes before the library. */
async function gameFolder(volumeBytes, head) {
  const folder = await temporaryFolder([
    ["assets/game.zip", await buildZip(FILES)],
    ["library.js", library],
  ]);
  const path = join(folder, "assets/game.cart");
  await writeCart(path, FILES, { scenes, volumeBytes });
  await using cart = await openCart(fileSource(path));
  const { frontBytes, startBytes } = await describeCart(cart);
  const startVolumeUrl = volumeBytes && "game.1.cart";
  const script = earlyScript({ url: "game.cart", id: cart.id, frontBytes, startBytes, startVolumeUrl });
  await writeFile(join(folder, "assets/early.js"), script);
  const html = `<link rel="icon" href="data:,">${head(frontBytes + startBytes)}<script src="library.js"></script>`;
  await writeFile(join(folder, "index.html"), html);
  return folder;
}

async function play(url, open, name, path) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  const read = async ([open, name, path]) => {
    const archive = await cartouche[open](`assets/${name}`);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await archive.read(path)));
    return { sha256: Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""), ...archive.traffic };
  };
  const result = await page.evaluate(read, [open, name, path]);
  expect(result.sha256).toBe(await sha256Hex(new Map(FILES).get(path)));
  return result;
}

const withScript = () =>
  `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><script src="assets/early.js"></script>`;

test.each([
  ["one file", undefined, {}, ["assets/game.cart"]],
  ["volumes", 300_000, {}, ["assets/game.1.cart", "assets/game.cart"]],
  ["volumes sent whole", 300_000, { ignoreRange: true }, ["assets/game.1.cart", "assets/game.cart"]],
])(
  "under a strict policy, the script makes every request for the start of a pack in %s",
  async (_, volumeBytes, quirks, paths) => {
    await using host = await startHost({ folder: await gameFolder(volumeBytes, withScript), quirks });
    expect(await play(host.url, "openCart", "game.cart", "1.png")).toMatchObject({ requests: paths.length });
    const requests = host.requests.filter(({ path }) => path.endsWith(".cart"));
    expect(requests.map(({ path }) => path).sort()).toEqual(paths);
    for (const { range } of requests) expect(range).toMatch(/^bytes=0-(?!32767$)/);
  },
);

test.each([
  ["is current", (bytes) => bytes, 1],
  ["ends past the pack", () => 9e9, 1],
  ["ends in the start", (bytes) => bytes - 1000, 2],
  ["ends in the index", () => 60, 3],
])("the hosting guide's snippet works with a range that %s", async (_, lengthOf, requests) => {
  const guide = await readFile(join(repositoryRoot, "docs/hosting.md"), "utf8");
  const [snippet] = /<script>[^<]*cartoucheEarly[^<]*<\/script>/.exec(guide);
  const head = (bytes) => snippet.replace(/bytes=0-\d+/, `bytes=0-${lengthOf(bytes) - 1}`);
  await using host = await startHost({ folder: await gameFolder(undefined, head) });
  await play(host.url, "openCart", "game.cart", "1.png");
  expect(host.requests.filter(({ path }) => path.endsWith(".cart"))).toHaveLength(requests);
});

test.each([undefined, 300_000])(
  "from file:, Chromium reads a pack (volumes: %s) by ranges, and a ZIP",
  async (volumeBytes) => {
    const url = pathToFileURL(
      join(await gameFolder(volumeBytes, () => '<script src="assets/early.js"></script>'), "index.html"),
    ).href;
    expect((await play(url, "openCart", "game.cart", "2.png")).receivedBytes).toBeLessThan(450_000);
    await play(url, "openZip", "game.zip", "2.png");
  },
);
